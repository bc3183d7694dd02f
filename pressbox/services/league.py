"""The league in memory, which every command and post reads."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime

from pressbox.data.store import facts, forecasts, runs
from pressbox.data.store.database import Store
from pressbox.data.store.runs import SCORE_JOBS
from pressbox.engine.answers.history import SeasonFinish
from pressbox.engine.answers.rankings import places
from pressbox.engine.answers.rated import RatedSeason
from pressbox.engine.answers.season_rankings import SeasonRankings
from pressbox.engine.conferences.areas import area_scope, conference_scopes
from pressbox.engine.errors import BadInput, PressboxError
from pressbox.engine.league import Team
from pressbox.engine.models.interface import Model
from pressbox.engine.picks import Call, Calls
from pressbox.engine.snapshot import Snapshot
from pressbox.services.audiences import Audiences, FollowedArea
from pressbox.services.clock import Clock
from pressbox.services.conferences import ConferenceService
from pressbox.services.memo import Memo
from pressbox.services.presence import Presence
from pressbox.services.progress import Progress, silent
from pressbox.services.ratings_cache import RatingsCache


class NoData(PressboxError):
    """There are no games yet."""


class SeasonOver(BadInput):
    """What was asked needs a game still to be played."""


@dataclass(frozen=True)
class Freshness:
    through: date | None  # the day of the latest result
    checked: datetime | None  # when the source was last read, on the league's clock
    today: date
    rehearsal: bool
    ended: int | None  # the season, once it is over
    imported: bool  # the games came only from the owner's files


class LeagueService:
    """Holds the current snapshot, and the ratings and answers worked out from it."""

    def __init__(
        self, store: Store, clock: Clock, models: Sequence[Model], progress: Progress = silent
    ) -> None:
        self.store = store
        self.clock = clock
        self.ratings = RatingsCache(store, clock, models, self.progress)
        self.audiences = Audiences(store)
        self.presence = Presence(clock)
        self.answers = Memo(512)  # small ones
        self.seasonal = Memo(12)  # values of a megabyte or two
        self.conferences = ConferenceService(self)
        self.activity = ""  # the long work in hand, or why there is no data
        self.latest: Snapshot | None = None
        self.serving = False  # whether members will ask, so that a refresh prepares for them
        self._past = Memo(2)  # whole seasons, which take 2 MB each and load in a moment
        self._report = progress
        self._checked: datetime | None = None
        self._imported = False
        self._refreshing = asyncio.Lock()

    @property
    def snapshot(self) -> Snapshot:
        """Return the latest snapshot, or raise if there are no scores yet."""
        if self.latest is None:
            raise NoData(f"There are no scores yet. {self.activity}".strip())
        return self.latest

    @property
    def freshness(self) -> Freshness:
        """Return the day of the latest scores, and when they were last checked."""
        through = self.latest.rated.season.last_played if self.latest else None
        today = self.clock.today()
        ended = self.latest.rated.year if self.latest and self.latest.rated.is_over(today) else None
        return Freshness(through, self._checked, today, self.store.rehearsal, ended, self._imported)

    def require_in_season(self) -> None:
        """Refuse what needs games still to be played."""
        if year := self.freshness.ended:
            raise SeasonOver(f"The {year} season is over, so there is no game left to play.")

    def progress(self, task: str, done: int, total: int) -> None:
        """Report progress, and keep it to tell members who ask meanwhile."""
        self.activity = f"{task}: {done} of {total}. Try again in a minute."
        self._report(task, done, total)

    async def refresh(self) -> None:
        """Rate the league again if any game has changed, in this process or another."""
        async with self._refreshing:
            log = await runs.all_runs(self.store)
            checks = [at for job in SCORE_JOBS if job in log and (at := log[job].succeeded_at)]
            self._checked = max(checks).astimezone(self.clock.zone) if checks else None
            keys = await self.ratings.keys(self.store)
            if keys == (self.latest.keys if self.latest else {}):
                return
            await self.ratings.rate_history(keys, self.serving)
            snapshot = await self.ratings.snapshot()
            if snapshot and self.serving:
                await asyncio.to_thread(snapshot.warm)
            feed = await facts.feed(self.store)
            self._imported = snapshot is not None and feed is not facts.Feed.OHIO
            self.latest = snapshot
            self.conferences.drop_races()
            if snapshot and self.serving:
                await self.audiences.load()  # a sync can merge two programs
                await self.resolve_areas()

    async def resolve_areas(self, audience: int | None = None) -> None:
        """Find this season's teams in the counties and conferences of one audience, or of all."""
        audiences = self.audiences
        chosen = (id for id, server in audiences.servers.items() if server.conferences)
        for id in [audience] if audience else {*chosen, *audiences.area_follows}:
            server = audiences.servers.get(id)
            found = await self.conferences.of(server.id if server else None)
            audiences.conferences[id] = conference_scopes(
                found, server.conferences if server else ()
            )
            teams = self.snapshot.season.teams.values()
            audiences.areas[id] = [
                FollowedArea(follow, scope, frozenset(t.id for t in teams if scope.covers(t)))
                for follow in audiences.area_follows.get(id, {}).values()
                if (scope := area_scope(follow.area, found))
            ]

    def drop_audience(self, audience: int) -> None:
        """Clear from memory a server or person whose rows have been deleted."""
        self.audiences.drop(audience)
        self.answers.clear()
        self.seasonal.clear()

    async def rated(self, year: int | None = None, model: str | None = None) -> RatedSeason:
        """Return a season as a model rates it, by default this season and the default model."""
        snapshot = self.snapshot
        model = model and model.lower()
        if model and model not in snapshot.by_model:
            raise BadInput(f"There is no model “{model}”. Choose {', '.join(snapshot.by_model)}.")
        current = snapshot.by_model[model] if model else snapshot.rated
        if year is None or year == current.season.year:
            return current
        key = "rated", snapshot.keys.get(year), year, current.model.name
        return await self._past.get(
            key, lambda: self.ratings.rated(year, current.model, snapshot.keys)
        )

    async def season_rankings(
        self, year: int | None = None, model: str | None = None
    ) -> SeasonRankings:
        """Return a season's rankings without its games, which is quicker than `rated`."""
        keys = self.snapshot.keys
        current = await self.rated(None, model)
        if year is None or year == current.year:
            return current
        key = "season_rankings", keys.get(year), year, current.model.name
        return await self._past.get(
            key, lambda: self.ratings.season_rankings(year, current.model, keys)
        )

    async def rated_with(
        self, team: Team, year: int | None = None, model: str | None = None
    ) -> RatedSeason:
        """Return a rated season for a team.

        With no year given, it is this season, or the last one of a program that has stopped.
        """
        return await self.rated(year or self.snapshot.last_seasons.get(team.id), model)

    async def calls(self, rated: RatedSeason) -> Calls:
        """Return the model's forecasts of a season's games.

        They are complete for games with a result, since nothing more is frozen on those.
        """
        year = rated.year

        async def load() -> Mapping[int, Call]:
            return await forecasts.frozen(self.store, year)

        return Calls(await self.seasonal.get(("frozen", rated.key), load), rated.trace)

    async def finishes(self) -> list[SeasonFinish]:
        """Return how each season finished under the default model, oldest first."""
        keys = self.snapshot.keys
        key = "finishes", keys[max(keys)]
        return await self.seasonal.get(key, lambda: self.ratings.finishes(keys))

    def own_teams(self, server: int | None, person: int) -> list[int]:
        """List the followed teams, then those of the server's divisions and regions, best first."""
        rated = self.snapshot.rated
        interests = self.audiences.interests(server)
        nearby = () if interests.statewide else places(rated, interests, rated.week)
        return list(dict.fromkeys([*self.audiences.followed(server, person), *nearby]))
