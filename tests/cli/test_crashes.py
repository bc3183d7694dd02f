"""The process dies or the disk fills, part-way through a write."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from pressbox.data.files.games import write_games
from pressbox.engine.calendar import EASTERN
from tests.playing import generated_seasons

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")

# Kills itself just before the statement that holds some words.
DYING = """
import os, signal, sys
from pressbox.cli.main import main
from pressbox.data.store.sql import Sql
fatal = sys.argv.pop(1)
def dying(method):
    async def run(self, statement, *values):
        if fatal in statement:
            os.kill(os.getpid(), signal.SIGKILL)
        return await method(self, statement, *values)
    return run
Sql.run, Sql.many = dying(Sql.run), dying(Sql.many)
main()
"""
CRAMPED = """
import resource
from pressbox.cli.main import main
resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))
main()
"""


def run(script, *words):
    return subprocess.run([sys.executable, "-c", script, *words], capture_output=True, text=True)


def count(table):
    with closing(sqlite3.connect("pressbox.db")) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return db.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


@pytest.fixture
def games(cli, tmp_path):
    return write_games(tmp_path / "games.csv", generated_seasons(), EASTERN)


def test_a_kill_during_a_migration_leaves_a_database_that_opens(cli, games):
    assert run(DYING, "CREATE TABLE picks", "import", "games", "games.csv").returncode == -9
    assert count("sqlite_schema") == 0
    assert cli.json("import", "games", "games.csv")["added"] == games


def test_a_kill_during_an_import_stores_none_of_it(cli, games):
    assert run(DYING, "UPDATE games SET origin", "import", "games", "games.csv").returncode == -9
    assert (count("games"), count("programs")) == (0, 0)
    assert cli.json("import", "games", "games.csv")["added"] == games


def test_a_kill_during_a_sync_is_made_good_by_the_next(cli, replay):
    cli.set(**replay.urls, PRESSBOX_NOW="2025-09-15T12:00")
    assert run(DYING, "INSERT OR REPLACE INTO facts", "sync").returncode == -9
    assert count("games") == 0
    listed = [g for g in replay.site.games if g["season"] < "2025" or int(g["week"]) <= 10]
    assert cli.json("sync")["added"] == count("games") == len(listed)


def test_a_full_disk_is_named_and_loses_nothing(cli, games, tmp_path):
    stored = write_games(tmp_path / "first.csv", generated_seasons()[:1], EASTERN)
    cli.ok("import", "games", "first.csv")
    ran = run(CRAMPED, "import", "games", "games.csv")
    assert (ran.returncode, count("games")) == (1, stored)
    assert "full" in ran.stderr.splitlines()[-1]
    assert "Traceback" not in ran.stderr
