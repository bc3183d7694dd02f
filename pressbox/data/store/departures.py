"""Which servers the bot is in, and since when it has been missing from the others."""

from collections.abc import Mapping
from datetime import datetime

from pressbox.data.store.sql import Sql, instant_or_none, seconds


async def missing_since(db: Sql) -> dict[int, datetime | None]:
    """Return each known server, with None if the bot was in it when last checked."""
    rows = await db.rows("SELECT server, missing_since FROM known_servers")
    return {server: instant_or_none(since) for server, since in rows}


async def save(db: Sql, missing: Mapping[int, datetime | None]) -> None:
    """Record since when the bot has been missing from some servers, or None if it is not."""
    await db.many(
        "INSERT OR REPLACE INTO known_servers (server, missing_since) VALUES (?, ?)",
        [(server, seconds(since) if since else None) for server, since in missing.items()],
    )
