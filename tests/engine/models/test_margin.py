import math

import pytest

from pressbox.engine.league import Site
from pressbox.engine.models.margin import Margin
from pressbox.engine.replay import replay, replay_all
from tests.making import game, season, team

PAIR = [team(1), team(2)]


@pytest.mark.parametrize(("points", "surprise"), [(21, 19.5), (80, 54.5)])
def test_a_team_moves_by_a_third_of_its_first_capped_surprise(points, surprise):
    table = replay(Margin(), season(PAIR, [game(1, 2, 1, 0, points)]), None).trace.latest
    assert table[1].overall == pytest.approx(0.33 * surprise) == -table[2].overall


def test_a_new_outsider_opens_at_its_opponents_rating_and_counts_half():
    games = [game(1, 2, 1, 0, 20, neutral=True), game(2, 3, 1, 0, 12, neutral=True)]
    trace = replay(Margin(), season([*PAIR, team(3, state="PA")], games), None).trace
    assert trace.step(games[1].id, 3).before == pytest.approx(6.6)
    assert trace.latest[1].overall == pytest.approx(6.6 + 6 * 1.65 / 6)
    assert trace.latest[3].overall == pytest.approx(6.6 - 6 * 1.65 / 5)


@pytest.mark.parametrize(
    ("played", "playoff", "slope"),
    [(0, False, 0.071), (2, False, 0.106), (9, False, 0.132), (2, True, 0.138)],
)
def test_the_slope_follows_the_games_played(played, playoff, slope):
    teams = [team(1, division=3), team(2, division=4)]
    as_expected = [game(week + 1, 2, 1, 0, 12, neutral=True) for week in range(played)]
    forecast = replay(Margin(), season(teams, as_expected), None).forecast(1, 2, Site.HOME, playoff)
    assert forecast.probability == pytest.approx(1 / (1 + math.exp(-13.5 * slope)))
    assert forecast.margin == pytest.approx(13.5)


def test_the_opening_rating_blends_last_season_with_earlier_ones():
    seasons = [
        season(PAIR, [game(1, 2, 1, 0, 50, neutral=True, year=2023)], 2023),
        season(PAIR, [game(1, 2, 1, 0, 0, neutral=True, year=2024)], 2024),
        season(PAIR, []),
    ]
    openings = [done.trace.tables[0][1].overall for _, done in replay_all(Margin(), seasons)]
    # 2023 closes at 16.5. 2024 opens at 13.2, and the tie costs 0.33 × 26.4 to leave 4.488.
    assert openings == pytest.approx([0, 13.2, 0.8 * 4.488 + 0.2 * 16.5])
