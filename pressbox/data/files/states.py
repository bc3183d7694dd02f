"""States and provinces, by postal code, by name or as newspapers abbreviate them."""

import re

from pressbox.data.files.cells import plain
from pressbox.data.files.faults import shown
from pressbox.engine.errors import BadInput

_PLACES = """
AL Alabama, AK Alaska, AZ Arizona, AR Arkansas, CA California, CO Colorado, CT Connecticut,
DE Delaware, DC District of Columbia, FL Florida, GA Georgia, HI Hawaii, ID Idaho, IL Illinois,
IN Indiana, IA Iowa, KS Kansas, KY Kentucky, LA Louisiana, ME Maine, MD Maryland, MA Massachusetts,
MI Michigan, MN Minnesota, MS Mississippi, MO Missouri, MT Montana, NE Nebraska, NV Nevada,
NH New Hampshire, NJ New Jersey, NM New Mexico, NY New York, NC North Carolina, ND North Dakota,
OH Ohio, OK Oklahoma, OR Oregon, PA Pennsylvania, RI Rhode Island, SC South Carolina,
SD South Dakota, TN Tennessee, TX Texas, UT Utah, VT Vermont, VA Virginia, WA Washington,
WV West Virginia, WI Wisconsin, WY Wyoming, AB Alberta, BC British Columbia, MB Manitoba,
NB New Brunswick, NL Newfoundland, NS Nova Scotia, ON Ontario, PE Prince Edward Island, QC Quebec,
SK Saskatchewan, CN Canada, UK United Kingdom
"""
_NEWSPAPER = """
AL ala, AZ ariz, AR ark, CA calif, CA cal, CO colo, CT conn, DE del, FL fla, IL ill, IN ind, KS kan,
KS kans, MA mass, MI mich, MN minn, MS miss, MT mont, NE neb, NE nebr, NV nev, NM nmex, ND ndak,
OK okla, OR ore, OR oreg, PA penn, PA penna, SD sdak, TN tenn, TX tex, WA wash, WV wva, WI wis,
WI wisc, WY wyo, AB alta, ON ont, QC que, SK sask
"""


def _letters(text: str) -> str:
    return re.sub(r"[. ]", "", text.lower())


_ENTRIES = [entry.strip() for entry in f"{_PLACES},{_NEWSPAPER}".split(",")]
_BY_NAME = {_letters(entry[3:]): entry[:2] for entry in _ENTRIES}
_CODES = frozenset(_BY_NAME.values())
_SPELLED_OUT = {_letters(entry.strip()[3:]) for entry in _PLACES.split(",")}
# After a school's name, these are as often its town as its state.
_LIKELY_TOWNS = {"delaware", "nevada", "ontario", "oregon", "washington", "wyoming"}


def state_code(cell: str) -> str:
    """Read the postal code from a cell that holds a state, or is blank."""
    text = plain(cell).replace(".", "")
    code = _known_code(text) or text.upper()
    if code and not re.fullmatch(r"[A-Z]{2,4}", code):
        raise BadInput(f"{shown(cell)} is not a state; use its postal code, such as WV")
    return code


def tagged_state(text: str, towns_expected: bool) -> str:
    """Return the state that the text after a team's name means, or empty if it may be a town.

    Where towns are expected, Lakota (Kansas) is a school in Ohio.
    """
    towns = _SPELLED_OUT if towns_expected else _LIKELY_TOWNS
    return "" if _letters(text) in towns else _known_code(text)


def _known_code(text: str) -> str:
    letters = _letters(text)
    return letters.upper() if letters.upper() in _CODES else _BY_NAME.get(letters, "")
