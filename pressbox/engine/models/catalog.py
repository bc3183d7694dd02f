"""Every model by name, and its parameters to and from JSON."""

from collections.abc import Mapping
from dataclasses import asdict, replace

from pressbox.engine.errors import BadInput
from pressbox.engine.models.dolphin import Dolphin
from pressbox.engine.models.elo import Elo
from pressbox.engine.models.interface import Model
from pressbox.engine.models.margin import Margin
from pressbox.engine.models.parameters import ranges
from pressbox.engine.models.pressbox import Pressbox

_ALL: tuple[Model, ...] = (Pressbox(), Elo(), Dolphin(), Margin())
MODELS: Mapping[str, Model] = {model.name: model for model in _ALL}
DEFAULT = Pressbox.name


def with_parameters(name: str, values: Mapping[str, object]) -> Model:
    """Return the named model with some of its defaults replaced."""
    if name not in MODELS:
        raise BadInput(f"There is no model called {name!r}. The models are {', '.join(MODELS)}.")
    allowed = ranges(MODELS[name])
    checked = {}
    for key, value in values.items():
        if key not in allowed:
            raise BadInput(f"{name} has no parameter {key!r}. It has {', '.join(allowed)}.")
        span = allowed[key]
        number = isinstance(value, int | float) and not isinstance(value, bool)
        if not (number and isinstance(value, int | float) and span.low <= value <= span.high):
            raise BadInput(
                f"{name}'s {key} must be a number from {span.low:g} to {span.high:g} "
                f"({span.unit}), not {value!r}."
            )
        checked[key] = float(value)
    return replace(MODELS[name], **checked)


def parameters_of(model: Model) -> dict[str, float]:
    return asdict(model)
