"""A game as the store holds it, and how two such rows compare."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from enum import IntEnum
from typing import NamedTuple, TypeVar

from pressbox.engine.calendar import find_week_one, game_week
from pressbox.engine.league import RESULT_STATUSES, Status

SAME_WEEKEND = 3  # days
SAME_ROUND = 4  # days: a Friday game finished on Tuesday
LONGEST_MOVE = 15  # days; any further, and it is another game between the same teams

Pair = tuple[int, int]
A = TypeVar("A")
B = TypeVar("B")


class Origin(IntEnum):
    """Who lists a game. The higher outranks the lower."""

    HISTORY = 0
    FILE = 1
    SCOREBOARD = 2
    NEWER_FILE = 3  # imported since the scoreboard's page was last read

    @property
    def is_file(self) -> bool:
        return self in (Origin.FILE, Origin.NEWER_FILE)


class GameRow(NamedTuple):
    """One listing, or the game that its listings come to."""

    season: int
    week: int | None
    day: str
    away: int
    home: int
    away_score: int | None
    home_score: int | None
    status: str
    neutral: bool | None  # None in a listing that does not know the site
    overtime: int
    kickoff: int | None
    playoff: bool | None
    origin: int

    @property
    def pair(self) -> Pair:
        return (self.away, self.home) if self.away < self.home else (self.home, self.away)

    @property
    def has_result(self) -> bool:
        return self.status in RESULT_STATUSES

    @property
    def ordinal(self) -> int:
        return date.fromisoformat(self.day).toordinal()

    @property
    def from_file(self) -> bool:
        return Origin(self.origin).is_file

    def gap(self, other: "GameRow") -> int:
        """Count the days between two rows."""
        return 0 if self.day == other.day else abs(self.ordinal - other.ordinal)

    def facing(self, other: "GameRow") -> "GameRow":
        """Return the same game with its sides in the other row's order."""
        if self.home == other.home:
            return self
        return self._replace(
            away=self.home, home=self.away, away_score=self.home_score, home_score=self.away_score
        )

    def with_result_of(self, other: "GameRow") -> "GameRow":
        other = other.facing(self)
        return self._replace(
            away_score=other.away_score,
            home_score=other.home_score,
            status=other.status,
            overtime=other.overtime,
        )

    def without_result(self, status: Status) -> "GameRow":
        return self._replace(away_score=None, home_score=None, status=status.value, overtime=0)

    def same_result(self, other: "GameRow") -> bool:
        other = other.facing(self)
        scores = self.away_score, self.home_score
        return self.has_result and scores == (other.away_score, other.home_score)

    def difference(self, new: "GameRow") -> int:
        """Measure how unlike a new row of its day is, to tell a doubleheader's games apart."""
        other_hour = self.kickoff != new.kickoff
        if self.same_result(new):
            return int(other_hour)
        return int(other_hour) + (2 if self.has_result else 1)

    def filled_from(self, other: "GameRow") -> "GameRow":
        """Return this row with its blanks filled from another listing of the same game."""
        row = self
        if row.neutral is None:
            row = row.facing(other)._replace(neutral=other.neutral)
        if row.status == Status.SCHEDULED and other.has_result:
            row = row.with_result_of(other)
        if row.day == other.day and not (row.week and row.kickoff):
            row = row._replace(week=row.week or other.week, kickoff=row.kickoff or other.kickoff)
        if row.from_file and not row.overtime and row.same_result(other):
            row = row._replace(overtime=other.overtime)
        return row._replace(playoff=other.playoff) if row.playoff is None else row


def by_pair(rows: Iterable[GameRow]) -> dict[Pair, list[GameRow]]:
    pairs = defaultdict(list)
    for row in rows:
        pairs[row.pair].append(row)
    return pairs


def week_finder(rows: Sequence[GameRow]) -> Callable[[GameRow], int]:
    """Make a function that gives any row's week, by the calendar of these rows."""
    days = ((date.fromisoformat(row.day), row.week) for row in rows)
    week_one = find_week_one(days, rows[0].season if rows else 1)
    return lambda row: game_week(week_one, date.fromisoformat(row.day), row.week)


def pair_off(
    firsts: list[A], seconds: list[B], distance: Callable[[A, B], int | None]
) -> Iterator[tuple[A, B]]:
    """Match two lists one to one, nearest first, taking each match out of both.

    A distance of None forbids a match. Ties go to whatever comes first in its list.
    """
    candidates = [
        (apart, first, second)
        for first in firsts
        for second in seconds
        if (apart := distance(first, second)) is not None
    ]
    for _, first, second in sorted(candidates, key=lambda candidate: candidate[0]):
        if first in firsts and second in seconds:
            firsts.remove(first)
            seconds.remove(second)
            yield first, second
