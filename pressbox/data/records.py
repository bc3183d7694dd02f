"""Making and pickling many frozen records quickly. One at a time takes several times as long."""

import io
import pickle
from collections import deque
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, fields, is_dataclass
from functools import cache
from operator import attrgetter
from typing import Any, TypeVar, cast

from pressbox.engine.answers.season_rankings import Participants
from pressbox.engine.league import Game, Season, Team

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
class _Columns:
    """Loads as a tuple of these records."""

    kind: type
    records: Collection[Any]

    def __reduce__(self) -> tuple[Any, ...]:
        names = _field_names(self.kind)
        columns = {name: list(map(attrgetter(name), self.records)) for name in names}
        return from_columns, (self.kind, len(self.records), columns)


@dataclass(frozen=True)
class _TeamColumns:
    """Loads as a dictionary of these teams by id."""

    teams: Mapping[int, Team]

    def __reduce__(self) -> tuple[Any, ...]:
        return _by_id, (_Columns(Team, list(self.teams.values())),)


def _by_id(teams: Iterable[Team]) -> dict[int, Team]:
    return {team.id: team for team in teams}


class _RecordPickler(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        """Pickle a record as a call of its class, which spares it a look-up of its fields."""
        kind: type = type(value)
        if kind in (Season, Participants):
            parts = {name: getattr(value, name) for name in _field_names(kind)}
            parts["teams"] = _TeamColumns(value.teams)
            if kind is Season:
                parts["games"] = _Columns(Game, value.games)
            return kind, tuple(parts.values())
        if read_fields := _field_reader(kind):
            return kind, read_fields(value)
        return NotImplemented


@cache
def _field_names(kind: type) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind))


@cache
def _field_reader(kind: type) -> Callable[[Any], tuple[Any, ...]] | None:
    """Return what reads a record's fields, if its class has slots and takes them all in order."""
    if not (is_dataclass(kind) and "__slots__" in vars(kind)):
        return None
    names = _field_names(kind)
    return (
        attrgetter(*names) if len(names) > 1 and vars(kind).get("__match_args__") == names else None
    )
