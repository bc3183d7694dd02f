"""Nothing may be called certain that any completion of the season overturns."""

import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.playoffs import after_week, published_lines
from pressbox.engine.league import Status
from pressbox.engine.playoffs.bounds import Bounds
from pressbox.engine.playoffs.clinching import OUT
from pressbox.engine.playoffs.harbin import standings
from pressbox.engine.playoffs.odds import Chance, team_odds
from pressbox.engine.playoffs.picture import picture_of
from pressbox.engine.playoffs.proofs import prove
from pressbox.engine.playoffs.rated_games import rated_games_of
from pressbox.engine.playoffs.simulation import simulate
from tests.engine.playoffs.leagues import WINTER, belief, every_ending, finished, school, shuffled
from tests.making import game, season, team

VISITOR = 99


def assert_sound(league, today, endings):
    picture = picture_of(league, today)
    proofs = prove(picture, {}, {})
    clinchings = {line.team.id: proofs.clinchings[line.team.id] for line in picture.tables[1]}
    spans = {each: proofs.bounds.average(each) for each in clinchings}
    for ending in endings:
        for line in standings(ending, WINTER, 1):
            least, most = spans[line.team.id]
            assert least - 1e-4 <= line.average <= most + 1e-4
            assert (line.rank if line.rank <= 8 else OUT) in clinchings[line.team.id].seeds
    return clinchings


@settings(max_examples=25)
@given(st.integers(0, 10_000))
def test_clinching_holds_in_every_ending_of_the_last_week(seed):
    teams = [*(school(id) for id in range(1, 12)), school(12, 25)]
    league = shuffled(teams, 9, seed, year=2019)
    clinchings = assert_sound(league, league.week_start(10), every_ending(league))
    assert any(len(clinching.seeds) < 9 for clinching in clinchings.values())


@settings(max_examples=25)
@given(st.integers(0, 10_000), st.integers(6, 10))
def test_clinching_holds_whatever_the_unknowns_turn_out_to_be(seed, weeks):
    rng = random.Random(seed)
    # An ordinary high school is sure to be rated, and an academy is not.
    name, divisions = rng.choice([("Sharon", [1, 7]), ("Keystone Academy", [None, 1, 7])])
    teams = [*(school(id) for id in range(1, 12)), school(12, 25), team(VISITOR, name, state="PA")]
    whole = shuffled(teams, 10, seed, year=2019)
    known, today = after_week(whole, weeks)
    # One game is never reported, and one of the last week is yet to be arranged.
    lost, late = known.games[rng.randrange(12)], known.games[-1]
    unreported = replace(lost, status=Status.SCHEDULED, home_score=None, away_score=None)
    games = [unreported if g is lost else g for g in known.games if g is not late or weeks == 10]

    def ending():
        division = rng.choice(divisions)
        visitor = team(
            VISITOR, "V" if division else "V (club)", state="PA", assigned_division=division
        )
        played = [
            g if g.has_result else finished(g, rng.choice([g.home, g.away])) for g in known.games
        ]
        played = [finished(g, rng.choice([g.home, g.away])) if g is lost else g for g in played]
        dropped = rng.choice([None, lost.id, late.id if weeks < 10 else None])
        played = [g for g in played if g.id != dropped]
        unlisted = 10 - sum(VISITOR in (g.home, g.away) for g in played)
        extra = [
            finished(game(10, VISITOR, 98, year=2019), rng.choice([VISITOR, 98]))
            for _ in range(unlisted)
        ]
        return season([*teams[:-1], visitor, team(98, state="PA")], played + extra, 2019)

    assert_sound(season(teams, games, 2019), today, (ending() for _ in range(12)))


def test_with_nothing_unknown_the_bounds_are_reached():
    teams = [school(id, region) for id, region in enumerate([1, 1, 13, 25])]
    games = [game(9, 0, 1, 7, 0), game(9, 2, 3, 7, 0), game(10, 0, 2), game(10, 1, 3)]
    league = season(teams, games)
    least, most = Bounds(rated_games_of(league, league.week_start(10)), {}).average(0)
    # The divisor is 100 - 80 - 16. At best it beats both, and each of them has beaten team 3.
    assert (least, most) == (6.5 / 2, 11.5 / 2 + 10 * 7 / 4)


def test_a_team_that_gets_in_on_every_run_has_not_clinched():
    league = shuffled([school(id) for id in range(1, 21)], 0)
    simulation = simulate(league, belief(league, {1: 70}), league.week_one, runs=500)
    assert team_odds(simulation, 1).chances.berth == Chance(1, certain=False)


@pytest.mark.parametrize("year", [2023, 2024, 2025])
def test_clinching_holds_against_the_real_final_tables(ohio, year):
    lines = {label: row for (each, label), row in published_lines().items() if each == year}
    for week in (7, 8, 9, 10):
        league, today = after_week(ohio[year], week)
        regular = replace(league, games=tuple(game for game in league.games if not game.playoff))
        picture = picture_of(regular, today)
        proofs = prove(picture, {}, {})
        settled = 0
        for region, table in picture.tables.items():
            order = [label for label, row in lines.items() if row["region"] == str(region)]
            for each in (line.team.id for line in table):
                clinching = proofs.clinchings[each]
                label = league.teams[each].label
                least, most = proofs.bounds.average(each)
                assert least - 1e-4 <= float(lines[label]["average"]) <= most + 1e-4
                rank = order.index(label) + 1
                assert (
                    rank if rank <= picture.rated_games.format.qualifiers else OUT
                ) in clinching.seeds
                settled += OUT not in clinching.seeds or clinching.seeds == {OUT}
        assert settled > {7: 10, 8: 150, 9: 400 if year == 2025 else 385, 10: 600}[week]
