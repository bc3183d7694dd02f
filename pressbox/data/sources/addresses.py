"""A source's address, with and without the credentials that a host may have put in it."""

import re
from urllib.parse import unquote

_PARTS = re.compile(
    r"(?P<scheme>\w+://)?(?:(?P<login>[^/]*)@)?(?P<place>[^?#]*)(?:[?#](?P<query>.*))?", re.DOTALL
)
_OWN_FIELDS = "teamID=", "year="  # what Pressbox itself asks a team page for


def public(url: str) -> str:
    """Return an address without its login, and without any query but Pressbox's own."""
    parts = _parts(url)
    own = "&".join(field for field in parts["query"].split("&") if field.startswith(_OWN_FIELDS))
    address = parts["scheme"] + parts["place"]
    return f"{address}?{own}" if own else address


def credentials(url: str) -> set[str]:
    """Return the user, the password and each value in the query, as written and as sent."""
    parts = _parts(url)
    values = [field.split("=", 1)[-1] for field in re.split("[&#]", parts["query"])]
    written = {*parts["login"].split(":", 1), *values} - {""}
    return written | {unquote(each) for each in written}


def _parts(url: str) -> dict[str, str]:
    """Split an address, even one that urllib would refuse: errors have to name those too."""
    found = _PARTS.match(url)
    assert found  # every part is optional
    return found.groupdict("")
