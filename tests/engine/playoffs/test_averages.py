"""The linear bounds hold each final average, however the unknowns turn out."""

import random
from dataclasses import replace

import pytest

from pressbox.engine.playoffs.harbin import harbin
from pressbox.engine.playoffs.picture import picture_of
from pressbox.engine.playoffs.proofs import prove
from tests.engine.playoffs.leagues import WINTER, finished, school, shuffled
from tests.making import game, season, team

UNKNOWN = [team(91, "Keystone Prep", state="PA"), team(92, state="ON"), team(93)]
ASSIGNED = team(94, state="WV", assigned_division=5)
FAR_AWAY = team(98, state="PA", assigned_division=1)


def spans(places, ending):
    """Return each team's least and most, with the games that were left going as in an ending."""
    winners = {game.id: ending.by_id[game.id].winner for game in places.averages.games}
    averages = places.given(winners).averages
    least, most = (bound.middle for bound in averages.bounds)
    return dict(zip(averages.teams, zip(least, most, strict=True), strict=True))


def in_doubt(seed):
    """Return a league with unknown schools, lost scores and an open date, and its endings."""
    rng = random.Random(seed)
    schools = [school(id, rng.choice([1, 1, 1, 13, 25])) for id in range(1, 11)]
    weeks = rng.choice([7, 8, 9])
    whole = shuffled([*schools, *UNKNOWN, ASSIGNED], weeks, seed)
    outside = {each.id for each in whole.teams.values() if each.outside}
    *games, late = (g for g in whole.games if not {g.home, g.away} <= outside)
    games[0] = replace(games[0], home_score=7, away_score=7)
    lost = [each.unplayed() for each in rng.sample(games[1:20], 2)]
    games = [next((each for each in lost if each.id == g.id), g) for g in games]

    def ending():
        listed = [g for g in (*games, late) if g not in (*lost, late) or rng.random() < 0.5]
        played = [g if g.has_result else finished(g, rng.choice([g.home, g.away])) for g in listed]
        for outsider in outside:
            spare = 10 - sum(outsider in (g.home, g.away) for g in played)
            winner = rng.choice([outsider, FAR_AWAY.id])
            unlisted = range(rng.choice([0, spare]))
            played += [finished(game(10, outsider, FAR_AWAY.id), winner) for _ in unlisted]
        revealed = [
            replace(each, assigned_division=division) if division else replace(each, name="(club)")
            for each in UNKNOWN
            for division in [rng.choice([None, 1, 4, 7])]
        ]
        return season([*schools, *revealed, ASSIGNED, FAR_AWAY], played)

    endings = [ending() for _ in range(20)]
    return season(whole.teams.values(), games), whole.week_start(weeks + 1), endings


@pytest.mark.parametrize("seed", range(25))
def test_the_bounds_hold_whatever_the_unknowns_turn_out_to_be(seed, monkeypatch):
    league, today, endings = in_doubt(seed)
    searched = prove(picture_of(league, today), {}, {}).places
    # An outsider's games are all listed in an ending, however few they are.
    monkeypatch.setattr("pressbox.engine.playoffs.rated_games._unlisted", lambda *_: 0)
    assert searched
    for ending in endings:
        points = harbin(ending, WINTER)
        for places in searched.values():
            for each, (least, most) in spans(places, ending).items():
                assert least - 1e-4 <= points[each].average <= most + 1e-4


def test_with_nothing_unknown_the_bounds_are_the_average():
    teams = [school(id, region) for id, region in enumerate([1] * 8 + [13, 25])]
    league = shuffled(teams, 7)
    places = prove(picture_of(league, league.week_start(8)), {}, {}).places
    rng = random.Random(0)
    played = [finished(g, rng.choice([g.home, g.away])) for g in places[1].averages.games]
    ending = season(teams, [*(g for g in league.games if g.has_result), *played])
    points = harbin(ending, WINTER)
    for each, span in spans(places[1], ending).items():
        assert span == pytest.approx((points[each].average,) * 2, abs=1e-4)


def test_a_lost_score_may_push_out_an_eleventh_game():
    # Team 1 won only its last game. If its unreported first game counts, that win does not.
    teams = [school(id) for id in range(1, 13)]
    losses = [game(week, 1, week + 1, 0, 7) for week in range(2, 11)]
    lost_score = game(1, 1, 2)
    games = [*losses, game(10, 1, 12, 7, 0)]
    league = season(teams, [lost_score, *games])
    ending = season(teams, [finished(lost_score, 2), *games])
    least, _ = spans(prove(picture_of(league, WINTER), {}, {}).places[1], ending)[1]
    assert least == harbin(ending, WINTER)[1].average == 0
