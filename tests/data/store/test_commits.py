"""Writes that arrive together share a commit, and nothing else."""

import asyncio
import sqlite3
import threading
from contextlib import asynccontextmanager, closing

import pytest

from pressbox.data.store.database import open_store
from pressbox.data.store.sql import StoreError

ADD = "INSERT INTO notes (text) VALUES (?)"
FULL = 2  # SQLite's number for that level of `synchronous`


@pytest.fixture
async def store(tmp_path):
    async with open_store(tmp_path / "pressbox.db") as store:
        await store.run(
            "CREATE TABLE notes (id INTEGER PRIMARY KEY, text UNIQUE,"
            " parent REFERENCES notes DEFERRABLE INITIALLY DEFERRED)"
        )
        yield store


def saved(store):
    """Return what another program finds in the file, in the order that it was written."""
    with closing(sqlite3.connect(store.path)) as db:
        return [text for (text,) in db.execute("SELECT text FROM notes ORDER BY id")]


@asynccontextmanager
async def queued(store, *writes):
    """Hold the writer up until the block ends, so that the writes form one group."""
    gate = threading.Event()
    holding = asyncio.create_task(store.writer.between_groups(lambda _: gate.wait()))
    tasks = [asyncio.create_task(write) for write in writes]
    await asyncio.sleep(0)
    try:
        yield tasks
    finally:
        gate.set()
        await holding


async def together(store, *writes):
    async with queued(store, *writes) as tasks:
        pass
    return await asyncio.gather(*tasks, return_exceptions=True)


async def test_every_way_of_writing_waits_for_the_disk(store):
    assert await store.run("PRAGMA synchronous") == [(FULL,)]
    async with store.writing() as db:
        assert await db.rows("PRAGMA synchronous") == [(FULL,)]


async def test_a_thousand_writes_share_one_commit_and_keep_their_order(store):
    statements = []
    await store.writer.between_groups(lambda db: db.set_trace_callback(statements.append))
    answers = await together(store, *(store.run(f"{ADD} RETURNING text", n) for n in range(1000)))
    assert answers == [[(n,)] for n in range(1000)]
    assert saved(store) == list(range(1000))
    assert statements.count("COMMIT") == 1


async def test_a_write_is_answered_only_after_its_commit(store):
    async def write_and_look(number):
        await store.run(ADD, number)
        return number in saved(store)

    assert await together(store, *map(write_and_look, range(50))) == [True] * 50


@pytest.mark.parametrize(
    "bad",
    [
        lambda store: store.run(ADD, "a"),
        lambda store: store.run("INSERT INTO nowhere VALUES (1)"),
        lambda store: store.run(ADD, 2**70),
        lambda store: store.many(ADD, [("half",), ("a",)]),
        lambda store: store.run("INSERT OR ROLLBACK INTO notes (text) VALUES ('a')"),
        lambda store: store.run("INSERT INTO notes (text, parent) VALUES ('orphan', 99)"),
        lambda store: store.run(ADD, "x" * 1_000_000),
    ],
    ids=["duplicate", "no table", "bad value", "half", "rolls back", "fails at commit", "no room"],
)
async def test_a_bad_write_fails_alone(store, bad):
    await store.run("PRAGMA max_page_count = 200")
    writes = store.run(ADD, "a"), bad(store), store.many(ADD, [("b",), ("c",)]), store.run(ADD, "d")
    answers = await together(store, *writes)
    assert [isinstance(answer, Exception) for answer in answers] == [False, True, False, False]
    assert saved(store) == ["a", "b", "c", "d"]


async def test_no_write_is_confirmed_while_another_program_holds_the_database(store):
    await store.run("PRAGMA busy_timeout = 1")
    async with store.writing():
        answers = await together(store, store.run(ADD, "a"), store.run(ADD, "b"))
    assert [type(answer) for answer in answers] == [StoreError, StoreError]
    await store.run(ADD, "c")
    assert saved(store) == ["c"]


async def test_closing_commits_what_is_waiting_even_if_its_caller_gave_up(store):
    async with (
        open_store(store.path) as second,
        queued(second, second.run(ADD, "a"), second.run(ADD, "b")) as tasks,
    ):
        for task in tasks:
            task.cancel()
        await asyncio.sleep(0)
    assert saved(store) == ["a", "b"]
