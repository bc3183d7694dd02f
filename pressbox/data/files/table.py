"""CSV in and out, as spreadsheets save and open it."""

import csv
import io
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple, TypeVar

from pressbox.data.files import limits
from pressbox.data.files.text import OTHER_WORKBOOKS, SAVE_AS, WORKBOOKS, read_sheets
from pressbox.engine.errors import BadInput, PressboxError

HEADER_SEARCH_ROWS = 30
SEPARATORS = ",;\t|"

T = TypeVar("T")

_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
# Leading apostrophes count too, so that removing one always undoes the escape.
_FORMULA = re.compile(r"'*[=+\-@\t\r]")


class Row(NamedTuple):
    line: int
    cells: tuple[str, ...]


@dataclass(frozen=True)
class Table:
    header: Row
    rows: list[Row]  # each at least as wide as the header

    def without_totals(self) -> "Table":
        """Return the table without the row of totals that a spreadsheet often ends with."""
        last = [cell.strip(" :").lower() for row in self.rows[-1:] for cell in row.cells]
        totals = next(filter(None, last), "") in ("total", "totals", "grand total")
        return Table(self.header, self.rows[:-1]) if totals else self


def open_table(
    path: Path, is_heading: Callable[[str], bool], find_columns: Callable[[Table], T]
) -> tuple[Table, T, list[str]]:
    """Read the first sheet that `find_columns` accepts. Return it, its columns and any warning."""
    sheets = read_sheets(path)
    refusals = []
    for name, text in sheets.items():
        try:
            table = read_table(text, is_heading).without_totals()
            columns = find_columns(table)
        except BadInput as refusal:
            refusals.append(refusal)
            continue
        others = ", ".join(repr(other) for other in sheets if other != name)
        warning = f"Only the sheet {name!r} was read. To import {others}, save each as CSV."
        return table, columns, [warning] if others else []
    raise refusals[0]


def read_table(text: str, is_heading: Callable[[str], bool] = bool) -> Table:
    """Read the header and the rows below it, less titles, empty rows and repeated headers.

    The header and the separator are those that yield the most cells that `is_heading` accepts.
    """
    if "\0" in text:
        raise BadInput(f"The file holds NUL bytes, so it is not plain text. {SAVE_AS}")
    separator, header_line = _find_header(text, is_heading)
    rows = (row for row in _rows(text, separator) if row.line >= header_line)
    header = next(rows, None)
    if header is None:
        raise BadInput("The file is empty.")
    width = len(header.cells)
    body = [
        row if len(row.cells) >= width else Row(row.line, (row.cells + ("",) * width)[:width])
        for row in rows
        if row.cells != header.cells
    ]
    return Table(header, body)


def _find_header(text: str, is_heading: Callable[[str], bool]) -> tuple[str, int]:
    """Return the separator and the header's line."""
    best = (0, 0)
    found = (SEPARATORS[0], 1)
    for separator in SEPARATORS:
        # The wrong separator trips over quotes; the right one's faults surface in the real read.
        with suppress(BadInput):
            for line, cells in islice(_rows(text, separator), HEADER_SEARCH_ROWS):
                headings = sum(map(is_heading, cells))
                if headings and (headings, -line) > best:
                    best = (headings, -line)
                    found = (separator, line)
    return found


def _lines(text: str) -> Iterator[str]:
    for number, found in enumerate(_LINE.finditer(text), 1):
        if number > limits.MAX_ROWS:
            raise limits.too_many_lines()
        if len(line := found[0]) > limits.MAX_LINE_LENGTH:
            raise limits.line_too_long(number)
        yield line
    # A quote left open swallows this extra line, which is how _rows notices it.
    yield "\0"


def _rows(text: str, separator: str) -> Iterator[Row]:
    reader = csv.reader(_lines(text), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            joined = "".join(cells)
            if joined == "\0":
                return
            if joined.endswith("\0"):
                raise csv.Error
            if len(cells) > limits.MAX_COLUMNS:
                raise limits.too_many_columns(line)
            if "'" in joined:
                cells = [c[1:] if c[:1] == "'" and _FORMULA.match(c) else c for c in cells]
            if joined.strip():
                yield Row(line, tuple(map(sys.intern, cells)))
            line = reader.line_num + 1
    except csv.Error:
        raise BadInput(f'Line {line} opens a quotation mark (") and never closes it.') from None


def write_table(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> int:
    """Replace the file whole or not at all, and return the number of rows. None is a blank."""
    listed = list(rows)
    _replace(path, csv_bytes(header, listed))
    return len(listed)


def csv_bytes(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """Return a CSV file in which no cell can be taken for a formula."""
    out = io.StringIO()
    plain = csv.writer(out)
    quoted = csv.writer(out, quoting=csv.QUOTE_ALL)
    for row in chain([header], rows):
        cells = [f"'{c}" if isinstance(c, str) and _FORMULA.match(c) else c for c in row]
        padded = any(isinstance(cell, str) and cell[:1] == " " for cell in cells)
        (quoted if padded else plain).writerow(cells)
    text = out.getvalue()
    # Excel needs the byte order mark to show accents; scripts are happier without it.
    return text.encode("utf-8" if text.isascii() else "utf-8-sig")


def _replace(path: Path, data: bytes) -> None:
    if path.suffix.lower() in WORKBOOKS + OTHER_WORKBOOKS:
        raise BadInput(f"Exports are CSV files. Use the name {path.with_suffix('.csv')}.")
    if path.exists() and not path.is_file():
        raise BadInput(f"{path} is a folder or a device. Name a file to write.")
    if not path.parent.is_dir():
        raise BadInput(f"There is no folder {path.parent}. Create it or choose another.")
    target = path.resolve()
    draft = target.with_name(f".pressbox-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise PressboxError(f"Cannot write {path}: {error.strerror}.") from error
    finally:
        with suppress(OSError):
            draft.unlink()
