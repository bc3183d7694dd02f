"""How a team is written: `Name (City)`, with ` [ST]` or ` [Country]` outside the league's state."""

import re
from typing import NamedTuple

UNKNOWN_STATE = "??"  # of a team that is outside the league's state, but nobody says where

_TAG = re.compile(r"\[([^\[\]]*)\]$")
_CITY = re.compile(r"\(([^()]*)\)$")
_KIND = re.compile(r"club|(.* )?co-?op", re.IGNORECASE)
_PLACE = re.compile(r"[^\W\d_](?:[^\W\d_]|[ .'&-]){1,39}")
_LONGEST_CODE = 4
_JOINING_WORDS = {"And", "Of", "The"}


class Label(NamedTuple):
    """A tuple, since a long history makes millions of look-ups by label."""

    name: str
    city: str = ""
    state: str = ""  # empty inside the league's own state
    source_id: str = ""  # the source's lasting id for the program, where it gives one

    def __str__(self) -> str:
        city = f" ({self.city})" if self.city else ""
        state = f" [{self.state}]" if self.state else ""
        return f"{self.name}{city}{state}"


def parse_label(text: str) -> Label:
    """Read what str() writes. The last brackets hold the city, unless they say club or co-op."""
    name = " ".join(text.split())
    city = ""
    state = ""
    if (found := _TAG.search(name)) and found.start() and (state := parse_state(found[1])):
        name = name[: found.start()].rstrip()
    if (found := _CITY.search(name)) and found.start() and not is_kind(found[1]):
        name = name[: found.start()].rstrip()
        city = found[1].strip()
    return Label(name, city, state)


def parse_state(text: str) -> str:
    """Return the one spelling of a state or country, `WV` or `South Korea`, whatever its case.

    The result is empty if the text cannot name a place.
    """
    text = " ".join(text.split())
    if text == UNKNOWN_STATE:
        return text
    if not _PLACE.fullmatch(text):
        return ""
    code = text.replace(".", "")
    if len(code) <= _LONGEST_CODE:
        return code.upper() if len(code) > 1 and code.isalpha() else ""
    first, *rest = text.title().split()
    return " ".join([first, *(word.lower() if word in _JOINING_WORDS else word for word in rest)])


def is_kind(text: str) -> bool:
    """Say whether bracketed text is a kind of team, such as `club`, and so part of its name."""
    return bool(_KIND.fullmatch(text))
