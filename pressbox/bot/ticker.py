"""APScheduler only ticks. What is due is decided from the store, so nothing missed is lost."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import UTC, datetime

from apscheduler.schedulers.asyncio import AsyncIOScheduler

# It warns at each tick that falls inside a long one, which is expected here.
logging.getLogger("apscheduler").setLevel(logging.ERROR)


class Ticker:
    def __init__(self) -> None:
        self._scheduler = AsyncIOScheduler(timezone=UTC)  # which has no clock changes
        self._busy: list[asyncio.Lock] = []

    def every(self, seconds: float, task: Callable[[], Awaitable[None]]) -> None:
        """Run a task now and then at intervals, however late, but never twice at once."""
        busy = asyncio.Lock()
        self._busy.append(busy)

        async def run() -> None:
            async with busy:
                with suppress(asyncio.CancelledError):  # or APScheduler logs a shutdown as a fault
                    await task()

        now = datetime.now(UTC)
        self._scheduler.add_job(
            run, "interval", seconds=seconds, next_run_time=now, misfire_grace_time=None
        )
        if not self._scheduler.running:
            self._scheduler.start()

    async def stop(self) -> None:
        """Cancel the runs in hand, and wait for them to end."""
        if self._scheduler.running:
            self._scheduler.shutdown(wait=False)
            await asyncio.sleep(0)  # it shuts down on the loop's next turn
        for busy in self._busy:
            async with busy:
                pass
