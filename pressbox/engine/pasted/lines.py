"""Splits pasted text into lines, and reads each as prose or as a row of the table above it."""

import re
from collections.abc import Iterator, Sequence

from pressbox.engine.errors import BadInput
from pressbox.engine.pasted.claims import Claim, Line, Unreadable
from pressbox.engine.pasted.prose import read_prose
from pressbox.engine.pasted.tables import PicksTable, read_header, split_cells

MAX_CHARACTERS = 100_000
MAX_LINES = 2_000
MAX_LINE_LENGTH = 600

_NEWLINE = re.compile(r"\r\n|[\r\n]")
_BLANK = re.compile(r"[\s,;|\"\ufeff\u200b]*")
_OPEN_CELL = re.compile(r'(?:^|[,;|\t])"[^"]*$')
_CLOSED_CELL = re.compile(r'[^"]*"(?:[,;|\t]|$)')


def read_lines(text: str) -> Iterator[Line]:
    """Read every line but the blank ones and a table's header."""
    if len(text) > MAX_CHARACTERS:
        raise BadInput(f"That is over {MAX_CHARACTERS:,} characters. Send one week at a time.")
    rows = _NEWLINE.split(text.rstrip().removeprefix("\ufeff"))
    if len(rows) > MAX_LINES:
        raise BadInput(f"That is over {MAX_LINES:,} lines. Send one week at a time.")
    numbered = _numbered(rows)
    table: PicksTable | None = None
    for place, (number, row) in enumerate(numbered):
        if len(row) > MAX_LINE_LENGTH:
            problem = Unreadable(f"The line is over {MAX_LINE_LENGTH} characters long.")
            yield Line(number, f"{row[:MAX_LINE_LENGTH]}…", (problem,))
            continue
        following = numbered[place + 1][1][:MAX_LINE_LENGTH] if place + 1 < len(numbered) else ""
        if header := read_header(row, following, in_table=table is not None):
            table = header
            continue
        claims = _claims(row, table) or (Unreadable("It does not read as a pick."),)
        yield Line(number, row.strip(), claims)


def _claims(row: str, table: PicksTable | None) -> tuple[Claim, ...]:
    if table and len(cells := split_cells(row, table.delimiter)) > 1:
        return tuple(table.read(cells))
    return tuple(read_prose(row))


def _numbered(rows: Sequence[str]) -> list[tuple[int, str]]:
    """Number the rows with text in them, rejoining a quoted cell that breaks across lines."""
    numbered: list[tuple[int, str]] = []
    for number, row in enumerate(rows, 1):
        if numbered and _CLOSED_CELL.match(row) and _OPEN_CELL.search(numbered[-1][1]):
            numbered[-1] = (numbered[-1][0], f"{numbered[-1][1]} {row}")
        elif not _BLANK.fullmatch(row):
            numbered.append((number, row))
    return numbered
