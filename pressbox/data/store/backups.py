"""Whole copies of the database, made while it is in use."""

import asyncio
import os
import shutil
import tempfile
from pathlib import Path

from pressbox.data.store import schema
from pressbox.data.store.sql import StoreError, connect, explained, open_sql

PARTIAL = ".partial-"


def folder(database: Path) -> Path:
    return database.with_name(f"{database.name}.backups")


async def copy(database: Path, target: Path) -> None:
    """Copy the database. The target appears whole or not at all."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=PARTIAL) as scratch:
        partial = Path(scratch) / "copy.db"
        source = await connect(database)
        try:
            with explained(target):
                await source.execute("VACUUM INTO ?", (str(partial),))
        finally:
            await source.close()
        await asyncio.to_thread(_publish, partial, target)


def _publish(partial: Path, target: Path) -> None:
    with partial.open("rb+") as file:
        os.fsync(file.fileno())  # VACUUM INTO does not wait for the disk
    partial.replace(target)


async def check(path: Path) -> None:
    """Refuse a file that is not a sound Pressbox database."""
    async with open_sql(path) as db:
        if not await schema.version(db):
            raise StoreError(f"Cannot use {path}: it is empty.")
        if await db.rows("PRAGMA quick_check") != [("ok",)]:
            raise StoreError(f"Cannot use {path}: it is damaged.")


async def restore(backup: Path, database: Path, label: str) -> Path | None:
    """Replace the database with a checked backup, and say where the replaced one was put."""
    kept = folder(database) / f"before-restore-{label}.db" if database.exists() else None
    if kept:
        try:
            await copy(database, kept)
        except StoreError as error:
            if not _is_damaged(error):
                raise
            _set_aside(database, kept)
    source = await connect(backup)
    target = await connect(database)
    try:
        with explained(database):
            await source.backup(target)  # one transaction, so a crash leaves the old contents
    finally:
        await source.close()
        await target.close()
    return kept


def _is_damaged(error: StoreError) -> bool:
    return getattr(error.__cause__, "sqlite_errorname", "") in ("SQLITE_CORRUPT", "SQLITE_NOTADB")


def _set_aside(database: Path, kept: Path) -> None:
    for suffix in ("", "-wal", "-shm"):
        if (part := Path(f"{database}{suffix}")).exists():
            shutil.move(part, f"{kept}{suffix}")
