"""Numbers, flags, divisions and colors as people write them. A fault is a BadInput."""

import re
import unicodedata
from functools import lru_cache

from pressbox.data.files.faults import shown
from pressbox.engine.errors import BadInput

MAX_SCORE = 300
MAX_WEEK = 60
MAX_OVERTIMES = 20
MAX_REGION = 99
FIRST_YEAR = 1850
LAST_YEAR = 2200
NUMERALS = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x")

_BLANKS = {"", "-", "--", "–", "—", "na", "n/a", "#n/a", "nan", "null", "none", "\\n", "***", "?"}
_UNDECIDED = {"tbd", "tba"}
_YES = {"1", "1.0", "y", "yes", "t", "true", "x", "✓"}
_NO = {"0", "0.0", "n", "no", "f", "false"}
_NUMBER = re.compile(r"[-+]?[0-9]{1,20}(?:\.[0-9]+|,[0-9]{1,2})?(?:e[-+]?[0-9]{1,2})?")
_SEASON = re.compile(r"(?:[a-z]+ )?(\d)[,. ]?(\d{3})( ?[-–/] ?\d\d|[-–/ ]*\d{4})?(?: [a-z]+)?")

remembered = lru_cache(maxsize=4096)


@remembered
def plain(cell: str) -> str:
    """Return a cell trimmed and in lower case, or empty if it is a way of writing "nothing"."""
    text = " ".join(unicodedata.normalize("NFKC", cell).lower().split()).removeprefix("'")
    return "" if text in _BLANKS or text in _UNDECIDED else text


@remembered
def whole(cell: str, what: str, low: int, high: int, prefix: str = "") -> int | None:
    """Read a whole number in a range, after an optional prefix pattern such as the word "week"."""
    if not (text := plain(cell)):
        return None
    text = re.sub(rf"^(?:{prefix})[ .#-]*", "", text) if prefix else text.replace("−", "-")
    number = float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None
    if number is None or not number.is_integer():
        cause = "is not a whole number"
    elif low <= number <= high:
        return int(number)
    else:
        cause = "is negative" if number < 0 else "is out of range"
    raise BadInput(f"the {what} {shown(cell)} {cause}; expected {low} to {high}")


def score(cell: str) -> int | None:
    return whole(cell, "score", 0, MAX_SCORE)


def week(cell: str) -> int | None:
    return whole(cell, "week", 0, MAX_WEEK, "week|wk|w")


def region(cell: str) -> int | None:
    return whole(cell, "region", 0, MAX_REGION, "region|reg|r") or None


@remembered
def season(cell: str) -> int | None:
    """Read a season's year. One that spans two years, such as 2025-26, goes by the first."""
    found = _SEASON.fullmatch(plain(cell))
    return whole(found[1] + found[2] if found else cell, "season", FIRST_YEAR, LAST_YEAR)


def spans_two_years(cell: str) -> bool:
    """Say whether a season is written as 2025-26 is."""
    found = _SEASON.fullmatch(plain(cell))
    return bool(found and found[3])


@remembered
def flag(cell: str, what: str) -> bool | None:
    if not (text := plain(cell)):
        return None
    if text in _YES or text.removesuffix("s") == what:
        return True
    if text in _NO:
        return False
    raise BadInput(f"{what} is {shown(cell)}; expected 1 or 0, yes or no")


@remembered
def overtime(cell: str) -> int:
    """Count the periods in 2, 2OT, OT2, OT or yes."""
    text = plain(cell)
    if text in _YES or text in ("ot", "so", "aet"):
        return 1
    if text in _NO:
        return 0
    return whole(text.removesuffix("ot"), "overtime", 0, MAX_OVERTIMES, "ot") or 0


@remembered
def division(cell: str) -> int | None:
    """Read a division from 3, III, D3, D-III or Division III."""
    text = re.sub(r"^(?:division|div|d)[ .-]*", "", plain(cell))
    if text in NUMERALS:
        return NUMERALS.index(text) + 1
    if plain(cell) in ("club", "ind", "independent"):
        return None
    try:
        return whole(text, "division", 0, len(NUMERALS)) or None
    except BadInput:
        expected = f"1 to {len(NUMERALS)}, as 3, III or D3"
        raise BadInput(f"the division is {shown(cell)}; expected {expected}") from None


@remembered
def color(cell: str) -> int | None:
    """Read a color from #RRGGBB or #RGB. Anything else is no color."""
    found = re.fullmatch(r"(?:#|0x)?([0-9a-f]{6})|#([0-9a-f]{3})", plain(cell))
    return int(found[1] or "".join(2 * digit for digit in found[2]), 16) if found else None
