"""The games table, which follows the games derived from the listings."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date, datetime, tzinfo
from functools import lru_cache

from pressbox.data.reconcile.continuity import Matching, StoredGame, with_sides
from pressbox.data.reconcile.rows import SAME_WEEKEND, GameRow, Origin
from pressbox.data.store import stakes
from pressbox.data.store.listings import GAME_COLUMNS
from pressbox.data.store.sql import Sql, marks, seconds
from pressbox.engine.calendar import USUAL_KICKOFF, at
from pressbox.engine.league import Status

_TRACKING = StoredGame._fields[2:]
_COLUMNS = f"{GAME_COLUMNS}, {', '.join(_TRACKING)}"
_VALUES = marks(len(GameRow._fields) + len(_TRACKING))


@dataclass(frozen=True)
class WriteTime:
    """When listings are being stored. Outside a rehearsal, the two times are one."""

    now: datetime
    real_now: datetime
    zone: tzinfo

    @property
    def today(self) -> date:
        return self.now.astimezone(self.zone).date()


async def of_season(db: Sql, year: int) -> list[StoredGame]:
    rows = await db.rows(f"SELECT id, {_COLUMNS} FROM games WHERE season = ?", year)
    end = 1 + len(GameRow._fields)
    return [StoredGame(row[0], GameRow._make(row[1:end]), *row[end:]) for row in rows]


async def newest_game(db: Sql) -> int:
    """Return the highest game id, or 0 if there are no games."""
    [(newest,)] = await db.rows("SELECT coalesce(max(id), 0) FROM games")
    return int(newest)


async def update(
    db: Sql,
    stored: Sequence[StoredGame],
    matching: Matching,
    picked: Collection[int],
    moment: WriteTime,
) -> list[tuple[StoredGame, StoredGame]]:
    """Bring a season into line with its derived games. Gives each changed row, before and after."""
    now = seconds(min(moment.now, moment.real_now))
    await db.insert(
        f"INSERT INTO games ({GAME_COLUMNS}, starts_at, listed_at)",
        ((*row, _lock(row, moment.zone), now) for row in matching.added),
    )
    before = {game.id: game for game in stored}
    after = _withdrawn([before[id] for id in matching.gone], matching)
    for id, row in matching.kept.items():
        if row != before[id].row or id in matching.new_sides:
            new = before[id].taking(row, matching.new_sides.get(id, {}), id in picked)
            after.append(_timed(before[id], new, now, moment.zone))
    changes = [(before[new.id], new) for new in after if new != before[new.id]]
    # Writing any of a game's facts restamps its season, so a new origin alone is written apart.
    relisted = {new.id for old, new in changes if new == _with_origin(old, new.row.origin)}
    await db.many(
        "UPDATE games SET origin = ? WHERE id = ?",
        [(new.row.origin, new.id) for _, new in changes if new.id in relisted],
    )
    await db.many(
        f"UPDATE games SET ({_COLUMNS}) = ({_VALUES}) WHERE id = ?",
        [(*_values(new), new.id) for _, new in changes if new.id not in relisted],
    )
    await stakes.change_sides(db, matching.new_sides)
    copies = {
        id: to for id, to in matching.originals.items() if id in picked or not before[id].withdrawn
    }
    await stakes.hand_over(db, copies)
    # A rehearsal moves the real games too, so it must keep the real locks.
    for rehearsal, clock in {False: moment.real_now, db.rehearsal: moment.now}.items():
        passed = [
            (old.id, _lock(old.row, moment.zone))
            for old, new in changes
            if _stays_locked(old, new, old.id in picked, seconds(clock), moment.zone)
        ]
        await stakes.keep_locks(db, rehearsal, passed)
    return changes


def _with_origin(game: StoredGame, origin: int) -> StoredGame:
    return game._replace(row=game.row._replace(origin=origin))


def _values(game: StoredGame) -> tuple[object, ...]:
    return *game.row, *game[2:]


def _timed(old: StoredGame, new: StoredGame, now: int, zone: tzinfo) -> StoredGame:
    """Note when a game that is listed now starts, and when that last changed."""
    same_day = new.row.day == old.row.day
    return new._replace(
        # A kickoff that drops off a listing does not void the picks made before it.
        starts_at=old.starts_at if same_day and not new.row.kickoff else _lock(new.row, zone),
        moved_at=old.moved_at if same_day and new.row.kickoff == old.row.kickoff else now,
        replaced=False,
    )


def _withdrawn(gone: Sequence[StoredGame], matching: Matching) -> list[StoredGame]:
    """Strike out the games that have gone. A correction keeps one alive unless it was replaced."""
    days_played = defaultdict(list)
    for row in (*matching.kept.values(), *matching.added) if gone else ():
        for team in row.pair if row.has_result else ():
            days_played[team].append(row.ordinal)

    def struck_out(old: StoredGame) -> StoredGame:
        days = days_played[old.row.away] + days_played[old.row.home]
        played_another = any(abs(day - old.row.ordinal) <= SAME_WEEKEND for day in days)
        sides = matching.new_sides.get(old.id, {})
        row = with_sides(old.row, sides).without_result(Status.WITHDRAWN)
        replaced = played_another or old.id in matching.originals or old.row.from_file
        return old._replace(row=row, replaced=replaced)

    return list(map(struck_out, gone))


def _stays_locked(old: StoredGame, new: StoredGame, picked: bool, now: int, zone: tzinfo) -> bool:
    """Say whether a move would reopen a game that may have begun, or whose picks were on show.

    A time that was already past when the source gave it, and is then mended, was only a slip.
    """
    if not old.moved_at < _lock(old.row, zone) <= now < _lock(new.row, zone):
        return False
    kickoff = old.row.kickoff or _hour(old.row.day, USUAL_KICKOFF.hour, zone)
    return picked or (old.row.origin != Origin.HISTORY and kickoff <= now)


def _lock(row: GameRow, zone: tzinfo) -> int:
    return row.kickoff or _hour(row.day, 0, zone)


@lru_cache(maxsize=1024)
def _hour(day: str, hour: int, zone: tzinfo) -> int:
    return seconds(at(date.fromisoformat(day), hour, zone))
