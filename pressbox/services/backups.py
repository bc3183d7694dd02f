"""The owner's own backups, and restoring one."""

from datetime import datetime
from pathlib import Path

from pressbox.data.store import backups, restores
from pressbox.engine.errors import BadInput, PressboxError


async def back_up(database: Path, file: Path) -> None:
    """Copy a sound database to a new file, or over an earlier backup."""
    if not database.is_file():
        raise PressboxError(f"There is no database at {database} to back up.")
    if file.exists() and file.stat().st_size:
        await _check(file)
    await backups.check(database)
    await backups.copy(database, file)


async def check_restorable(file: Path, database: Path) -> None:
    """Refuse a file that is not a sound backup."""
    if not file.is_file() or file.resolve() == database.resolve():
        raise BadInput(f"{file} is not a backup. They are in {backups.folder(database)}.")
    await _check(file)


async def restore(file: Path, database: Path, now: datetime) -> Path | None:
    """Replace the database with a checked backup, and return where the replaced one was put."""
    kept = await backups.restore(file, database, f"{now:%Y%m%d-%H%M%S-%f}")
    await restores.carry_over(kept, database)
    return kept


async def _check(file: Path) -> None:
    try:
        await backups.check(file)
    except PressboxError as error:
        raise BadInput(str(error)) from error
