import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from pressbox.data.store import backups, schema
from pressbox.data.store.database import open_store
from pressbox.data.store.sql import StoreError

FIXTURES = sorted(Path(__file__).parent.glob("format-*.sqlite"))


def contents(path):
    with closing(sqlite3.connect(path)) as db:
        tables = [
            name for (name,) in db.execute("SELECT name FROM sqlite_schema WHERE type = 'table'")
        ]
        return {table: db.execute(f"SELECT * FROM {table}").fetchall() for table in tables}


async def opened(path):
    async with open_store(path) as store:
        return await schema.version(store)


@pytest.fixture
def old(tmp_path):
    return Path(shutil.copy(FIXTURES[-1], tmp_path / "pressbox.db"))


def later_migration(monkeypatch, folder, text):
    (folder / "later.sql").write_text(text)
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, folder / "later.sql"])


def test_the_current_format_has_a_fixture_with_every_table_in_use():
    assert FIXTURES[-1].name == f"format-{len(schema.MIGRATIONS):03}.sqlite"
    assert [table for table, rows in contents(FIXTURES[-1]).items() if not rows] == []


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.stem)
async def test_every_released_format_opens_whole(fixture, tmp_path):
    path = Path(shutil.copy(fixture, tmp_path / "old.db"))
    await opened(path)
    await opened(tmp_path / "new.db")
    after = contents(path)
    for table, rows in contents(fixture).items():
        # A migration may forget what was read, so that it is read again.
        if table not in ("facts", "runs", "seasons"):
            assert len(after[table]) == len(rows), table
            respelled = {tuple("canceled" if v == "cancelled" else v for v in row) for row in rows}
            assert {row[: len(rows[0])] for row in after[table]} == respelled, table
    layouts = []
    for each in (path, tmp_path / "new.db"):
        with closing(sqlite3.connect(each)) as db:
            layouts.append(set(db.execute("SELECT name, sql FROM sqlite_schema")))
    assert layouts[0] == layouts[1]


async def test_a_migration_is_preceded_by_a_backup(old, monkeypatch):
    before = contents(old)
    later_migration(monkeypatch, old.parent, "CREATE TABLE extra (x);\n")
    assert await opened(old) == len(schema.MIGRATIONS)
    [backup] = backups.folder(old).iterdir()
    assert contents(backup) == before
    assert contents(old) == before | {"extra": []}


async def test_a_migration_that_fails_halfway_changes_nothing(old, monkeypatch):
    before = contents(old)
    later_migration(monkeypatch, old.parent, "DELETE FROM picks;\nSELECT nonsense;\n")
    with pytest.raises(sqlite3.OperationalError):
        await opened(old)
    assert contents(old) == before


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("PRAGMA user_version = 999", "newer Pressbox"),
        ("PRAGMA application_id = 0", "not a Pressbox"),
    ],
)
async def test_a_newer_or_foreign_database_is_refused_untouched(old, statement, cause):
    with closing(sqlite3.connect(old)) as db:
        db.execute(statement)
    before = old.read_bytes()
    with pytest.raises(StoreError, match=cause):
        await opened(old)
    assert old.read_bytes() == before


async def test_a_frozen_forecast_cannot_be_changed_or_deleted(old):
    async with open_store(old) as store:
        for statement in ("UPDATE forecasts SET probability = 1", "DELETE FROM forecasts"):
            with pytest.raises(sqlite3.IntegrityError, match="never changes"):
                await store.run(statement)


@pytest.mark.parametrize("count", [0, 1, 99, 100, 101, 250])
async def test_rows_are_inserted_in_order_however_many_there_are(tmp_path, count):
    rows = [(number, number % 2 == 0, None) for number in range(count, 0, -1)]
    async with open_store(tmp_path / "pressbox.db") as store, store.writing() as db:
        await db.run("CREATE TABLE things (number, even, absent)")
        await db.insert("INSERT INTO things (number, even, absent)", iter(rows))
        assert await db.rows("SELECT number, even, absent FROM things ORDER BY rowid") == rows
