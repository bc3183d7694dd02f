"""Ratings by replay, resumed from the cache wherever the games behind it are unchanged."""

import asyncio
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import pairwise

from pressbox.data.cache import Cache
from pressbox.data.installation import installed_digest
from pressbox.data.store import facts, programs, seasons
from pressbox.data.store.database import Store
from pressbox.data.store.sql import Sql
from pressbox.engine.answers.history import SeasonFinish, finish
from pressbox.engine.answers.rated import RatedSeason
from pressbox.engine.answers.season_rankings import SeasonRankings
from pressbox.engine.calendar import as_of, is_stray
from pressbox.engine.errors import BadInput
from pressbox.engine.league import Season
from pressbox.engine.models.interface import Model
from pressbox.engine.models.pressbox import MAX_TEAMS, Pressbox
from pressbox.engine.models.roster import Rosters
from pressbox.engine.names.directory import Directory
from pressbox.engine.replay import Carry, Replay, Trace, replay
from pressbox.engine.snapshot import Snapshot
from pressbox.services.cached_seasons import (
    RESUMABLE_SEASONS,
    CachedSeasons,
    Keys,
    digest,
    rated_season,
)
from pressbox.services.clock import Clock
from pressbox.services.progress import Progress

PRESEASON = timedelta(days=35)
LONG_HISTORY = 8  # seasons; with fewer, starting a second process costs more than it saves


