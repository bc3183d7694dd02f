"""What is wrong or odd in a file, told briefly."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import TypeVar

from pressbox.data.files.table import Row, Table
from pressbox.engine.errors import BadInput

FAULTS_SHOWN = 8
EXAMPLES_SHOWN = 3
TYPOS_SHOWN = 10  # each needs mending, so more of them are named

T = TypeVar("T")


class Oddities:
    """Collects what is odd about a file's rows, by kind."""

    def __init__(self) -> None:
        self._cases: defaultdict[str, list[str]] = defaultdict(list)
        self.count = 0

    def add(self, kind: str, line: int, detail: str = "") -> None:
        self.count += 1
        self._cases[kind].append(f"line {line}, {detail}" if detail else f"line {line}")

    def optional(self, line: int, read: Callable[..., T], cell: str, *details: object) -> T | None:
        """Read a cell that its row can do without. If it is unreadable, note that and give None."""
        if not cell:
            return None
        try:
            return read(cell, *details)
        except BadInput as fault:
            self.add("Cells that could not be read, and were left out", line, str(fault))
            return None

    def warnings(self) -> list[str]:
        return [warning for kind, cases in self._cases.items() for warning in summary(kind, cases)]


def read_each(table: Table, read: Callable[[int, Row], T]) -> list[T]:
    """Read every (index, row), or refuse the whole file and list its first bad rows."""
    width = len(table.header.cells)
    done: list[T] = []
    faults: list[str] = []
    for at, row in enumerate(table.rows):
        try:
            if len(row.cells) > width and "".join(row.cells[width:]).strip():
                raise BadInput("it has more cells than the header; quote a name with a comma in it")
            done.append(read(at, row))
        except BadInput as fault:
            faults.append(f"line {row.line}: {fault}")
            if len(faults) > FAULTS_SHOWN:
                break
    refuse(faults)
    return done


def refuse(faults: Sequence[str]) -> None:
    """Raise BadInput with the first few faults, if there are any."""
    if faults:
        listed = "\n  ".join(faults[:FAULTS_SHOWN])
        more = f" (these are the first {FAULTS_SHOWN} faults)" if faults[FAULTS_SHOWN:] else ""
        raise BadInput(f"Nothing was imported. Mend the file and try again{more}:\n  {listed}")


def summary(what: str, cases: Sequence[str], most: int = EXAMPLES_SHOWN) -> list[str]:
    """Return one warning for all cases of a kind, or none."""
    if not cases:
        return []
    more = len(cases) - most
    tail = f" and {more:,} more" if more > 0 else ""
    return [f"{what}: {'; '.join(cases[:most])}{tail}."]


def shown(cell: str) -> str:
    """Quote a cell for a message, cut short if it is long."""
    cell = cell.strip()
    return repr(cell if len(cell) <= 60 else f"{cell[:60]}…")
