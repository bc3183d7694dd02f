"""Each slate's tiebreaker game, and members' guesses at its total points."""

from collections import defaultdict
from datetime import datetime

from pressbox.data.store.seasons import STARTED
from pressbox.data.store.sql import Sql, seconds

_ON_SLATE = "rehearsal = mode() AND server = ?1 AND season = ?2 AND week = ?3 AND NOT removed"
_OF_SERVER = "rehearsal = mode() AND server = ? AND tiebreakers.season = ?"


async def choose(db: Sql, server: int, season: int, week: int, game: int) -> None:
    """Make a game the week's tiebreaker, unless the slate has one."""
    await db.run(
        f"UPDATE slates SET tiebreaker = 1 WHERE {_ON_SLATE} AND game = ?4"
        f" AND NOT EXISTS (SELECT 1 FROM slates WHERE {_ON_SLATE} AND tiebreaker)",
        server,
        season,
        week,
        game,
    )


async def game_of(db: Sql, server: int, season: int, week: int) -> int | None:
    """Return the week's tiebreaker game, if it has one."""
    query = f"SELECT game FROM slates WHERE {_ON_SLATE} AND tiebreaker"
    return next((game for (game,) in await db.rows(query, server, season, week)), None)


async def save(
    db: Sql, server: int, season: int, member: int, game: int, points: int, now: datetime
) -> None:
    await db.run(
        "INSERT OR REPLACE INTO tiebreakers"
        " (rehearsal, server, season, member, game, points, guessed_at)"
        " VALUES (mode(), ?, ?, ?, ?, ?, ?)",
        server,
        season,
        member,
        game,
        points,
        seconds(now),
    )


async def of_member(db: Sql, server: int, season: int, member: int) -> dict[int, int]:
    """Read a member's guesses by game."""
    query = f"SELECT game, points FROM tiebreakers WHERE {_OF_SERVER} AND member = ?"
    return dict(await db.rows(query, server, season, member))


async def of_server(db: Sql, server: int, season: int) -> defaultdict[int, dict[int, int]]:
    """Read the guesses that were made in time, by member and then by game."""
    rows = await db.rows(
        "SELECT member, game, points FROM tiebreakers JOIN games ON id = game"
        f" WHERE {_OF_SERVER} AND guessed_at < {STARTED}",
        server,
        season,
    )
    guesses: defaultdict[int, dict[int, int]] = defaultdict(dict)
    for member, game, points in rows:
        guesses[member][game] = points
    return guesses
