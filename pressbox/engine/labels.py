"""How a team is written: `Name (City)`, with ` [ST]` outside the league's state."""

import re
from dataclasses import dataclass

_STATE = re.compile(r"\[([A-Za-z]{2,4})\]$")
_CITY = re.compile(r"\(([^()]*)\)$")
_KIND = re.compile(r"club|(.* )?co-?op", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Label:
    name: str
    city: str = ""
    state: str = ""  # empty inside the league's own state
    source_id: str = ""  # the source's lasting id for the program, where it gives one

    def __str__(self) -> str:
        city = f" ({self.city})" if self.city else ""
        state = f" [{self.state}]" if self.state else ""
        return f"{self.name}{city}{state}"


def parse_label(text: str) -> Label:
    """The inverse of str(). The last brackets hold the city, unless they say club or co-op."""
    name, city, state = " ".join(text.split()), "", ""
    if (found := _STATE.search(name)) and found.start():
        name, state = name[: found.start()].rstrip(), found[1].upper()
    if (found := _CITY.search(name)) and found.start() and not _KIND.fullmatch(found[1]):
        name, city = name[: found.start()].rstrip(), found[1].strip()
    return Label(name, city, state)
