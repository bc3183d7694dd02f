"""Opening the store, and its transactions."""

import asyncio
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import AbstractAsyncContextManager, aclosing, asynccontextmanager
from pathlib import Path
from typing import Any

from pressbox.data.store import backups, schema
from pressbox.data.store.commits import GroupWriter
from pressbox.data.store.sql import WRITER_SETTINGS, Sql, open_sql


class Store(Sql):
    """The open database. A write is on the disk by the time that it returns.

    `run` and `many` each take effect whole or not at all. Anything longer takes a transaction.
    Reads have their own connection, so that they never queue behind a write.
    """

    def __init__(self, reads: Sql, writer: GroupWriter) -> None:
        super().__init__(reads.path, reads._connection, reads.rehearsal)
        self.writer = writer
        self.rebuilding = asyncio.Lock()

    async def run(self, statement: str, *values: object) -> list[Any]:
        return await self.writer.run(statement, values)

    async def many(self, statement: str, rows: Iterable[Sequence[object]]) -> None:
        await self.writer.many(statement, rows)

    def writing(self) -> AbstractAsyncContextManager[Sql]:
        """Return a transaction that takes effect whole or not at all."""
        return self._transaction(*WRITER_SETTINGS, "PRAGMA temp_store = MEMORY", "BEGIN IMMEDIATE")

    def reading(self) -> AbstractAsyncContextManager[Sql]:
        """Return one unchanging view, whatever is written meanwhile."""
        return self._transaction("BEGIN")

    @asynccontextmanager
    async def _transaction(self, *opening: str) -> AsyncIterator[Sql]:
        # Its own connection, so that no other task's statement can land inside it.
        async with open_sql(self.path, self.rehearsal) as db:
            for statement in opening:
                await db.run(statement)
            yield db
            await db.run("COMMIT")


@asynccontextmanager
async def open_store(path: Path, rehearsal: bool = False) -> AsyncIterator[Store]:
    """Open the database, creating or migrating it as needed."""
    path.parent.mkdir(parents=True, exist_ok=True)
    async with open_sql(path, rehearsal) as reads, aclosing(GroupWriter(path, rehearsal)) as writer:
        store = Store(reads, writer)
        found = await schema.version(store)
        await store.rows("PRAGMA journal_mode = WAL")
        if found < len(schema.MIGRATIONS):
            if found:
                await backups.copy(path, backups.folder(path) / f"before-format-{found + 1}.db")
            async with store.writing() as db:
                await schema.migrate(db)
        yield store
