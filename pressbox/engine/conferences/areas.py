"""Counties and conferences as the teams that they cover."""

from collections.abc import Iterable

from pressbox.engine.conferences.membership import Conference, SeasonConferences
from pressbox.engine.interests import CONFERENCE, COUNTY, ConferenceScope, Interests

FEW_SCHOOLS = 3


def scope_of(conference: Conference) -> Interests:
    """Return the interest in one conference."""
    scope = ConferenceScope(conference.name, conference.key, conference.members)
    return Interests(conferences=frozenset([scope]))


def conference_scopes(found: SeasonConferences, keys: Iterable[str]) -> frozenset[ConferenceScope]:
    """Return the conferences with these keys. A key that fits none this season adds nothing."""
    known = filter(None, map(found.get, keys))
    return frozenset(scope for each in known for scope in scope_of(each).conferences)


def area_scope(area: str, found: SeasonConferences) -> Interests | None:
    """Return what `Interests.area` wrote, or None if the season has no such conference."""
    if area.startswith(COUNTY):
        return Interests(counties=frozenset([area.removeprefix(COUNTY)]))
    conference = found.get(area.removeprefix(CONFERENCE))
    return scope_of(conference) if conference else None


def local_conferences(found: SeasonConferences, interests: Interests) -> list[Conference]:
    """List the chosen conferences, then any with half its teams covered or a followed one.

    Conferences straddle county lines, so a few of a county's schools will do.
    """
    if interests.statewide:
        return []
    chosen = {each.key for each in interests.conferences}
    covered = {each.key: sum(map(interests.covers, each.teams)) for each in found.conferences}
    local = (
        each
        for each in found.conferences
        if 2 * covered[each.key] >= len(each.teams)
        or each.members & interests.teams
        or (interests.counties and covered[each.key] >= FEW_SCHOOLS)
    )
    return sorted(
        local,
        key=lambda each: (
            each.key not in chosen,
            each.members.isdisjoint(interests.teams),
            -covered[each.key],
        ),
    )
