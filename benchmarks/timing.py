"""Stopwatches, and a line of the report."""

import asyncio
import gc
import re
import time
from collections.abc import AsyncIterator, Awaitable, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

import numpy as np


def report(work: str, value: float, unit: str, target: float | None = None) -> None:
    verdict = (
        "" if target is None else f"target {target:g}  {'ok' if value <= target else 'MISSED'}"
    )
    print(
        f"  {work:46}{value:9.{1 if unit in ('ms', 'MB') else 2}f} {unit:3} {verdict}", flush=True
    )


async def timed(work: Awaitable[object]) -> float:
    """In seconds."""
    start = time.perf_counter()
    await work
    return time.perf_counter() - start


def p95(seconds: Sequence[float]) -> float:
    """In milliseconds."""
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


def resident_megabytes() -> float:
    """Linux only."""
    gc.collect()
    found = re.search(r"VmRSS:\s+(\d+)", Path("/proc/self/status").read_text())
    return int(found[1]) / 1024 if found else float("nan")
