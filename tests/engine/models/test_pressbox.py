from dataclasses import astuple, replace
from statistics import NormalDist

import numpy as np
import pytest

from pressbox.demo.generator import generate
from pressbox.engine.errors import BadInput
from pressbox.engine.evaluation.backtest import backtest
from pressbox.engine.league import Site
from pressbox.engine.models.margin import Margin
from pressbox.engine.models.pressbox import MAX_TEAMS, Pressbox
from pressbox.engine.replay import replay, replay_all
from tests.making import game, season, team

FOUR = [team(id) for id in range(1, 5)]
MODEL = Pressbox()
FIXED = Pressbox(learning=0)  # keeps its scale and home edge


def run(games, teams=FOUR, before=None, model=MODEL, year=2025):
    return replay(model, season(teams, games, year), before)


def test_one_close_game_is_a_textbook_update():
    # The gap's variance is 200 against noise of 100, so it moves 2/3 of the way to 6.
    plain = Pressbox(new_doubt=10, noise=10, ceiling=500, form=0, learning=0)
    table = run([game(1, 2, 1, 14, 20, neutral=True)], model=plain).trace.latest
    assert (table[1].overall, table[2].overall) == pytest.approx((2, -2), abs=0.001)


def test_a_result_informs_teams_that_did_not_play_in_it():
    tables = run([game(1, 2, 1, 14, 14), game(2, 3, 2, 0, 35)]).trace.tables
    assert tables[2][1].overall > tables[1][1].overall + 5


def test_a_gap_between_unlinked_groups_is_less_sure_than_the_same_gap_within_one():
    games = [game(1, 2, 1, 7, 21, neutral=True), game(1, 4, 3, 7, 21, neutral=True)]
    done = run(games, model=FIXED)
    within, across = done.forecast(1, 2, Site.NEUTRAL), done.forecast(1, 4, Site.NEUTRAL)
    assert done.trace.latest[2].overall == pytest.approx(done.trace.latest[4].overall)
    assert within.probability > across.probability + 0.1


def test_games_against_outsiders_count():
    done = run([game(1, 9, 1, 0, 35)], [*FOUR, team(9, state="PA")])
    assert done.trace.latest[1].overall > 10


def test_the_order_of_a_days_games_makes_no_difference():
    games = [game(1, 2, 1, 0, 50), game(1, 3, 1, 20, 10), game(1, 2, 3, 7, 9)]
    backwards = [replace(each, id=-each.id) for each in games]
    expected = run(games).trace.latest.overall
    assert run(backwards).trace.latest.overall == pytest.approx(expected, abs=1e-3)


def test_a_mistyped_score_counts_for_no_more_than_a_rout():
    others = [game(1, 4, 3, 20, 27), game(1, 6, 5, 14, 28)]
    six = [team(id) for id in range(1, 7)]
    rout, typo = (run([game(1, 2, 1, 0, n), *others], six).trace.latest for n in (100, 700))
    assert typo[1].overall == rout[1].overall


def test_uncertainty_falls_with_games_and_rises_over_the_winter():
    played = run(
        [game(week, 1 + week % 3, 4, 10, 20, year=2024) for week in range(1, 7)], year=2024
    )
    opening, closing = (played.trace.tables[week][4].uncertainty for week in (0, 6))
    next_year, much_later = (
        run([], before=played.carry, year=year).trace.latest[4].uncertainty for year in (2025, 2035)
    )
    assert closing < next_year < much_later < opening


def divided_league():
    teams = [team(id, division=4) for id in range(1, 4)] + [team(4, division=7)]
    games = [game(week, 1 + week, 1, 0, 28, year=2024) for week in range(1, 4)]
    return teams, run(games, teams, year=2024).carry


def test_a_school_left_without_a_division_keeps_its_strength():
    teams, carry = divided_league()
    listed = run([], teams, carry).trace.latest[1].overall
    assert run([], [team(1), *teams[1:]], carry).trace.latest[1].overall == listed > 5


def test_moving_up_a_division_is_good_news():
    teams, carry = divided_league()
    stayed = run([], teams, carry).trace.latest[1].overall
    moved = run([], [team(1, division=3), *teams[1:]], carry).trace.latest[1].overall
    assert moved - stayed == pytest.approx(MODEL.division_news, abs=1e-4)


@pytest.mark.parametrize("count", [3, 5, 7])
def test_the_middle_division_opens_at_zero_however_many_there_are(count):
    table = run([], [team(id, division=id) for id in range(1, count + 1)]).trace.latest
    assert table[(count + 1) // 2].overall == 0
    assert table[1].overall == -table[count].overall > 20


def test_scale_carries_the_model_to_a_sport_with_other_scores():
    def forecast(times):
        games = [game(1, 2, 1, 7 * times, 30 * times), game(2, 3, 2, 10 * times, 3 * times)]
        return run(games, model=Pressbox(scale=times, tempo=0, learning=0)).forecast(
            1, 3, Site.HOME
        )

    assert forecast(3).probability == pytest.approx(forecast(1).probability, abs=1e-5)
    assert forecast(3).margin == pytest.approx(3 * forecast(1).margin, abs=1e-3)


def test_the_belief_gives_the_models_own_chances_even_for_an_unseen_outsider():
    games = [game(1, 2, 1, 7, 30), game(2, 3, 2, 10, 3), game(3, 9, 1)]
    teams = [*FOUR, team(9, state="PA")]
    history = [game(1 + n % 9, 1 + n % 2, 3 + n % 2, n % 30, 31, year=2024) for n in range(120)]
    done = run(games, teams, run(history, year=2024).carry)
    belief = done.belief()
    for other in (3, 9):
        contrast = (belief.ids == 1) * 1.0 - (belief.ids == other)
        spread = np.sqrt(contrast @ belief.covariance @ contrast + belief.noise**2)
        chance = NormalDist().cdf((contrast @ belief.mean + belief.home) / spread)
        assert astuple(done.forecast(1, other, Site.HOME))[0] == pytest.approx(chance, abs=1e-5)
    assert run(games[:1], model=Margin()).belief() is None


def test_too_many_teams_are_refused_with_the_way_out():
    with pytest.raises(BadInput, match=r"3,501 teams.*PRESSBOX_MODEL=margin"):
        run([], [team(id) for id in range(MAX_TEAMS + 1)])


@pytest.fixture(scope="module")
def fifty_seasons():
    return generate(seasons=50, teams=96)


def test_ratings_neither_wander_nor_spread_over_fifty_seasons(fifty_seasons):
    tables = [done.trace.latest for _, done in replay_all(MODEL, fifty_seasons)]
    early, late = (
        np.concatenate([t.overall for t in part]) for part in (tables[2:12], tables[40:])
    )
    assert late.mean() == pytest.approx(early.mean(), abs=2)
    assert late.std() == pytest.approx(early.std(), rel=0.15)


def test_learning_a_steadier_leagues_turnover_improves_its_forecasts(fifty_seasons):
    learning, fixed = (
        backtest([model], fifty_seasons, 1996, 2025).reports[0].overall.log_loss
        for model in (MODEL, Pressbox(adaptation=0))
    )
    assert learning < fixed - 0.002
