"""Conferences as each server sees them, their races, and series between schools."""

import asyncio
from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol

from pressbox.data.cache import Cache
from pressbox.data.store import conference_edits, pairings, seasons
from pressbox.data.store.database import Store
from pressbox.engine.answers.rated import RatedSeason
from pressbox.engine.answers.season_rankings import SeasonRankings
from pressbox.engine.answers.series import Series, series
from pressbox.engine.conferences.counties import county_sizes, resolve_county
from pressbox.engine.conferences.edits import (
    ConferenceEdits,
    SchoolMove,
    apply_edits,
    checked_name,
    edits_of,
    own_conference,
)
from pressbox.engine.conferences.inference import EARLIER_SEASONS
from pressbox.engine.conferences.lookup import resolve_conference
from pressbox.engine.conferences.membership import Conference, SeasonConferences, find_conferences
from pressbox.engine.conferences.rivalries import find_rivalries, listed_pairs
from pressbox.engine.conferences.schedule import Schedule, schedule_of
from pressbox.engine.errors import BadInput
from pressbox.engine.league import Team
from pressbox.engine.rivalry import Rivalries
from pressbox.engine.snapshot import Snapshot
from pressbox.services.audiences import Audiences
from pressbox.services.clock import Clock
from pressbox.services.memo import Memo

if TYPE_CHECKING:
    from pressbox.engine.conferences.race import TitleRace
    from pressbox.engine.playoffs.simulation import Simulation

MOST_EDITS = 200


class RatedLeague(Protocol):
    """What this needs of the `LeagueService` that owns it."""

    store: Store
    clock: Clock
    audiences: Audiences
    answers: Memo

    @property
    def snapshot(self) -> Snapshot: ...

    async def rated(self, year: int | None = None) -> RatedSeason: ...

    async def season_rankings(self, year: int | None = None) -> SeasonRankings: ...


