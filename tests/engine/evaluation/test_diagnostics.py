from dataclasses import replace

import pytest

from pressbox.demo.generator import generate
from pressbox.engine.errors import BadInput
from pressbox.engine.evaluation.diagnostics import leave_one_out
from pressbox.engine.evaluation.graded import graded_games
from pressbox.engine.league import Site, Status
from pressbox.engine.models.dolphin import Dolphin
from pressbox.engine.replay import replay
from tests.making import game, season, team

MODEL = Dolphin()


def test_the_closed_form_equals_refitting_without_the_game():
    earlier, played = generate(seasons=2, teams=32)
    carry = replay(MODEL, earlier, None).carry
    found = leave_one_out(MODEL, played, replay(MODEL, played, carry).trace)
    for index in (0, 40, 90):
        left_out = graded_games(played)[index]
        games = [replace(g, status=Status.CANCELED) if g is left_out else g for g in played.games]
        refitted = replay(MODEL, replace(played, games=tuple(games)), carry)
        expected = refitted.forecast(left_out.home, left_out.away, Site.HOME).probability
        assert found.probability[index] == pytest.approx(expected, abs=0.002)


def test_a_lone_game_left_out_leaves_its_whole_g_as_the_surprise():
    model = Dolphin(scale=4)
    played = season([team(1), team(2)], [game(1, 2, 1, 8, 28, neutral=True)])
    found = leave_one_out(model, played, replay(model, played, None).trace)
    assert found.surprise == pytest.approx([5 / 3])
    assert found.residuals.close == pytest.approx([1])
    assert [band.observed for band in found.calibration] == [1]


def test_a_season_without_results_is_refused():
    empty = season([team(1)], [])
    with pytest.raises(BadInput, match="no decided game"):
        leave_one_out(MODEL, empty, replay(MODEL, empty, None).trace)
