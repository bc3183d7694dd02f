"""What every JSON answer shares."""

import math
from collections.abc import Iterable
from dataclasses import asdict
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

JsonObject = dict[str, object]


def number(value: float) -> float | None:
    """Round a figure, and turn one that is not known into null."""
    return None if math.isnan(value) else round(value, 4)


def record_json(record: "DataclassInstance") -> JsonObject:
    """Give a record under the names of its own fields."""
    return asdict(record)


def records_json(records: Iterable["DataclassInstance"]) -> list[JsonObject]:
    return list(map(record_json, records))
