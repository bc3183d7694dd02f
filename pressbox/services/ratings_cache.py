"""Ratings by replay, resumed from the cache wherever the games behind it are unchanged."""

import asyncio
import hashlib
from collections.abc import Mapping, Sequence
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
from pressbox.engine.answers.season_rankings import Participants, SeasonRankings
from pressbox.engine.calendar import as_of, is_stray
from pressbox.engine.errors import BadInput
from pressbox.engine.league import Season
from pressbox.engine.models.interface import Model
from pressbox.engine.models.pressbox import MAX_TEAMS, Pressbox
from pressbox.engine.models.season_games import SeasonGames
from pressbox.engine.names.directory import Directory
from pressbox.engine.replay import Replay, Trace, replay
from pressbox.engine.snapshot import Snapshot
from pressbox.services.clock import Clock
from pressbox.services.progress import Progress

PRESEASON = timedelta(days=35)
RESUMABLE_SEASONS = 3  # so a change before last season replays from the start
Keys = Mapping[int, str]


class RatingsCache:
    """`models` holds the default first."""

    def __init__(self, store: Store, clock: Clock, models: Sequence[Model], progress: Progress):
        self.models = tuple(models)
        self._store = store
        self._clock = clock
        self._progress = progress
        self._cache = Cache(store.path, store.rehearsal)
        self._first_key = _digest(installed_digest(), store.rehearsal, clock.zone)

    async def keys(self, db: Sql) -> Keys:
        """Return each season up to the current one, with a digest of all that shapes it."""
        stamps = await seasons.stamps(db)
        current = await self._current_year(db, list(stamps))
        keys = {}
        key = self._first_key
        for year, stamp in stamps.items():
            if year <= current:
                moment = self._moment() if db.rehearsal and year == current else None
                key = _digest(key, year, stamp, moment)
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
            _rated, season, models[0], replays[models[0].name].trace, keys
        )
        rated = {m.name: replace(default, model=m, trace=replays[m.name].trace) for m in models}
        last_seasons = {team.id: last for last, team in dormant}
        return Snapshot(keys, rated[models[0].name], rated, replays, directory, last_seasons)

    async def rated(self, year: int, model: Model, known: Keys | None = None) -> RatedSeason:
        """Return a season as a model rates it, or refuse a season that is not stored.

        If it is cached under the `known` keys, the store is not read.
        """
        if known and (cached := await asyncio.to_thread(self._cached, year, model, known)):
            return cached
        async with self._store.reading() as db:
            keys = await self.keys(db)
            if year not in keys:
                raise BadInput(f"There is no {year} season. They run {min(keys)} to {max(keys)}.")
            entry = _entry("trace", model, year, keys)
            if trace := await asyncio.to_thread(self._cache.get, *entry):
                season = await self._load(db, year, keys)
            else:
                season, replays = await self._replay_to(db, keys, year, [model], resume=False)
                trace = replays[model.name].trace
        return await asyncio.to_thread(_rated, season, model, trace, keys)

    async def season_rankings(self, year: int, model: Model, keys: Keys) -> SeasonRankings:
        """Return a season's rankings, from the cache if they are there."""
        if year in keys:
            entries = _entry("roll", self.models[0], year, keys), _entry("trace", model, year, keys)
            participants, trace = await asyncio.to_thread(
                lambda: [self._cache.get(*e) for e in entries]
            )
            if participants and trace:
                return SeasonRankings(participants, model, trace)
        return await self.rated(year, model)

    async def trace(self, year: int, model: Model, keys: Keys) -> Trace:
        """Return a model's ratings and forecasts through a season, from the cache if there."""
        cached = await asyncio.to_thread(self._cache.get, *_entry("trace", model, year, keys))
        return cached or (await self.rated(year, model)).trace

    async def finishes(self, keys: Keys) -> list[SeasonFinish]:
        """Return how each season finished under the default model, oldest first."""
        model = self.models[0]
        entries = {year: _entry("finish", model, year, keys) for year in keys}
        cached = await asyncio.to_thread(lambda: [self._cache.get(*e) for e in entries.values()])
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
        years = [year for year in keys if year <= target]
        usable = years if resume else years[:-1]
        starts = await asyncio.to_thread(lambda: [self._latest(m, usable, keys) for m in models])
        reached = {model.name: year for model, (year, _) in zip(models, starts, strict=True)}
        replays = {m.name: done for m, (_, done) in zip(models, starts, strict=True) if done}
        todo = [year for year in years if year > min(reached.values())] or [target]
        for count, year in enumerate(todo, 1):
            season = await self._load(db, year, keys)
            if behind := [model for model in models if year > reached[model.name]]:
                replays |= await asyncio.to_thread(self._steps, behind, season, replays, keys)
            if len(todo) > 1:
                self._progress("Rating seasons", count, len(todo))
        return season, replays

    def _latest(self, model: Model, years: Sequence[int], keys: Keys) -> tuple[int, Replay | None]:
        for year in reversed(years):
            if done := self._cache.get(*_entry("replay", model, year, keys)):
                return year, done
        return 0, None

    def _cached(self, year: int, model: Model, keys: Keys) -> RatedSeason | None:
        """Return a past season from the cache alone, with its playoffs already worked out."""
        if year not in keys:
            return None
        past = self._cache.get(*_entry("past", self.models[0], year, keys))
        trace = past and self._cache.get(*_entry("trace", model, year, keys))
        if not trace:
            return None
        participants, season, postseason = past
        rated = RatedSeason(participants, model, trace, season, keys[year])
        vars(rated)["postseason"] = postseason
        return rated

    def _steps(
        self, models: Sequence[Model], season: Season, before: Mapping[str, Replay], keys: Keys
    ) -> dict[str, Replay]:
        """Replay a season under each model, and cache the results."""
        columns = SeasonGames(season)
        replays = {}
        for model in models:
            carry = before[model.name].carry if model.name in before else None
            replays[model.name] = replay(model, season, carry, columns)
            self._keep(model, season, replays[model.name], keys)
        return replays

    def _keep(self, model: Model, season: Season, done: Replay, keys: Keys) -> None:
        year = season.year
        self._cache.put(*_entry("trace", model, year, keys), done.trace)
        if model is self.models[0]:
            rated = _rated(season, model, done.trace, keys)
            self._cache.put(*_entry("roll", model, year, keys), rated.participants)
            self._cache.put(*_entry("finish", model, year, keys), finish(rated))
            past = rated.participants, season, rated.postseason
            self._cache.put(*_entry("past", model, year, keys), past)
        if year in list(keys)[-RESUMABLE_SEASONS:]:
            self._cache.put(*_entry("replay", model, year, keys), done)
        if year == max(keys) and len(keys) > RESUMABLE_SEASONS:
            self._cache.drop(_entry("replay", model, list(keys)[-RESUMABLE_SEASONS - 1], keys)[0])


def _rated(season: Season, model: Model, trace: Trace, keys: Keys) -> RatedSeason:
    return RatedSeason(Participants.of(season), model, trace, season, keys[season.year])


def _entry(kind: str, model: Model, year: int, keys: Keys) -> tuple[str, str]:
    return f"{kind}-{model.name}-{year}", _digest(keys[year], model)


def _digest(*parts: object) -> str:
    return hashlib.blake2b(repr(parts).encode(), digest_size=10).hexdigest()
