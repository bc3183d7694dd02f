from dataclasses import replace

import numpy as np
import pytest

from pressbox.engine.errors import BadInput
from pressbox.engine.evaluation.tuning import tune
from pressbox.engine.models.catalog import MODELS, parameters_of, with_parameters
from tests.making import game, season, team

TRAIN, TEST = range(2021, 2024), range(2024, 2025)


def soccer(year, teams=40):
    """Poisson goals from lasting strengths, with no home edge."""
    random, strength, games = np.random.default_rng(year), np.linspace(-0.6, 0.6, teams), []
    for week in range(1, 11):
        for away, home in random.permutation(teams).reshape(-1, 2).tolist():
            gap = strength[home] - strength[away]
            goals = random.poisson(1.4 * np.exp([-gap, gap])).tolist()
            games.append(game(week, away, home, *goals, year=year))
    return season([team(id) for id in range(teams)], games, year)


LEAGUE = [soccer(year) for year in range(2021, 2025)]


def test_tuning_carries_a_football_model_to_a_low_scoring_sport():
    tuned = tune(MODELS["margin"], LEAGUE, TRAIN, TEST, rounds=4)
    assert tuned.model.steepness > 3
    assert tuned.test.difference.log_loss.high < 0


@pytest.mark.parametrize("name", MODELS)
def test_every_model_improves_on_training_and_loads_back(name):
    steps = []
    tuned = tune(MODELS[name], LEAGUE, TRAIN, TEST, 1, progress=lambda *step: steps.append(step))
    assert tuned.train.after.log_loss < tuned.train.before.log_loss
    assert with_parameters(name, parameters_of(tuned.model)) == tuned.model
    assert steps == [(done, len(steps)) for done in range(1, len(steps) + 1)]


def test_the_search_never_sees_the_test_seasons():
    upside_down = [replace(g, home=g.away, away=g.home) for g in LEAGUE[-1].games]
    other = [*LEAGUE[:-1], replace(LEAGUE[-1], games=tuple(upside_down))]
    one, two = (tune(MODELS["margin"], league, TRAIN, TEST, 2) for league in (LEAGUE, other))
    assert (one.model, one.train) == (two.model, two.train)
    assert one.test.after != two.test.after


def test_a_small_budget_searches_the_latest_training_seasons():
    tuned = tune(MODELS["elo"], LEAGUE, TRAIN, TEST, rounds=1, budget=200)
    assert tuned.searched == range(2022, 2024)


@pytest.mark.parametrize("test", [range(2023, 2025), range(2021, 2022)])
def test_test_seasons_must_follow_the_training_seasons(test):
    with pytest.raises(BadInput, match="must all come after"):
        tune(MODELS["elo"], LEAGUE, range(2022, 2024), test)


def test_an_empty_range_is_refused():
    with pytest.raises(BadInput, match="no decided game to grade in 2030"):
        tune(MODELS["elo"], LEAGUE, TRAIN, range(2030, 2031))
