"""The numbered migrations, and the check that a file is a database this release can read."""

import sqlite3
from collections.abc import Iterator
from pathlib import Path

from pressbox.data.store.sql import Sql, StoreError

APPLICATION_ID = 0x50424F58  # "PBOX"
MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))


async def version(db: Sql) -> int:
    """Return the file's format, or 0 if it is empty. Refuses a foreign or newer file."""
    [(application, found, tables)] = await db.rows(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)"
        " FROM pragma_application_id, pragma_user_version"
    )
    if tables and application != APPLICATION_ID:
        raise StoreError(f"Cannot use {db.path}: it is not a Pressbox database.")
    if found > len(MIGRATIONS):
        raise StoreError(
            f"Cannot use {db.path}: a newer Pressbox wrote it (format {found}; this one reads up"
            f" to {len(MIGRATIONS)}). Upgrade Pressbox. The file was not changed."
        )
    return int(found)


async def migrate(db: Sql) -> None:
    """Bring the file up to date. Call it inside a transaction."""
    found = await version(db)
    for script in MIGRATIONS[found:]:
        # executescript would commit the transaction first.
        for statement in _statements(script.read_text("utf-8")):
            await db.run(statement)
    if not found:  # a new file holds no deleted rows
        await db.run("UPDATE erasures SET rebuilt = requested, finished = requested")
    await db.run(f"PRAGMA application_id = {APPLICATION_ID}")
    await db.run(f"PRAGMA user_version = {len(MIGRATIONS)}")


def _statements(script: str) -> Iterator[str]:
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
