"""Replaying a long history in a second process, while this one gets on with other work."""

import asyncio
import os
from contextlib import suppress
from dataclasses import dataclass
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


@dataclass
class _SharedReplay:
    process: "ReplayProcess"
    here: Replayer  # the models that are left to this process
    reached: int  # the last season handed over
    seasons: int = 0  # handed over

    def prepare(self, cached: CachedSeasons, rows: SeasonRows) -> None:
        """Do this process's share of a season that the second has finished."""
        season = rows.season()
        self.here.step(cached, season)
        default = cached.models[0]
        if trace := cached.trace(season.year, default):
            cached.keep_season(rated_season(season, default, trace, cached.keys))


class SecondCore:
    """Its work reaches the ratings only through the cache, so any of it may be lost or wasted."""

    def __init__(self) -> None:
        self._replay: _SharedReplay | None = None
        self._keys: Keys = {}  # of the seasons that the replay builds on
        self._handing_over = asyncio.Lock()

    @property
    def in_use(self) -> bool:
        return self._replay is not None

    async def hand_over(self, db: Sql, cached: CachedSeasons, to_come: int = 0) -> None:
        """Have the seasons of `cached` replayed, if enough of them and of those to come need it.

        Its keys must be those that the seasons have in `db`.
        """
        async with self._handing_over:
            if not self._keys.items() <= cached.keys.items():
                self.stop()
            self._keys = cached.keys
            self._replay = self._replay or await asyncio.to_thread(_start, cached, to_come)
            if replay := self._replay:
                for year in cached.keys:
                    if year > replay.reached:
                        replay.process.add(cached, await seasons.read_season(db, year))
                        replay.reached = year
                        replay.seasons += 1

    async def finish(self, progress: Progress, preparing: bool) -> None:
        """Wait for the seasons that were handed over, and then stop the process.

        With `preparing`, spend the wait on caching their teams, games and playoffs.
        """
        async with self._handing_over:
            replay, self._replay = self._replay, None
        if replay is None:
            return
        try:
            for count in range(1, replay.seasons + 1):
                if not (done := await asyncio.to_thread(replay.process.next_finished)):
                    return
                if preparing:
                    await asyncio.to_thread(replay.prepare, *done)
                progress(RATING, count, replay.seasons)
        finally:
            replay.process.stop()

    def stop(self) -> None:
        if replay := self._replay:
            self._replay = None
            replay.process.stop()


def _start(cached: CachedSeasons, to_come: int) -> _SharedReplay | None:
    """Start a process, if that pays and is possible.

    It takes every model while this process has seasons to store, and otherwise only the default.
    """
    years = list(cached.keys)
    if len(years) + to_come < LONG_HISTORY or os.cpu_count() == 1:
        return None
    taken = len(cached.models) if to_come else 1
    there = Replayer(cached, cached.models[:taken], years)
    here = Replayer(cached, cached.models[taken:], years)
    reached = min(there.reached + here.reached)
    waiting = sum(year > reached for year in years)
    if waiting and waiting + to_come >= LONG_HISTORY:
        from pressbox.services.replay_process import ReplayProcess

        with suppress(OSError):
            return _SharedReplay(ReplayProcess(there), here, reached)
    return None
