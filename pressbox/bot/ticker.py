"""APScheduler only ticks. What is due is decided from the store, so nothing missed is lost."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import UTC, datetime

from apscheduler.schedulers.asyncio import AsyncIOScheduler

Task = Callable[[], Awaitable[None]]

# It warns at each tick that falls inside a long one, which is expected here.
logging.getLogger("apscheduler").setLevel(logging.ERROR)


class Ticker:
    def __init__(self) -> None:
        self._scheduler = AsyncIOScheduler(
            timezone=UTC,  # which has no clock changes
            job_defaults={"coalesce": True, "max_instances": 1, "misfire_grace_time": None},
        )
        self._running: set[asyncio.Task[object]] = set()
        self._finished: dict[str, asyncio.Event] = {}

    def every(self, seconds: float, task: Task) -> None:
        """The first run is at once."""
        name = task.__name__
        finished = self._finished[name] = asyncio.Event()

        async def run() -> None:
            current = asyncio.current_task()
            assert current
            self._running.add(current)
            try:
                with suppress(asyncio.CancelledError):  # or APScheduler logs a shutdown as a fault
                    await task()
            finally:
                self._running.remove(current)
                finished.set()

        now = datetime.now(UTC)
        self._scheduler.add_job(run, "interval", seconds=seconds, id=name, next_run_time=now)

    def start(self) -> None:
        self._scheduler.start()

    async def run_now(self, task: Task) -> None:
        """Bring a task's next run forward, and wait for it."""
        await asyncio.gather(*self._running)
        await asyncio.sleep(0)  # for the scheduler to count the last run as over
        finished = self._finished[task.__name__]
        finished.clear()
        self._scheduler.modify_job(task.__name__, next_run_time=datetime.now(UTC))
        await finished.wait()

    async def stop(self) -> None:
        if self._scheduler.running:
            self._scheduler.shutdown(wait=False)  # cancels the runs in hand
            await asyncio.sleep(0)
        await asyncio.gather(*self._running, return_exceptions=True)
