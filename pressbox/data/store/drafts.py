"""What waits for a member's next tap: a command with an unclear name, or a paste not yet saved."""

import secrets
from datetime import datetime, timedelta

from pressbox.data.store.sql import Sql, seconds

KEPT = timedelta(days=14)
NO_SERVER = 0


async def save(db: Sql, server: int, content: str, now: datetime) -> int:
    """Store a draft, and return its id."""
    id = secrets.randbits(48)
    await db.run(
        "INSERT INTO drafts (id, server, saved_at, content) VALUES (?, ?, ?, ?)",
        id,
        server,
        seconds(now),
        content,
    )
    return id


async def load(db: Sql, server: int, id: int) -> str | None:
    """Return a draft, or None if it has been used or has expired."""
    rows = await db.rows("SELECT content FROM drafts WHERE id = ? AND server = ?", id, server)
    return str(rows[0][0]) if rows else None


async def remove(db: Sql, server: int, id: int) -> None:
    await db.run("DELETE FROM drafts WHERE id = ? AND server = ?", id, server)


async def expire(db: Sql, now: datetime) -> None:
    """Delete the drafts that nobody came back to."""
    old = "FROM drafts WHERE saved_at < ?"
    if await db.rows(f"SELECT 1 {old} LIMIT 1", seconds(now - KEPT)):
        await db.run(f"DELETE {old}", seconds(now - KEPT))
