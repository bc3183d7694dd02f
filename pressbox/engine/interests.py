"""Which teams: the part of a league that a server, a follower or a question is about."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pressbox.engine.league import Team

COUNTY = "c:"
CONFERENCE = "l:"


class ConferenceScope(NamedTuple):
    """A conference as one server sees it in one season."""

    name: str
    key: str
    members: frozenset[int]


@dataclass(frozen=True)
class Interests:
    """Any team in one of these parts of the league, or named. With none, the whole state."""

    divisions: frozenset[int] = frozenset()
    regions: frozenset[int] = frozenset()
    teams: frozenset[int] = frozenset()
    counties: frozenset[str] = frozenset()
    conferences: frozenset[ConferenceScope] = frozenset()

    @staticmethod
    def of(division: int | None = None, region: int | None = None) -> "Interests":
        """Return the interest in one division or one region, or with neither, the whole state."""
        return Interests(frozenset(filter(None, [division])), frozenset(filter(None, [region])))

    @property
    def is_local(self) -> bool:
        """Say whether it has a county or a conference, which cut across the regions."""
        return bool(self.counties or self.conferences)

    @cached_property
    def statewide(self) -> bool:
        return not (self.divisions or self.regions or self.teams or self.is_local)

    @property
    def wide(self) -> "Interests":
        """Return these interests, or the whole state if they are only some teams."""
        return self if self.divisions or self.regions or self.is_local else Interests()

    @property
    def parts(self) -> list["Interests"]:
        """Return each division, region, county and conference alone."""
        return [
            *(Interests.of(division=division) for division in sorted(self.divisions)),
            *(Interests.of(region=region) for region in sorted(self.regions)),
            *(Interests(counties=frozenset([county])) for county in sorted(self.counties)),
            *(Interests(conferences=frozenset([each])) for each in sorted(self.conferences)),
        ]

    @property
    def area(self) -> str | None:
        """Return its one county or conference as text that can be stored, or held by a button."""
        areas = [COUNTY + county for county in self.counties]
        areas += (CONFERENCE + each.key for each in self.conferences)
        return min(areas, default=None)

    @cached_property
    def _named(self) -> frozenset[int]:
        return self.teams.union(*(each.members for each in self.conferences))

    def covers(self, team: Team) -> bool:
        """Say whether a team is among these interests."""
        if self.statewide:
            return not team.outside
        return (
            team.division in self.divisions
            or team.region in self.regions
            or team.county in self.counties
            or team.id in self._named
        )
