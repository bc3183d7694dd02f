"""What the Ohio sources have in common."""

import re

from pressbox.data.files import cells
from pressbox.engine.errors import BadInput, SourceError
from pressbox.engine.labels import Label

HOME_STATE = "OH"
MAX_LINE_LENGTH = 400

_PLACEHOLDER = re.compile(r"tb[ad]|non[- ]?varsity( opponent)?|open( date)?|bye", re.IGNORECASE)


def outside_state(code: str) -> str:
    """A label's state: empty in Ohio."""
    code = code.strip().upper()
    return "" if code == HOME_STATE else code


def is_placeholder(label: Label) -> bool:
    return label.state == "TBD" or bool(_PLACEHOLDER.fullmatch(label.name))


def division_in(text: str) -> int | None:
    """From [IV:13], IV, (D-IV), Div. 4 and the like. None if the text holds no division."""
    found = re.search(r"(?<![\w:])(?:d(?:iv(?:ision)?)?)?([ivx]+|[0-9]+)\b", text.lower())
    try:
        return cells.division(found[1]) if found else None
    except BadInput:
        return None


def check_readable(read: int, unread: list[str]) -> None:
    """A few odd lines are reported. More odd lines than good ones mean a new format."""
    if len(unread) > read:
        raise SourceError(
            f"{len(unread):,} of {read + len(unread):,} lines are unreadable, such as "
            f"{unread[0][:120]!r}; the format may have changed"
        )
