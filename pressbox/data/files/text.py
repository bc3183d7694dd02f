"""A file's bytes as text. A workbook's sheets come out as CSV."""

import math
from pathlib import Path, PurePath

from pressbox.data.files.limits import MAX_FILE_BYTES, too_large
from pressbox.data.files.workbook import sheets_as_csv
from pressbox.engine.errors import BadInput

SAVE_AS = "In your spreadsheet, save it as CSV UTF-8 and try again."
WORKBOOKS = (".xlsx", ".xlsm")
OTHER_WORKBOOKS = (".xls", ".xlsb", ".ods", ".numbers")

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def read_text(path: Path) -> str:
    """Read a text file, or the first sheet of a workbook."""
    return text_of(_read_bytes(path), path.name)


def text_of(data: bytes, file_name: str) -> str:
    """Return the text of a file's contents, or the first sheet of a workbook."""
    return next(iter(_sheets(data, file_name).values()))


def read_sheets(path: Path) -> dict[str, str]:
    """Read each sheet by its name. A text file is one sheet."""
    return _sheets(_read_bytes(path), path.name)


def decode(data: bytes) -> str:
    """Return the text of bytes in any of the encodings that Excel saves."""
    from charset_normalizer import from_bytes

    # Lists of names look like no language, so letters count for nothing: the first that fits wins.
    matches = from_bytes(
        data,
        cp_isolation=_ENCODINGS,
        threshold=math.inf,
        language_threshold=math.inf,
        preemptive_behaviour=False,
        enable_fallback=False,
    )
    if not matches:
        raise BadInput(f"The file is not text. {SAVE_AS}")
    text = str(min(matches, key=lambda match: _ENCODINGS.index(match.encoding)))
    if "\0" in text:
        raise BadInput(f"The file is not text: it holds NUL bytes. {SAVE_AS}")
    return text


def _sheets(data: bytes, file_name: str) -> dict[str, str]:
    if len(data) > MAX_FILE_BYTES:
        raise too_large()
    suffix = PurePath(file_name).suffix.lower()
    if suffix in OTHER_WORKBOOKS:
        raise BadInput(f"A {suffix} workbook cannot be read. Save it as .xlsx or CSV.")
    if suffix in WORKBOOKS:
        return sheets_as_csv(data) or {"": ""}
    return {"": decode(data)}


def _read_bytes(path: Path) -> bytes:
    if path.is_dir():
        raise BadInput(f"{path} is a folder. Name a file inside it.")
    try:
        with path.open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except FileNotFoundError:
        raise BadInput(f"There is no file {path}. Check the name and the folder.") from None
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from error
