"""Which program each of the scoreboard's spellings means, in one season.

It is worked out afresh from the listings each time, so a wrong page leaves no wrong name behind.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count

from rapidfuzz import fuzz

from pressbox.data.identity import fold
from pressbox.data.reconcile.rows import SAME_WEEKEND, GameRow
from pressbox.engine.labels import UNKNOWN_STATE, Label
from pressbox.engine.names.words import full_words

_ALIKE = 80  # of 100, between two names

_Name = tuple[tuple[str, ...], str]  # its words, and its state


@dataclass(frozen=True, slots=True)
class WrittenTeam:
    label: Label
    program: int | None  # as last worked out


def alike(one: str, other: str) -> bool:
    """Say whether two names differ only by abbreviations, added words or a slip."""
    first = full_words(one)
    second = full_words(other)
    if set(first) <= set(second) or set(second) <= set(first):
        return True
    return fuzz.ratio(" ".join(first), " ".join(second)) >= _ALIKE


def resolve_spellings(
    spellings: Mapping[int, WrittenTeam],
    lines: Sequence[GameRow],
    listed: Sequence[tuple[int, Label]],
    rated: Collection[int],
    other_seasons: Sequence[tuple[int, Label]],
    schedule: Iterable[GameRow],
    next_program: int,
) -> dict[int, int]:
    """Give a program to each spelling in `lines`, whose teams are the spellings' ids.

    `listed` are the season's teams by the sources that have ids, best first, of which the `rated`
    have a region. `other_seasons` are other years' teams, nearest first. `schedule` is the season's
    games as known without these lines. New programs are numbered from `next_program`.
    """
    resolver = _Resolver(spellings, lines, listed, other_seasons)
    schools = [(program, label) for program, label in listed if program in rated]
    resolver.by_label(schools)
    resolver.by_near_label(schools)  # the history file can list a respelling as a school of its own
    resolver.by_label(listed)
    resolver.by_place_taken(schedule)
    resolver.by_other_seasons()
    resolver.as_newcomers(count(next_program))
    return resolver.programs


def duplicate_programs(
    meanings: Mapping[Label, int], listed: Iterable[tuple[int, Label]], rated: Collection[int]
) -> dict[int, int]:
    """Find the listed programs that are only a rated school's respelling, and give that school.

    `meanings` holds the program that each of the scoreboard's spellings was found to mean.
    """
    schools = {_folded(label): program for label, program in meanings.items() if program in rated}
    distinct = {*rated, *meanings.values()}
    return {
        program: schools[_folded(label)]
        for program, label in listed
        if program not in distinct and _folded(label) in schools
    }


def _folded(label: Label) -> tuple[str, str, str]:
    return fold(label.name), fold(label.city), label.state


def _likeness(label: Label, school: Label, several_games: bool) -> int:
    """Grade a label as a respelling of a school's, from 3 for the closest to 0 if it is not one.

    A name that is only alike needs several games, so that a clash can show two schools apart.
    """
    same_name = full_words(label.name) == full_words(school.name)
    same_town = full_words(label.city) == full_words(school.city)
    if same_town and (same_name or (several_games and alike(label.name, school.name))):
        return 3
    if same_name:
        return 2
    towns_alike = several_games and label.city and school.city and alike(label.city, school.city)
    return 1 if towns_alike and alike(label.name, school.name) else 0


def _name(label: Label) -> _Name:
    return full_words(label.name), label.state


def _by_name(teams: Iterable[tuple[int, Label]]) -> dict[_Name, list[tuple[int, Label]]]:
    found = defaultdict(list)
    for program, label in teams:
        found[_name(label)].append((program, label))
    return found


class _Resolver:
    def __init__(
        self,
        spellings: Mapping[int, WrittenTeam],
        lines: Sequence[GameRow],
        listed: Sequence[tuple[int, Label]],
        other_seasons: Sequence[tuple[int, Label]],
    ) -> None:
        self.programs: dict[int, int] = {}
        self._spellings = spellings
        self._listed = listed
        self._listed_names = _by_name(listed)
        self._other_names = _by_name(other_seasons)
        self._established = {program for program, _ in (*listed, *other_seasons)}
        self._dates: dict[int, list[tuple[int, int]]] = defaultdict(list)  # day and opponent
        for line in lines:
            self._dates[line.away].append((line.ordinal, line.home))
            self._dates[line.home].append((line.ordinal, line.away))
        self._taken_by: dict[int, list[int]] = defaultdict(list)
        self._cities: dict[_Name, dict[tuple[str, ...], str]] = defaultdict(dict)
        for label in (spellings[spelling].label for spelling in self._dates):
            if label.city:
                self._cities[_name(label)][full_words(label.city)] = label.city

    def by_label(self, listed: Sequence[tuple[int, Label]]) -> None:
        """Take a label that a region table or the history file gives to a school this season."""
        exact: dict[tuple[str, str, str], int] = {}
        for program, label in listed:
            exact.setdefault(_folded(label), program)
        for spelling, label in self._open():
            if found := exact.get(_folded(label)):
                self._assign(spelling, found)

    def by_near_label(self, listed: Sequence[tuple[int, Label]]) -> None:
        """Take a label as that of the school most like it, if the two never both play."""
        schools: dict[str, list[tuple[int, Label]]] = defaultdict(list)
        for program, school in listed:
            schools[school.state].append((program, school))
        for spelling, label in self._open():
            several_games = len(self._dates[spelling]) > 1
            by_likeness = defaultdict(list)
            for program, school in schools[label.state]:
                if likeness := _likeness(label, school, several_games):
                    by_likeness[likeness].append(program)
            for likeness in sorted(by_likeness, reverse=True):
                if self._assign_if_one(spelling, by_likeness[likeness]):
                    break

    def by_place_taken(self, schedule: Iterable[GameRow]) -> None:
        """Take a new label as a listed team's, where it plays in that team's place."""
        labels: dict[int, list[Label]] = defaultdict(list)
        for program, label in self._listed:
            labels[program].append(label)
        expected: dict[int, set[tuple[int, int]]] = defaultdict(set)
        for game in schedule:
            expected[game.away].add((game.ordinal, game.home))
            expected[game.home].add((game.ordinal, game.away))
        for spelling, label in self._open():
            replaced = []
            for program, games in self._places(spelling, expected).items():
                names = [t.name for t in labels[program] if t.state in (label.state, UNKNOWN_STATE)]
                most_games = games >= 2 and 2 * games > len(self._dates[spelling])
                if any(most_games or alike(name, label.name) for name in names):
                    replaced.append(program)
            if not self._assign_if_one(spelling, replaced):
                self._assign_if_one(
                    spelling, self._fitting(label, self._listed_names[_name(label)])
                )

    def by_other_seasons(self) -> None:
        """Take the program that had the label in the nearest season."""
        for spelling, label in self._open():
            fitting = self._fitting(label, self._other_names[_name(label)])
            if program := next((each for each in fitting if self._is_free(each, spelling)), None):
                self._assign(spelling, program)

    def as_newcomers(self, ids: Iterator[int]) -> None:
        """Give the rest programs of their own, with the same ids as last time where possible."""
        schools: dict[tuple[_Name, tuple[str, ...]], list[int]] = defaultdict(list)
        for spelling, label in self._open():
            schools[_name(label), full_words(self._with_city(label).city)].append(spelling)
        for spellings in schools.values():
            earlier = (self._spellings[spelling].program for spelling in spellings)
            spare = (
                p for p in earlier if p and p not in self._established and not self._taken_by[p]
            )
            program = next(spare, None) or next(ids)
            for spelling in spellings:
                self._assign(spelling, program)

    def _open(self) -> list[tuple[int, Label]]:
        """List the spellings that have no program yet, in an order that no history affects."""
        labels = ((id, self._spellings[id].label) for id in self._dates if id not in self.programs)
        return sorted(labels, key=lambda each: (not each[1].city, str(each[1])))

    def _assign(self, spelling: int, program: int) -> None:
        self.programs[spelling] = program
        self._taken_by[program].append(spelling)

    def _assign_if_one(self, spelling: int, candidates: Iterable[int]) -> bool:
        """Assign the one candidate that is free to play the spelling's games. Says if there was."""
        free = {program for program in candidates if self._is_free(program, spelling)}
        if len(free) == 1:
            self._assign(spelling, min(free))
        return len(free) == 1

    def _with_city(self, label: Label) -> Label:
        """Give a bare name the city of the scoreboard's one school of that name and state."""
        cities = self._cities[_name(label)]
        return label._replace(city=min(cities.values())) if len(cities) == 1 else label

    def _fitting(self, label: Label, namesakes: Sequence[tuple[int, Label]]) -> list[int]:
        """List the namesakes of the same city, or the only one where a city is missing."""
        city = full_words(self._with_city(label).city)
        if same_city := [program for program, each in namesakes if full_words(each.city) == city]:
            return same_city
        programs = {program for program, _ in namesakes}
        bare = not city or not any(each.city for _, each in namesakes)
        lone = len(programs) == 1 and len(self._cities[_name(label)]) <= 1
        return list(programs) if bare and lone else []

    def _places(self, spelling: int, expected: Mapping[int, set[tuple[int, int]]]) -> Counter[int]:
        """Count, for each program, the games of its schedule that this spelling is playing."""
        places: Counter[int] = Counter()
        for day, opponent in self._dates[spelling]:
            program = self.programs.get(opponent) or self._spellings[opponent].program
            games = expected.get(program or 0, ())
            places.update({other for due, other in games if abs(due - day) <= SAME_WEEKEND})
        return places

    def _is_free(self, program: int, spelling: int) -> bool:
        """Say whether a program is in no other game on the weekends that a spelling plays."""
        return not any(
            abs(day - other_day) <= SAME_WEEKEND and opponent != other_opponent
            for other in self._taken_by[program]
            for other_day, other_opponent in self._dates[other]
            for day, opponent in self._dates[spelling]
        )
