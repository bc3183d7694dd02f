"""Replaying a long history in a second process, while this one gets on with other work."""

import asyncio
import os
from contextlib import suppress
from typing import TYPE_CHECKING

from pressbox.data.store import seasons
from pressbox.data.store.seasons import SeasonRows
from pressbox.data.store.sql import Sql
from pressbox.services.cached_seasons import CachedSeasons, Keys, rated_season
from pressbox.services.progress import Progress
from pressbox.services.replayer import RATING, Replayer

if TYPE_CHECKING:
    from pressbox.services.replay_process import ReplayProcess

LONG_HISTORY = 8  # seasons; with fewer, starting a second process costs more than it saves


class SecondCore:
    """Its work reaches the ratings only through the cache, so any of it may be lost or wasted."""

    def __init__(self) -> None:
        self._process: ReplayProcess | None = None
        self._keys: Keys = {}  # of the seasons that the process builds on
        self._handing_over = asyncio.Lock()

    @property
    def in_use(self) -> bool:
        return self._process is not None

    async def hand_over(self, db: Sql, cached: CachedSeasons, to_come: int = 0) -> None:
        """Have the seasons of `cached` replayed, if enough of them and of those to come need it.

        Its keys must be those that the seasons have in `db`.
        """
        async with self._handing_over:
            if not self._keys.items() <= cached.keys.items():
                self.stop()
            self._keys = cached.keys
            self._process = self._process or await asyncio.to_thread(_start, cached, to_come)
            if process := self._process:
                for year in cached.keys:
                    if year > process.reached:
                        process.add(cached, await seasons.read_season(db, year))

    async def finish(self, progress: Progress, preparing: bool) -> None:
        """Wait for the seasons that were handed over, and then stop the process.

        With `preparing`, spend the wait on caching their teams, games and playoffs.
        """
        async with self._handing_over:
            process, self._process = self._process, None
        if process is None:
            return
        try:
            for count in range(1, process.seasons + 1):
                if not (done := await asyncio.to_thread(process.next_finished)):
                    return
                if preparing:
                    await asyncio.to_thread(_prepare, *done)
                progress(RATING, count, process.seasons)
        finally:
            process.stop()

    def stop(self) -> None:
        if process := self._process:
            self._process = None
            process.stop()


def _start(cached: CachedSeasons, to_come: int) -> "ReplayProcess | None":
    """Start a process, if that pays and is possible."""
    years = list(cached.keys)
    if len(years) + to_come < LONG_HISTORY or os.cpu_count() == 1:
        return None
    replayer = Replayer(cached, cached.models, years)
    waiting = sum(year > replayer.reached for year in years)
    if waiting and waiting + to_come >= LONG_HISTORY:
        from pressbox.services.replay_process import ReplayProcess

        with suppress(OSError):
            return ReplayProcess(replayer)
    return None


def _prepare(cached: CachedSeasons, rows: SeasonRows) -> None:
    default = cached.models[0]
    if trace := cached.trace(rows.year, default):
        cached.keep_season(rated_season(rows.season(), default, trace, cached.keys))
