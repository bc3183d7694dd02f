"""Which backups are kept, and for how long."""

import asyncio
import os
import shutil
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

import pytest

from pressbox.data.store import backups, retention
from tests.data.store.test_database import FIXTURES, contents
from tests.traces import files_holding

OWNERS_OWN = [
    "mine.db", "daily-keep.db", "daily-2025-01-01-keep.db", "daily-2025-01-01.db.bak",
    "daily-2025-99-99.db", "before-format-4 copy.db", "before-restore-mine.db",
]  # fmt: skip
AUTOMATIC = [
    "daily-2025-09-01.db", "before-format-4.db", "before-restore-20250901-235959-000001.db",
    "before-restore-20250901-235959-000001.db-wal", "before-restore-20250901-235959-000001.db-shm",
    ".partial-x1y2z3_4/copy.db",
]  # fmt: skip
MADE = datetime(2025, 9, 1, 12, tzinfo=UTC).timestamp()
THIRTY_DAYS_ON = date(2025, 10, 1)


@pytest.fixture
def database(tmp_path):
    return Path(shutil.copy(FIXTURES[0], tmp_path / "pressbox.db"))


def place(database, names):
    for name in names:
        path = backups.folder(database) / name
        path.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(database, path)
        os.utime(path, (MADE, MADE))
        os.utime(path.parent, (MADE, MADE))


def kept(database):
    folder = backups.folder(database)
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


async def test_seven_daily_backups_are_kept_beside_the_owners_own(database):
    place(database, OWNERS_OWN)
    for day in range(10):
        await retention.rotate(database, date(2025, 9, 1) + timedelta(days=day))
    assert kept(database) == {*OWNERS_OWN, *(f"daily-2025-09-{day:02}.db" for day in range(4, 11))}
    assert contents(backups.folder(database) / "daily-2025-09-04.db") == contents(database)


async def test_every_automatic_backup_goes_within_thirty_days_and_the_owners_stay(database):
    place(database, [*AUTOMATIC, *OWNERS_OWN, "daily-2025-09-21.db"])
    await retention.expire(database, date(2025, 9, 22))
    assert kept(database) == {*AUTOMATIC, *OWNERS_OWN, "daily-2025-09-21.db"}
    await retention.expire(database, THIRTY_DAYS_ON)
    assert kept(database) == {*OWNERS_OWN, "daily-2025-09-21.db"}


async def test_the_last_sound_backup_keeps_its_games_and_loses_its_members(database):
    place(database, AUTOMATIC)
    (backups.folder(database) / "daily-2025-09-02.db").write_text("damaged")
    await retention.expire(database, THIRTY_DAYS_ON)
    await retention.expire(database, date(2030, 1, 1))
    [last] = backups.folder(database).iterdir()
    await backups.check(last)
    before = contents(database)
    after = contents(last)
    for table in ("games", "forecasts", "corrections"):
        assert after[table] == before[table] != []
    assert after["outside_picks"] == [row for row in before["outside_picks"] if row[0] == 0]
    _, server, _, member, *_ = before["picks"][0]
    for discord_id in (server, member):
        assert files_holding([database, last], discord_id) == ["pressbox.db"]


async def test_a_backup_that_cannot_be_deleted_does_not_keep_the_others(database, monkeypatch):
    place(database, ["daily-2025-08-01.db", "daily-2025-08-02.db", "daily-2025-09-30.db"])
    unlink = Path.unlink

    def refuse_the_oldest(path, **options):
        if path.name == "daily-2025-08-01.db":
            raise PermissionError(path)
        unlink(path, **options)

    monkeypatch.setattr(Path, "unlink", refuse_the_oldest)
    with pytest.raises(PermissionError):
        await retention.expire(database, THIRTY_DAYS_ON)
    assert kept(database) == {"daily-2025-08-01.db", "daily-2025-09-30.db"}


def test_what_a_restore_sets_aside_expires(cli, database):
    cli.ok("backup", "mine.db")
    database.write_text("damaged")
    cli.ok("restore", "mine.db")
    assert sum(name.startswith("before-restore-") for name in kept(database)) == 1
    asyncio.run(retention.expire(database, datetime.now(UTC).date() + timedelta(days=30)))
    assert kept(database) == {"expired-games-only.db"}
