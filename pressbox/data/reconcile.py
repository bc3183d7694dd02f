"""Which stored game a listing is, and what the listing changes about it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from enum import IntEnum
from typing import NamedTuple

from pressbox.engine.calendar import find_week_one
from pressbox.engine.league import Status

SAME_WEEKEND = 3  # days
SAME_WEEK = 6
LONGEST_MOVE = 15  # any further, and it is another game between the same teams


class Origin(IntEnum):
    HISTORY = 0
    FILE = 1
    SCOREBOARD = 2


class GameRow(NamedTuple):
    """A row of the games table."""

    id: int | None
    season: int
    week: int | None
    day: str
    away: int
    home: int
    away_score: int | None
    home_score: int | None
    status: str
    neutral: bool | None  # None in a listing that cannot be trusted on the site
    overtime: int
    kickoff: int | None
    playoff: bool | None
    origin: int

    @property
    def pair(self) -> tuple[int, int]:
        return min(self.away, self.home), max(self.away, self.home)

    @property
    def has_result(self) -> bool:
        return self.status in (Status.FINAL, Status.FORFEIT)

    def facing(self, other: "GameRow") -> "GameRow":
        """The same game with its sides in the other row's order."""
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

    def same_result(self, other: "GameRow") -> bool:
        other = other.facing(self)
        scores = self.away_score, self.home_score
        return self.has_result and scores == (other.away_score, other.home_score)


@dataclass
class Plan:
    added: list[GameRow] = field(default_factory=list)
    changed: list[tuple[GameRow, GameRow]] = field(default_factory=list)  # before, after
    omitted: list[GameRow] = field(default_factory=list)  # stored, and kept, but not listed
    weeks_needed: set[int] = field(default_factory=set)  # to tell a move from a rematch


