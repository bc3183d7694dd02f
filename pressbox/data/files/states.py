"""States and provinces, by postal code or by name."""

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
_BY_NAME = {place.strip()[3:].lower(): place.strip()[:2] for place in _PLACES.split(",")}
CODES = frozenset(_BY_NAME.values())


def state_code(cell: str) -> str:
    text = plain(cell).replace(".", "")
    code = _BY_NAME.get(text, text.upper())
    if code and not re.fullmatch(r"[A-Z]{2,4}", code):
        raise BadInput(f"{shown(cell)} is not a state; use its postal code, such as WV")
    return code
