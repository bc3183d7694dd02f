"""What is wrong or odd in a file, told briefly."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from pressbox.data.files.table import Row, Table
from pressbox.engine.errors import BadInput

FAULTS_SHOWN = 8
EXAMPLES_SHOWN = 3

T = TypeVar("T")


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
    if faults:
        listed = "\n  ".join(faults[:FAULTS_SHOWN])
        more = f" (these are the first {FAULTS_SHOWN} faults)" * (len(faults) > FAULTS_SHOWN)
        raise BadInput(f"Nothing was imported. Mend the file and try again{more}:\n  {listed}")


def summary(what: str, cases: Sequence[str]) -> list[str]:
    """One warning for all cases of a kind, or none."""
    if not cases:
        return []
    more = len(cases) - EXAMPLES_SHOWN
    tail = f" and {more:,} more" if more > 0 else ""
    return [f"{what}: {'; '.join(cases[:EXAMPLES_SHOWN])}{tail}."]


def shown(cell: str) -> str:
    cell = cell.strip()
    return repr(cell if len(cell) <= 60 else f"{cell[:60]}…")
