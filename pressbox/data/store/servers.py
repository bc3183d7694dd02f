"""Each server's settings and its own names for teams."""

import json
from dataclasses import dataclass

from pressbox.data.store.sql import Sql


@dataclass(frozen=True)
class Server:
    id: int
    channel: int
    divisions: frozenset[int] = frozenset()
    regions: frozenset[int] = frozenset()
    weekday: int = 6  # of the ranking post; Monday is 0
    hour: int = 12
    pickem: bool = True
    posts: bool = True


async def all_servers(db: Sql) -> dict[int, Server]:
    def numbers(text: str) -> frozenset[int]:
        return frozenset(json.loads(text))

    rows = await db.rows(
        "SELECT id, channel, divisions, regions, weekday, hour, pickem, posts FROM servers"
    )
    return {
        id: Server(
            id,
            channel,
            numbers(divisions),
            numbers(regions),
            weekday,
            hour,
            bool(pickem),
            bool(posts),
        )
        for id, channel, divisions, regions, weekday, hour, pickem, posts in rows
    }


async def save(db: Sql, server: Server) -> None:
    scope = json.dumps(sorted(server.divisions)), json.dumps(sorted(server.regions))
    await db.run(
        "INSERT OR REPLACE INTO servers"
        " (id, channel, divisions, regions, weekday, hour, pickem, posts)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        server.id,
        server.channel,
        *scope,
        server.weekday,
        server.hour,
        server.pickem,
        server.posts,
    )


async def all_aliases(db: Sql) -> list[tuple[int, str, int]]:
    """Return the server, alias and program of every alias."""
    return await db.rows("SELECT server, alias, program FROM aliases")


async def add_alias(db: Sql, server: int, alias: str, program: int) -> None:
    await db.run(
        "INSERT OR REPLACE INTO aliases (server, alias, program) VALUES (?, ?, ?)",
        server,
        alias,
        program,
    )


async def remove_alias(db: Sql, server: int, alias: str) -> None:
    await db.run("DELETE FROM aliases WHERE server = ? AND alias = ?", server, alias)