class RatingsCache:
    """`models` holds the default first."""

    def __init__(self, store: Store, clock: Clock, models: Sequence[Model], progress: Progress):
        self.models = tuple(models)
        self._store = store
        self._clock = clock
        self._progress = progress
        self._cache = Cache(store.path, store.rehearsal)
        self._first_key = digest(installed_digest(), store.rehearsal, clock.zone)

    async def keys(self, db: Sql) -> Keys:
        """Return each season up to the current one, with a digest of all that shapes it."""
        stamps = await seasons.stamps(db)
        current = await self._current_year(db, list(stamps))
        keys = {}
        key = self._first_key
        for year, stamp in stamps.items():
            if year <= current:
                moment = self._moment() if db.rehearsal and year == current else None
                key = digest(key, year, stamp, moment)
                keys[year] = key
        return keys

    async def snapshot(self) -> Snapshot | None:
        """Rate the current season and return its snapshot, or None if there are no games."""
        async with self._store.reading() as db:
            if not (keys := await self.keys(db)):
                return None
            year = max(keys)
            models = self.models
            if models[0].name != Pressbox.name and await seasons.most_teams(db) > MAX_TEAMS:
                models = tuple(model for model in models if model.name != Pressbox.name)
            season, replays = await self._replay_to(db, keys, year, models)
            dormant = await seasons.dormant_teams(db, year)
            labels = await programs.labels(db)
        playing = (t for t in season.teams.values() if t.division or season.schedules[t.id])
        directory = await asyncio.to_thread(
            Directory, playing, labels, [team for _, team in dormant]
        )
        default = await asyncio.to_thread(
            rated_season, season, models[0], replays[models[0].name].trace, keys
        )
        rated = {m.name: replace(default, model=m, trace=replays[m.name].trace) for m in models}
        last_seasons = {team.id: last for last, team in dormant}
        return Snapshot(keys, rated[models[0].name], rated, replays, directory, last_seasons)

    async def rated(self, year: int, model: Model, known: Keys | None = None) -> RatedSeason:
        """Return a season as a model rates it, or refuse a season that is not stored.

        If it is cached under the `known` keys, the store is not read.
        """
        if known and (cached := await asyncio.to_thread(self._cached(known).rated, year, model)):
            return cached
        async with self._store.reading() as db:
            keys = await self.keys(db)
            if year not in keys:
                raise BadInput(f"There is no {year} season. They run {min(keys)} to {max(keys)}.")
            if trace := await asyncio.to_thread(self._cached(keys).trace, year, model):
                season = await self._load(db, year, keys)
            else:
                season, replays = await self._replay_to(db, keys, year, [model], resume=False)
                trace = replays[model.name].trace
        return await asyncio.to_thread(rated_season, season, model, trace, keys)

    async def season_rankings(self, year: int, model: Model, keys: Keys) -> SeasonRankings:
        """Return a season's rankings, from the cache if they are there."""
        cached = await asyncio.to_thread(self._cached(keys).rankings, year, model)
        return cached or await self.rated(year, model)

    async def trace(self, year: int, model: Model, keys: Keys) -> Trace:
        """Return a model's ratings and forecasts through a season, from the cache if there."""
        cached = await asyncio.to_thread(self._cached(keys).trace, year, model)
        return cached or (await self.rated(year, model)).trace

    async def finishes(self, keys: Keys) -> list[SeasonFinish]:
        """Return how each season finished under the default model, oldest first."""
        model = self.models[0]
        cached = await asyncio.to_thread(list, map(self._cached(keys).finish, keys))
        return [
            found or await asyncio.to_thread(finish, await self.rated(year, model))
            for year, found in zip(keys, cached, strict=True)
        ]

    async def seasons(self) -> list[Season]:
        """Load every season up to the current one."""
        async with self._store.reading() as db:
            keys = await self.keys(db)
            return [await self._load(db, year, keys) for year in keys]

    async def _current_year(self, db: Sql, years: Sequence[int]) -> int:
        """Return the latest season that has begun or is about to."""
        today = self._clock.today()
        for previous, year in reversed(list(pairwise(years))):
            span = await seasons.span(db, year)
            before = await seasons.span(db, previous)
            if span.games == 1 and is_stray(span.games, before.games):
                continue
            if span.first - PRESEASON <= today:
                return year
            if not db.rehearsal:
                # One mistyped year does not start a season.
                begun = span.results > before.results / 10
                # Whoever imports next season's schedule wants it forecast once this one is over.
                next_up = before.last + PRESEASON < today > span.first - timedelta(days=365)
                if begun or (
                    next_up and not span.results and await facts.feed(db) is not facts.Feed.OHIO
                ):
                    return year
        return years[0] if years else 0

    def _moment(self) -> datetime:
        """Return the last quarter hour.

        A rehearsal's results appear on the quarter hour, so that its ratings can be cached.
        """
        now = self._clock.now()
        return now.replace(minute=now.minute // 15 * 15, second=0, microsecond=0)

    async def _load(self, db: Sql, year: int, keys: Keys) -> Season:
        season = await seasons.load_season(db, year)
        if db.rehearsal and year == max(keys):
            return await asyncio.to_thread(as_of, season, self._moment(), self._clock.zone)
        return season

    async def _replay_to(
        self, db: Sql, keys: Keys, target: int, models: Sequence[Model], resume: bool = True
    ) -> tuple[Season, dict[str, Replay]]:
        """Replay the seasons up to the target, starting from the latest that is cached.

        With `resume`, the target's own cached replay will do.
        """
        cached = self._cached(keys)
        years = [year for year in keys if year <= target]
        usable = years if resume else years[:-1]
        starts = await asyncio.to_thread(lambda: [cached.latest_replay(m, usable) for m in models])
        reached = {model.name: year for model, (year, _) in zip(models, starts, strict=True)}
        replays = {m.name: done for m, (_, done) in zip(models, starts, strict=True) if done}
        carries = {name: done.carry for name, done in replays.items()}
        todo = [year for year in years if year > min(reached.values())] or [target]

        def report(year: int) -> None:
            if len(todo) > 1:
                self._progress("Rating seasons", todo.index(year) + 1, len(todo))

        old = [] if replays else years[:-RESUMABLE_SEASONS]
        shared = await _replay_on_two_cores(db, cached, old, models, report)
        carries |= shared
        for year in todo[len(old) :] if shared else todo:
            season = await self._load(db, year, keys)
            if behind := [model for model in models if year > reached[model.name]]:
                rosters = await asyncio.to_thread(Rosters, season)
                replays |= await asyncio.to_thread(_step, behind, rosters, carries, cached)
            report(year)
        return season, replays

    def _cached(self, keys: Keys) -> CachedSeasons:
        return CachedSeasons(self._cache, self.models[0], keys)


async def _replay_on_two_cores(
    db: Sql,
    cached: CachedSeasons,
    years: Sequence[int],
    models: Sequence[Model],
    report: Callable[[int], None],
) -> dict[str, Carry]:
    """Replay the league's first seasons, with the first model in a second process.

    Return what each model carries out of them, or nothing if they are left to one process. That
    includes any fault in the second, which one process then overcomes or reports.
    """
    if len(years) < LONG_HISTORY or len(models) == 1 or os.cpu_count() == 1:
        return {}
    from pressbox.services.replay_process import PROCESS_FAULTS, replay_process

    first, *others = models
    carries: dict[str, Carry] = {}
    with suppress(*PROCESS_FAULTS), replay_process(first) as process:

        def advance(finished: Season | None, season: Season | None) -> None:
            """Take one season back from the process, and give it the next before other work."""
            rosters = Rosters(season) if season else None
            if finished:
                trace, carries[first.name] = process.finish()
            if rosters:
                process.begin(rosters)
                _step(others, rosters, carries, cached)
            if finished:
                cached.keep_trace(first, finished, trace)

        previous = None
        for year in years:
            season = await seasons.load_season(db, year)
            await asyncio.to_thread(advance, previous, season)
            previous = season
            report(year)
        await asyncio.to_thread(advance, previous, None)
        return carries
    return {}


def _step(
    models: Sequence[Model],
    rosters: Rosters,
    carries: dict[str, Carry],
    cached: CachedSeasons,
) -> dict[str, Replay]:
    """Replay a season under each model, cache the results, and move `carries` on."""
    season = rosters.season
    replays = {}
    for model in models:
        done = replay(model, season, carries.get(model.name), rosters)
        cached.keep_trace(model, season, done.trace)
        cached.keep_replay(model, season.year, done)
        carries[model.name] = done.carry
        replays[model.name] = done
    return replays
