"""How large a file may be, and the refusals of one that is larger."""

from pressbox.engine.errors import BadInput

MAX_FILE_BYTES = 50_000_000
MAX_ROWS = 500_000
MAX_COLUMNS = 500
MAX_LINE_LENGTH = 100_000


def too_large(what: str = "The file", limit: int = MAX_FILE_BYTES) -> BadInput:
    return BadInput(f"{what} is over the limit of {limit // 10**6} MB. Split it.")


def too_many_lines() -> BadInput:
    return BadInput(f"The file is over the limit of {MAX_ROWS:,} lines. Split it.")


def too_many_columns(line: int) -> BadInput:
    return BadInput(f"Line {line} is over the limit of {MAX_COLUMNS} columns.")


def line_too_long(line: int) -> BadInput:
    return BadInput(f"Line {line} is over the limit of {MAX_LINE_LENGTH:,} characters.")
