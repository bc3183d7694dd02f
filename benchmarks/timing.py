"""Stopwatches."""

import asyncio
import gc
import time
from collections.abc import AsyncIterator, Awaitable, Sequence
from contextlib import asynccontextmanager
from typing import Any
from unittest.mock import patch

import numpy as np
import simcord

from benchmarks.figures import report


async def timed(work: Awaitable[object]) -> float:
    """Return how many seconds the work takes."""
    start = time.perf_counter()
    await work
    return time.perf_counter() - start


def p95(seconds: Sequence[float]) -> float:
    """Return the 95th percentile, in milliseconds."""
    return 1000 * float(np.percentile(seconds, 95))


@asynccontextmanager
async def stalls(work: str) -> AsyncIterator[None]:
    """Report the longest that the event loop went without a turn."""
    longest = 0.0

    async def watch() -> None:
        nonlocal longest
        while True:
            longest = max(longest, await timed(asyncio.sleep(0.002)))

    watcher = asyncio.create_task(watch())
    yield
    watcher.cancel()
    report(f"Longest stall, {work}", 1000 * longest, "ms", 100)


async def latency(env: simcord.Env, action: Awaitable[object]) -> float:
    """Return the seconds from Discord's event to the bot's last request.

    simcord's own waits are left out. So is its garbage, which holds on to earlier answers.
    """
    gc.collect(1)
    times: list[float] = []

    class Stamped(list[Any]):
        def append(self, entry: tuple[str, str, Any]) -> None:
            if entry[0] == "HTTP" or entry[1] == "INTERACTION_CREATE":
                times.append(time.perf_counter())

    with patch.object(env.backend, "transcript", Stamped()):
        await action
    return times[-1] - times[0]
