"""A games file's dates, each made whole from what the rest of its row and its file say."""

import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from zoneinfo import ZoneInfo

from pressbox.data.files import cells, dates
from pressbox.data.files.dates import DateStyle
from pressbox.data.files.faults import shown
from pressbox.data.files.headings import Columns, heading_key
from pressbox.data.files.table import Table
from pressbox.engine.errors import BadInput

_LEAP_YEAR = 2000  # stands in for a year that is not known yet
_JULY = 7  # a season that spans two years begins in this month or later


@dataclass(frozen=True)
class GameDates:
    cells: list[str]  # one for each row
    style: DateStyle
    kickoff_style: DateStyle


def read_dates(
    table: Table, columns: Columns, seasons: Sequence[str], day_first: bool | None, zone: ZoneInfo
) -> GameDates:
    """Work out how the file writes its dates. `seasons` holds each row's season as written."""
    written = columns.column(table.rows, "date")
    if "month" in columns.places:
        months = columns.column(table.rows, "month")
        written = list(map(_month_and_day, months, written))
        day_first = False
    lines = {cell: row.line for cell, row in zip(written[::-1], table.rows[::-1], strict=True)}
    partial = {cell: dates.with_year(cell, _LEAP_YEAR) for cell in lines if dates.lacks_year(cell)}
    if partial and not any(map(cells.plain, seasons)) and 2 * len(partial) > len(lines):
        first = min(partial, key=lines.__getitem__)
        raise BadInput(
            f"These dates have no year, such as {shown(first)} on line {lines[first]}. Add a season"
            " column, or give --season."
        )
    if day_first is None:
        day_first = dates.is_day_first(sorted((line, cell) for cell, line in lines.items()))

    def heading(field: str) -> str:
        return columns.cell(table.header, field)

    def style(field: str) -> DateStyle:
        in_utc = bool(re.search("utc|gmt", heading(field).lower()))
        midnights = dates.all_midnight(set(columns.column(table.rows, field)))
        return DateStyle(zone, day_first, in_utc, midnights)

    if partial:
        months_of = _months(partial, style("date"))
        by_calendar = heading_key(heading("season")) in ("year", "yr")
        written = _with_years(written, seasons, months_of, by_calendar)
    return GameDates(written, style("date"), style("kickoff"))


def _month_and_day(month: str, day: str) -> str:
    month, day = (cell.strip().removesuffix(".0") for cell in (month, day))
    return f"{month}/{day}" if month.isdigit() else f"{month} {day}"


def _months(partial: dict[str, str], style: DateStyle) -> dict[str, int]:
    months = {}
    for cell, whole in partial.items():
        with suppress(BadInput):  # raised again when its row is read
            months[cell] = dates.moment(whole, style)[0].month
    return months


def _with_years(
    written: Sequence[str], seasons: Sequence[str], months_of: dict[str, int], by_calendar: bool
) -> list[str]:
    """Give each date that lacks a year its season's, or the next one after New Year's Day."""
    months = defaultdict(list)
    for cell, season in zip(written, seasons, strict=True):
        if cell in months_of:
            months[season].append(months_of[cell])
    wintering = {
        season
        for season, own in months.items()
        if cells.spans_two_years(season) or _crosses_new_year(own, by_calendar)
    }

    def whole(cell: str, season: str) -> str:
        with suppress(BadInput):
            if cell in months_of and (year := cells.season(season)):
                is_next = season in wintering and months_of[cell] < _JULY
                return dates.with_year(cell, year + 1 if is_next else year)
        return cell

    return list(map(whole, written, seasons))


def _crosses_new_year(months: list[int], by_calendar: bool) -> bool:
    """Say whether a season with games in these months, in the file's order, lasts the winter."""
    if _JULY in months or (by_calendar and months[0] < _JULY):
        return False
    return min(months) <= 2 and max(months) >= 11
