"""Single facts about the whole database."""

from enum import StrEnum

from pressbox.data.store.sql import Sql


class Fact(StrEnum):
    STATE = "state"  # the league's own state, where known
    FEED = "feed"
    HISTORY = "history"  # digest of the archive last loaded


class Feed(StrEnum):
    """Where the league's games come from."""

    UNKNOWN = ""  # empty, or imported files that may be Ohio's
    OHIO = "ohio"
    FILES = "files"


async def get(db: Sql, fact: Fact) -> str:
    rows = await db.rows("SELECT value FROM facts WHERE name = ?", fact)
    return str(rows[0][0]) if rows else ""


async def put(db: Sql, fact: Fact, value: str) -> None:
    await db.run("INSERT OR REPLACE INTO facts (name, value) VALUES (?, ?)", fact, value)


async def feed(db: Sql) -> Feed:
    return Feed(await get(db, Fact.FEED))
