"""Deleting the automatic backups that are too many or too old. No other file is touched."""

import logging
import re
import shutil
import sqlite3
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from pressbox.data.store import backups, private
from pressbox.data.store.sql import StoreError, open_sql

log = logging.getLogger(__name__)

DAILY_KEPT = 7
# Members are promised 30 days. The rest allows for time zones and a day's downtime.
LONGEST_KEPT = timedelta(days=28)
GAMES_ONLY = "expired-games-only.db"

_SIDE_FILE = "(-wal|-shm|-journal)?"
_AUTOMATIC = (
    re.compile(rf"daily-(?P<day>\d{{4}}-\d\d-\d\d)\.db{_SIDE_FILE}"),
    re.compile(rf"before-(restore|import)-(?P<day>\d{{8}})-\d{{6}}-\d{{6}}\.db{_SIDE_FILE}"),
    re.compile(rf"before-format-\d{{1,3}}\.db{_SIDE_FILE}"),
    re.compile(rf"{re.escape(backups.PARTIAL)}\w{{8}}"),  # a copy cut short by a crash
)


@dataclass(frozen=True, order=True)
class AutomaticFile:
    made: date
    path: Path

    @property
    def is_daily(self) -> bool:
        return self.path.match("daily-*.db")

    @property
    def is_sound_copy(self) -> bool:
        """Say whether it can be relied on. What a restore replaced may have been damaged."""
        return self.is_daily or self.path.match("before-format-*.db")


async def rotate(database: Path, today: date) -> None:
    """Make today's backup, and delete the ones that it makes unnecessary."""
    await backups.copy(database, backups.folder(database) / f"daily-{today}.db")
    daily = [file for file in _automatic_files(database) if file.is_daily]
    for old in daily[:-DAILY_KEPT]:
        old.path.unlink()


async def expire(database: Path, today: date) -> None:
    """Delete the automatic backups that are too old to hold members' data.

    If that would leave none, the newest is kept without the data of people and servers.
    """
    files = _automatic_files(database)
    expired = [file for file in files if today - file.made >= LONGEST_KEPT]
    if not any(file.is_sound_copy for file in files if file not in expired):
        for file in reversed(expired):
            if file.is_sound_copy and await _keep_games_only(file.path):
                break
    failures = []
    for file in expired:
        try:
            _delete(file.path)
        except OSError as error:  # one that is stuck must not keep the rest
            failures.append(error)
    if failures:
        raise failures[0]


def _automatic_files(database: Path) -> list[AutomaticFile]:
    """Return the files that Pressbox named itself, oldest first."""
    folder = backups.folder(database)
    paths = folder.iterdir() if folder.is_dir() else ()
    return sorted(AutomaticFile(made, path) for path in paths if (made := _day_made(path)))


def _day_made(path: Path) -> date | None:
    """Return the day on which an automatic backup was made, or None for any other file."""
    for pattern in _AUTOMATIC:
        if not (found := pattern.fullmatch(path.name)):
            continue
        if "day" not in pattern.groupindex:
            return datetime.fromtimestamp(path.lstat().st_mtime, UTC).date()
        try:
            return date.fromisoformat(found["day"])
        except ValueError:
            return None
    return None


async def _keep_games_only(backup: Path) -> bool:
    """Turn a backup into one without private data, and return whether that worked."""
    target = backup.with_name(GAMES_ONLY)
    try:
        await backups.check(backup)
        await _delete_private_data(backup)
        backup.replace(target)
    except (StoreError, sqlite3.Error, OSError) as error:
        log.error("The games in %s could not be kept: %s", backup, error)
        return False
    log.warning("No recent backup is left. %s has the games, without members' data.", target)
    return True


async def _delete_private_data(backup: Path) -> None:
    async with open_sql(backup) as db:
        # A full disk is the likeliest reason for having no newer backup, so this uses no space.
        await db.run("PRAGMA journal_mode = MEMORY")
        await db.run("PRAGMA temp_store = MEMORY")
        await private.delete_everyone(db)
        await db.run("VACUUM")


def _delete(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
