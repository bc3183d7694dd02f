import itertools
import random
from dataclasses import replace
from datetime import date, timedelta
from fractions import Fraction

import pytest

from pressbox.engine.answers.rated import RatedSeason
from pressbox.engine.answers.season_rankings import Participants, Record
from pressbox.engine.conferences.membership import find_conferences
from pressbox.engine.conferences.race import RaceSeason, title_race
from pressbox.engine.conferences.standings import by_strength, conference_record
from pressbox.engine.conferences.titles import TitleStatus, title_statuses
from pressbox.engine.league import Status
from pressbox.engine.models.catalog import MODELS
from pressbox.engine.playoffs.simulation import simulate
from pressbox.engine.replay import replay
from tests.engine.conferences.leagues import league, round_robin
from tests.engine.playoffs.leagues import belief, finished, school
from tests.making import game, season

FOUR = dict.fromkeys([1, 2, 3, 4], "Four")
# Team 1 is 2-0, and visits team 2, which is 1-1. Team 3 is 1-1 and team 4 is 0-2.
PLAYED = [game(8, 1, 3, 7, 0), game(8, 2, 4, 7, 0), game(9, 1, 4, 7, 0), game(9, 3, 2, 7, 0)]
LAST_WEEK = [game(10, 1, 2), game(10, 3, 4)]
TODAY = date(2025, 10, 20)


def rated(season):
    model = MODELS["elo"]
    return RatedSeason(
        Participants.of(season), model, replay(model, season, None).trace, season, ""
    )


def race_of(season, simulation=None, today=TODAY):
    found = find_conferences(season)
    basis = RaceSeason(rated(season), found.last_week, today, simulation)
    return title_race(found.by_team[1], basis)


def lines(race):
    return {line.team.id: line for line in race.lines}


def test_chances_and_the_deciding_game_among_level_teams():
    teams = [school(id, stated_conference="Four") for id in FOUR]
    level = season(teams, PLAYED + LAST_WEEK)
    race = race_of(level, simulate(level, belief(level), TODAY, runs=4000))
    assert [(line.team.id, line.place) for line in race.lines] == [(1, 1), (2, 2), (3, 2), (4, 4)]
    assert [line.status for line in race.lines] == ["share", "alive", "alive", "out"]
    assert [line.title for line in race.lines] == pytest.approx([1, 0.5, 0.25, 0], abs=0.03)
    assert [line.outright for line in race.lines] == pytest.approx([0.5, 0, 0, 0], abs=0.03)
    assert [each.game for each in race.deciding] == LAST_WEEK
    assert (race.deciding[0].home.if_win, race.deciding[0].home.if_loss) == (1, 0)


def test_chances_come_from_the_very_runs_of_the_playoff_odds():
    teams = [school(id, stated_conference="Four", ineligible=id == 2) for id in FOUR]
    level = season(teams, PLAYED + LAST_WEEK)
    simulation = simulate(level, belief(level, {1: 9.0}), TODAY, runs=500)
    wins = simulation.totals.wins[simulation.picture.rows[1]] / 500
    assert lines(race_of(level, simulation))[1].outright == pytest.approx(wins - 2)


def test_with_no_simulation_the_forecasts_give_the_chances():
    unrated = league(PLAYED + LAST_WEEK, stated=FOUR)
    upset = rated(unrated).trace.forecast(LAST_WEEK[0].id).probability
    assert lines(race_of(unrated))[2].title == pytest.approx(upset, abs=0.02)


def test_forfeits_count_but_playoffs_outsiders_and_an_early_extra_meeting_do_not():
    forfeit = game(10, 1, 2, 0, 1, status=Status.FORFEIT)
    others = [game(1, 1, 3, 0, 50), game(2, 1, 9, 7, 0), game(11, 1, 4, 7, 0)]
    played = league([*PLAYED, forfeit, *others], stated=FOUR)
    found = find_conferences(played)
    assert conference_record(played, found, 1) == Record(2, 1)
    assert conference_record(played, found, 9) is None


def test_both_meetings_count_in_a_double_round_robin():
    first = [finished(each, min(each.away, each.home)) for each in round_robin([1, 2, 3, 4])]
    again = [replace(g, id=-g.id, week=g.week - 3, day=g.day - timedelta(weeks=3)) for g in first]
    played = league(first + again)
    assert conference_record(played, find_conferences(played), 2) == Record(4, 2)


def test_unbeaten_teams_share_a_title_when_their_game_is_canceled():
    games = [*PLAYED[:3], game(9, 3, 2, 0, 7), game(10, 1, 2, status=Status.CANCELED), LAST_WEEK[1]]
    race = race_of(league(games, stated=FOUR))
    assert [(line.team.id, line.status) for line in race.clinched] == [(1, "share"), (2, "share")]


def test_one_win_in_one_game_takes_no_title():
    games = [finished(each, min(each.away, each.home)) for each in round_robin([1, 2, 3, 4])]
    played = league([*games, game(5, 5, 4, 7, 0)], stated=FOUR | {5: "Four"})
    by_team = lines(race_of(played, today=date(2025, 12, 31)))
    assert (by_team[1].status, by_team[5].status, by_team[5].title) == ("outright", "out", 0)


def test_an_unreported_game_keeps_a_title_unproven():
    games = [game(8, 1, 3), *PLAYED[1:], game(10, 1, 2, 7, 0), game(10, 3, 4, 7, 0)]
    race = race_of(league(games, stated=FOUR), today=date(2025, 12, 31))
    assert (race.clinched, race.unreported) == ((), (games[0],))


def test_results_with_no_schedule_prove_nothing():
    race = race_of(league(PLAYED, stated=FOUR))
    assert {(line.status, line.title) for line in race.lines} == {("alive", None)}


def tied(game):
    return replace(game, away_score=7, home_score=7, status=Status.FINAL)


def champions(games):
    points = {}
    for each in games:
        for id in (each.away, each.home):
            points.setdefault(id, []).append(2 * (each.winner == id) + (not each.margin))
    shares = {id: Fraction(sum(own), len(own)) for id, own in points.items()}
    return {id for id, share in shares.items() if share == max(shares.values())}


@pytest.mark.parametrize("has_ties", [False, True])
def test_proofs_agree_with_trying_every_result(has_ties):
    def results(game):
        wins = [finished(game, game.away), finished(game, game.home)]
        return [*wins, tied(game)] if has_ties else wins

    seen = set()
    for seed in range(120):
        rng = random.Random(seed)
        games = rng.sample(round_robin(range(1, 7)), 13)
        left = rng.randint(1, 4 if has_ties else 7)
        played = [rng.choice(results(each)) for each in games[left:]]
        endings = itertools.product(*map(results, games[:left]))
        winners = [champions([*played, *ending]) for ending in endings]
        for id, status in title_statuses(range(1, 7), played + games[:left], (), has_ties).items():
            assert (status == "outright") == all(each == {id} for each in winners)
            assert (status in ("outright", "share")) == all(id in each for each in winners)
            assert (status == "out") == all(id not in each for each in winners)
            seen.add(status)
    assert seen == set(TitleStatus)


def test_the_conference_that_wins_the_crossovers_is_the_stronger():
    crossovers = [game(1, id, id + 4, 0, 30) for id in FOUR]
    played = league(round_robin([1, 2, 3, 4]) + round_robin([5, 6, 7, 8]) + crossovers)
    ranked = by_strength(find_conferences(played), rated(played))
    assert [(each.rank, min(each.conference.members)) for each in ranked] == [(1, 5), (2, 1)]
