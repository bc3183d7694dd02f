"""From the county or conference that someone names to its teams."""

from pressbox.engine.conferences.areas import area_scope, scope_of
from pressbox.engine.errors import BadInput
from pressbox.engine.interests import COUNTY, Interests
from pressbox.services.league import LeagueService

ONLY_ONE = "Give only one of a division, a region, a county and a conference."


async def named_area(
    league: LeagueService,
    server: int | None,
    county: str | None,
    conference: str | None,
    year: int | None = None,
) -> str | None:
    """Return the area that a typed county or conference means, or None if neither was given."""
    if county and conference:
        raise BadInput(ONLY_ONE)
    if county:
        return COUNTY + await league.conferences.county(county, year)
    if conference:
        return scope_of(await league.conferences.resolve(conference, server, year)).area
    return None


async def scope(
    league: LeagueService,
    server: int | None,
    division: int | None,
    region: int | None,
    area: str | None,
    year: int | None = None,
) -> Interests:
    """Return the teams that a question is about. With nothing given, that is the whole state."""
    if area is None:
        return Interests.of(division, region)
    if division or region:
        raise BadInput(ONLY_ONE)
    if area.startswith(COUNTY):
        return Interests(counties=frozenset([area.removeprefix(COUNTY)]))
    found = area_scope(area, await league.conferences.of(server, year))
    if found is None:
        raise BadInput("That conference is no longer on the schedule. Ask for it again by name.")
    return found
