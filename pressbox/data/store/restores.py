"""What a restored backup must know of the posts that went out after it was made."""

import json
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from pressbox.data.store import schema
from pressbox.data.store.database import open_store
from pressbox.data.store.posts import PostKind, PostState
from pressbox.data.store.sql import Sql, StoreError, instant, open_sql, seconds

RECENT = timedelta(days=14)  # for so long, each post is looked for before it is sent
# A post of these kinds is known by its key alone. The others are known by their games, whose ids
# and results may differ in the backup, so they are looked for in the channel.
_ONCE_A_WEEK = (
    PostKind.ACCURACY,
    PostKind.RANKINGS,
    PostKind.SLATE,
    PostKind.PREVIEW,
    PostKind.REMINDER,
    PostKind.SHEET,
    PostKind.BRACKET,
    PostKind.ROUND,
    PostKind.WRAP_UP,
)
_FIRST_FORMAT_WITH_POSTS = 2
_COLUMNS = "rehearsal, audience, kind, season, week, part, channel, title, after_message"


@dataclass(frozen=True, slots=True)
class LedgerGap:
    """The span in which posts may have gone out that the ledger lacks."""

    after_message: int
    resumed_at: datetime


async def carry_over(replaced: Path | None, restored: Path) -> None:
    """Mark the gap in a restored ledger, and fill what the replaced database can still fill."""
    sent = await _sent_posts(replaced) if replaced and replaced.is_file() else []
    async with open_store(restored) as store, store.writing() as db:
        await db.run(
            "INSERT INTO restores (after_message)"
            " SELECT coalesce(max(after_message), 0) FROM posts WHERE state = ?",
            PostState.SENT,
        )
        await db.many(
            f"INSERT INTO posts ({_COLUMNS}, games, state, tried_at, tries)"
            f" VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, '[]', '{PostState.CARRIED}', 0, 1)"
            " ON CONFLICT DO UPDATE SET state = excluded.state, channel = excluded.channel,"
            " title = excluded.title, after_message = excluded.after_message, tried_at = 0"
            f" WHERE state <> '{PostState.SENT}'",
            sent,
        )


async def recent_gap(db: Sql, now: datetime) -> LedgerGap | None:
    """Return the span that recent restores have left, if any. The first call after one ends it."""
    if await db.rows("SELECT 1 FROM restores WHERE resumed_at IS NULL"):
        await db.run("UPDATE restores SET resumed_at = ? WHERE resumed_at IS NULL", seconds(now))
    [(after_message, resumed_at)] = await db.rows(
        "SELECT min(after_message), max(resumed_at) FROM restores WHERE resumed_at >= ?",
        seconds(now - RECENT),
    )
    return None if resumed_at is None else LedgerGap(after_message, instant(resumed_at))


async def _sent_posts(path: Path) -> list[Any]:
    """Return the once-a-week posts in a database of any format, or none if it is damaged."""
    try:
        async with open_sql(path) as db:
            if await schema.version(db) < _FIRST_FORMAT_WITH_POSTS:
                return []
            return await db.rows(
                f"SELECT {_COLUMNS} FROM posts"
                " WHERE state IN (?, ?) AND kind IN (SELECT value FROM json_each(?))",
                PostState.SENT,
                PostState.CARRIED,
                json.dumps(_ONCE_A_WEEK),
            )
    except StoreError:
        return []
