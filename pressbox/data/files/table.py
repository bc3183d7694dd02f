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
from typing import NamedTuple

from pressbox.engine.errors import BadInput, PressboxError

MAX_FILE_BYTES = 50_000_000
MAX_ROWS = 500_000
MAX_COLUMNS = 500
MAX_LINE_LENGTH = 100_000
HEADER_SEARCH_ROWS = 30
SEPARATORS = ",;\t|"

_SAVE_AS = "In your spreadsheet, save it as CSV UTF-8 and try again."
_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods", ".numbers")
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
        """Less the row of totals that a spreadsheet often ends with."""
        last = [cell.strip(" :").lower() for row in self.rows[-1:] for cell in row.cells]
        totals = next(filter(None, last), "") in ("total", "totals", "grand total")
        return Table(self.header, self.rows[:-1]) if totals else self


def read_text(path: Path) -> str:
    if path.suffix.lower() in _WORKBOOKS:
        raise BadInput(f"{path} is a workbook, not a CSV file. {_SAVE_AS}")
    if path.is_dir():
        raise BadInput(f"{path} is a folder. Name a file inside it.")
    try:
        with path.open("rb") as file:
            return decode(file.read(MAX_FILE_BYTES + 1))
    except FileNotFoundError:
        raise BadInput(f"There is no file {path}. Check the name and the folder.") from None
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from error


def decode(data: bytes) -> str:
    if len(data) > MAX_FILE_BYTES:
        raise BadInput(f"The file is over the limit of {MAX_FILE_BYTES // 10**6} MB. Split it.")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise BadInput(f"The file is not UTF-8 text. {_SAVE_AS}") from None


def read_table(text: str, is_heading: Callable[[str], bool] = bool) -> Table:
    """The header and the rows below it, without title rows, empty rows or repeated headers.

    The header and the separator are those that yield the most cells that `is_heading` accepts.
    """
    if "\0" in text:
        raise BadInput(f"The file holds NUL bytes, so it is not plain text. {_SAVE_AS}")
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
    best, found = (0, 0), (SEPARATORS[0], 1)
    for separator in SEPARATORS:
        # The wrong separator trips over quotes; the right one's faults surface in the real read.
        with suppress(BadInput):
            for line, cells in islice(_rows(text, separator), HEADER_SEARCH_ROWS):
                headings = sum(map(is_heading, cells))
                if headings and (headings, -line) > best:
                    best, found = (headings, -line), (separator, line)
    return found


def _lines(text: str) -> Iterator[str]:
    for number, found in enumerate(_LINE.finditer(text), 1):
        if number > MAX_ROWS:
            raise BadInput(f"The file is over the limit of {MAX_ROWS:,} lines. Split it.")
        if len(line := found[0]) > MAX_LINE_LENGTH:
            raise BadInput(f"Line {number} is over the limit of {MAX_LINE_LENGTH:,} characters.")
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
            if len(cells) > MAX_COLUMNS:
                raise BadInput(f"Line {line} is over the limit of {MAX_COLUMNS} columns.")
            if "'" in joined:
                cells = [c[1:] if c[:1] == "'" and _FORMULA.match(c) else c for c in cells]
            if joined.strip():
                yield Row(line, tuple(map(sys.intern, cells)))
            line = reader.line_num + 1
    except csv.Error:
        raise BadInput(f'Line {line} opens a quotation mark (") and never closes it.') from None


def write_table(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> int:
    """Replace the file whole or not at all, and return the number of rows. None is a blank."""
    out = io.StringIO()
    plain, quoted = csv.writer(out), csv.writer(out, quoting=csv.QUOTE_ALL)
    count = -1
    for row in chain([header], rows):
        cells = [f"'{c}" if isinstance(c, str) and _FORMULA.match(c) else c for c in row]
        padded = any(isinstance(cell, str) and cell[:1] == " " for cell in cells)
        (quoted if padded else plain).writerow(cells)
        count += 1
    text = out.getvalue()
    # Excel needs the byte order mark to show accents; scripts are happier without it.
    _replace(path, text.encode("utf-8" if text.isascii() else "utf-8-sig"))
    return count


def _replace(path: Path, data: bytes) -> None:
    if path.suffix.lower() in _WORKBOOKS:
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
