from collections import Counter
from dataclasses import replace
from statistics import NormalDist

import pytest

from benchmarks.playoffs import after_week, published_lines, qualifiers
from pressbox.engine.league import Published
from pressbox.engine.playoffs.bracket import bracket
from pressbox.engine.playoffs.odds import Chance, region_odds, team_odds
from pressbox.engine.playoffs.simulation import simulate
from tests.engine.playoffs.leagues import belief, school, shuffled, tabled
from tests.making import game

YES, NO = Chance(1, certain=True), Chance(0, certain=True)


def run(league, week, **known):
    return simulate(league, belief(league, **known), league.week_start(week), 200)


def pairs(matchups):
    return [tuple(slot.team.id for slot in (each.top, each.bottom) if slot) for each in matchups]


def test_a_final_table_gives_the_pairs_played_since_2025():
    drawn = bracket(run(tabled(), 11, home=5), 1)
    assert not drawn.projected
    assert pairs(drawn.rounds[0]) == [(1,), (8, 9), (4,), (5, 12), (2,), (7, 10), (3,), (6, 11)]
    assert pairs(drawn.rounds[1]) == [(1, 8), (4, 5), (2, 7), (3, 6)]
    assert drawn.rounds[1][0].top.reach == YES
    assert drawn.rounds[1][0].top.win.value == pytest.approx(NormalDist().cdf(0.5))
    assert drawn.rounds[3][0].top.win.value == 0.5


def test_a_bracket_is_projected_while_the_season_is_on():
    league = shuffled([school(id) for id in range(1, 21)], 0)
    drawn = bracket(run(league, 1, means={7: 60}), 1)
    assert drawn.projected
    assert (drawn.champion.seed, drawn.champion.team.id) == (1, 7)


def test_a_played_upset_stands_whatever_the_ratings():
    simulation = run(tabled([game(11, 12, 5, 21, 20)]), 12, means={5: 90})
    assert team_odds(simulation, 5).chances.region_title == NO
    played = bracket(simulation, 1).rounds[0][3]
    assert (played.top.score, played.bottom.score, played.bottom.win) == (20, 21, YES)


def test_listed_games_put_a_replacement_in_for_a_qualifier_that_withdrew():
    simulation = run(tabled([game(11, *pair) for pair in ((13, 5), (12, 6), (11, 7), (10, 8))]), 11)
    assert team_odds(simulation, 13).chances.berth == YES
    assert team_odds(simulation, 9).chances.berth == NO


def test_an_extra_game_between_teams_that_are_out_is_not_in_the_bracket():
    extras = [game(11, 14, 13, 7, 0), game(11, 9, 8, 0, 7), game(12, 9, 13, 7, 0)]
    simulation = run(tabled(extras), 13)
    assert team_odds(simulation, 14).chances.berth == NO
    assert team_odds(simulation, 9).chances.region_title == NO


def test_a_later_game_settles_one_that_was_never_reported():
    simulation = run(tabled([game(11, 9, 8), game(12, 9, 1)]), 12, means={8: 90})
    assert team_odds(simulation, 8).chances.region_title == NO
    assert pairs(bracket(simulation, 1).rounds[1])[0] == (1, 9)


def test_playoff_games_listed_before_they_could_be_known_are_ignored():
    league = shuffled([school(id) for id in range(1, 21)], 5)
    leaked = tuple(game(11, id, id + 10) for id in range(1, 11))
    early = run(replace(league, games=league.games + leaked), 6)
    assert region_odds(early) == region_odds(run(league, 6))


def with_tables(league):
    by_label, ranks, teams = {t.label: t for t in league.teams.values()}, Counter(), {}
    for (year, label), row in published_lines().items():
        if year == league.year:
            ranks[row["region"]] += 1
            line = Published(ranks[row["region"]], float(row["average"]))
            teams[by_label[label].id] = replace(by_label[label], published=line)
    return replace(league, teams={**league.teams, **teams})


@pytest.mark.parametrize("tables", [False, True], ids=["our averages", "published tables"])
@pytest.mark.parametrize("year", [2023, 2024, 2025])
def test_real_playoffs_are_followed_from_the_draw_to_the_champions(ohio, year, tables):
    whole = with_tables(ohio[year]) if tables else ohio[year]
    field = qualifiers(whole)
    ranks = {t.id: t.published.rank for t in with_tables(whole).teams.values() if t.id in field}
    replacements = {each for each in field if ranks[each] > 16}
    champions = {game.winner for game in whole.games if game.week == 16}
    real = [g for g in whole.games if 11 <= g.week <= 14 and {g.home, g.away} <= field]
    final = {o.team.id: o.chances for o in region_odds(run(whole, 17))}
    assert {team for team, chances in final.items() if chances.state_title == YES} == champions
    assert all(chance.certain for chances in final.values() for chance in chances)
    assert {team for team, chances in final.items() if chances.berth == YES} == field

    for week in (10, 11, 14, 15):
        simulation = run(after_week(whole, week)[0], week + 1)
        for odds in region_odds(simulation):
            assert odds.chances.berth.value == pytest.approx(int(odds.team.id in field), abs=0.05)
            for chance, outcome in zip(odds.chances, final[odds.team.id], strict=True):
                assert not chance.certain or chance == outcome
        for each in field - replacements:
            assert ranks[each] in simulation.clinchings[each].seeds
        drawn = [bracket(simulation, region) for region in simulation.regions]
        shown = {m.game.id for each in drawn for games in each.rounds for m in games if m.game}
        assert shown == {game.id for game in real if game.week <= week + 1}


def test_fort_recovery_takes_cedarvilles_place_in_2024(ohio):
    league, _ = after_week(with_tables(ohio[2024]), 10)
    berths = {odds.team.name: odds.chances.berth for odds in region_odds(run(league, 11), 28)}
    assert (berths["Fort Recovery"], berths["Cedarville"]) == (YES, NO)
