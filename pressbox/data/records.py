"""Making and pickling many frozen records quickly. One at a time takes several times as long."""

import io
import pickle
from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields, is_dataclass
from functools import cache
from operator import attrgetter
from typing import Any, TypeVar, cast

from pressbox.engine.league import Game, Season

T = TypeVar("T")


def from_columns(kind: type[T], count: int, columns: Mapping[str, Iterable[Any]]) -> tuple[T, ...]:
    """Return records of a dataclass with slots, given a column of values for each field."""
    made = tuple(map(object.__new__, [kind] * count))
    for name in _field_names(cast(type, kind)):
        deque(map(getattr(kind, name).__set__, made, columns[name]), maxlen=0)
    return made


def pickled(value: object) -> bytes:
    """Return a pickle that loads quickly. A season leaves out what it has worked out."""
    file = io.BytesIO()
    _RecordPickler(file, pickle.HIGHEST_PROTOCOL).dump(value)
    return file.getvalue()


@dataclass(frozen=True)
class _GameColumns:
    """Loads as a tuple of these games."""

    games: Sequence[Game]

    def __reduce__(self) -> tuple[Any, ...]:
        columns = {name: list(map(attrgetter(name), self.games)) for name in _field_names(Game)}
        return from_columns, (Game, len(self.games), columns)


class _RecordPickler(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        """Pickle a record as a call of its class, which spares it a look-up of its fields."""
        kind: type = type(value)
        if kind is Season:
            parts = {name: getattr(value, name) for name in _field_names(kind)}
            return kind, tuple((parts | {"games": _GameColumns(value.games)}).values())
        if _is_plain_record(kind):
            return kind, tuple([getattr(value, name) for name in _field_names(kind)])
        return NotImplemented


@cache
def _field_names(kind: type) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind))


@cache
def _is_plain_record(kind: type) -> bool:
    """Say whether a class has slots, and takes all of its fields in order."""
    has_slots = is_dataclass(kind) and "__slots__" in vars(kind)
    return has_slots and vars(kind).get("__match_args__") == _field_names(kind)
