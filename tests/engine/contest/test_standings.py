import itertools
import random

import numpy as np
import pytest

from pressbox.engine.contest import prospects
from pressbox.engine.contest.entries import BracketPick
from pressbox.engine.contest.prospects import Prospect
from pressbox.engine.contest.standings import EntryScore, contest_standings, graded_picks
from pressbox.engine.playoffs.progress import postseason_of
from tests.engine.contest.brackets import after, at_random, favorites, play, reseeded
from tests.engine.playoffs.leagues import tabled
from tests.making import game

POINTS = {1: 1, 2: 2, 3: 4, 4: 8}


def score(picks, results):
    winners = {(each.round, each.team) for each in results}
    return sum(POINTS[pick.round] for pick in picks if (pick.round, pick.team) in winners)


def endings(region, known):
    """Yield every full set of a region's results that agrees with those known."""
    settled = {(each.round, each.slot): each.team for each in known if each.region == region}
    for sides in itertools.product((0, 1), repeat=11 - len(settled)):
        left = iter(sides)
        yield play(region, lambda n, s, *pair, left=left: settled.get((n, s)) or pair[next(left)])


def contest(seed):
    """Return some regions part played, their entries, and each member's total in every ending."""
    rng = random.Random(seed)
    played = rng.choice([[0], [3], [5], [4, 6], [7, 8, 6], [8, 9, 10, 8], [11, 9], [11]])
    regions = tuple(range(1, len(played) + 1))
    known = {}
    for region, count in zip(regions, played, strict=True):
        known |= dict(list(at_random(region, rng).items())[:count])
    upsets = rng.choice([0.1, 0.3, 0.5])
    entries = {}
    for member in range(rng.choice([2, 5, 12, 40])):
        # Some entries are unfinished, and some are as scrambled as a reseeding leaves them.
        one, other = ([p for r in regions for p in at_random(r, rng, upsets)] for _ in range(2))
        mixed = rng.random() < 0.2
        picks = [rng.choice(two) for two in zip(one, other, strict=True)] if mixed else one
        entries[member] = picks[: rng.choice([99, 99, 99, 7])]
    totals = np.zeros((1, len(entries)), int)
    for region in regions:
        rows = [[score(picks, end) for picks in entries.values()] for end in endings(region, known)]
        totals = (totals[:, None] + np.array(rows)).reshape(-1, len(entries))
    return after(known, regions), regions, entries, known, totals


def true_prospect(totals, member):
    lead = (totals[:, member] - np.delete(totals, member, axis=1).max(axis=1)).max()
    return Prospect.WIN if lead > 0 else Prospect.TIE if lead == 0 else Prospect.OUT


@pytest.mark.parametrize("seed", range(40))
def test_standings_agree_with_trying_every_ending(seed, monkeypatch):
    postseason, regions, entries, known, totals = contest(seed)
    truth = {member: true_prospect(totals, member) for member in entries}
    for blends in (prospects.BLENDS, 0):
        monkeypatch.setattr(prospects, "BLENDS", blends)
        for line in contest_standings(postseason, regions, entries).lines:
            assert line.points == score(entries[line.member], known)
            assert line.most == totals[:, line.member].max()
            assert (line.prospect, line.exact) == (truth[line.member], True)

    monkeypatch.setattr(prospects, "BLENDS", 1)
    monkeypatch.setattr(prospects, "SEARCH_WORK", 100_000)
    for line in contest_standings(postseason, regions, entries).lines:
        assert line.prospect >= truth[line.member]
        assert line.prospect == truth[line.member] or not line.exact


def test_a_perfect_bracket_scores_28_and_the_model_takes_first_place_from_nobody():
    results = play(1, lambda _n, _s, *pair: min(pair))
    entries = {7: favorites(1)[:4], 8: favorites(1)[:4], 9: favorites(1)[:1]}
    standings = contest_standings(after(results, (1,)), [1], entries, model=favorites(1))
    assert standings.model == EntryScore(28, 28)
    assert [(line.rank, line.points) for line in standings.lines] == [(1, 4), (1, 4), (3, 1)]
    assert standings.winners == (7, 8)


def test_a_corrected_score_regrades_an_entry():
    def standing(away_score):
        postseason = postseason_of(tabled([game(11, 9, 8, away_score, 20)]))
        picks = [BracketPick(1, 1, 1, 9), BracketPick(1, 2, 0, 9)]
        standings = contest_standings(postseason, [1], {1: picks})
        assert not standings.winners
        return standings.lines[0].points, standings.lines[0].most

    assert (standing(21), standing(19)) == ((1, 3), (0, 0))


def test_a_pick_of_a_team_that_withdrew_passes_to_its_replacement():
    openers = [game(11, 13, 5, 7, 0), game(11, 12, 6), game(11, 11, 7), game(11, 10, 8)]
    picks = [BracketPick(1, 1, 1, 9), BracketPick(1, 2, 0, 9)]
    graded = graded_picks(postseason_of(tabled(openers)), 1, picks)
    assert [(each.round, each.team, each.right) for each in graded] == [
        (1, 13, True),
        (2, 13, None),
    ]


def test_a_pick_of_a_team_that_a_redone_table_leaves_out_passes_to_the_last_seed():
    [graded] = graded_picks(reseeded([(12, 13)]), 1, [BracketPick(1, 1, 3, 12)])
    assert graded.team == 13


def test_a_pick_in_what_becomes_a_bye_scores_nothing():
    [line] = contest_standings(reseeded([(4, 5)]), [1], {1: [BracketPick(1, 1, 3, 5)]}).lines
    assert (line.points, line.most) == (0, 0)


def test_a_contest_with_no_entries_or_no_fields_yet_has_no_winner():
    assert contest_standings(after({}, (1,)), [1], {}).lines == ()
    assert contest_standings(after({}, (1,)), [2], {1: favorites(2)}).winners == ()
