"""Keeping a process that runs for months small and responsive."""

import asyncio
import ctypes
import gc
import sys
from collections.abc import Callable

from pressbox.bot.chat.embeds import warm_charts

# At Python's usual 700, loading one season sets off dozens of collections.
OBJECTS_BETWEEN_COLLECTIONS = 20_000
M_ARENA_MAX = -8  # from glibc's malloc.h


def share_one_heap() -> None:
    """Stop glibc from giving each thread a heap, whose end it never gives back. Call it first."""
    if set_option := _glibc("mallopt"):
        set_option(M_ARENA_MAX, 1)


async def finish_loading() -> None:
    """Load the last libraries. They never die, and scanning them for garbage stalls the loop."""
    await warm_charts()
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)


async def release_freed() -> None:
    """Give freed memory back to the system.

    glibc keeps what worker threads have freed, over 100 MB after a replay, unless asked.
    """
    if any(gc.get_count()[1:]):  # so many objects have been made that some will be garbage
        gc.collect()
    if trim := _glibc("malloc_trim"):
        await asyncio.to_thread(trim, 0)


def _glibc(name: str) -> Callable[..., int] | None:
    return getattr(ctypes.CDLL(None), name, None) if sys.platform == "linux" else None
