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
    counties: frozenset[str] = frozenset()
    conferences: frozenset[str] = frozenset()  # their keys


_COLUMNS = "id, channel, weekday, hour, pickem, posts, divisions, regions, counties, conferences"


async def all_servers(db: Sql) -> dict[int, Server]:
    found = {}
    for id, channel, weekday, hour, pickem, posts, *lists in await db.rows(
        f"SELECT {_COLUMNS} FROM servers"
    ):
        divisions, regions, counties, conferences = (frozenset(json.loads(x)) for x in lists)
        found[id] = Server(
            id,
            channel,
            divisions,
            regions,
            weekday,
            hour,
            bool(pickem),
            bool(posts),
            counties,
            conferences,
        )
    return found


async def save(db: Sql, server: Server) -> None:
    lists = server.divisions, server.regions, server.counties, server.conferences
    await db.run(
        f"INSERT OR REPLACE INTO servers ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        server.id,
        server.channel,
        server.weekday,
        server.hour,
        server.pickem,
        server.posts,
        *(json.dumps(sorted(each)) for each in lists),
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
