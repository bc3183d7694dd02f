"""Deleting a server's data 30 days after the bot is removed from it."""

import logging
from collections.abc import Awaitable, Callable, Set
from datetime import datetime, timedelta

from pressbox.data.store import departures, erasure, private
from pressbox.data.store.database import Store

log = logging.getLogger(__name__)

KEPT_AFTER_REMOVAL = timedelta(days=30)
CHECK_INTERVAL = timedelta(hours=1)


class RemovalTracker:
    """Compares the servers that have data with those that have the bot."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._checked_at: datetime | None = None
        self._seen: set[int] = set()

    def note_seen(self, server: int) -> None:
        """Note that a server had the bot since the last check, which restarts its 30 days."""
        self._seen.add(server)

    async def check(
        self, list_servers: Callable[[], Awaitable[Set[int]]], now: datetime
    ) -> list[int]:
        """Start and end the counts if a check is due, and return the servers that were deleted.

        `list_servers` gives every server that the bot is in, reachable or not.
        """
        if self._store.rehearsal or not self._is_due(now):
            return []
        seen = set(self._seen)
        present = await list_servers()
        await self._update_counts(present, seen, now)
        self._seen -= seen
        deleted = await self._delete_overdue(now)
        self._checked_at = now
        return deleted

    def _is_due(self, now: datetime) -> bool:
        if self._seen or self._checked_at is None:
            return True
        return not self._checked_at <= now < self._checked_at + CHECK_INTERVAL

    async def _update_counts(self, present: Set[int], seen: Set[int], now: datetime) -> None:
        async with self._store.reading() as db:
            before = await departures.missing_since(db)
            with_data = await private.servers_with_data(db)
        after: dict[int, datetime | None] = dict.fromkeys(present)
        for server in with_data.difference(present):
            since = before.get(server)
            after[server] = now if since is None or server in seen else since
        if changed := dict(after.items() - before.items()):
            await departures.save(self._store, changed)

    async def _delete_overdue(self, now: datetime) -> list[int]:
        missing = await departures.missing_since(self._store)
        overdue = [
            server
            for server, since in missing.items()
            if since and now - since >= KEPT_AFTER_REMOVAL and server not in self._seen
        ]
        if overdue:
            async with self._store.writing() as db:
                for server in overdue:
                    await private.delete(db, private.OF_SERVER, server)
                await erasure.request(db)
            log.info("Servers deleted, 30 days after the bot was removed: %d.", len(overdue))
        return overdue
