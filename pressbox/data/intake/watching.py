"""Telling of each season as it is stored, so that rating need not wait for the last."""

from collections.abc import AsyncIterator, Awaitable, Callable, Collection

from pressbox.data.store.sql import Sql

# Is given the transaction, the season just stored, and the number of seasons still to come.
SeasonWatcher = Callable[[Sql, int, int], Awaitable[None]]


async def unwatched(db: Sql, year: int, to_come: int) -> None:
    """Watch nothing."""


async def watched(db: Sql, years: Collection[int], watcher: SeasonWatcher) -> AsyncIterator[int]:
    """Yield the years in order, and tell the watcher of each once the caller has stored it."""
    for count, year in enumerate(sorted(years), 1):
        yield year
        await watcher(db, year, len(years) - count)
