"""Every word in the league's names, and the search from typed words to schools."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA, LCSseq

from pressbox.engine.names import words as vocabulary
from pressbox.engine.names.match import Hit, Match, NameRank, Way
from pressbox.engine.names.spelling import Spelling

MAX_WORDS = 12
_MAX_SPARE = 5
_MAX_LAYOUTS = 64  # text that repeats a word could otherwise be laid out in thousands of ways
_MOST_FOR_VAGUE = 40  # stray letters and padding that fit more schools than this name none
_SYNONYMS = (
    vocabulary.STATES
    | vocabulary.QUARTERS
    | vocabulary.COMPASS
    | vocabulary.ABBREVIATIONS
    | vocabulary.NICKNAMES
)


class _Step(NamedTuple):
    """A way to read the next one or two typed words."""

    length: int
    letters: str
    meanings: Mapping[str, Way]


class Lexicon:
    def __init__(self, spellings: Sequence[Spelling]) -> None:
        self.spellings = spellings
        self._holders: dict[str, list[int]] = {}
        self._pieces = [tuple(spelling.pieces()) for spelling in spellings]
        for number, pieces in enumerate(self._pieces):
            for piece, _ in pieces:
                self._holders.setdefault(piece, []).append(number)
        self._words = sorted({word for spelling in spellings for word in spelling.words})
        self._spelled: dict[str, list[str]] = {}  # by each of the first two letters
        for piece in self._holders:
            if len(piece) > 3 and piece.islower():
                for letter in set(piece[:2]):
                    self._spelled.setdefault(letter, []).append(piece)
        self._meanings = lru_cache(maxsize=4096)(self._find_meanings)

    def starting(self, letters: str) -> list[str]:
        """Return the words that begin with these letters."""
        return self._words[starting_with(self._words, letters)]

    def holding(self, pieces: Iterable[str]) -> set[int]:
        """Return the numbers of the spellings that have any of these pieces."""
        return set().union(*(self._holders[piece] for piece in pieces))

    def plain_meanings(self, typed: str) -> dict[str, Way]:
        """Return the pieces that a word stands for with nothing clipped or misspelled."""
        found = {
            typed.removesuffix("hs").upper(): Way.INITIALS,
            typed.upper(): Way.INITIALS,
            _SYNONYMS.get(typed, typed): Way.EXACT,
            typed: Way.EXACT,
        }
        return {piece: way for piece, way in found.items() if piece in self._holders}

    def matches(self, typed: Sequence[str]) -> list[Match]:
        """Return each program that accounts for every typed word, at its best fit, best first."""
        spare = [bool(_spare(word, last=True)) for word in typed]
        if len(typed) > MAX_WORDS or sum(spare) > _MAX_SPARE:
            return []
        steps = [self._steps(typed, place) for place in range(len(typed))]
        candidates = self._candidates(steps)
        if all(padding or len(word) < 3 for word, padding in zip(typed, spare, strict=True)):
            candidates = self._few(candidates, typed)
        best: dict[int, Match] = {}
        for match in self._unrivaled(sorted(candidates), steps):
            known = best.get(match.team.id)
            if known is None or (match.cost, not match.sure) < (known.cost, not known.sure):
                best[match.team.id] = match
        return sorted(best.values(), key=lambda match: match.cost)

    def _few(self, candidates: set[int], typed: Sequence[str]) -> set[int]:
        """Narrow a crowd to the playing schools and the teams with every word, if those are few."""
        if len(candidates) <= _MOST_FOR_VAGUE:
            return candidates
        schools = {
            number
            for number in candidates
            if self.spellings[number].rank is NameRank.SCHOOL and not self.spellings[number].former
        }
        if len(schools) > _MOST_FOR_VAGUE:
            return set()
        spelled = {number for number in candidates if {*typed} <= {*self.spellings[number].words}}
        return schools | spelled if len(spelled) <= _MOST_FOR_VAGUE else schools

    def _unrivaled(self, numbers: Sequence[int], steps: Sequence[list[_Step]]) -> list[Match]:
        """Return every fit, less former labels that a peer's present label fits as well."""
        present: list[Match] = []
        former: list[Match] = []
        for number in numbers:
            fits = former if self.spellings[number].former else present
            fits += self._fits(number, steps)
        rivals = {(match.rank, match.cost) for match in present if match.sure}
        return present + [
            match
            for match in former
            if not any(rank <= match.rank and cost <= match.cost for rank, cost in rivals)
        ]

    def _find_meanings(self, typed: str, after_saint: bool) -> dict[str, Way]:
        found: dict[str, Way] = {}
        if typed in ("st", "hs"):
            return self.plain_meanings(typed)
        vowels = sum(letter in "aeiou" for letter in typed[1:])
        if 2 + vowels <= len(typed) <= 6 and vowels <= 1:
            for word in self.starting(typed[0]):
                if word[-1] == typed[-1] and LCSseq.similarity(typed, word) == len(typed):
                    found[word] = Way.SQUEEZED
        if len(typed) >= 4:
            reach = 1 if len(typed) < 7 else 2
            # One slip leaves one of a word's first two letters among the first two typed.
            for pieces in (self._spelled.get(letter, []) for letter in set(typed[:2])):
                near = process.extract(
                    typed, pieces, scorer=OSA.distance, score_cutoff=reach, limit=None
                )
                found |= {piece: _slip(typed, piece, edits) for piece, edits, _ in near}
        # "Dayton North" is another school's name, not Northridge cut short.
        way = Way.STRETCH if typed in vocabulary.COMPASS.values() else Way.CLIPPED
        stem = typed.removesuffix("s") or typed if after_saint else typed  # "St. Ed's"
        found |= dict.fromkeys(self.starting(vocabulary.QUARTERS.get(typed, stem)), way)
        return found | self.plain_meanings(typed)

    def _steps(self, typed: Sequence[str], place: int) -> list[_Step]:
        word = typed[place]
        after_saint = place > 0 and typed[place - 1] in ("st", "saint")
        steps = [_Step(1, word, self._meanings(word, after_saint))]
        if place + 1 < len(typed):
            joined = word + typed[place + 1]
            meanings = self.plain_meanings(joined)
            if len(joined) > 2:  # "O-G" is a pair of initials, and "VA-SJ" two pairs
                meanings = {piece: way for piece, way in meanings.items() if way is Way.EXACT}
            steps.append(_Step(2, joined, meanings))
        return steps

    def _candidates(self, steps: Sequence[list[_Step]]) -> set[int]:
        """Return the spellings with a piece for each word that cannot be passed over."""
        needed: set[int] | None = None
        spare: set[int] = set()
        for place, own in enumerate(steps):
            before = steps[place - 1][1:] if place else []
            covering = [(place, step) for step in own] + [(place - 1, step) for step in before]
            holders = self.holding([piece for _, step in covering for piece in step.meanings])
            if any(_spare(step.letters, at + step.length == len(steps)) for at, step in covering):
                spare |= holders
            elif not (needed := holders if needed is None else needed & holders):
                break
        return spare if needed is None else needed

    def _fits(self, number: int, steps: Sequence[list[_Step]]) -> Iterator[Match]:
        spelling = self.spellings[number]
        layouts: list[list[tuple[int, tuple[Hit, ...]]]] = [[] for _ in range(len(steps) + 1)]
        layouts[0].append((0, ()))
        for place, choices in enumerate(steps):
            for length, letters, meanings in choices if layouts[place] else ():
                hits = [
                    Hit(letters, meanings[piece], slots)
                    for piece, slots in self._pieces[number]
                    if piece in meanings
                ]
                way = _spare(letters, last=place + length == len(steps))
                if way and _may_add(letters, spelling):
                    hits.append(Hit(letters, way, 0))
                layouts[place + length] += [
                    (taken | hit.slots, (*earlier, hit))
                    for taken, earlier in layouts[place][:_MAX_LAYOUTS]
                    for hit in hits
                    if not taken & hit.slots
                ]
        return filter(None, (spelling.judge(hits) for _, hits in layouts[-1][:_MAX_LAYOUTS]))


