import csv
import subprocess
import sys
from collections import Counter
from dataclasses import replace

import pytest

from benchmarks.playoffs import after_week
from pressbox.demo.generator import generate
from pressbox.engine.errors import BadInput
from pressbox.engine.league import Status
from pressbox.engine.playoffs.bracket import bracket
from pressbox.engine.playoffs.final_four import final_four
from pressbox.engine.playoffs.past_bracket import past_bracket
from pressbox.engine.playoffs.progress import postseason_of
from pressbox.engine.playoffs.rounds import Round, RoundKind
from tests.engine.playoffs.leagues import school, shuffled, tabled
from tests.engine.playoffs.old_seasons import old_season
from tests.engine.playoffs.test_bracket import NO, YES, pairs, run, with_tables
from tests.making import game, season, team


def winners(postseason):
    return {division: title.champion.id for division, title in postseason.titles.items()}


def without(league, unwanted):
    return replace(league, games=tuple(each for each in league.games if not unwanted(each)))


def with_score_swapped(league, wrong):
    swapped = replace(wrong, away_score=wrong.home_score, home_score=wrong.away_score)
    return replace(league, games=tuple(swapped if each == wrong else each for each in league.games))


def outcome(postseason):
    runs = {id: replace(run, games=()) for id, run in postseason.runs.items()}
    return runs, {id: each.winner for id, each in postseason.games.items()}, postseason.over


def test_there_is_no_postseason_before_round_one_is_set_or_without_divisions():
    assert not postseason_of(shuffled([school(id) for id in range(1, 21)], 9))
    assert not postseason_of(season([team(1), team(2)], [game(11, 1, 2, 7, 0)]))


def test_final_tables_give_seeds_and_byes_before_any_game_is_listed():
    postseason = postseason_of(tabled())
    assert postseason.fields[1].final
    assert {id: each.seed for id, each in postseason.runs.items()} == {n: n for n in range(1, 13)}
    assert {id for id, each in postseason.runs.items() if each.bye} == {1, 2, 3, 4}
    assert all(each.alive for each in postseason.runs.values())
    assert postseason.runs[4].reached == Round(2, RoundKind.REGIONAL_QUARTERFINAL)
    assert postseason.runs[5].reached == Round(1, RoundKind.FIRST_ROUND)


def test_a_game_has_its_round_and_seeds_and_an_extra_game_has_none():
    upset = game(11, 12, 5, 21, 20)
    postseason = postseason_of(tabled([upset, game(11, 14, 13, 7, 0), game(12, 5, 13, 7, 0)]))
    [only] = postseason.games.values()
    assert (only.game, only.region, only.away_seed, only.home_seed) == (upset, 1, 12, 5)
    assert postseason.runs[5].out
    assert postseason.runs[12].reached.number == 2


@pytest.mark.parametrize("status", [Status.SCHEDULED, Status.CANCELED])
def test_a_team_is_out_once_its_opponent_goes_on(status):
    postseason = postseason_of(tabled([game(11, 9, 8, status=status), game(12, 9, 1, 7, 0)]))
    assert {id for id, each in postseason.runs.items() if each.out} == {1, 8}


def test_a_double_forfeit_puts_both_teams_out():
    postseason = postseason_of(tabled([game(11, 9, 8, 0, 0, status=Status.FORFEIT)]))
    assert {id for id, each in postseason.runs.items() if each.out} == {8, 9}


