"""What the Ohio sources have in common."""

import re
from collections.abc import Sequence

from pressbox.data.files import cells
from pressbox.engine.errors import BadInput, SourceError
from pressbox.engine.labels import Label, is_kind, parse_state

HOME_STATE = "OH"
MAX_LINE_LENGTH = 400
MAX_UNREAD = 20_000

_PLACEHOLDER = re.compile(r"tb[ad]|non[- ]?varsity( opponent)?|open( date)?|bye", re.IGNORECASE)
_SUFFIX = re.compile(r"(.*\S) ?[(\[]([^()\[\]]+)[)\]]")


def outside_state(state: str) -> str:
    """Return a label's state, which is empty in Ohio."""
    return "" if state in (HOME_STATE, "OHIO") else state


def split_state(name: str) -> tuple[str, str]:
    """Split `Highlands (KY)` into name and state. With no such suffix the state is empty."""
    found = _SUFFIX.fullmatch(name)
    if found and not is_kind(found[2]) and (state := parse_state(found[2])):
        return found[1], state
    return name, ""


def is_postal_code(state: str) -> bool:
    return len(state) == len(HOME_STATE)


def is_placeholder(label: Label) -> bool:
    return label.state == "TBD" or bool(_PLACEHOLDER.fullmatch(label.name))


def division_in(text: str) -> int | None:
    """Find the division in [IV:13], IV, (D-IV), Div. 4 and the like, if there is one."""
    found = re.search(r"(?<![\w:])(?:d(?:iv(?:ision)?)?)?([ivx]+|[0-9]+)\b", text.lower())
    try:
        return cells.division(found[1]) if found else None
    except BadInput:
        return None


def report(unread: list[str], row: Sequence[str], cause: object) -> None:
    """Add a file's row to the unread ones, or give up on the file if there are too many."""
    unread.append(f"{cause}: {','.join(row)}"[:MAX_LINE_LENGTH])
    if len(unread) > MAX_UNREAD:
        raise SourceError(f"over {MAX_UNREAD:,} rows are unreadable, such as {unread[0][:120]!r}")


def check_readable(read: int, unread: list[str]) -> None:
    """Refuse a page with more odd lines than good ones, since that means a new format."""
    if len(unread) > read:
        raise SourceError(
            f"{len(unread):,} of {read + len(unread):,} lines are unreadable, such as "
            f"{unread[0][:120]!r}; the format may have changed"
        )
