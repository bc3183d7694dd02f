import json
import math

import pytest

from pressbox.engine.errors import BadInput
from pressbox.engine.models.catalog import DEFAULT, MODELS, parameters_of, with_parameters


def test_the_default_model_is_listed_first():
    assert next(iter(MODELS)) == DEFAULT == "pressbox"


@pytest.mark.parametrize("name", MODELS)
def test_parameters_come_back_from_json_under_the_same_cache_key(name):
    loaded = with_parameters(name, json.loads(json.dumps(parameters_of(MODELS[name]))))
    assert repr(loaded) == repr(MODELS[name])


def test_a_file_tuned_by_the_first_release_loads():
    values = {"scale": 0.2, "home": 1.9, "noise": 9.5, "drift": 0.6, "ceiling": 61, "tempo": 0.6}
    values |= {"form": 0.065, "form_kept": 0.5, "stretch": 1.14, "projected_ceiling": 51}
    values |= {"carryover": 0.66, "turnover": 12.9, "adaptation": 0.5, "memory": 8, "company": 2.9}
    values |= {"division_step": 10, "division_news": 2.9, "independent": -40, "new_doubt": 50}
    assert parameters_of(with_parameters("pressbox", values)).items() >= values.items()


def test_parameters_left_out_keep_their_defaults():
    model = with_parameters("elo", {"k": 100})
    assert (model.k, model.home) == (100, 30)


@pytest.mark.parametrize("value", [math.nan, math.inf, -1, 10**400, "9", True, None, [1]])
def test_an_unusable_value_is_refused_by_name(value):
    with pytest.raises(BadInput, match="elo's k must be a number from 1 to 600"):
        with_parameters("elo", {"k": value})


def test_an_unknown_parameter_or_model_is_refused_with_the_choices():
    with pytest.raises(BadInput, match=r"no parameter 'kay'.*carryover"):
        with_parameters("elo", {"kay": 1})
    with pytest.raises(BadInput, match=r"no model called 'glicko'.*dolphin"):
        with_parameters("glicko", {})
