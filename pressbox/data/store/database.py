"""Opening the store, and its transactions."""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from pathlib import Path

from pressbox.data.store import backups, schema
from pressbox.data.store.sql import Sql, connect


class Store(Sql):
    """A statement run on the store itself commits alone. Anything longer takes a transaction."""

    def writing(self) -> AbstractAsyncContextManager[Sql]:
        """All of it or none of it."""
        return self._transaction("BEGIN IMMEDIATE")

    def reading(self) -> AbstractAsyncContextManager[Sql]:
        """One unchanging view, whatever is written meanwhile."""
        return self._transaction("BEGIN")

    @asynccontextmanager
    async def _transaction(self, begin: str) -> AsyncIterator[Sql]:
        # Its own connection, so that no other task's statement can land inside it.
        connection = await connect(self.path)
        try:
            db = Sql(self.path, connection, connection, self.rehearsal)
            await db.run("PRAGMA foreign_keys = ON")
            await db.run(begin)
            yield db
            await db.run("COMMIT")
        finally:
            await connection.close()  # rolls back whatever was not committed


@asynccontextmanager
async def open_store(path: Path, rehearsal: bool = False) -> AsyncIterator[Store]:
    path.parent.mkdir(parents=True, exist_ok=True)
    async with AsyncExitStack() as stack:
        reads = await connect(path)
        stack.push_async_callback(reads.close)
        writes = await connect(path)
        stack.push_async_callback(writes.close)
        store = Store(path, reads, writes, rehearsal)
        found = await schema.version(store)
        await store.run("PRAGMA journal_mode = WAL")
        await store.run("PRAGMA foreign_keys = ON")
        # A pick survives a crash without waiting for the disk; transactions do wait for it.
        await store.run("PRAGMA synchronous = NORMAL")
        if found < len(schema.MIGRATIONS):
            if found:
                await backups.copy(path, backups.folder(path) / f"before-format-{found + 1}.db")
            async with store.writing() as db:
                await schema.migrate(db)
        yield store
