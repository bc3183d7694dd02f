"""One label of a school, laid out as numbered words, and how well typed words cover it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from pressbox.engine.labels import Label
from pressbox.engine.league import Team
from pressbox.engine.names.words import COMMON, OPTIONAL, full_words

# What a match pays for leaving words out. Costs within MARGIN of each other are a tie.
MARGIN = 5
_SHORTENED = 3  # "Hoban", "McKinley"
_TOWNS_OWN = 4  # "Massillon" for Massillon Washington
_PART_OF_TOWN = 6  # "Canton" for North Canton
_REORDERED = 7  # "Central Catholic" for Catholic Central
_PARTIAL = 15  # "Alder"; also a town or a mascot alone


class Standing(IntEnum):
    """Who is meant when a name fits several programs equally: the lowest."""

    SCHOOL = 0
    CLUB = 1
    OUTSIDER = 2
    DORMANT = 3
    DORMANT_OUTSIDER = 4


class Way(Enum):
    """How a typed word stands for a school's word."""

    EXACT = auto()
    PADDING = auto()  # "High School"
    ADDITION = auto()  # "Local", or a likely mascot
    INITIALS = auto()
    CLIPPED = auto()  # "Cath."
    SQUEEZED = auto()  # "Spfld"
    TYPO = auto()
    STRETCH = auto()  # enough to suggest a school or to settle a fixture, never to answer


COSTS = {
    Way.EXACT: 0,
    Way.PADDING: 0,
    Way.ADDITION: 6,
    Way.INITIALS: 10,
    Way.CLIPPED: 10,
    Way.SQUEEZED: 14,
    Way.TYPO: 14,
    Way.STRETCH: 24,
}


class Hit(NamedTuple):
    """A typed word laid over some of a spelling's words, which are the bits of `slots`."""

    typed: str
    way: Way
    slots: int


@dataclass(frozen=True, slots=True)
class Match:
    """A school that some text could mean."""

    team: Team
    standing: Standing
    cost: int  # 0 for the name in full; lower is better
    sure: bool  # good enough to answer with, if nothing else fits as well
    by_name: bool  # not by town or mascot alone
    by_town: bool  # the text is this school's town and no more
    misspelt: bool


class Spelling:
    """The words of a name, then its town, mascot and state, each with one bit."""

    __slots__ = (
        "bounds", "distinct", "mascot", "name", "needed", "standing", "team", "town",
        "town_in_name", "words",
    )  # fmt: skip

    def __init__(self, team: Team, label: Label, standing: Standing) -> None:
        self.team, self.standing = team, standing
        name, town, mascot = (full_words(text) for text in (label.name, label.city, team.mascot))
        self.words = (*name, *town, *mascot, *full_words(label.state))
        self.bounds = (len(name), len(name) + len(town))
        self.name = _run(0, len(name))
        self.town = _run(len(name), len(town))
        self.mascot = _run(len(name) + len(town), len(mascot))
        self.town_in_name = 0
        for start in range(len(name) - len(town) + 1):
            if name[start : start + len(town)] == town:
                self.town_in_name = _run(start, len(town))
        needed = distinct = 0
        for slot, word in enumerate(name):
            if word not in OPTIONAL and len(word) > 1:
                needed |= 1 << slot
                distinct |= (word not in COMMON) << slot
        self.needed, self.distinct = needed or self.name, distinct

    def pieces(self) -> Iterator[tuple[str, int]]:
        """What a typed word can stand for: a word, two run together, or INITIALS."""
        words, (name_end, town_end) = self.words, self.bounds
        for slot, word in enumerate(words):
            yield word, 1 << slot
        for first, end in ((0, name_end), (name_end, town_end)):
            for start in range(first, end - 1):
                yield words[start] + words[start + 1], _run(start, 2)
                for stop in range(start + 2, min(end, start + 6) + 1):
                    for letters in _initials(words[start:stop]):
                        yield letters, _run(start, stop - start)
        if name_end > 1 and self.town and not self.town_in_name:
            for letters in _initials(words[name_end:town_end] + words[:name_end]):
                yield letters, self.name | self.town

    def judge(self, hits: Sequence[Hit]) -> Match | None:
        """Price one way of laying every typed word over this spelling."""
        covered = cost = last = 0
        for hit in hits:
            cost += COSTS[hit.way]
            covered |= hit.slots
            if named := hit.slots & self.name:
                cost += _REORDERED * (named < last)
                last = named
        name, town, mascot = covered & self.name, covered & self.town, covered & self.mascot
        if mascot and mascot.bit_length() != self.mascot.bit_length():
            return None  # "Irish" will do for Fighting Irish, but "Fighting" will not
        ways = {hit.way for hit in hits if hit.slots}
        if town and town != self.town:
            if not name and not mascot:
                return None
            cost += _PART_OF_TOWN
        elif town:
            name |= self.town_in_name
        by_town = bool(self.town) and covered in (self.town, self.town_in_name or self.town)
        placed = bool(town or mascot or name & self.town_in_name)
        plain = ways <= {Way.EXACT}
        local = self.standing is Standing.SCHOOL
        missing = self.needed & ~name

        if name == self.name:
            sure = True
        elif name & self.needed and not missing & ~self.town_in_name:
            cost, sure = cost + _SHORTENED, not missing or plain or bool(name & self.distinct)
        elif mascot and (name or town):
            cost, sure = cost + _SHORTENED, Way.INITIALS not in ways
        elif by_town:
            own = self.town_in_name & 1 and self.distinct & ~self.town_in_name
            cost += _TOWNS_OWN if own else _PARTIAL
            sure = local and (plain or bool(own)) and Way.INITIALS not in ways
        elif name & self.needed:
            cost, sure = cost + _PARTIAL, (local or placed) and self._points_here(hits, placed)
        elif mascot:
            cost, sure = cost + _PARTIAL, local and plain
        else:
            return None
        return Match(
            self.team,
            self.standing,
            cost,
            sure and _enough(hits),
            by_name=bool(name),
            by_town=by_town and plain,
            misspelt=Way.TYPO in ways or Way.STRETCH in ways,
        )

    def _points_here(self, hits: Sequence[Hit], placed: bool) -> bool:
        """Whether part of the name is telling: "Alder" is, "Philadelphia" and "Valley" are not."""
        spelled = 0
        for hit in hits:
            if hit.way is Way.EXACT or (hit.way is Way.TYPO and len(hit.typed) >= 8):
                spelled |= hit.slots
        covered = sum(hit.slots for hit in hits) & self.name
        if covered & 1 and (placed or covered.bit_count() > 1):
            return len(hits) > 1
        return bool(spelled & self.distinct) and (placed or self.words[0] not in COMMON)


def _enough(hits: Sequence[Hit]) -> bool:
    """Whether enough was typed to rule out chance: "Wapak" and "St. X", but not "Wa"."""
    used = [hit for hit in hits if hit.slots]
    ways = {hit.way for hit in used}
    if Way.STRETCH in ways:
        return False
    if Way.EXACT in ways or ways == {Way.INITIALS}:
        return True
    letters = sum(len(hit.typed) for hit in used)
    return letters >= 5 and ways != {Way.SQUEEZED} and (len(used) == 1 or letters >= 6)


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
