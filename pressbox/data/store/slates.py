"""Each server's pick'em games."""

from collections.abc import Iterable
from datetime import datetime

from pressbox.data.store.sql import Sql, seconds


async def dealt(db: Sql, season: int, week: int) -> dict[int, list[int]]:
    """Read the games of each server that has had a slate for the week."""
    rows = await db.rows(
        "SELECT server, game, removed FROM slates"
        " WHERE rehearsal = mode() AND season = ? AND week = ?",
        season,
        week,
    )
    slates: dict[int, list[int]] = {server: [] for server, _, _ in rows}
    for server, game, removed in rows:
        if not removed:
            slates[server].append(game)
    return slates


async def weeks(db: Sql, server: int, season: int) -> dict[int, int]:
    """Read each game on one of the server's slates, with that slate's week."""
    return dict(
        await db.rows(
            "SELECT game, week FROM slates"
            " WHERE rehearsal = mode() AND server = ? AND +season = ? AND NOT removed",
            server,
            season,
        )
    )


async def is_edited(db: Sql, server: int, season: int, week: int) -> bool:
    """Say whether an admin has changed a week's slate."""
    return bool(
        await db.rows(
            "SELECT 1 FROM slates"
            " WHERE rehearsal = mode() AND server = ? AND season = ? AND week = ? AND by_admin",
            server,
            season,
            week,
        )
    )


async def add(
    db: Sql, server: int, season: int, week: int, games: Iterable[int], by_admin: bool = False
) -> None:
    await db.many(
        "INSERT OR REPLACE INTO slates (rehearsal, server, game, season, week, removed, by_admin)"
        " VALUES (mode(), ?, ?, ?, ?, 0, ?)",
        [(server, game, season, week, by_admin) for game in games],
    )


async def clear_if_untouched(db: Sql, server: int, season: int, week: int) -> None:
    """Take back a slate that no admin has edited and no member has picked from."""
    slate = "FROM slates WHERE rehearsal = mode() AND server = ?1 AND season = ?2 AND week = ?3"
    picked = "SELECT game FROM picks WHERE rehearsal = mode() AND server = ?1 AND season = ?2"
    await db.run(
        f"DELETE {slate} AND NOT EXISTS (SELECT 1 {slate} AND (by_admin OR game IN ({picked})))",
        server,
        season,
        week,
    )


async def remove(db: Sql, server: int, game: int, now: datetime) -> None:
    await db.run(
        "UPDATE slates SET removed = 1, by_admin = 1, removed_at = ?"
        " WHERE rehearsal = mode() AND server = ? AND game = ?",
        seconds(now),
        server,
        game,
    )
