"""Which program a label means, across seasons, spellings and sources."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache

from pressbox.engine.labels import Label

Mention = tuple[int, Label]  # a season, and a team as written


@lru_cache(maxsize=20_000)
def fold(text: str) -> str:
    """Even out case and punctuation, so that `St. Mary's` is `St Marys`."""
    return " ".join(re.sub(r"[.'’]", "", text.casefold()).replace("-", " ").split())


class KnownPrograms:
    """The known programs, and what identifying a batch of labels adds to them."""

    def __init__(
        self,
        labels: Iterable[tuple[int, Label]],
        source_ids: Mapping[str, int],
        seasons: Iterable[tuple[int, int, str, str]],  # a season, a program, its name and city
        next_id: int,
    ) -> None:
        self.new_programs: dict[int, str] = {}  # their states
        self.new_labels: list[tuple[int, str, str]] = []
        self.new_ids: dict[str, int] = {}
        self.twins: dict[int, int] = {}  # a program found to be another, and that other
        self.unclear: dict[Label, list[Label]] = {}
        self._next_id = next_id
        self._by_id = dict(source_ids)
        self._ids: dict[int, set[str]] = defaultdict(set)
        self._named: dict[tuple[str, str], dict[int, dict[str, Label]]] = defaultdict(dict)
        self._seasons: dict[int, set[int]] = defaultdict(set)
        self._labeled: dict[tuple[int, str, str], set[int]] = defaultdict(set)  # in these seasons
        for source_id, program in source_ids.items():
            self._ids[program].add(source_id)
        for program, label in labels:
            self._namesakes(label).setdefault(program, {})[fold(label.city)] = label
        for season, program, name, city in seasons:
            self._seasons[program].add(season)
            self._labeled[program, fold(name), fold(city)].add(season)

    def identify(self, mentions: Iterable[Mention]) -> dict[Mention, int]:
        """Find or create each mention's program."""
        # The fullest labels go first, so that the barer ones can find them.
        ordered = sorted(
            dict.fromkeys(mentions), key=lambda m: (not m[1].city, not m[1].source_id, m[0])
        )
        batch_ids = {label.source_id for _, label in ordered}
        cities: dict[tuple[str, str], set[str]] = defaultdict(set)
        for _, label in ordered:
            if label.city:
                cities[fold(label.name), label.state].add(fold(label.city))
        found = {}
        for season, label in ordered:
            lone_city = len(cities[fold(label.name), label.state]) == 1
            program = (
                self._by_source_id(label)
                or self._by_label(season, label, batch_ids)
                or self._by_name(season, label, lone_city)
                or self._create(label)
            )
            found[season, label] = self._note(program, season, label)
        return {mention: self.twins.get(program, program) for mention, program in found.items()}

    def namesakes(self, label: Label) -> list[int]:
        return list(self._namesakes(label))

    def _namesakes(self, label: Label) -> dict[int, dict[str, Label]]:
        return self._named[fold(label.name), label.state]

    def _exact(self, label: Label) -> list[int]:
        return [p for p, cities in self._namesakes(label).items() if fold(label.city) in cities]

    def _by_source_id(self, label: Label) -> int | None:
        program = self._by_id.get(label.source_id)
        if program and label.city:
            # The scoreboard may have shown this label before any table tied it to the id.
            for twin in self._exact(label):
                if not self._ids[twin]:
                    self.twins[twin] = program
                    del self._namesakes(label)[twin]
        return program

    def _by_label(self, season: int, label: Label, batch_ids: set[str]) -> int | None:
        def may_take_id(program: int) -> bool:
            """Two ids from one numbering are two schools, unless one season lists both as one."""
            ids = self._ids[program]
            other_numbering = all(id.isdigit() != label.source_id.isdigit() for id in ids)
            return not ids & batch_ids and (other_numbering or season in self._seasons[program])

        programs = [p for p in self._exact(label) if not label.source_id or may_take_id(p)]
        if len(programs) == 1:
            return programs[0]
        return min(programs, key=lambda p: self._distance(p, season, label), default=None)

    def _by_name(self, season: int, label: Label, lone_city: bool) -> int | None:
        """Find the one team of a label's name and state, where one of the two has no city."""
        namesakes = self._namesakes(label)
        if label.state:
            programs = list(namesakes)
        else:
            # In one file, `Central` and `Central (Wheeling)` are two teams.
            stored = [p for p in namesakes if p not in self.new_programs]
            programs = [p for p in stored if not (label.source_id and self._ids[p])]
            programs = [p for p in programs if season in self._seasons[p]] or programs
        if label.city:
            bare = len(programs) == 1 and set(namesakes[programs[0]]) == {""}
            return programs[0] if bare and lone_city else None
        if len(programs) > 1 and not label.state:
            self.unclear[label] = [next(iter(namesakes[p].values())) for p in programs]
        cities_known = len(programs) == 1 and set(namesakes[programs[0]]) != {""}
        return programs[0] if cities_known else None

    def _distance(self, program: int, season: int, label: Label) -> list[int]:
        """Count the years to a season in which it had this label, then to any of its seasons."""
        with_label = self._labeled[program, fold(label.name), fold(label.city)]
        return [
            min((abs(season - year) for year in years), default=9999)
            for years in (with_label, self._seasons[program])
        ]

    def _create(self, label: Label) -> int:
        program = self._next_id
        self._next_id += 1
        self.new_programs[program] = label.state
        return program

    def _note(self, program: int, season: int, label: Label) -> int:
        self._seasons[program].add(season)
        self._labeled[program, fold(label.name), fold(label.city)].add(season)
        cities = self._namesakes(label).setdefault(program, {})
        if fold(label.city) not in cities:
            cities[fold(label.city)] = label
            # A bare name is not kept beside a full one: a namesake may join the league later.
            if label.city or len(cities) == 1:
                self.new_labels.append((program, label.name, label.city))
        if label.source_id and label.source_id not in self._by_id:
            self._by_id[label.source_id] = program
            self.new_ids[label.source_id] = program
            self._ids[program].add(label.source_id)
        return program
