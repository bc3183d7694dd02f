"""A connection, with SQLite's failures put in words an owner can act on."""

import sqlite3
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from datetime import UTC, datetime
from itertools import chain
from pathlib import Path
from typing import Any

import aiosqlite

from pressbox.engine.errors import PressboxError

BUSY_SECONDS = 60
OLDEST_SQLITE = 3, 35
ROWS_A_STATEMENT = 100
WRITER_SETTINGS = (
    "PRAGMA foreign_keys = ON",
    "PRAGMA synchronous = FULL",  # a commit waits for the disk
    "PRAGMA fullfsync = ON",  # which on macOS takes this as well
    "PRAGMA secure_delete = ON",
    "PRAGMA cache_size = -16000",  # kilobytes at most, so that a long history's indexes fit
)

_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full. Free some space and try again; nothing was lost",
    sqlite3.SQLITE_IOERR: "the disk refused it, and may be full. Nothing was lost",
    sqlite3.SQLITE_BUSY: "another program is writing to it. Try again when that is done",
    sqlite3.SQLITE_READONLY: "it is read-only. Check who owns the file and its folder",
    sqlite3.SQLITE_CANTOPEN: "it cannot be opened. Check the path and its permissions",
    sqlite3.SQLITE_NOTADB: "it is not a database",
    sqlite3.SQLITE_CORRUPT: "it is damaged. `pressbox restore` brings back a backup",
}

# Without these, sqlite3 searches for an adapter at each such value, which slows a write by a third.
sqlite3.register_adapter(bool, int)
sqlite3.register_adapter(type(None), {None: None}.get)


class StoreError(PressboxError):
    """The message holds a path, so it is for the owner and not for members."""


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn the SQLite failures that an owner can mend into a StoreError."""
    try:
        yield
    except sqlite3.Error as error:
        # The low byte of an extended result code is its primary code.
        cause = _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
        if cause is None:
            raise
        raise StoreError(f"Cannot use {path}: {cause}.") from error


async def connect(path: Path) -> aiosqlite.Connection:
    """Open a connection that commits each statement unless a transaction is begun."""
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise StoreError(
            f"Pressbox needs SQLite 3.35 or later, and this Python has {sqlite3.sqlite_version}."
        )
    with explained(path):
        return await aiosqlite.connect(path, timeout=BUSY_SECONDS, isolation_level=None)


class Sql:
    """Runs statements on one connection.

    In a statement, `mode()` is 1 in a rehearsal and otherwise 0. A table that keeps the two apart
    has a `rehearsal` column, which is written from `mode()` and compared with it.
    """

    def __init__(self, path: Path, connection: aiosqlite.Connection, rehearsal: bool) -> None:
        self.path = path
        self.rehearsal = rehearsal
        self._connection = connection

    async def rows(self, query: str, *values: object) -> list[Any]:
        with explained(self.path):
            return list(await self._connection.execute_fetchall(query, values))

    async def run(self, statement: str, *values: object) -> list[Any]:
        """Write, and give back whatever the statement returns."""
        with explained(self.path):
            return list(await self._connection.execute_fetchall(statement, values))

    async def many(self, statement: str, rows: Iterable[Sequence[object]]) -> None:
        if not rows:  # which saves a trip to the connection's thread
            return
        with explained(self.path):
            await (await self._connection.executemany(statement, rows)).close()

    async def insert(self, into: str, rows: Iterable[Sequence[object]]) -> None:
        """Run `into`, an INSERT that lacks its VALUES, on many rows. Call it in a transaction."""
        listed = list(rows)
        if not listed:
            return
        one = f"({marks(len(listed[0]))})"
        size = ROWS_A_STATEMENT
        batched = len(listed) - len(listed) % size
        if batched:
            batches = (
                [*chain.from_iterable(listed[at : at + size])] for at in range(0, batched, size)
            )
            await self.many(f"{into} VALUES {', '.join([one] * size)}", batches)
        await self.many(f"{into} VALUES {one}", listed[batched:])


def marks(count: int) -> str:
    """Write a statement's placeholders."""
    return ", ".join(["?"] * count)


@asynccontextmanager
async def open_sql(path: Path, rehearsal: bool = False) -> AsyncIterator[Sql]:
    """Open a connection of its own. Leaving rolls back whatever was not committed."""
    connection = await connect(path)
    try:
        await connection.create_function("mode", 0, lambda: rehearsal, deterministic=True)
        yield Sql(path, connection, rehearsal)
    finally:
        await connection.close()


def seconds(instant: datetime) -> int:
    return int(instant.timestamp())


def instant(seconds: int) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


def instant_or_none(seconds: int | None) -> datetime | None:
    return None if seconds is None else instant(seconds)
