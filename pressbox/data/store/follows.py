"""The teams that servers and people follow."""

from dataclasses import dataclass
from datetime import datetime

from pressbox.data.store.sql import Sql, instant, seconds


@dataclass(frozen=True, slots=True)
class Follow:
    follower: int
    personal: bool
    team: int
    since: datetime


async def all_follows(db: Sql) -> list[Follow]:
    rows = await db.rows("SELECT follower, personal, program, since FROM follows")
    return [Follow(id, bool(personal), team, instant(since)) for id, personal, team, since in rows]


async def add(db: Sql, follow: Follow) -> None:
    await db.run(
        "INSERT OR IGNORE INTO follows (follower, personal, program, since) VALUES (?, ?, ?, ?)",
        follow.follower,
        follow.personal,
        follow.team,
        seconds(follow.since),
    )


async def remove(db: Sql, follower: int, team: int) -> None:
    await db.run("DELETE FROM follows WHERE follower = ? AND program = ?", follower, team)
