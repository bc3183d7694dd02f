"""A measurement, printed and kept for the comparison of releases."""

import gc
import json
import os
import re
from dataclasses import astuple, dataclass
from enum import StrEnum
from pathlib import Path

FILE_VARIABLE = "BENCHMARK_FIGURES"


class Headline(StrEnum):
    """A row of the comparison. Where several figures belong to one, it shows the worst."""

    FIRST_START = "First start"
    IMPORT = "Import of every season"
    PICKS = "1,000 picks at once, last confirmed"
    PAST_TEXT = "Slowest text command on a past season, p95"
    TEXT = "Slowest text command on this season, p95"
    AUTOCOMPLETE = "Autocomplete of a school, p95"
    PICTURE = "Slowest picture, first time, p95"
    CACHED_PICTURE = "Slowest picture, again, p95"
    BUTTON = "Slowest button or menu with no picture, p95"
    PREDICT = "A cold `pressbox predict`"
    RANK = "A cold `pressbox rank`"
    MEMORY = "Memory at rest, real process"
    FINAL = "Finals to fresh ratings, odds, clinches and races"


@dataclass(frozen=True)
class Figure:
    work: str
    value: float
    unit: str
    headline: str | None


def report(
    work: str, value: float, unit: str, target: float | None = None, under: Headline | None = None
) -> None:
    """Print a measurement and whether it meets its target, and keep it if a file is named."""
    verdict = (
        "" if target is None else f"target {target:g}  {'ok' if value <= target else 'MISSED'}"
    )
    print(f"  {work:58}{written(value, unit):>11}  {verdict}".rstrip(), flush=True)
    if name := os.environ.get(FILE_VARIABLE):
        with Path(name).open("a", encoding="utf-8") as file:
            print(json.dumps(astuple(Figure(work, value, unit, under))), file=file)


def written(value: float, unit: str) -> str:
    """Write a value with its unit."""
    digits = {"ms": 1, "MB": 0, "": 0}.get(unit, 2)
    return f"{value:.{digits}f} {unit}"


def read_figures(file: Path) -> list[Figure]:
    """Read the figures that a run kept."""
    return [Figure(*json.loads(line)) for line in file.read_text("utf-8").splitlines()]


def resident_megabytes() -> float:
    """Return the memory that this process holds. It works only on Linux."""
    gc.collect()
    found = re.search(r"VmRSS:\s+(\d+)", Path("/proc/self/status").read_text())
    return int(found[1]) / 1024 if found else float("nan")
