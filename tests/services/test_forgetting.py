"""A forgotten member leaves no bytes behind."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest

from pressbox.data.store import erasure, picks, posts
from pressbox.data.store.database import open_store
from pressbox.data.store.posts import Attempt, PostKey, PostKind, PostState
from pressbox.engine.models.catalog import MODELS
from pressbox.engine.picks import Pick
from pressbox.services import forgetting
from pressbox.services.clock import Clock
from pressbox.services.league import LeagueService
from tests.data.store.test_database import FIXTURES
from tests.traces import traces

SERVER = 613425648685547541
MEMBER = 1180351110224678912
NEIGHBOR = MEMBER + 1
NAMES = "Zebulon the First", "Zebulon Renamed"
NOW = datetime(2025, 9, 22, tzinfo=UTC)


@pytest.fixture
def database(tmp_path):
    """A 0.1.0 file whose free pages hold the member, as SQLite's default settings leave them."""
    path = Path(shutil.copy(FIXTURES[0], tmp_path / "pressbox.db"))
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute("PRAGMA secure_delete = OFF")
        db.execute(
            "INSERT INTO picks SELECT 0, ?, 2024, ?, id, home, NULL, ?, 0 FROM games",
            (SERVER, MEMBER, NAMES[0]),
        )
        db.execute("DELETE FROM picks WHERE member = ?", (MEMBER,))
    assert traces(path, MEMBER) == ["pressbox.db"]
    return path


@pytest.fixture
async def league(database):
    async with open_store(database) as store:
        yield LeagueService(store, Clock(), list(MODELS.values()))


async def make_picks(store, member, name):
    games = await store.rows("SELECT id, home FROM games LIMIT 100")
    saves = (picks.save(store, SERVER, 2025, member, name, Pick(*game), NOW) for game in games)
    await asyncio.gather(*saves)


async def test_no_version_of_a_members_rows_is_left_in_the_files(league, database):
    for name in NAMES:
        await make_picks(league.store, MEMBER, name)
        await make_picks(league.store, NEIGHBOR, "Neighbor")
    for wanted in (True, False):
        await picks.set_reminder(league.store, SERVER, MEMBER, wanted)
    assert "pressbox.db-wal" in traces(database, MEMBER)
    with closing(sqlite3.connect(database)) as other_program:
        other_program.execute("SELECT count(*) FROM picks").fetchall()
        assert await forgetting.forget(league, MEMBER) == 100
        assert traces(database, MEMBER, *NAMES) == []
    assert len(await picks.of_member(league.store, SERVER, 2025, NEIGHBOR)) == 100


async def test_what_an_earlier_release_deleted_is_erased_unasked(league, database):
    assert await erasure.finish(league.store)
    assert traces(database, MEMBER, *NAMES) == []


async def test_forget_waits_for_a_read_in_progress_while_others_go_on_picking(league, database):
    await make_picks(league.store, MEMBER, NAMES[1])
    async with league.store.reading() as view:
        await view.rows("SELECT count(*) FROM picks")
        forgetting_member = asyncio.create_task(forgetting.forget(league, MEMBER))
        await asyncio.wait([forgetting_member], timeout=0.3)
        await make_picks(league.store, NEIGHBOR, "Neighbor")
        assert not forgetting_member.done()
    await forgetting_member
    assert traces(database, MEMBER, *NAMES) == []


async def test_an_erasure_that_a_reader_outlasts_is_finished_after_a_restart(database, monkeypatch):
    monkeypatch.setattr(forgetting, "READER_WAIT_SECONDS", 0)
    with closing(sqlite3.connect(database, isolation_level=None)) as other_program:
        async with open_store(database) as store:
            await erasure.finish(store)
            await make_picks(store, MEMBER, NAMES[1])
            other_program.execute("BEGIN")
            other_program.execute("SELECT count(*) FROM picks").fetchall()
            await forgetting.forget(LeagueService(store, Clock(), list(MODELS.values())), MEMBER)
        other_program.execute("COMMIT")
        assert traces(database, MEMBER)
        async with open_store(database) as store:
            assert await erasure.finish(store)
            assert traces(database, MEMBER, *NAMES) == []


@pytest.mark.parametrize("comes_back", [False, True])
async def test_a_message_on_its_way_is_recorded_only_for_a_member_who_came_back(league, comes_back):
    await forgetting.forget(league, MEMBER)
    await forgetting.delete_late_messages(league.store, league.audiences, busy={MEMBER})
    if comes_back:
        await league.audiences.set_reminder(SERVER, MEMBER, wanted=True)
    key = PostKey(2025, 6, MEMBER, PostKind.REMINDER, SERVER)
    await posts.record(league.store, key, Attempt((), PostState.SENT, NOW, 1, 0, "", 0))
    await forgetting.delete_late_messages(league.store, league.audiences, busy=())
    await erasure.finish(league.store)
    assert (key in await posts.attempts(league.store, 2025, [6])) == comes_back
    assert bool(traces(league.store.path, MEMBER)) == comes_back
