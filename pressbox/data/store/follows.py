"""The teams, counties and conferences that servers and people follow."""

from dataclasses import dataclass
from datetime import datetime

from pressbox.data.store.sql import Sql, instant, seconds


@dataclass(frozen=True, slots=True)
class Follow:
    follower: int
    personal: bool
    team: int
    since: datetime


@dataclass(frozen=True, slots=True)
class AreaFollow:
    follower: int
    personal: bool
    area: str  # as `Interests.area` writes it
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


async def all_area_follows(db: Sql) -> list[AreaFollow]:
    rows = await db.rows("SELECT follower, personal, area, since FROM area_follows")
    return [AreaFollow(id, bool(own), area, instant(since)) for id, own, area, since in rows]


async def add_area(db: Sql, follow: AreaFollow) -> None:
    await db.run(
        "INSERT OR IGNORE INTO area_follows (follower, personal, area, since) VALUES (?, ?, ?, ?)",
        follow.follower,
        follow.personal,
        follow.area,
        seconds(follow.since),
    )


async def remove_area(db: Sql, follower: int, area: str) -> None:
    await db.run("DELETE FROM area_follows WHERE follower = ? AND area = ?", follower, area)
