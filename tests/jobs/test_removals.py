"""The 30 days between the bot's removal from a server and the deletion of its data."""

from datetime import UTC, datetime, timedelta

import pytest

from pressbox.data.store import follows, picks, posts, programs, servers
from pressbox.data.store.database import open_store
from pressbox.data.store.follows import Follow
from pressbox.data.store.posts import Attempt, PostKey, PostKind, PostState
from pressbox.data.store.servers import Server
from pressbox.jobs.removals import RemovalTracker

SERVER = 613425648685547541
MEMBER = 1180351110224678912
START = datetime(2025, 9, 1, tzinfo=UTC)


@pytest.fixture
async def store(tmp_path):
    async with open_store(tmp_path / "pressbox.db") as store:
        await picks.set_reminder(store, SERVER, MEMBER, wanted=True)
        yield store


async def deleted(store, day, present=(), seen=()):
    """Return the servers deleted by a bot that starts on some day."""

    async def list_servers():
        return set(present)

    tracker = RemovalTracker(store)
    for server in seen:
        tracker.note_seen(server)
    return await tracker.check(list_servers, START + timedelta(days=day))


async def test_a_server_that_never_had_the_bots_user_goes_after_thirty_days(store):
    assert await deleted(store, 0) == []
    assert await deleted(store, 29.9) == []
    assert await deleted(store, 30) == [SERVER]
    assert await store.rows("SELECT server FROM reminders") == []


async def test_adding_the_bot_back_ends_the_count(store):
    await deleted(store, 0)
    assert await deleted(store, 29, present=[SERVER]) == []
    assert await deleted(store, 40) == []
    assert await deleted(store, 69) == []
    assert await deleted(store, 70) == [SERVER]


async def test_a_return_between_two_checks_restarts_the_count(store):
    await deleted(store, 0)
    assert await deleted(store, 30, seen=[SERVER]) == []
    assert await deleted(store, 60) == [SERVER]


async def test_finals_are_deleted_for_a_removed_server_and_kept_for_a_person(store):
    await picks.set_reminder(store, SERVER, MEMBER, wanted=False)
    await programs.set_states(store, {1: ""})
    for audience in (SERVER, MEMBER):
        key = PostKey(2025, 2, audience, PostKind.FINALS, 1)
        await follows.add(store, Follow(audience, audience == MEMBER, 1, START))
        await servers.save(store, Server(SERVER, 1))
        assert await posts.record(store, key, Attempt((), PostState.SENT, START, 1, 0, "", 0))
    await deleted(store, 0, present=[SERVER])
    await deleted(store, 1)
    await deleted(store, 31)
    assert [key.audience for key in await posts.attempts(store, 2025, [2])] == [MEMBER]


async def test_a_rehearsal_neither_starts_nor_ends_nor_acts_on_a_count(store):
    async with open_store(store.path, rehearsal=True) as rehearsal:
        await deleted(rehearsal, -100)
        assert await deleted(store, 0) == []
        assert await deleted(rehearsal, 100) == []
        await deleted(rehearsal, 10, present=[SERVER])
        assert await deleted(store, 30) == [SERVER]
