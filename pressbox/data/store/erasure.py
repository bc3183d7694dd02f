"""Removing the bytes of deleted rows from the database file and its write-ahead log.

`secure_delete` is not enough: it misses the copies left when rows moved between pages, and pages
that were freed without it. So the file is rebuilt, and then the log is emptied.
"""

import asyncio
import sqlite3
import time

from pressbox.data.store.database import Store
from pressbox.data.store.sql import BUSY_SECONDS, Sql

# Other writes wait while the log is being emptied, so each try is short.
TRY_MILLISECONDS = 50
PAUSE_SECONDS = 0.2


async def request(db: Sql) -> None:
    """Record that an erasure is owed. Call it in the transaction that deletes the rows."""
    await db.run("UPDATE erasures SET requested = requested + 1")


async def finish(store: Store, wait_seconds: float = 0) -> bool:
    """Do any erasure that is owed, and return whether it is complete.

    A reader that began before the deletion still needs the old pages, and is waited for.
    """
    deadline = time.monotonic() + wait_seconds
    while not await _try_to_finish(store):
        if time.monotonic() >= deadline:
            return False
        await asyncio.sleep(PAUSE_SECONDS)
    return True


async def _try_to_finish(store: Store) -> bool:
    async with store.rebuilding:  # those who ask together share one rebuild
        [(requested, rebuilt, finished)] = await store.rows(
            "SELECT requested, rebuilt, finished FROM erasures"
        )
        if finished == requested:
            return True
        if rebuilt < requested:
            await store.writer.between_groups(_rebuild)
            await store.run("UPDATE erasures SET rebuilt = ?", requested)
        if not await store.writer.between_groups(_empty_log):
            return False
        await store.run("UPDATE erasures SET finished = ?", requested)
        return True


def _rebuild(db: sqlite3.Connection) -> None:
    db.execute("VACUUM")


def _empty_log(db: sqlite3.Connection) -> bool:
    db.execute(f"PRAGMA busy_timeout = {TRY_MILLISECONDS}")
    try:
        [(blocked, _, _)] = db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    finally:
        db.execute(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000}")
    return not blocked
