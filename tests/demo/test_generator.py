from collections import Counter
from datetime import date
from statistics import correlation, mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pressbox.demo.generator import generate
from pressbox.engine.calendar import EASTERN
from pressbox.engine.errors import BadInput
from pressbox.engine.league import Status


@pytest.fixture(scope="module")
def league():
    return generate()


def regular(season):
    return [game for game in season.games if not game.playoff]


def test_a_seed_gives_one_league_and_another_seed_a_different_one():
    assert generate(2, 64, 1, divisions=2) == generate(2, 64, 1, divisions=2)
    assert generate(2, 64, 1, divisions=2) != generate(2, 64, 2, divisions=2)


def test_labels_are_unique_though_some_names_are_shared(league):
    teams = league[-1].teams.values()
    assert len({team.label for team in teams}) == len(teams)
    assert len({team.name for team in teams}) < len(teams)
    assert any(team.club for team in teams)
    assert any(team.outside for team in teams)


def test_four_regions_make_a_division(league):
    rated = [team for team in league[-1].teams.values() if team.division]
    assert Counter(team.region for team in rated) == dict.fromkeys(range(1, 29), 25)
    assert {team.division for team in rated if team.region in (13, 14, 15, 16)} == {4}


def test_week_one_is_ohios_and_most_games_are_on_friday_at_seven(league):
    fridays = [date(2023, 8, 18), date(2024, 8, 23), date(2025, 8, 22)]
    for season, friday in zip(league, fridays, strict=True):
        assert Counter(game.day for game in season.weeks[1]).most_common(1)[0][0] == friday
    starts = Counter(f"{game.kickoff.astimezone(EASTERN):%a %H}" for game in league[-1].games)
    assert starts["Fri 19"] > 0.85 * starts.total()
    assert starts["Thu 19"] and starts["Sat 13"]


def test_scores_look_like_football(league):
    games = [game for season in league for game in season.games]
    played = [game for game in games if game.played]
    assert 45 < mean(game.away_score + game.home_score for game in played) < 51
    assert 0.01 < mean(game.overtime > 0 for game in played) < 0.06
    scores = Counter(game.home_score for game in played)
    assert scores[21] > 3 * scores[19] and not scores[1]
    for status in (Status.FORFEIT, Status.CANCELED):
        assert 0 < mean(game.status is status for game in games) < 0.01


def test_strength_and_opponents_last_from_year_to_year(league):
    def leads(season):
        return [
            sum(game.points(team) - game.points(game.opponent(team)) for game in games[:10])
            for team, games in season.schedules.items()
        ]

    before, after = ({frozenset((g.away, g.home)) for g in regular(s)} for s in league[:2])
    assert 0.5 < correlation(leads(league[0]), leads(league[1])) < 0.9
    assert 0.6 < len(before & after) / len(after) < 0.8


@pytest.mark.parametrize(
    ("year", "rounds", "hosted"),
    [
        (2019, [16, 8, 4, 2, 1], 1),
        (2024, [32, 16, 8, 4, 2, 1], 2),
        (2025, [16, 16, 8, 4, 2, 1], 3),
    ],
)
def test_playoffs_follow_the_years_format(year, rounds, hosted):
    [season] = generate(1, 80, last_year=year, divisions=1)
    playoffs = [game for game in season.games if game.playoff]
    assert Counter(game.week for game in playoffs) == dict(enumerate(rounds, 11))
    assert all(game.neutral == (game.week > 10 + hosted) for game in playoffs)
    assert all(season.schedules[game.opponent(game.winner)][-1] is game for game in playoffs)


def test_the_better_seed_hosts_in_the_first_round(league):
    teams = league[-1].teams
    pairs = {
        (teams[g.home].published.rank, teams[g.away].published.rank) for g in league[-1].weeks[11]
    }
    assert pairs == {(5, 12), (6, 11), (7, 10), (8, 9)}


def test_each_year_publishes_the_averages_that_its_own_games_earn():
    checked = Counter()
    for season in generate(4, 700, 7):
        games = {
            id: [game for game in schedule if not game.playoff and game.winner]
            for id, schedule in season.schedules.items()
        }
        beaten = {id: [g.opponent(id) for g in own if g.winner == id] for id, own in games.items()}
        level1 = {
            id: sum(7 - season.teams[each].division / 2 for each in losers)
            for id, losers in beaten.items()
            if len(games[id]) == 10
            and all(season.teams[g.opponent(id)].division for g in games[id])
        }
        # With ten games on its own schedule and on every opponent's, the divisor is 100.
        for id, own in level1.items():
            if season.teams[id].division and all(g.opponent(id) in level1 for g in games[id]):
                average = own / 10 + sum(level1[each] for each in beaten[id]) / 10
                assert season.teams[id].published.average == pytest.approx(average, abs=1e-4)
                checked[season.year] += 1
    assert sorted(checked) == [2022, 2023, 2024, 2025]


@settings(max_examples=25)
@given(st.integers(1, 7), st.integers(28, 140), st.integers(0, 99), st.integers(1972, 2030))
def test_any_league_has_a_sound_schedule(divisions, teams, seed, year):
    seasons = generate(2, teams, seed, year, divisions)
    ids = [game.id for season in seasons for game in season.games]
    assert len(set(ids)) == len(ids)
    for season in seasons:
        assert all(season.week_of(game.day) == game.week for game in season.games)
        assert len({frozenset((g.away, g.home)) for g in regular(season)}) == len(regular(season))
        for games in season.schedules.values():
            assert 0 < len({game.week for game in games}) == len(games)


@pytest.mark.parametrize(("teams", "divisions"), [(27, 7), (10_001, 7), (700, 0), (700, 8)])
def test_an_impossible_league_is_refused(teams, divisions):
    with pytest.raises(BadInput, match="1 to 7 divisions"):
        generate(teams=teams, divisions=divisions)
