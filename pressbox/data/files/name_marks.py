"""What people write around a team's name: ranks, records, footnotes, and `at` or `vs`."""

import re
from collections import Counter
from collections.abc import Collection

from pressbox.data.files.cells import plain, remembered
from pressbox.engine.league import Site

_RANK = r"(?:#|no\.? ?)\d{1,3}"
_RECORD = r"\d{1,3}-\d{1,3}(?:-\d{1,2})?"
_FOOTNOTE = r"[*†‡^]+"
_BEFORE = re.compile(
    rf"^(?:[(\[](?:{_RANK}|\d{{1,3}}|{_RECORD})[)\]]|{_RANK}\b[.:]?|\d{{1,2}}\)|{_FOOTNOTE}(?= )"
    r"|(?:at|vs\.?|versus|(?-i:v\.?)|@) |vs\.) ?",
    re.IGNORECASE,
)
_AFTER = re.compile(
    rf"(?: ?[(\[](?:{_RANK}|\d{{1,2}}|{_RECORD}(?:[,; ][^()]*)?)[)\]]|,? {_RECORD}"
    r"| (?:(?-i:at)|vs\.?|@))$",
    re.IGNORECASE,
)
_STARRED = re.compile(rf"^([^*†‡^]+?) ?{_FOOTNOTE}$")
# These also begin real names, such as 1. FC Köln and 29 Palms.
_DOUBTFUL = re.compile(r"^(?:\d{1,2}\.? |@|\*+)")
_AT = re.compile(r"(?:at |@)", re.IGNORECASE)
_VERSUS = re.compile(r"(?:vs[. ]|versus |(?-i:v\.?) )", re.IGNORECASE)
_SITE_LETTER = re.compile(r" ?\(([HAN])\)$", re.IGNORECASE)
_SITE_LETTERS = {"h": Site.HOME, "a": Site.AWAY, "n": Site.NEUTRAL}
_NO_TEAM = re.compile(
    r"bye(?: week)?|open(?: date| week)?|off(?: week)?|idle|no (?:game|opponent)"
    r"|(?:opponent |team )?(?:t\.?b\.?[adc]\.?|unknown|to be (?:determined|announced|decided"
    r"|confirmed))(?: opponent| team| school| ?\d+| \(.*\))?|non[- ]?varsity(?: opponent)?"
    r"|(?:winner|loser) (?:of |game|match).*|(?:game|match) ?#?\d+ (?:winner|loser)|\?+"
)


def bare_names(names: Collection[str]) -> dict[str, str]:
    """Map each of a file's names to itself without the marks around it."""
    bare = {name: _without_marks(name) for name in names}
    forms = Counter(_DOUBTFUL.sub("", name) for name in set(bare.values()))
    for name, text in bare.items():
        # A doubtful mark is one if the rest of the name also comes without it.
        if (rest := _DOUBTFUL.sub("", text)) and forms[rest] > 1:
            bare[name] = rest
    return bare


@remembered
def is_no_team(cell: str) -> bool:
    """Say whether a team's cell is blank, or holds a word such as BYE or TBD."""
    text = plain(_without_marks(plain(cell)))
    return not text or bool(_NO_TEAM.fullmatch(text))


@remembered
def split_site(cell: str) -> tuple[str, Site | None]:
    """Take `at`, `@` or `vs` off a name, and return the site that it gives the opponent."""
    text = " ".join(cell.split())
    if found := _AT.match(text):
        return text[found.end() :], Site.AWAY
    if found := _VERSUS.match(text):
        return text[found.end() :], Site.HOME
    if text.endswith((" at", " @")):
        return text.rpartition(" ")[0], Site.HOME
    return text, None


@remembered
def split_site_letter(cell: str) -> tuple[str, Site | None]:
    """Do as `split_site` does for an opponent on a team's own schedule, which may end in (A)."""
    text, site = split_site(cell)
    if found := _SITE_LETTER.search(text):
        return text[: found.start()], _SITE_LETTERS[found[1].lower()]
    return text, site


def _without_marks(name: str) -> str:
    for _ in range(4):  # as many as `vs #3 Alder (5-0)*` has
        shorter = _STARRED.sub(r"\1", _AFTER.sub("", _BEFORE.sub("", name)))
        if shorter in ("", name):
            break
        name = shorter
    return name
