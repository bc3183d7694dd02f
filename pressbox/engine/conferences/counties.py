"""Counties: their one spelling, and the one that typed text means."""

import re
from collections import Counter
from collections.abc import Iterable

from pressbox.engine.errors import BadInput
from pressbox.engine.league import Team
from pressbox.engine.names.words import split_words

_MAX_TYPED = 100
_SUGGESTIONS = 3
_TYPO = 80  # the likeness, out of 100, at which a misspelling is taken for a county
_CLEAR_LEAD = 5  # over the next most alike
_RESEMBLES = 60
_SUFFIX = re.compile(r"(?:^| )(?:county|cnty|cty|co)(?:,? (?:oh|ohio))?$")
_FIRST_LETTER = re.compile(r"(?:^|(?<=[ -])|(?<=\bmc)|(?<=\bo'))\w")
_UNKNOWN = {"unknown", "null", "none", "n/a", "na", "tba", "tbd", "out of state"}


class UnknownCounty(BadInput):
    """The text fits no county, or more than one."""

    def __init__(self, typed: str, suggestions: Iterable[str]) -> None:
        self.suggestions = tuple(suggestions)
        advice = "Try the county's name alone."
        if self.suggestions:
            advice = f"Did you mean {' or '.join(self.suggestions)}?"
        super().__init__(f"No county matches “{typed.strip()[:_MAX_TYPED]}”. {advice}")


def county_name(text: str) -> str:
    """Return a county's one spelling, `Van Wert` for `VAN WERT CO.`, or nothing if it is none."""
    words = text.lower().replace("’", "'").replace(".", " ").split()
    name = _SUFFIX.sub("", " ".join(words)).strip(" ,")
    if name in _UNKNOWN or not name[:1].isalpha():
        return ""
    return _FIRST_LETTER.sub(lambda letter: letter[0].upper(), name)


def county_sizes(teams: Iterable[Team]) -> dict[str, int]:
    """Count each county's schools, in order of name."""
    return dict(sorted(Counter(team.county for team in teams if team.county).items()))


def resolve_county(text: str, counties: Iterable[str]) -> str:
    """Return the county that text names, begins or misspells, or raise BadInput."""
    by_letters = {_letters(county): county for county in counties}
    if not by_letters:
        raise BadInput(
            "No school has a county yet. They come with a sync of Ohio's scores, or from a county"
            " column in `pressbox import teams`."
        )
    typed = _letters(county_name(text[:_MAX_TYPED]))
    if typed in by_letters:
        return by_letters[typed]
    begun = [county for key, county in by_letters.items() if typed and key.startswith(typed)]
    alike = _alike(typed, by_letters)
    least = max(_TYPO, max(alike.values(), default=0) - _CLEAR_LEAD)
    typos = [county for county, likeness in alike.items() if likeness >= least]
    if len(fitting := begun or typos) == 1 and len(typed) > 3:
        return fitting[0]
    raise UnknownCounty(text, list(dict.fromkeys([*begun, *alike]))[:_SUGGESTIONS])


def suggest_counties(text: str, counties: Iterable[str], limit: int = 25) -> list[str]:
    """List counties for autocomplete: those that the text begins, or else those like it."""
    by_letters = {_letters(county): county for county in sorted(counties)}
    text = text[:_MAX_TYPED]
    typed = _letters(county_name(text) or text)
    begun = [county for key, county in by_letters.items() if key.startswith(typed)]
    return (begun or list(_alike(typed, by_letters)))[:limit]


def _letters(name: str) -> str:
    return "".join(split_words(name))


def _alike(typed: str, by_letters: dict[str, str]) -> dict[str, float]:
    """Return the counties that resemble some letters, the most alike first."""
    from rapidfuzz import fuzz, process

    found = process.extract(typed, list(by_letters), scorer=fuzz.ratio, score_cutoff=_RESEMBLES)
    return {by_letters[key]: likeness for key, likeness, _ in found}
