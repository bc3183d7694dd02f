"""Brackets and champions, of this season or an earlier one."""

import asyncio

from pressbox.engine.answers.champions import champions
from pressbox.engine.answers.rated import RatedSeason
from pressbox.engine.errors import BadInput
from pressbox.engine.league import Team
from pressbox.engine.playoffs.bracket import Bracket, bracket
from pressbox.engine.playoffs.final_four import FinalFour, final_four
from pressbox.engine.playoffs.formats import division_of
from pressbox.engine.playoffs.past_bracket import past_bracket
from pressbox.engine.playoffs.postseason import StateTitle
from pressbox.engine.playoffs.simulation import Simulation
from pressbox.services.league import LeagueService
from pressbox.services.odds import PlayoffOdds


def check_one_of(region: int, division: int | None) -> None:
    """Refuse a region together with a division that it is not in."""
    if division and division_of(region) != division:
        raise BadInput(f"Region {region} is not in division {division}. Give only one of them.")


async def region_bracket(
    league: LeagueService, odds: PlayoffOdds, rated: RatedSeason, region: int
) -> Bracket:
    """Return a region's bracket, projected where it is still to be played."""
    simulation = await _simulation(league, odds, rated)
    return bracket(simulation, region) if simulation else past_bracket(rated.postseason, region)


async def division_four(
    league: LeagueService, odds: PlayoffOdds, rated: RatedSeason, division: int
) -> FinalFour:
    """Return a division's final four, with title odds where it is still to be played."""
    simulation = await _simulation(league, odds, rated)
    return final_four(rated.postseason, division, simulation)


async def titles(
    league: LeagueService, year: int | None = None, school: Team | None = None
) -> list[StateTitle]:
    """List the state finals on record, newest first."""
    keys = league.snapshot.keys
    if year is not None and year not in keys:
        raise BadInput(f"There is no {year} season. They run {min(keys)} to {max(keys)}.")
    return champions(await league.finishes(), year, school)


async def _simulation(
    league: LeagueService, odds: PlayoffOdds, rated: RatedSeason
) -> Simulation | None:
    postseason = await asyncio.to_thread(lambda: rated.postseason)
    current = rated.year == league.snapshot.season.year
    return await odds.ready() if current and (odds.available or not postseason) else None
