"""What the default model makes of games between two outsiders."""

import pytest

from pressbox.engine.league import Site
from pressbox.engine.models.catalog import MODELS
from pressbox.engine.models.pressbox import MAX_TEAMS, Pressbox
from pressbox.engine.replay import replay
from tests.making import game, season, team

MODEL = Pressbox(learning=0)
TEAMS = [team(1), team(2), *(team(id, state="PA") for id in (7, 8, 9))]


def run(games, before=None, model=MODEL, year=2025):
    return replay(model, season(TEAMS, games, year), before)


def level_openers(year=2025):
    return [game(1, away, home, 20, 20, neutral=True, year=year) for away, home in ((7, 1), (8, 2))]


def test_a_game_between_two_past_opponents_ranks_the_teams_that_played_them():
    done = run([*level_openers(), game(2, 8, 7, 0, 35)])
    assert done.forecast(1, 2, Site.NEUTRAL).margin > 10


def test_last_seasons_opponents_are_followed_without_a_game_in_the_league():
    carry = run(level_openers(2024), year=2024).carry
    table = run([game(1, 8, 7, 0, 35), game(1, 2, 1, 20, 20)], carry).trace.latest
    assert table[7].overall > table[8].overall + 20


def test_a_newcomers_results_elsewhere_move_the_forecast_but_leave_it_little_known():
    def visit(points):
        games = [game(week, 9, 7, 21, points, neutral=True) for week in (1, 2, 3)]
        games += [game(3, 2, 1, 20, 20, neutral=True), game(4, 7, 1, neutral=True)]
        trace = run(games).trace
        assert trace.latest.little_known(7)
        return trace.forecast(games[-1].id).probability

    assert visit(49) < 0.49
    assert visit(21) == pytest.approx(0.5)
    assert visit(0) > 0.51


@pytest.mark.parametrize("name", ["elo", "margin", "dolphin"])
def test_the_published_models_leave_them_out(name):
    counted = run([*level_openers(), game(2, 8, 7, 0, 35)], model=MODELS[name])
    plain = run(level_openers(), model=MODELS[name])
    assert counted.forecast(1, 8, Site.HOME) == plain.forecast(1, 8, Site.HOME)


def test_distant_outsiders_take_no_room_in_the_filter():
    distant = range(10, 10 + 2 * MAX_TEAMS)
    teams = [*TEAMS, *(team(id, state="TX") for id in distant)]
    games = [*level_openers(), *(game(1, id, id + 1, 7, 14) for id in distant[::2])]
    belief = replay(MODEL, season(teams, games), None).belief()
    assert belief.ids.tolist() == [1, 2, 7, 8]