class ConferenceService:
    """A `server` of None sees the conferences unedited, and a `year` of None is this season."""

    def __init__(self, league: RatedLeague) -> None:
        self._league = league
        self._cache = Cache(league.store.path, league.store.rehearsal)
        self._prepared: set[str] = set()  # the keys of the past seasons already seen to
        self._seasons = Memo(8)
        self._schedules = Memo(EARLIER_SEASONS + 1)
        self._meetings = Memo(1)
        self._races = Memo(1)  # each holds a simulation

    async def of(self, server: int | None = None, year: int | None = None) -> SeasonConferences:
        """Return a season's conferences as a server sees them."""
        rated = await self._league.rated(year)

        async def edit() -> SeasonConferences:
            key = "conferences", rated.digest
            found = await self._seasons.get(key, lambda: self._unedited(rated))
            return apply_edits(found, await self.edits(server), rated.season.teams)

        # These are cleared when a server's rows are deleted.
        return await self._league.answers.get(("conferences", rated.digest, server), edit)

    async def prepare_a_past_season(self) -> None:
        """Cache the conferences of the oldest season that is not yet known to be cached."""
        *past, _ = self._league.snapshot.keys.items()
        waiting = [(year, key) for year, key in past if key not in self._prepared]
        if not waiting:
            return
        year, key = waiting[0]
        self._prepared.add(key)  # first, so that one that fails is not tried forever
        if await asyncio.to_thread(self._cache.get, _cache_name(year), key) is None:
            await self._unedited(await self._league.rated(year))

    async def resolve(
        self, text: str, server: int | None = None, year: int | None = None
    ) -> Conference:
        """Return the conference that a key, a name, initials or a school means."""
        found = await self.of(server, year)
        aliases = self._league.audiences.aliases(server)
        return resolve_conference(text, found, self._league.snapshot.directory, aliases)

    async def county(self, text: str, year: int | None = None) -> str:
        """Return the county of a season that some text means."""
        rated = await self._league.season_rankings(year)
        return resolve_county(text, county_sizes(rated.participants.teams.values()))

    async def races(
        self,
        conferences: Sequence[Conference],
        simulation: "Simulation | None",
        year: int | None = None,
    ) -> list["TitleRace"]:
        """Return the races of some of a season's conferences.

        Without a simulation of that season, the chances come from each game's forecast.
        """
        # Imported here because a forecast needs none of the playoff code.
        from pressbox.engine.conferences.race import RaceSeason, title_race

        rated = await self._league.rated(year)
        last_week = (await self.of(None, year)).last_week
        today = self._league.clock.today()
        if simulation and simulation.season.year != rated.year:
            simulation = None

        async def begin() -> tuple[RaceSeason, dict[Conference, "TitleRace"]]:
            return RaceSeason(rated, last_week, today, simulation), {}

        # The entry holds the simulation, so its id is not reused while the entry lasts.
        basis, races = await self._races.get((rated.key, today, id(simulation)), begin)
        if new := [each for each in conferences if each not in races]:
            races |= await asyncio.to_thread(lambda: {c: title_race(c, basis) for c in new})
        return [races[each] for each in conferences]

    def drop_races(self) -> None:
        """Let go of the races, and so of the simulation behind them."""
        self._races.clear()

    async def series(self, a: Team, b: Team) -> Series:
        """Return two schools' series, through the latest scores."""
        snapshot = self._league.snapshot
        season = snapshot.season
        today = self._league.clock.today()
        earlier = await seasons.meetings(self._league.store, a.id, b.id, before=season.year)
        games = [game for game in season.schedules.get(a.id, ()) if game.opponent(a.id) == b.id]
        next_game = next((game for game in games if season.is_ahead(game, today)), None)
        return series(a, b, [*earlier, *games], min(snapshot.keys), next_game)

    async def rivalries(self, year: int | None = None) -> Rivalries:
        """Return the long, regular series on a season's schedule."""
        rated = await self._league.rated(year)
        keys = self._league.snapshot.keys
        years = [each for each in keys if each < rated.year]

        async def find() -> Rivalries:
            schedule = await asyncio.to_thread(schedule_of, rated.season)
            pairs = tuple(listed_pairs(schedule))
            met = await self._meetings.get(
                (keys[years[-1]], pairs),
                lambda: pairings.seasons_met(self._league.store, pairs, rated.year),
            )
            return find_rivalries(schedule, await self._earlier(rated.year), met, years)

        if not years:
            return Rivalries({})
        return await self._seasons.get(("rivalries", rated.digest), find)

    async def edits(self, server: int | None) -> ConferenceEdits:
        """Read the edits that a server has made."""
        if server is None:
            return ConferenceEdits()
        return await conference_edits.of_server(self._league.store, server)

    async def rename(self, server: int, conference: Conference, name: str) -> None:
        """Give a conference a name in one server."""
        name = checked_name(name, conference, await self.of(server))
        edits = await self.edits(server)
        _check_room(edits, is_new=conference.key not in edits.names)
        await conference_edits.rename(self._league.store, server, conference.key, name)
        self._league.answers.clear()

    async def create(self, server: int, name: str, first: Team) -> Conference:
        """Add a conference with one school, in one server."""
        conference = own_conference(await self.edits(server))
        checked_name(name, conference, await self.of(server))
        await self.move(server, first, conference)
        await self.rename(server, conference, name)
        return (await self.of(server)).by_key[conference.key]

    async def move(self, server: int, team: Team, conference: Conference | None) -> None:
        """Put a school in a conference, or in none, for one server from this season on."""
        season = self._league.snapshot.season
        if not season.schedules.get(team.id):
            raise BadInput(f"{team.full_name} has no games in {season.year}.")
        edits = await self.edits(server)
        _check_room(edits, is_new=all(move.team != team.id for move in edits.moves))
        move = SchoolMove(team.id, conference.key if conference else None, season.year)
        await conference_edits.move(self._league.store, server, move)
        self._league.answers.clear()

    async def reset(self, server: int, conference: Conference | None = None) -> int:
        """Undo a server's edits of one conference, or of all, and return how many there were."""
        edits = await self.edits(server)
        if conference:
            edits = edits_of(await self.of(), edits, conference.key)
        await conference_edits.remove(self._league.store, server, edits)
        self._league.answers.clear()
        return len(edits)

    async def _unedited(self, rated: RatedSeason) -> SeasonConferences:
        """Load a season's conferences from the cache, or work them out and put them there."""
        entry = _cache_name(rated.year), rated.digest
        found: SeasonConferences | None = await asyncio.to_thread(self._cache.get, *entry)
        if found is None:
            earlier = await self._earlier(rated.year)
            found = await asyncio.to_thread(find_conferences, rated.season, earlier)
            await asyncio.to_thread(self._cache.put, *entry, found)
        return found

    async def _earlier(self, year: int) -> list[Schedule]:
        """Load the schedules of the few seasons before one, the latest first."""
        keys = self._league.snapshot.keys
        store = self._league.store

        async def load(earlier: int) -> Schedule:
            key = keys[earlier]
            return await self._schedules.get(key, lambda: pairings.load_schedule(store, earlier))

        years = [each for each in keys if each < year][-EARLIER_SEASONS:]
        return [await load(each) for each in reversed(years)]


def _cache_name(year: int) -> str:
    return f"conferences-{year}"


def _check_room(edits: ConferenceEdits, is_new: bool) -> None:
    if is_new and len(edits) >= MOST_EDITS:
        raise BadInput(
            f"The limit is {MOST_EDITS} changes to conferences. Reset some to make room."
        )