@pytest.mark.parametrize("tables", [False, True], ids=["our averages", "published tables"])
@pytest.mark.parametrize("year", [2023, 2024, 2025])
def test_real_titles_are_the_last_weeks_winners_in_the_games_file(shared, ohio, year, tables):
    with (shared / "ohio/games.csv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file) if row["season"] == str(year)]
    finals = {
        tuple(row[side] for side in sorted(("away", "home"), key=lambda s: int(row[f"{s}_score"])))
        for row in rows
        if row["week"] == "16"
    }
    semifinalists = {row[side] for row in rows if row["week"] == "15" for side in ("away", "home")}
    whole = with_tables(ohio[year]) if tables else ohio[year]
    postseason = postseason_of(whole)
    runs = postseason.runs.values()
    assert postseason.over
    assert {(t.runner_up.label, t.champion.label) for t in postseason.titles.values()} == finals
    assert {each.team.label for each in runs if each.region_champion} == semifinalists
    assert {each.team.label for each in runs if each.runner_up} == {loser for loser, _ in finals}
    assert not any(each.alive for each in runs)
    kinds = Counter(each.round.kind for each in postseason.games.values())
    assert list(kinds.values()) == [112 if year == 2025 else 224, 112, 56, 28, 14, 7]

    cut_off = postseason_of(after_week(whole, 15)[0])
    assert not cut_off.titles
    assert not cut_off.over
    assert sum(each.alive for each in cut_off.runs.values()) == 14


@pytest.mark.parametrize("regions", [True, False], ids=["regions", "no regions"])
def test_real_champions_are_traced_with_no_format_to_go_by(ohio, regions):
    whole = ohio[2025]
    teams = whole.teams if regions else {i: replace(t, region=None) for i, t in whole.teams.items()}
    old = replace(whole, year=2005, teams=teams)
    traced = postseason_of(old)
    assert traced.titles[6].champion.name == "Kirtland"
    assert {title.game for title in traced.titles.values()} == {
        each for each in whole.games if each.week == 16
    }
    assert len(traced.games) == 7 * 47
    assert not postseason_of(without(old, lambda each: each.week == 16)).titles


@pytest.mark.parametrize("regions", [True, False], ids=["regions", "no regions"])
@pytest.mark.parametrize(
    ("year", "divisions", "berths"), [(1972, 3, 1), (1982, 5, 2), (1995, 6, 4), (2005, 6, 8)]
)
def test_an_old_title_is_claimed_only_where_the_final_is_on_record(
    year, divisions, berths, regions
):
    whole = old_season(year, divisions, berths, regions)
    last = whole.games[-1].week
    postseason = postseason_of(whole)
    assert postseason.over
    assert winners(postseason) == {d: 1000 * d + 1 for d in range(1, divisions + 1)}
    assert postseason.runs[1201].runner_up
    assert postseason.runs[1101].reached.kind is RoundKind.STATE_SEMIFINAL
    assert postseason.runs[1101].region_champion == (regions and berths > 1)
    assert {each.seed for each in postseason.runs.values()} == {None}

    for week in range(11, last + 1):
        assert not postseason_of(without(whole, lambda each, w=week: each.week >= w)).titles
    one_semifinal = without(whole, lambda g: g.week == last or (g.week, g.home) == (last - 1, 1201))
    assert not postseason_of(one_semifinal).titles
    one_half = postseason_of(without(whole, lambda each: 1200 < each.away < 2000))
    assert set(one_half.titles) == set(range(2, divisions + 1))
    assert not one_half.over


def test_a_season_that_stops_at_the_semifinals_keeps_its_region_titles():
    postseason = postseason_of(without(old_season(2005, 1, 8), lambda each: each.week == 15))
    titled = {id for id, each in postseason.runs.items() if each.region_champion}
    assert titled == {1001, 1101, 1201, 1301}
    assert postseason.runs[1201].reached == Round(5, RoundKind.STATE_FINAL)
    assert not any(each.runner_up or each.champion for each in postseason.runs.values())


def test_no_one_missing_game_but_the_final_costs_a_title():
    whole = old_season(2005, 1, 8)
    for missing in whole.games[:-1]:
        gap = without(whole, lambda each, missing=missing: each == missing)
        assert winners(postseason_of(gap)) == {1: 1001}


def test_later_games_outrank_any_one_swapped_score_but_the_finals():
    whole = old_season(2005, 1, 8)
    right = outcome(postseason_of(whole))
    for wrong in whole.games[:-1]:
        assert outcome(postseason_of(with_score_swapped(whole, wrong))) == right


@pytest.mark.parametrize("week", range(11, 16))
def test_a_swapped_score_in_any_real_round_changes_no_run_and_no_odds(ohio, week):
    whole = with_tables(ohio[2025])
    right = postseason_of(whole)
    champion = right.titles[2].champion.id
    games = [each.game for each in right.games.values() if each.game.week == week]
    wrong = max(games, key=lambda each: each.winner == champion)
    league = with_score_swapped(whole, wrong)
    postseason = postseason_of(league)
    assert outcome(postseason) == outcome(right)
    assert not postseason.games[wrong.id].game.has_result
    region = whole.teams[wrong.winner].region
    assert bracket(run(league, 17), region) == past_bracket(postseason, region)


def test_an_extra_game_after_the_final_takes_no_title():
    whole = old_season(2005, 1, 8)
    visitor = replace(whole.teams[1201], id=1999)
    extras = [game(16, 1201, 1999, 7, 0, year=2005), game(17, 1201, 1301, 7, 0, year=2005)]
    league = season([*whole.teams.values(), visitor], [*whole.games, *extras], 2005)
    assert winners(postseason_of(league)) == {1: 1001}


@pytest.mark.parametrize("last_year", [2013, 2021, 2025])
@pytest.mark.parametrize("teams", [8, 30, 150])
def test_generated_champions_are_the_teams_that_never_lost_a_playoff_game(last_year, teams):
    for league in generate(seasons=2, teams=teams, seed=1, last_year=last_year, divisions=2):
        games = [each for each in league.games if each.playoff]
        unbeaten = {g.winner for g in games} - {g.opponent(g.winner) for g in games}
        postseason = postseason_of(league)
        assert set(winners(postseason).values()) == unbeaten
        assert set(postseason.games) == {each.id for each in games}
        assert postseason.over


@pytest.mark.parametrize("first_week", [10, 12])
def test_a_calendar_a_week_out_does_not_crown_a_semifinalist(first_week):
    whole = old_season(2017, 7, 8, first_week=first_week)
    assert postseason_of(whole).titles[1].runner_up.id == 1201
    assert not postseason_of(without(whole, lambda each: each.week == first_week + 4)).titles


def test_games_after_elimination_in_2020_are_not_in_the_bracket():
    whole = old_season(2020, 1, 32, first_week=7)
    extras = [
        game(8, 1002, 1104, 7, 0, year=2020, playoff=True),
        game(11, 1033, 1134, 7, 0, year=2020),
        game(14, 1002, 1004, 7, 0, year=2020),
    ]
    postseason = postseason_of(season(whole.teams.values(), [*whole.games, *extras], 2020))
    assert winners(postseason) == {1: 1001}
    assert set(postseason.games) == {each.id for each in whole.games}
    assert [each.kind for each in postseason.rounds[1]] == list(RoundKind)


def test_a_past_bracket_is_the_one_that_a_simulation_of_the_finished_season_draws(ohio):
    whole = with_tables(ohio[2024])
    postseason = postseason_of(whole)
    simulation = run(whole, 17)
    for region in range(1, 29):
        assert past_bracket(postseason, region) == bracket(simulation, region)
    assert final_four(postseason, 6, None) == final_four(postseason, 6, simulation)
    [(withdrew, replacement)] = postseason.fields[28].replacements.items()
    assert whole.teams[withdrew].name == "Cedarville"
    assert whole.teams[replacement].name == "Fort Recovery"


def test_an_old_bracket_has_its_games_and_no_seeds():
    postseason = postseason_of(old_season(1995, 1, 4))
    drawn = past_bracket(postseason, 3)
    assert [pairs(each) for each in drawn.rounds] == [[(1201, 1202), (1203, 1204)], [(1201, 1203)]]
    assert (drawn.champion.seed, drawn.champion.reach, drawn.champion.win) == (None, YES, NO)
    with pytest.raises(BadInput, match="No Region 9 final"):
        past_bracket(postseason, 9)


def test_an_old_final_four_needs_no_regions():
    four = final_four(postseason_of(old_season(1972, 3, 1, regions=False)), 2, None)
    assert [each.team.id for each in four.teams] == [2001, 2101, 2201, 2301]
    assert (len(four.semifinals), four.final.winner, four.title.runner_up.id) == (2, 2001, 2201)


def test_a_final_four_to_come_has_each_regions_likeliest_team_and_no_pairs():
    league = tabled([game(11, 12, 5, 21, 20)], regions=(1, 2, 3, 4))
    simulation = run(league, 12, means={7: 90, 102: 40, 203: 40, 304: 40})
    four = final_four(postseason_of(league), 1, simulation)
    assert [(each.team.id, each.seed) for each in four.teams] == [
        (7, 7),
        (102, 2),
        (203, 3),
        (304, 4),
    ]
    assert (four.semifinals, four.final, four.title) == ((), None, None)
    assert (four.odds[0].team.id, len(four.odds)) == (7, 47)


def test_the_postseason_needs_no_scipy():
    code = "import sys, pressbox.engine.answers.champions; sys.exit('scipy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
