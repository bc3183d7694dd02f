"""How a model declares a parameter: its default, its unit and the range it may take."""

from dataclasses import dataclass, field, fields
from typing import Any


@dataclass(frozen=True, slots=True)
class Range:
    low: float
    high: float
    unit: str
    tuned: bool  # False for a value that only repeats another, or that scores cannot judge


def parameter(default: float, low: float, high: float, unit: str, *, tuned: bool = True) -> Any:
    return field(default=default, metadata={"range": Range(low, high, unit, tuned)})


def ranges(model: Any) -> dict[str, Range]:
    return {each.name: each.metadata["range"] for each in fields(model)}
