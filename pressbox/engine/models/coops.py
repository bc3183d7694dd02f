"""The programs that a co-op or a merger comes from, as its name tells them."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from pressbox.engine.league import Team

PARTNERS = re.compile(r" with | w/ | ?/ ?")  # "Braymer with Breckenridge"
MERGED = re.compile(r" ?[-–&] ?| and ")  # "Cory-Rawson"
RECENT_YEARS = 3


class HostSchool(NamedTuple):
    """The first school in a team's name."""

    name: str
    city: str


class LastTeam(NamedTuple):
    """The latest team that a school has hosted."""

    program: int
    year: int


def host_school(team: Team) -> HostSchool:
    return _host_school(team.name, team.city)


@lru_cache(maxsize=4096)  # a school comes up every season
def _host_school(name: str, city: str) -> HostSchool:
    return HostSchool(PARTNERS.split(name.casefold())[0], city.casefold())


class ParentFinder:
    def __init__(self, hosts: Mapping[HostSchool, LastTeam], year: int) -> None:
        self.programs: dict[str, dict[str, int]] = {}  # by name, then city
        for school, last in hosts.items():
            if last.year >= year - RECENT_YEARS:
                self.programs.setdefault(school.name, {})[school.city] = last.program

    def parents(self, team: Team) -> list[int]:
        """Return the latest program of each school in a team's name."""
        name = team.name.casefold()
        city = team.city.casefold()
        partners = PARTNERS.split(name)
        if found := self._find(partners, city):
            return found
        # Many names have a hyphen, so one means a merger only if every part is a known school.
        parts = MERGED.split(name)
        found = self._find(parts, city)
        return found if len(found) == len(parts) else []

    def _find(self, names: list[str], city: str) -> list[int]:
        """Look up schools. Those that join up may be of another city, if the name is unique."""
        found = []
        for name in names:
            by_city = self.programs.get(name, {})
            if city in by_city:
                found.append(by_city[city])
            elif len(by_city) == 1 and len(names) > 1:
                found.extend(by_city.values())
        return found
