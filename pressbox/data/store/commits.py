"""Committing writes that arrive together as one group, which shares a wait for the disk."""

import asyncio
import sqlite3
import threading
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from pressbox.data.store.sql import BUSY_SECONDS, WRITER_SETTINGS, explained

T = TypeVar("T")


@dataclass
class _Write:
    apply: Callable[[sqlite3.Connection], list[Any]]  # changes nothing if it raises
    committed: bool = False
    rows: list[Any] = field(default_factory=list)
    error: Exception | None = None


class GroupWriter:
    """Runs writes in order of arrival, and answers each only once it is on the disk."""

    def __init__(self, path: Path, rehearsal: bool) -> None:
        self._path = path
        self._mode = lambda: rehearsal
        self._thread = ThreadPoolExecutor(1, "writes")
        self._waiting: list[_Write] = []
        self._waiting_lock = threading.Lock()
        self._next_commit: asyncio.Future[None]  # of the writes that are waiting
        self._connection: sqlite3.Connection | None = None

    async def run(self, statement: str, values: Sequence[object]) -> list[Any]:
        """Commit a statement, and return its rows."""
        return await self._submit(_Write(lambda db: db.execute(statement, values).fetchall()))

    async def many(self, statement: str, rows: Iterable[Sequence[object]]) -> None:
        """Commit a statement for all of the rows, or for none."""
        listed = list(rows)
        await self._submit(_Write(lambda db: _execute_many(db, statement, listed)))

    async def between_groups(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Run work that SQLite does not allow inside a transaction."""
        loop = asyncio.get_running_loop()
        with explained(self._path):
            return await loop.run_in_executor(self._thread, lambda: work(self._connect()))

    async def aclose(self) -> None:
        """Commit the writes still waiting, and close the connection."""
        closing = asyncio.get_running_loop().run_in_executor(self._thread, self._close)
        self._thread.shutdown(wait=False)
        await asyncio.shield(closing)

    async def _submit(self, write: _Write) -> list[Any]:
        with self._waiting_lock:
            if not self._waiting:
                loop = asyncio.get_running_loop()
                self._next_commit = loop.run_in_executor(self._thread, self._commit_waiting)
            self._waiting.append(write)
        # A caller that is canceled takes back neither its own write nor its group's.
        await asyncio.shield(self._next_commit)
        if write.error:
            with explained(self._path):
                raise write.error
        return write.rows

    def _commit_waiting(self) -> None:
        """Commit every write that is waiting, and note the error of each that fails."""
        with self._waiting_lock:
            group = self._waiting
            self._waiting = []
        try:
            self._commit(group)
        except Exception as error:  # such as another program holding the database
            for each in group:
                if not each.committed:
                    each.error = error

    def _commit(self, group: Sequence[_Write]) -> None:
        db = self._connect()
        db.execute("BEGIN IMMEDIATE")
        try:
            for write in group:
                _apply(db, write)
            db.commit()
        except Exception as error:
            db.rollback()
            if len(group) == 1:
                group[0].error = error
                return
            # The whole transaction was lost. Halving it finds the write that is to blame.
            middle = len(group) // 2
            self._commit(group[:middle])
            self._commit(group[middle:])
        else:
            for write in group:
                write.committed = True

    def _connect(self) -> sqlite3.Connection:
        if self._connection is None:
            db = sqlite3.connect(self._path, timeout=BUSY_SECONDS, isolation_level=None)
            db.create_function("mode", 0, self._mode, deterministic=True)
            for setting in WRITER_SETTINGS:
                db.execute(setting)
            self._connection = db
        return self._connection

    def _close(self) -> None:
        if self._connection:
            self._connection.close()


def _apply(db: sqlite3.Connection, write: _Write) -> None:
    """Run a write and note its outcome. Raises only if it ended the transaction."""
    write.error = None
    try:
        write.rows = write.apply(db)
    except Exception as error:
        if not db.in_transaction:
            raise
        write.error = error


def _execute_many(
    db: sqlite3.Connection, statement: str, rows: Sequence[Sequence[object]]
) -> list[Any]:
    db.execute("SAVEPOINT many")
    try:
        db.executemany(statement, rows)
    except Exception:
        if db.in_transaction:
            db.execute("ROLLBACK TO many")
        raise
    db.execute("RELEASE many")
    return []
