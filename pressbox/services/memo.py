"""Answers worked out once, however many people ask at the same moment."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, TypeVar, cast

T = TypeVar("T")


class Memo:
    """Keeps the most recently used. A key must change whenever its answer would."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._tasks: dict[Hashable, asyncio.Task[Any]] = {}

    async def get(self, key: Hashable, work: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """Return the result kept for a key, or do the work once for all who wait on it."""
        task = self._tasks.pop(key, None)
        if task is None or (task.done() and (task.cancelled() or task.exception())):
            task = asyncio.create_task(work())
        self._tasks[key] = task
        if len(self._tasks) > self._size:
            del self._tasks[next(iter(self._tasks))]
        # One asker giving up must not cancel the work for the others.
        return cast(T, await asyncio.shield(task))

    def clear(self) -> None:
        self._tasks.clear()
