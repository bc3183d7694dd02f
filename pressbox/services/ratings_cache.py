"""Ratings by replay, resumed from the cache wherever the games behind it are unchanged."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from pressbox.data.cache import Cache
from pressbox.data.store import programs, seasons
from pressbox.data.store.database import Store
from pressbox.data.store.sql import Sql
from pressbox.engine.answers.history import SeasonFinish
from pressbox.engine.answers.rated import RatedSeason
from pressbox.engine.answers.season_rankings import SeasonRankings
from pressbox.engine.calendar import as_of
from pressbox.engine.errors import BadInput
from pressbox.engine.league import Season
from pressbox.engine.models.interface import Model
from pressbox.engine.models.pressbox import MAX_TEAMS, Pressbox
from pressbox.engine.names.directory import Directory
from pressbox.engine.replay import Replay, Trace
from pressbox.engine.snapshot import Snapshot
from pressbox.services.cached_seasons import CachedSeasons, Keys, rated_season
from pressbox.services.clock import Clock
from pressbox.services.progress import Progress
from pressbox.services.replayer import RATING, Replayer
from pressbox.services.season_keys import SeasonKeys
from pressbox.services.second_core import SecondCore


class RatingsCache:
    """`models` holds the default first."""

    def __init__(self, store: Store, clock: Clock, models: Sequence[Model], progress: Progress):
        self.models = tuple(models)
        self._store = store
        self._clock = clock
        self._progress = progress
        self._cache = Cache(store.path, store.rehearsal)
        self._keys = SeasonKeys(clock, store.rehearsal)
        self._finishes: dict[int, tuple[str, SeasonFinish]] = {}  # each with its key
        self._second_core = SecondCore()

    def close(self) -> None:
        """Stop any replay that is still running."""
        self._second_core.stop()

    async def keys(self, db: Sql) -> Keys:
        """Return each season up to the current one, with a digest of all that shapes it."""
        return await self._keys.to_current(db)

    async def head_start(self, db: Sql, year: int, to_come: int) -> None:
        """Begin to rate a season that a transaction has just stored, if many are to come.

        If the season changes again, or is never committed, its key is never asked for.
        """
        if to_come:
            keys = await self._keys.to_past(db, year)
            await self._second_core.hand_over(db, self._cached(keys), to_come)

    async def rate_history(self, keys: Keys, serving: bool) -> None:
        """Wait for the second process to rate the past seasons, if many need it.

        The wait is spent on what `finishes` would otherwise do later. But a bot that is `serving`
        and has just stored the history still has this season's pages to read, so it leaves that.
        """
        had_head_start = self._second_core.in_use
        past = list(keys)[:-1]
        if not had_head_start and (not past or self._cached(keys).has_replayed(past[-1])):
            return
        async with self._store.reading() as db:
            earlier = list((await self.keys(db)).items())[:-1]
            await self._second_core.hand_over(db, self._cached(dict(earlier)))
        await self._second_core.finish(self._progress, preparing=not (serving and had_head_start))

    async def snapshot(self) -> Snapshot | None:
        """Rate the current season and return its snapshot, or None if there are no games."""
        async with self._store.reading() as db:
            if not (keys := await self.keys(db)):
                return None
            year = max(keys)
            models = self.models
            if models[0].name != Pressbox.name and await seasons.most_teams(db) > MAX_TEAMS:
                models = tuple(model for model in models if model.name != Pressbox.name)
            season, replays = await self._current_replays(db, keys, models)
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
                season, replays = await self._replay_to(db, keys, year, [model])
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
        cached = self._cached(keys)

        def recall(year: int) -> SeasonFinish | None:
            key, known = self._finishes.get(year, (None, None))
            return known if key == keys[year] else cached.finish(year)

        found = await asyncio.to_thread(list, map(recall, keys))
        return [
            each or await self._keep(await self.rated(year, self.models[0]))
            for year, each in zip(keys, found, strict=True)
        ]

    async def seasons(self) -> list[Season]:
        """Load every season up to the current one."""
        async with self._store.reading() as db:
            keys = await self.keys(db)
            return [await self._load(db, year, keys) for year in keys]

    async def _load(self, db: Sql, year: int, keys: Keys) -> Season:
        season = await seasons.load_season(db, year)
        if db.rehearsal and year == max(keys):
            return await asyncio.to_thread(as_of, season, self._keys.moment(), self._clock.zone)
        return season

    async def _keep(self, rated: RatedSeason) -> SeasonFinish:
        """Cache a season. Its finish also stays in memory, or a lost cache would cost a replay."""
        cached = self._cached({rated.year: rated.digest})
        finished = await asyncio.to_thread(cached.keep_season, rated)
        self._finishes[rated.year] = rated.digest, finished
        return finished

    async def _current_replays(
        self, db: Sql, keys: Keys, models: Sequence[Model]
    ) -> tuple[Season, dict[str, Replay]]:
        """Return the current season and each model's replay of it, from the cache if there."""
        cached = self._cached(keys)
        found = await asyncio.to_thread(list, map(cached.current_replay, models))
        replays = {model.name: done for model, done in zip(models, found, strict=True) if done}
        if not (behind := [model for model in models if model.name not in replays]):
            return await self._load(db, max(keys), keys), replays
        season, fresh = await self._replay_to(db, keys, max(keys), behind)
        for model in behind:
            await asyncio.to_thread(cached.keep_current_replay, model, fresh[model.name])
        return season, replays | fresh

    async def _replay_to(
        self, db: Sql, keys: Keys, target: int, models: Sequence[Model]
    ) -> tuple[Season, dict[str, Replay]]:
        """Replay a season, after those before it that are not cached."""
        cached = self._cached(keys)
        default = self.models[0]
        earlier = [year for year in keys if year < target]
        replayer = await asyncio.to_thread(Replayer, cached, models, earlier)
        todo = [year for year in keys if min(replayer.reached) < year <= target]
        for count, year in enumerate(todo, 1):
            season = await self._load(db, year, keys)
            replays = await asyncio.to_thread(replayer.step, cached, season)
            if done := replays.get(default.name):
                rated = await asyncio.to_thread(rated_season, season, default, done.trace, keys)
                await self._keep(rated)
            if len(todo) > 1:
                self._progress(RATING, count, len(todo))
        return season, replays

    def _cached(self, keys: Keys) -> CachedSeasons:
        return CachedSeasons(self._cache, self.models, keys)
