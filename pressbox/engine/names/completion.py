"""Autocomplete: the schools that half-typed text could become."""

from collections.abc import Collection, Sequence

from rapidfuzz.distance import OSA

from pressbox.engine.league import Team
from pressbox.engine.names.lexicon import MAX_WORDS, Lexicon, starting_with
from pressbox.engine.names.words import ABBREVIATIONS, ADDITIONS, PADDING, USUAL_MASCOTS

_SPARE = PADDING | ADDITIONS | USUAL_MASCOTS


class Completer:
    """Works on sets of spelling numbers, which run by rank, present labels first."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._numbers: dict[int, list[int]] = {}
        self._names: list[str] = []
        for number, spelling in enumerate(lexicon.spellings):
            self._numbers.setdefault(spelling.team.id, []).append(number)
            self._names.append("".join(spelling.words[: spelling.bounds[0]]))
        self._by_name = sorted(range(len(self._names)), key=self._names.__getitem__)
        self._sorted_names = sorted(self._names)

    def complete(self, typed: Sequence[str], first: Collection[int], limit: int) -> list[Team]:
        """Return the teams that fit: those in `first`, then by rank, then by closeness."""
        spellings = self._lexicon.spellings
        if len(typed) > MAX_WORDS:
            return []
        beginnings = {"".join(typed), "".join(ABBREVIATIONS.get(word, word) for word in typed)}
        leading: set[int] = set()
        for letters in beginnings:
            leading.update(self._by_name[starting_with(self._sorted_names, letters)])
        found = leading | self._holding(typed, slips=False) or self._holding(typed, slips=True)
        whole = found & self._lexicon.holding(self._lexicon.plain_meanings("".join(typed)))
        own = {number for team in first for number in self._numbers.get(team, ())} & found
        shortlist = own.union(*(sorted(group)[: 2 * limit] for group in (whole, leading, found)))

        def order(number: int) -> tuple[int, ...]:
            exact = self._names[number] in beginnings
            closeness = (not exact, number not in whole, number not in leading)
            return (number not in own, spellings[number].rank, *closeness, number)

        return [spellings[number].team for number in sorted(shortlist, key=order)]

    def _holding(self, typed: Sequence[str], slips: bool) -> set[int]:
        """Return the spellings in which each typed word begins some word."""
        found: set[int] | None = None
        for word in [word for word in typed if word not in _SPARE] or typed:
            pieces = [*self._lexicon.starting(word), *self._lexicon.plain_meanings(word)]
            if slips and len(word) >= 3:
                pieces += self._nearly_starting(word)
            holders = self._lexicon.holding(pieces)
            found = holders if found is None else found & holders
            if not found:
                break
        return found or set()

    def _nearly_starting(self, typed: str) -> list[str]:
        sizes = (len(typed), len(typed) + 1, len(typed) - 1)
        return [
            word
            for word in self._lexicon.starting(typed[0])
            if (typed[1] in word[1:3] or typed[2] in word[1:3])
            and any(OSA.distance(typed, word[:size]) <= 1 for size in sizes)
        ]
