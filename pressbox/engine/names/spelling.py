"""One label of a school, laid out as numbered words, and how well typed words cover it."""

from collections.abc import Iterator, Sequence

from pressbox.engine.labels import Label
from pressbox.engine.league import Team
from pressbox.engine.names.match import COSTS, Hit, Match, NameRank, Way
from pressbox.engine.names.words import COMMON, OPTIONAL, PLACE_ENDINGS, full_words

# What a match pays for leaving words out.
_SHORTENED = 3  # "Hoban", "McKinley"
_TOWNS_OWN = 4  # "Massillon" for Massillon Washington
_PART_OF_TOWN = 6  # "Canton" for North Canton
_SCANT = 6  # "Ja" for Jackson, which should not rival JA
_REORDERED = 7  # "Central Catholic" for Catholic Central
_PARTIAL = 15  # "Alder"; also a town or a mascot alone


class Spelling:
    """The words of a name, then its town, mascot and state, each with one bit."""

    __slots__ = (
        "bounds", "distinct", "former", "mascot", "name", "name_in_town", "needed", "rank",
        "state", "team", "town", "town_in_name", "words",
    )  # fmt: skip

    def __init__(self, team: Team, label: Label, rank: NameRank) -> None:
        self.team = team
        self.rank = rank
        self.former = str(label) != team.label
        name = full_words(label.name)
        town = full_words(label.city)
        mascot = full_words(team.mascot)
        state = full_words(label.state)
        self.words = (*name, *town, *mascot, *state)
        self.bounds = (len(name), len(name) + len(town))
        self.name = _run(0, len(name))
        self.town = _run(len(name), len(town))
        self.mascot = _run(len(name) + len(town), len(mascot))
        self.state = _run(len(self.words) - len(state), len(state))
        self.name_in_town = self.name if town[: len(name)] == name else 0  # Bay (Bay Village)
        self.town_in_name = 0
        for start in range(len(name) - len(town) + 1):
            if name[start : start + len(town)] == town:
                self.town_in_name = _run(start, len(town))
        needed = 0
        distinct = 0
        for slot, word in enumerate(name):
            if word not in OPTIONAL and len(word) > 1:
                needed |= 1 << slot
                if word not in COMMON:
                    distinct |= 1 << slot
        self.needed = needed or self.name
        self.distinct = distinct

    def pieces(self) -> Iterator[tuple[str, int]]:
        """Yield what a typed word can stand for: a word, words run together, or INITIALS."""
        words = self.words
        (name_end, town_end) = self.bounds
        for slot, word in enumerate(words):
            yield word, 1 << slot
        for first, end in ((0, name_end), (name_end, town_end)):
            for start in range(first, end - 1):
                yield words[start] + words[start + 1], _run(start, 2)
                for stop in range(start + 2, min(end, start + 6) + 1):
                    for letters in _initials(words[start:stop]):
                        yield letters, _run(start, stop - start)
        if name_end > 1 and words[0] == "saint":
            yield f"st{words[1]}", _run(0, 2)
        if name_end > 2:
            yield "".join(words[:name_end]), self.name
        if self.town and not self.town_in_name:
            town_first = words[name_end:town_end] + words[:name_end]
            yield "".join(town_first), self.name | self.town
            for letters in _initials(town_first) if name_end > 1 else ():
                yield letters, self.name | self.town

    def judge(self, hits: Sequence[Hit]) -> Match | None:
        """Price one way of laying every typed word over this spelling."""
        covered = 0
        cost = 0
        last = 0
        for hit in hits:
            cost += COSTS[hit.way]
            covered |= hit.slots
            if named := hit.slots & self.name:
                cost += _REORDERED if named < last else 0
                last = named
        name = covered & self.name
        town = covered & self.town
        mascot = covered & self.mascot
        if mascot and mascot.bit_length() != self.mascot.bit_length():
            return None  # "Irish" will do for Fighting Irish, but "Fighting" will not
        if town and town != self.town:
            if not (name or mascot) or not self._tells_town(hits):
                return None
            cost += _PART_OF_TOWN
        elif town:
            name |= self.town_in_name or self.name_in_town
        by_town = bool(self.town) and covered in (self.town, self.town_in_name or self.town)
        verdict = self._coverage(hits, name, bool(town), bool(mascot), by_town)
        if verdict is None:
            return None
        ways = {hit.way for hit in hits if hit.slots}
        enough = self._enough([hit for hit in hits if hit.slots])
        return Match(
            self.team,
            self.rank,
            cost + verdict[0] + (0 if enough else _SCANT),
            sure=verdict[1] and enough,
            whole=name == self.name and ways == {Way.EXACT},
            by_name=bool(name),
            by_town=by_town and ways == {Way.EXACT},
            by_state=bool(covered & self.state) and ways == {Way.EXACT},
            plain=ways == {Way.EXACT},
            misspelled=Way.TYPO in ways or Way.STRETCH in ways,
        )

    def _coverage(
        self, hits: Sequence[Hit], name: int, town: bool, mascot: bool, by_town: bool
    ) -> tuple[int, bool] | None:
        """Return what the words left out cost, and whether the rest can be trusted."""
        ways = {hit.way for hit in hits if hit.slots}
        plain = ways == {Way.EXACT}
        local = self.rank is NameRank.SCHOOL
        missing = self.needed & ~name
        if name == self.name:
            return 0, True
        if not missing:
            return _SHORTENED, True
        if name & self.needed and missing == self.town_in_name & self.needed:
            telling = local or name.bit_count() > 1
            return _SHORTENED, telling and (plain or bool(name & self.distinct))
        if mascot and (name or town):
            return _SHORTENED, local and Way.INITIALS not in ways
        if by_town and self.town_in_name & 1 and self.distinct & ~self.town_in_name:
            return _TOWNS_OWN, local and Way.INITIALS not in ways
        if by_town or (mascot and not name):
            return _PARTIAL, local and plain and all(h.way is not Way.ADDITION for h in hits)
        if name & self.needed:
            placed = town or mascot or (self.town_in_name and not self.town_in_name & ~name)
            telling = local or placed or (plain and name.bit_count() > 1)
            return _PARTIAL, bool(telling) and self._points_here(hits, bool(placed))
        return None

    def _tells_town(self, hits: Sequence[Hit]) -> bool:
        """Say whether the telling part of the town was typed: "Canton", but not "North"."""
        return any(
            hit.slots & self.town
            and hit.way in (Way.EXACT, Way.CLIPPED)
            and self.words[hit.slots.bit_length() - 1] not in COMMON
            for hit in hits
        )

    def _points_here(self, hits: Sequence[Hit], placed: bool) -> bool:
        """Say whether the part of the name typed is telling: "Alder" is, and "Valley" is not."""
        spelled = 0
        for hit in hits:
            if hit.way is Way.EXACT or (hit.way is Way.TYPO and len(hit.typed) >= 8):
                spelled |= hit.slots
        covered = sum(hit.slots for hit in hits) & self.name
        if covered & 1 and (placed or covered.bit_count() > 1):
            return len(hits) > 1
        return bool(spelled & self.distinct) and (placed or self.words[0] not in COMMON)

    def _enough(self, used: Sequence[Hit]) -> bool:
        """Say whether enough was typed to rule out chance: "Wapak" and "St. X", but not "Wa"."""
        ways = {hit.way for hit in used}
        if Way.STRETCH in ways or ways == {Way.SQUEEZED}:
            return False
        if Way.EXACT in ways or ways == {Way.INITIALS}:
            return True
        if len(used) > 1:
            lengths = [len(hit.typed) for hit in used]
            return sum(lengths) >= 6 or max(lengths) >= 4
        typed, way, slots = used[0]
        if way is Way.CLIPPED:
            rest = self.words[slots.bit_length() - 1][len(typed) :]
            return len(typed) >= 5 and rest not in PLACE_ENDINGS
        return True


def _run(start: int, length: int) -> int:
    return ((1 << length) - 1) << start


def _initials(words: Sequence[str]) -> set[str]:
    plain = "".join(word[0] for word in words)
    forms = {plain}
    if "saint" in words:  # SVSM, STVSM, STVM and SVM
        lead = words[0] == "saint"
        rest = "".join(word[0] for word in words[1:] if word != "saint")
        forms |= {f"st{plain[1:]}", f"st{rest}", f"s{rest}"} if lead else set()
    return {form.upper() for form in forms if form.isalpha()}
