"""Unattended work that fails."""

import asyncio
import errno
import logging

import pytest

from pressbox.data.store import backups, runs
from pressbox.engine.errors import PressboxError
from pressbox.jobs.guard import log_errors
from tests.playing import moment


def errors(caplog):
    return [record for record in caplog.records if record.levelno >= logging.ERROR]


def test_a_failure_is_logged_once_until_it_changes_or_the_task_recovers(caplog):
    for cause in ("down", "down", "slow", None, "slow"):
        with log_errors("Polling"):
            if cause:
                raise PressboxError(cause)
    assert caplog.messages == [f"Polling failed: {cause}" for cause in ("down", "slow", "slow")]


@pytest.mark.parametrize(
    ("error", "traced"), [(PressboxError("x"), False), (OSError("x"), False), (KeyError("x"), True)]
)
def test_only_an_unexpected_failure_is_logged_with_a_traceback(caplog, error, traced):
    with log_errors(f"Raising {error!r}"):
        raise error
    [record] = errors(caplog)
    assert bool(record.exc_info) == traced


def test_a_shutdown_is_not_held_back():
    with pytest.raises(asyncio.CancelledError), log_errors("Stopping"):
        raise asyncio.CancelledError


async def test_a_rehearsal_makes_and_deletes_no_backups(world):
    async with world() as w:
        w.league.store.rehearsal = True
        await w.go(11, "Mon", 9)
        folder = backups.folder(w.league.store.path)
        assert [path.name for path in folder.iterdir()] == ["daily-2025-09-22.db"]


async def test_failing_backups_are_reported_and_retried_and_old_ones_still_expire(
    world, monkeypatch, caplog
):
    tries = []

    async def fail(database, target):
        tries.append(target.name)
        raise OSError(errno.ENOSPC, "No space left on device")

    async with world() as w:
        folder = backups.folder(w.league.store.path)
        with monkeypatch.context() as full_disk:
            full_disk.setattr(backups, "copy", fail)
            for minute in (0, 1, 10):
                await w.go(6, "Tue", 10, minute)
            assert tries == ["daily-2025-09-23.db"] * 2
            assert [path.name for path in folder.iterdir()] == ["daily-2025-09-22.db"]
            assert "No space" in (await runs.all_runs(w.league.store))["backup"].error
            [logged] = errors(caplog)
            assert logged.getMessage().startswith("Backing up failed")

            await w.simulated.go_to(moment(10, "Wed", 9))  # October 22
            assert [path.name for path in folder.iterdir()] == ["expired-games-only.db"]
        await w.go(10, "Wed", 13)
        assert (folder / "daily-2025-10-22.db").exists()
        assert (await runs.all_runs(w.league.store))["backup"].failing_since is None
