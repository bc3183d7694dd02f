"""What one season hands to the next."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from pressbox.engine.models.roster import Flags, Roster
from pressbox.engine.ratings import Floats, Ints


@dataclass(frozen=True)
class ProgramValues:
    """A few numbers for every program that has ever played, however long ago."""

    ids: Ints  # ascending
    values: Floats  # a row for each id

    @staticmethod
    def blank(width: int) -> "ProgramValues":
        return ProgramValues(np.empty(0, np.int64), np.empty((0, width)))

    def recall(self, roster: Roster, parents: Mapping[int, Sequence[int]] | None = None) -> Floats:
        """Return a row for each team: NaN if it is new, the mean of its forebears if it has any.

        `parents` gives, by row, programs to recall in place of a team's own.
        """
        padded = np.vstack([self.values, np.full(self.values.shape[1], np.nan)])
        recalled: Floats = padded[self._rows(roster.ids)]
        for row, forebears in {**(parents or {}), **roster.linked}.items():
            lines = padded[self._rows(np.array(forebears))]
            known = np.isfinite(lines).sum(axis=0)
            recalled[row] = np.nansum(lines, axis=0) / np.where(known, known, np.nan)
        return recalled

    def record(self, roster: Roster, values: Floats, played: Flags) -> "ProgramValues":
        """Store a season's values. An idle team keeps its old ones, so a gap is regressed once."""
        values = np.where(played[:, None], values, self.recall(roster))
        known = np.isfinite(values).any(axis=1)
        absent = ~np.isin(self.ids, roster.ids)
        ids = np.concatenate([self.ids[absent], roster.ids[known]])
        order = ids.argsort()
        return ProgramValues(ids[order], np.vstack([self.values[absent], values[known]])[order])

    def _rows(self, programs: Ints) -> Ints:
        """Return each program's row, or one past the last if it has none."""
        rows = self.ids.searchsorted(programs)
        return np.where(self.ids.searchsorted(programs, "right") > rows, rows, len(self.ids))


@dataclass(frozen=True)
class Level:
    """A league-wide running mean, such as the points in a game."""

    mean: float
    games: float = 0.01  # a first guess gives way to the first real score

    def including(self, values: Floats) -> "Level":
        games = self.games + len(values)
        return Level((self.mean * self.games + float(values.sum())) / games, games)

    def faded(self) -> "Level":
        """Limit the weight of the past, since scoring changes over the years."""
        return Level(self.mean, min(self.games, 1000.0))


@dataclass(frozen=True)
class Carry:
    strength: ProgramValues
    scoring: ProgramValues
    level: Level
    known_games: ProgramValues | None = None  # kept by the replay, for every model
    followed: frozenset[int] = frozenset()  # outsiders to rate next season, whomever they play
