"""The playoff simulation: run once per refresh, off the event loop, and answered from memory."""

import asyncio
import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from pressbox.engine.answers.home_regions import home_regions
from pressbox.engine.errors import BadInput
from pressbox.engine.interests import Interests
from pressbox.engine.league import REGULAR_WEEKS, Season, Team
from pressbox.engine.models.pressbox import Pressbox
from pressbox.engine.playoffs.formats import has_odds, require_format, season_format
from pressbox.engine.playoffs.harbin import HarbinStanding, standings
from pressbox.engine.playoffs.odds import Odds, bubble, region_odds
from pressbox.engine.playoffs.simulation import KEPT_RUNS, Simulation, simulate
from pressbox.engine.playoffs.supposing import (
    ListedGameResult,
    SupposedResult,
    UnlistedGameResult,
    supposed_results,
)
from pressbox.engine.playoffs.whatif import OddsChange, RegionChange, what_if
from pressbox.engine.snapshot import Snapshot
from pressbox.services.clinching import ClinchingAnswers
from pressbox.services.league import LeagueService
from pressbox.services.memo import Memo

RUNS = KEPT_RUNS  # so that a what-if starts from the very odds that the other commands show
BUBBLE_WEEK = 5
MOST_LOCAL_BUBBLES = 8  # a few counties have a few teams in each of many regions


@dataclass(frozen=True)
class Supposed:
    season: Season
    results: tuple[SupposedResult, ...]  # listed games first
    regions: tuple[RegionChange, ...]
    named: tuple[OddsChange, ...]  # every named team that has odds, whether or not they moved


def can_simulate(snapshot: Snapshot) -> bool:
    """Say whether the season has playoff odds, and the model that they need."""
    return Pressbox.name in snapshot.replays and has_odds(snapshot.season)


async def run_simulation(snapshot: Snapshot, today: date, runs: int, seed: int = 0) -> Simulation:
    """Simulate the rest of the season in a thread, or raise with the reason that it cannot."""
    require_format(snapshot.season)

    def run() -> Simulation:
        belief = snapshot.replays[Pressbox.name].belief() if can_simulate(snapshot) else None
        if belief is None:
            raise BadInput("Playoff odds need the pressbox model, and this league is too large.")
        return simulate(snapshot.season, belief, today, runs, seed)

    return await asyncio.to_thread(run)


class PlayoffOdds:
    def __init__(self, league: LeagueService, runs: int) -> None:
        self._league = league
        self._runs = runs
        self._fresh = Memo(1)
        self._numbers = itertools.count(1)  # for simulations, in the order they are asked for
        self._latest: Simulation | None = None
        self._latest_number = 0
        self._clinching: ClinchingAnswers | None = None
        self._suppositions = asyncio.Semaphore(1)  # each takes two cores and some memory

    @property
    def available(self) -> bool:
        return self._league.latest is not None and can_simulate(self._league.latest)

    async def fresh(self) -> Simulation:
        """Return the simulation for the latest scores, waiting if need be."""
        snapshot = self._league.snapshot
        today = self._league.clock.today()

        async def run() -> Simulation:
            number = next(self._numbers)
            simulation = await run_simulation(snapshot, today, self._runs)
            if number > self._latest_number:
                self._latest = simulation
                self._latest_number = number
                self._clinching = None
            return simulation

        # Open dates are counted as they pass, so the day matters until the last game.
        day = min(today, snapshot.season.games[-1].day + timedelta(weeks=1))
        return await self._fresh.get((snapshot.rated.key, day), run)

    async def ready(self) -> Simulation:
        """Return the newest one finished, which during a refresh is a second or two behind."""
        season = self._league.snapshot.season
        if self._latest and self._latest.season.year == season.year and season_format(season):
            return self._latest
        return await self.fresh()

    async def standings(self, season: Season) -> list[HarbinStanding]:
        """Return every region in seed order, from the simulation if it has already counted them."""
        today = self._league.clock.today()
        picture = self._latest and self._latest.picture
        if picture and picture.rated_games.season is season and picture.rated_games.today == today:
            return [line for table in picture.tables.values() for line in table]
        return await asyncio.to_thread(standings, season, today)

    async def clinching(self) -> ClinchingAnswers:
        """Return the statuses and the ways in that follow from the newest simulation."""
        simulation = await self.ready()
        if self._clinching is None or self._clinching.simulation is not simulation:
            self._clinching = ClinchingAnswers(simulation)
        return self._clinching

    async def bubbles(self, interests: Interests, week: int) -> dict[int, list[Odds]]:
        """Return each region's playoff bubble for a weekly post, or in week 0, all its teams.

        The server's own regions come first, then those of its teams and divisions.
        """
        if not (self.available and (week == 0 or BUBBLE_WEEK <= week < REGULAR_WEEKS)):
            return {}
        if week and interests.statewide:
            return {}
        simulation = await self.fresh()
        own = home_regions(self._league.snapshot.rated, interests)
        regions = [region for region in own if region in simulation.regions]
        most = MOST_LOCAL_BUBBLES if interests.is_local else max(4, len(interests.regions))
        pick = bubble if week else region_odds
        scope = interests.wide
        return {
            region: [each for each in pick(simulation, region) if scope.covers(each.team)]
            for region in (regions if interests.statewide else regions[:most])
        }

    async def suppose(
        self, results: Sequence[tuple[Team, bool]], wins_out: Team | None
    ) -> Supposed:
        """Suppose that each team wins or loses its next game, and that `wins_out` wins out."""
        self._league.require_in_season()
        simulation = await self.ready()
        today = self._league.clock.today()
        async with self._suppositions:
            return await asyncio.to_thread(_supposed, simulation, results, wins_out, today)


def _supposed(
    simulation: Simulation, named: Sequence[tuple[Team, bool]], wins_out: Team | None, today: date
) -> Supposed:
    results = supposed_results(simulation, named, wins_out, today)
    fixed = {each.game.id: each.winner for each in results if isinstance(each, ListedGameResult)}
    unlisted = [each for each in results if isinstance(each, UnlistedGameResult)]
    regions = what_if(simulation, fixed, unlisted).regions
    teams = [wins_out] if wins_out else []
    teams += [team for team, _ in named]
    changes = {change.team.id: change for region in regions for change in region.changes}
    own = {team.id: changes[team.id] for team in teams if team.id in changes}
    ordered = sorted(regions, key=lambda each: each.region != teams[0].region)
    return Supposed(simulation.season, results, tuple(ordered), tuple(own.values()))