def starting_with(ordered: Sequence[str], letters: str) -> slice:
    """Find where the texts that begin with these letters lie in a sorted list."""
    return slice(bisect_left(ordered, letters), bisect_left(ordered, letters + "\U0010ffff"))


def _slip(typed: str, piece: str, edits: float) -> Way:
    """Class a near miss: one slip is a typo; more, or a new first letter, is a stretch."""
    if typed == piece + "s":  # the Browns are not Western Brown
        return Way.STRETCH
    if edits == 1 and sorted(typed) == sorted(piece):
        return Way.TYPO
    if edits > 1 and (typed[:2] != piece[:2] or typed.startswith(("north", "south"))):
        return Way.STRETCH
    shortest = (5 if typed[0] == piece[0] else 8) if edits == 1 else 11
    return Way.TYPO if max(len(typed), len(piece)) >= shortest else Way.STRETCH


def _spare(letters: str, last: bool) -> Way | None:
    if letters in vocabulary.PADDING:
        return Way.PADDING
    if letters in vocabulary.ADDITIONS or (last and letters in vocabulary.USUAL_MASCOTS):
        return Way.ADDITION
    return None


def _may_add(letters: str, spelling: Spelling) -> bool:
    if letters in vocabulary.USUAL_MASCOTS:
        return not spelling.mascot and not spelling.team.outside
    return not (letters in ("oh", "ohio") and spelling.team.outside)
