"""Conference races, from the same simulated seasons as the playoff odds."""

from collections.abc import Sequence

from pressbox.engine.conferences.areas import local_conferences
from pressbox.engine.conferences.membership import Conference
from pressbox.engine.conferences.race import TitleRace
from pressbox.engine.interests import Interests
from pressbox.services.league import LeagueService
from pressbox.services.odds import PlayoffOdds

LOCAL_RACES = 6


async def title_races(
    league: LeagueService,
    odds: PlayoffOdds,
    conferences: Sequence[Conference],
    year: int | None = None,
) -> list[TitleRace]:
    """Return the races of some of a season's conferences."""
    current = year in (None, league.snapshot.season.year)
    simulation = await odds.ready() if conferences and current and odds.available else None
    return await league.conferences.races(conferences, simulation, year)


async def local_races(
    league: LeagueService, odds: PlayoffOdds, server: int | None, interests: Interests
) -> list[TitleRace]:
    """Return the races that matter most to some interests, as of the latest scores."""
    local = local_conferences(await league.conferences.of(server), interests)
    if local and odds.available:
        await odds.fresh()
    return await title_races(league, odds, local[: max(LOCAL_RACES, len(interests.conferences))])
