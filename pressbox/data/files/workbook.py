"""An Excel workbook's sheets as CSV text, with each row on the line of its own number."""

import csv
import io
import warnings
import zipfile
from collections.abc import Iterable
from contextlib import closing
from datetime import datetime, time

from pressbox.data.files import limits
from pressbox.engine.errors import BadInput

UNPACKED_PER_BYTE = 50  # an ordinary workbook unpacks to about ten times its size
SMALL_UNPACKED = 2_000_000


def sheets_as_csv(data: bytes) -> dict[str, str]:
    """Return each visible sheet that holds anything, by its name."""
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles, which are not read
            return _read(data)
    except BadInput:
        raise
    except Exception as error:  # openpyxl has no error class of its own for a damaged file
        raise BadInput(
            "The workbook is damaged, has a password, or is not an Excel file. Save it again as"
            " .xlsx or CSV."
        ) from error


def _read(data: bytes) -> dict[str, str]:
    from openpyxl import load_workbook

    _check_unpacked_size(data)
    sheets = {}
    room = limits.MAX_FILE_BYTES
    with closing(load_workbook(io.BytesIO(data), read_only=True, data_only=True)) as book:
        for sheet in book.worksheets:
            if sheet.sheet_state != "visible":
                continue
            if (sheet.max_row or 0) > limits.MAX_ROWS:
                raise limits.too_many_lines()
            # Some programs state a size that leaves cells out.
            sheet.reset_dimensions()
            text = _as_csv(sheet.iter_rows(values_only=True), room)
            room -= len(text)
            if text.strip():
                sheets[sheet.title] = text
    return sheets


def _check_unpacked_size(data: bytes) -> None:
    """Refuse a workbook that is too large before any of it is unpacked."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        unpacked = sum(member.file_size for member in archive.infolist())
    limit = min(limits.MAX_FILE_BYTES, SMALL_UNPACKED + UNPACKED_PER_BYTE * len(data))
    if unpacked > limit:
        raise limits.too_large("Unpacked, the workbook", limit)


def _as_csv(rows: Iterable[tuple[object, ...]], room: int) -> str:
    out = io.StringIO()
    writer = csv.writer(out)
    for line, row in enumerate(rows, 1):
        if line > limits.MAX_ROWS:
            raise limits.too_many_lines()
        beyond = row[limits.MAX_COLUMNS :]
        if beyond.count(None) < len(beyond):
            raise limits.too_many_columns(line)
        writer.writerow(map(_as_text, row[: limits.MAX_COLUMNS]))
        if out.tell() > room:
            raise limits.too_large("The workbook's text")
    return out.getvalue()


def _as_text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    return " ".join(str(value).splitlines())