def reconcile(
    stored: Sequence[GameRow],
    listed: Sequence[GameRow],
    weeks_read: Collection[int] = (),
    weeks_whole: Collection[int] = (),
    replacing: bool = False,
) -> Plan:
    """Plan one season's listings from one origin.

    From the scoreboard, `weeks_read` are the pages behind the listings, and `weeks_whole`
    those on which a fixture's absence means that it was withdrawn. With `replacing`, the
    listings are the whole season.
    """
    plan = Plan()
    year = (listed or stored)[0].season if listed or stored else 1
    week_one = find_week_one(
        ((date.fromisoformat(r.day), r.week) for r in (*stored, *listed)), year
    )
    span = min((row.day for row in listed), default=""), max((r.day for r in listed), default="")

    def week(row: GameRow) -> int:
        return row.week or max(1, (date.fromisoformat(row.day) - week_one).days // 7 + 1)

    def gone(old: GameRow) -> bool:
        return old.status == Status.WITHDRAWN or week(old) in weeks_read

    def update(old: GameRow, new: GameRow) -> None:
        if new != old:
            plan.changed.append((old, new))

    stored_by_pair = _by_pair(stored)
    for pair, listings in _by_pair(listed).items():
        left = stored_by_pair.get(pair, [])
        strays = []
        # A game listed twice on a day counts once, with its result if either line has one.
        for new in {row.day: row for row in sorted(listings, key=_settledness)}.values():
            if same_day := [old for old in left if old.day == new.day]:
                old = max(same_day, key=_settledness)
                left.remove(old)
                update(old, _combine(old, new, replacing))
            else:
                strays.append(new)
        for _, new, old in _nearest_first(strays, left):
            scoreboard = new.origin == Origin.SCOREBOARD
            if new in strays and old in left and _may_be_same(old, new, span):
                if scoreboard and not gone(old):
                    plan.weeks_needed.add(week(old))
                else:
                    update(old, _combine(old, new, replacing))
                strays.remove(new)
                left.remove(old)
        plan.added += [new._replace(neutral=new.neutral is not False) for new in strays]

    origin = listed[0].origin if listed else Origin.SCOREBOARD
    if origin == Origin.HISTORY:
        # The scoreboard has this team in another game that day, so history has the opponent wrong.
        taken = _days_taken(row for row in stored if row.origin == Origin.SCOREBOARD)
        plan.added = [new for new in plan.added if taken.isdisjoint(_days_taken([new]))]
    taken = _days_taken(listed)
    for old in (old for left in stored_by_pair.values() for old in left):
        dropped = week(old) in weeks_whole or old.origin == origin == Origin.HISTORY
        superseded = old.status == Status.SCHEDULED or not taken.isdisjoint(_days_taken([old]))
        if old.status == Status.WITHDRAWN:
            continue
        if replacing or (dropped and superseded):
            blank = old._replace(away_score=None, home_score=None, origin=max(origin, old.origin))
            update(old, blank._replace(status=Status.WITHDRAWN))
        elif old.origin == origin and (
            dropped or (origin == Origin.FILE and span[0] <= old.day <= span[1])
        ):
            plan.omitted.append(old)
    return plan


def _days_taken(rows: Iterable[GameRow]) -> set[tuple[int, str]]:
    return {(team, row.day) for row in rows if row.has_result for team in row.pair}


def _by_pair(rows: Iterable[GameRow]) -> dict[tuple[int, int], list[GameRow]]:
    pairs = defaultdict(list)
    for row in rows:
        pairs[row.pair].append(row)
    return pairs


def _settledness(row: GameRow) -> tuple[bool, bool, bool]:
    return row.has_result, row.status == Status.SCHEDULED, row.status != Status.WITHDRAWN


def _gap(old: GameRow, new: GameRow) -> int:
    return abs((date.fromisoformat(old.day) - date.fromisoformat(new.day)).days)


def _nearest_first(news: list[GameRow], olds: list[GameRow]) -> list[tuple[int, GameRow, GameRow]]:
    return sorted(((_gap(old, new), new, old) for new in news for old in olds), key=lambda t: t[0])


def _may_be_same(old: GameRow, new: GameRow, span: tuple[str, str]) -> bool:
    """Whether a listing on another day can be this game, moved."""
    gap, same_result = _gap(old, new), old.same_result(new)
    if gap <= SAME_WEEKEND and not old.origin == new.origin == Origin.FILE:
        return True
    if new.origin == Origin.FILE:
        # A file may be part of a season, of a sport whose teams meet often. It never replaces
        # another day's result, and with the sides swapped it lists the return game.
        if old.home != new.home and not (old.neutral and new.neutral):
            return False
        spanned = span[0] <= old.day <= span[1]
        if old.has_result:
            return same_result and (spanned or gap <= LONGEST_MOVE)
        played_later = new.has_result and old.day < new.day and old.status != Status.CANCELLED
        return spanned or gap <= SAME_WEEK or (played_later and gap <= LONGEST_MOVE)
    if new.origin == Origin.HISTORY and (old.origin == Origin.HISTORY or not new.has_result):
        return same_result or not (old.has_result and new.has_result)
    into_playoffs = bool(new.playoff) and not old.playoff and gap > SAME_WEEK
    return same_result or (not old.has_result and gap <= LONGEST_MOVE and not into_playoffs)


def _combine(old: GameRow, new: GameRow, replacing: bool) -> GameRow:
    if new.origin == Origin.HISTORY and old.origin != Origin.HISTORY:
        fills_gap = new.has_result and old.status == Status.SCHEDULED
        filled = old.with_result_of(new) if fills_gap else old
        return filled._replace(playoff=True) if new.playoff else filled
    if new.neutral is None:
        new = new.facing(old)._replace(neutral=old.neutral)
    if old.has_result and new.status == Status.SCHEDULED and not replacing:
        new = new.with_result_of(old)
    if new.day == old.day:
        new = new._replace(week=new.week or old.week, kickoff=new.kickoff or old.kickoff)
    if new.origin == Origin.FILE and old.same_result(new):
        new = new._replace(overtime=new.overtime or old.overtime)
    # The scoreboard knows playoffs only by week, and in 2020 they began in week 7.
    by_week_only = new.origin == Origin.SCOREBOARD and old.playoff and new.day == old.day
    playoff = old.playoff if new.playoff is None or by_week_only else new.playoff
    return new._replace(id=old.id, playoff=playoff, origin=max(old.origin, new.origin))
