"""A season's conferences: those that files state, and for other schools, those inferred."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from pressbox.engine.conferences.inference import infer_groups
from pressbox.engine.conferences.round_robins import FEWEST_MEMBERS, Group
from pressbox.engine.conferences.schedule import Schedule, schedule_of
from pressbox.engine.conferences.well_known import KnownConference, known_as
from pressbox.engine.league import INDEPENDENT, Season, Team
from pressbox.engine.names.words import full_words

KEY_SCHOOLS = 3
_SCHOOLS_KEY = re.compile(r"g(\d{1,9}(?:\.\d{1,9})*)")


@dataclass(frozen=True)
class Conference:
    key: str  # a few letters, digits, dots and dashes; `SeasonConferences.get` takes an old one
    name: str
    teams: tuple[Team, ...]  # by label
    inferred: bool  # unless a file states every member
    named: bool  # if not, its name is made from one of its schools'
    other_names: tuple[str, ...] = ()  # initials, and any name that it has been renamed from
    edited: bool = False  # by the server that is asking

    @cached_property
    def members(self) -> frozenset[int]:
        return frozenset(team.id for team in self.teams)


@dataclass(frozen=True, eq=False)
class SeasonConferences:
    year: int
    conferences: tuple[Conference, ...]  # the named ones first, by name
    last_week: int  # of the regular season

    @cached_property
    def by_team(self) -> Mapping[int, Conference]:
        return {team: each for each in self.conferences for team in each.members}

    @cached_property
    def by_key(self) -> Mapping[str, Conference]:
        return {each.key: each for each in self.conferences}

    def get(self, key: str) -> Conference | None:
        """Return the conference with a key, or the one that has most of the key's schools."""
        if key in self.by_key:
            return self.by_key[key]
        found = _SCHOOLS_KEY.fullmatch(key)
        schools = [int(id) for id in found[1].split(".")] if found else []
        keys = Counter(self.by_team[id].key for id in schools if id in self.by_team)
        return next((self.by_key[k] for k, count in keys.items() if 2 * count > len(schools)), None)

    def teams_in(self, keys: Iterable[str]) -> frozenset[int]:
        """Return the members of some conferences. A key that fits none this season adds nobody."""
        return frozenset(
            team for each in filter(None, map(self.get, keys)) for team in each.members
        )


def find_conferences(season: Season, earlier: Sequence[Schedule] = ()) -> SeasonConferences:
    """Work out a season's conferences. `earlier` has the seasons before it, the latest first."""
    schedule = schedule_of(season)

    def known(group: Iterable[int]) -> KnownConference | None:
        return known_as(season.teams[team] for team in group)

    stated = _stated(season)
    guessed = []
    for group in infer_groups(schedule, earlier, lambda group: known(group) is not None):
        rest = frozenset(team for team in group if not season.teams[team].stated_conference)
        if name := _stated_name(group, known(group), stated):
            stated[name] |= rest
        elif len(rest) >= FEWEST_MEMBERS:
            guessed.append(rest)

    conferences: dict[str, Conference] = {}
    largest_first = sorted(stated.items(), key=lambda each: (-len(each[1]), each[0]))
    taken = set(map(name_key, stated))
    for name, group in [*largest_first, *(("", group) for group in guessed)]:
        match = known(group)
        if match and (match.key in conferences or (not name and name_key(match.name) in taken)):
            match = None
        conference = _conference([season.teams[team] for team in group], name, match)
        conferences[conference.key] = conference
    return SeasonConferences(season.year, in_order(conferences.values()), schedule.last_week)


def name_key(name: str) -> str:
    """Return what is left of a name without case, spaces and punctuation."""
    return "".join(full_words(name))


def by_label(teams: Iterable[Team]) -> tuple[Team, ...]:
    return tuple(sorted(teams, key=lambda team: (team.label.casefold(), team.id)))


def in_order(conferences: Iterable[Conference]) -> tuple[Conference, ...]:
    """Sort conferences by name, the named ones first."""
    return tuple(sorted(conferences, key=lambda c: (not c.named, c.name.casefold(), c.key)))


def name_from_school(teams: Collection[Team]) -> str:
    """Name a group for the school that comes first by name."""
    return f"{by_label(teams)[0].short}’s conference"


def _stated(season: Season) -> dict[str, Group]:
    """Group the schools that have games by their stated conference, however it is spelled."""
    spelled = defaultdict(list)
    for team in by_label(season.teams.values()):
        if team.stated_conference not in ("", INDEPENDENT) and season.schedules[team.id]:
            spelled[name_key(team.stated_conference)].append(team)
    stated = {}
    for teams in spelled.values():
        [(name, _)] = Counter(team.stated_conference for team in teams).most_common(1)
        stated[name] = frozenset(team.id for team in teams)
    return stated


def _stated_name(group: Group, known: KnownConference | None, stated: Mapping[str, Group]) -> str:
    """Return the stated conference that an inferred group is, by its schools or by its name."""
    names = set(map(name_key, (known.name, *known.other_names))) if known else set()
    for name, members in stated.items():
        shared = len(group & members)
        if 2 * shared > len(group) or (shared and name_key(name) in names):
            return name
    return ""


def _conference(teams: Sequence[Team], stated: str, known: KnownConference | None) -> Conference:
    oldest = sorted(team.id for team in teams)[:KEY_SCHOOLS]
    known_names = (known.name, *known.other_names) if known else ()
    name = stated or (known.name if known else name_from_school(teams))
    return Conference(
        key=known.key if known else f"g{'.'.join(map(str, oldest))}",
        name=name,
        teams=by_label(teams),
        inferred=not all(team.stated_conference for team in teams),
        named=bool(stated or known),
        other_names=tuple(other for other in known_names if other != name),
    )
