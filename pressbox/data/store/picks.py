"""Members' picks and reminders."""

import asyncio
from collections import defaultdict
from datetime import datetime
from itertools import groupby
from typing import Any

from pressbox.data.store import tiebreakers
from pressbox.data.store.seasons import STARTED
from pressbox.data.store.sql import Sql, seconds
from pressbox.engine.picks import Member, Pick

_MINE = "rehearsal = mode() AND server = ? AND picks.season = ?"
_WITH_GAMES = "picks JOIN games ON id = game"


async def save(
    db: Sql, server: int, season: int, member: int, name: str, pick: Pick, now: datetime
) -> None:
    """Save a pick. Tapping the same team again keeps the confidence given before."""
    await db.run(
        "INSERT INTO picks"
        " (rehearsal, server, season, member, game, program, confidence, name, picked_at)"
        " VALUES (mode(), ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET"
        " confidence = coalesce(excluded.confidence,"
        "  iif(program = excluded.program, confidence, NULL)),"
        " program = excluded.program, name = excluded.name, picked_at = excluded.picked_at",
        server,
        season,
        member,
        pick.game,
        pick.team,
        pick.confidence,
        name,
        seconds(now),
    )


async def of_member(db: Sql, server: int, season: int, member: int) -> dict[int, Pick]:
    """Read a member's picks by game, marking those made too late."""
    rows = await db.rows(
        f"SELECT game, program, confidence, picked_at >= {STARTED} FROM {_WITH_GAMES}"
        f" WHERE {_MINE} AND member = ?",
        server,
        season,
        member,
    )
    return {row[0]: Pick(*row) for row in rows}


async def on_slate(
    db: Sql, server: int, season: int, week: int, member: int
) -> tuple[dict[int, bool], dict[int, Pick]]:
    """Read each game that has been on a slate, with whether it still is, and a member's picks."""
    rows = await db.rows(
        f"SELECT NOT removed, s.game, program, confidence, picked_at >= {STARTED}"
        " FROM slates s JOIN games ON id = s.game LEFT JOIN picks p ON member = ?4"
        "  AND (p.rehearsal, p.server, p.season, p.game) = (mode(), ?1, ?2, s.game)"
        " WHERE s.rehearsal = mode() AND s.server = ?1 AND s.season = ?2 AND s.week = ?3",
        server,
        season,
        week,
        member,
    )
    made = {row[1]: Pick(*row[1:]) for row in rows if row[2] is not None}
    return {row[1]: bool(row[0]) for row in rows}, made


async def name_of(db: Sql, server: int, season: int, member: int) -> str:
    """Return the display name on a member's latest pick."""
    rows = await db.rows(
        f"SELECT name FROM picks WHERE {_MINE} AND member = ? ORDER BY picked_at DESC LIMIT 1",
        server,
        season,
        member,
    )
    return str(rows[0][0]) if rows else "That member"


async def of_server(db: Sql, server: int, season: int) -> list[Member]:
    """Return a server's members, each with the picks that count."""
    rows = await db.rows(
        f"SELECT member, picked_at, name, game, program, confidence FROM {_WITH_GAMES}"
        f" WHERE {_MINE} AND picked_at < {STARTED} ORDER BY member",
        server,
        season,
    )
    return await asyncio.to_thread(_members, rows, await tiebreakers.of_server(db, server, season))


def _members(rows: list[Any], guesses: defaultdict[int, dict[int, int]]) -> list[Member]:
    members = []
    for member, group in groupby(rows, key=lambda row: row[0]):
        own = list(group)
        latest_name = max(own, key=lambda row: row[1])[2]
        made = tuple(Pick(*row[3:]) for row in own)
        members.append(Member(member, latest_name, made, guesses[member]))
    return members


async def set_reminder(db: Sql, server: int, member: int, wanted: bool) -> None:
    if wanted:
        await db.run(
            "INSERT OR IGNORE INTO reminders (server, member) VALUES (?, ?)", server, member
        )
    else:
        await db.run("DELETE FROM reminders WHERE server = ? AND member = ?", server, member)


async def unpicked(db: Sql, season: int, week: int) -> list[tuple[int, int, int]]:
    """Return server, member and game for each slate pick missing from a member to remind."""
    return await db.rows(
        "SELECT s.server, r.member, s.game FROM slates s JOIN reminders r ON r.server = s.server"
        " WHERE s.rehearsal = mode() AND s.season = ?1 AND s.week = ?2 AND NOT removed"
        " AND NOT EXISTS (SELECT 1 FROM picks p WHERE p.rehearsal = mode() AND p.server = s.server"
        "  AND p.season = ?1 AND p.member = r.member AND p.game = s.game)",
        season,
        week,
    )


async def dropped(db: Sql, season: int, week: int) -> list[tuple[int, int, int]]:
    """Return server, member and game for each pick whose game was taken off the week's slate."""
    return await db.rows(
        "SELECT s.server, p.member, s.game FROM slates s CROSS JOIN picks p"
        " WHERE s.rehearsal = mode() AND s.season = ?1 AND s.week = ?2 AND removed"
        " AND p.rehearsal = mode() AND p.server = s.server AND p.season = ?1 AND p.game = s.game"
        " AND p.picked_at <= s.removed_at",
        season,
        week,
    )
