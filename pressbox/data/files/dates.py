"""Dates and kickoff times as people and spreadsheets write them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import NamedTuple
from zoneinfo import ZoneInfo

from dateutil import parser

from pressbox.data.files.cells import FIRST_YEAR, LAST_YEAR, plain, remembered
from pressbox.data.files.faults import shown
from pressbox.engine.errors import BadInput

MAX_DATE_LENGTH = 60

_TIME = re.compile(
    r"(?<![0-9:])(?P<hour>[0-9]{1,2})(?=:|(?:\.[0-9]{2})? ?[ap]\.?m\b)(?:[:.](?P<minute>[0-9]{2}))?"
    r"(?::[0-9]{2}(?:\.[0-9]+)?)? ?(?:(?P<half>[ap])\.?m?\.?)?"
    r" ?(?:(?P<offset>z|utc|gmt|[+-][0-9]{2}(?::?[0-9]{2})?)|(?P<zone>[ecmp])[sd]?t)?$"
)
_YEAR_FIRST = re.compile(r"([0-9]{4})[-/. ]{0,2}([0-9]{1,2})[-/. ]{0,2}([0-9]{1,2})\.?")
_YEAR_LAST = re.compile(r"(\d{1,2})[-/. ]{1,2}(\d{1,2})[-/. ]{1,2}(\d{4}|\d\d)\.?")
_DAY_AND_MONTH = re.compile(r"(\d\d?)[-/. ]{1,2}(\d\d?)(?:[-/. ]{1,2}(?:\d{4}|\d\d))?\.?")
_WEEKDAY = re.compile(r"\(?\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\b[.)]?")
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DAY = r"\d{1,2}(?:st|nd|rd|th)?"
_NO_YEAR = re.compile(rf"\d\d?[-/.]\d\d?\.?|{_MONTH}[- ]?{_DAY}|{_DAY}\.?[- ]?{_MONTH}")
_GAME_OF_DAY = re.compile(r" ?\(([12])\)$")
_ZONES = {
    "e": "America/New_York",
    "c": "America/Chicago",
    "m": "America/Denver",
    "p": "America/Los_Angeles",
}
_SERIAL = re.compile(r"[0-9]{5}(?:\.[0-9]+)?")
_SERIAL_ZERO = date(1899, 12, 30)
_LAST_SHORT_YEAR = 49  # 49 is 2049 and 50 is 1950


class DateStyle(NamedTuple):
    """How one column writes its dates and times."""

    zone: ZoneInfo  # the league's
    day_first: bool = False
    in_utc: bool = False  # its heading says so
    all_midnight: bool = False  # which is how a program writes a column of plain dates


def is_day_first(dates: Iterable[tuple[int, str]]) -> bool:
    """Decide from a whole file's (line, date) pairs whether 03/09/2025 is in September."""
    votes = 0
    decided = False
    doubt = ""
    for line, cell in dates:
        if found := _DAY_AND_MONTH.fullmatch(_split(cell)[0]):
            first, second = map(int, found.group(1, 2))
            if (first > 12) != (second > 12):
                votes += 1 if first > 12 else -1
                decided = True
            elif first != second and first <= 12 and not doubt:
                doubt = f"line {line}, {shown(cell)},"
    if doubt and not decided:
        raise BadInput(
            f"The date on {doubt} could have the day or the month first, and no other date "
            "settles it. Add --day-first or --month-first."
        )
    return votes > 0


def lacks_year(cell: str) -> bool:
    """Say whether a cell holds only a day and a month, with or without a time."""
    return bool(_NO_YEAR.fullmatch(_split(cell)[0]))


def with_year(cell: str, year: int) -> str:
    """Write a date that lacks its year again, with one."""
    text, clock = _split(cell)
    joint = " " if re.search("[a-z]", text) else "/"
    return f"{text.rstrip('.')}{joint}{year} {clock[0] if clock else ''}".strip()


def game_of_day(cell: str) -> str:
    """Return the number in a date such as `Apr 7 (2)`, which marks a doubleheader, or empty."""
    found = _GAME_OF_DAY.search(plain(cell))
    return found[1] if found else ""


def all_midnight(cells: Iterable[str]) -> bool:
    """Say whether every time in these cells is written as midnight."""
    clocks = (_split(cell)[1] for cell in cells)
    return not any(int(clock["hour"]) or int(clock["minute"] or 0) for clock in clocks if clock)


@remembered
def moment(cell: str, style: DateStyle) -> tuple[date, time | None]:
    """Read a date and any time beside it, on the league's clock."""
    text, clock = _split(cell)
    if not text:
        raise BadInput("the date is missing")
    if lacks_year(cell):
        raise BadInput(f"the date {shown(cell)} has no year")
    try:
        day, start = _on_league_clock(_day(text, style.day_first), clock, style)
    except (ValueError, ArithmeticError):
        order = " with the day first" if style.day_first else " with the month first"
        order = order if _YEAR_LAST.fullmatch(text) else ""
        raise BadInput(f"{shown(cell)} is not a real date{order}; write it as 2025-08-22") from None
    if not FIRST_YEAR <= day.year <= LAST_YEAR:
        raise BadInput(f"the date {shown(cell)} needs a year from {FIRST_YEAR} to {LAST_YEAR}")
    if _SERIAL.fullmatch(text) and (minutes := round(float(text) % 1 * 1440) % 1440):
        return day, time(*divmod(minutes, 60))
    return day, start


@remembered
def kickoff(cell: str, day: date, style: DateStyle) -> tuple[date, time | None]:
    """Read 19:00, 7pm, noon or a whole date and time. Another zone's time may change the day."""
    if not plain(cell):
        return day, None
    dated, clock = _split(cell)
    with suppress(BadInput):
        if dated:
            own_day, start = moment(cell, style)
            # A spreadsheet may put a bare time on a day of its own choosing.
            return own_day if start and abs((own_day - day).days) <= 1 else day, start
        if clock:
            own_day, start = moment(f"{day} {clock[0]}", style)
            return own_day, start or (None if style.all_midnight else time())
    raise BadInput(f"the kickoff {shown(cell)} is not a time; write it as 19:00 or 7pm")


def _on_league_clock(
    day: date, clock: re.Match[str] | None, style: DateStyle
) -> tuple[date, time | None]:
    if clock is None:
        return day, None
    start = _time(clock)
    zone = _written_zone(clock, style)
    if start == time() and (zone is None or style.all_midnight):
        return day, None
    if zone is None:
        return day, start
    local = datetime.combine(day, start, zone).astimezone(style.zone)
    return local.date(), local.time()


def _written_zone(clock: re.Match[str], style: DateStyle) -> tzinfo | None:
    if offset := clock["offset"]:
        return UTC if offset.isalpha() else time.fromisoformat(f"00:00{offset}").tzinfo
    if clock["zone"]:
        return ZoneInfo(_ZONES[clock["zone"]])
    return UTC if style.in_utc else None


@remembered
def _split(cell: str) -> tuple[str, re.Match[str] | None]:
    """Split a cell into its date and its time."""
    text = _GAME_OF_DAY.sub("", plain(cell)).replace("noon", "12pm")
    if len(text) > MAX_DATE_LENGTH:
        return "too long", None
    clock = _TIME.search(text)
    if clock:
        text = re.sub(r"(?:(?<=\d)t| at | @ ?)$", "", text[: clock.start()])
    return _WEEKDAY.sub("", text).strip(" ,"), clock


def _time(clock: re.Match[str]) -> time:
    hour = int(clock["hour"])
    minute = int(clock["minute"] or 0)
    if clock["half"] and hour <= 12:
        hour = hour % 12 + (12 if clock["half"] == "p" else 0)
    elif len(clock["hour"]) == 1 and 1 <= hour <= 8 and not clock["offset"]:
        hour += 12  # a bare 7:00 on a schedule is in the evening; 07:00 is not
    return time(hour, minute)


@remembered
def _day(text: str, day_first: bool) -> date:
    if _SERIAL.fullmatch(text):
        return _SERIAL_ZERO + timedelta(days=int(float(text)))
    if found := _YEAR_LAST.fullmatch(text):
        first, second, year = map(int, found.groups())
        day, month = (first, second) if day_first else (second, first)
        return date(_full_year(year) if len(found[3]) == 2 else year, month, day)
    if len(text) >= 8 and (found := _YEAR_FIRST.fullmatch(text)):
        return date(*map(int, found.groups()))
    # dateutil fills what is missing from a default, so two defaults expose a partial date.
    one, other = (
        parser.parse(
            text, _Years(), default=datetime.combine(default, time()), ignoretz=True
        ).date()
        for default in (date(2000, 1, 1), date(2004, 12, 31))
    )
    if one != other or not re.search("[a-z]{3}", text):
        raise ValueError(text)
    return one


def _full_year(short: int) -> int:
    return short + (2000 if short <= _LAST_SHORT_YEAR else 1900)


class _Years(parser.parserinfo):
    """Fixes the century of two-digit years, which dateutil moves with the computer's clock."""

    def convertyear(self, year: int, century_specified: bool = False) -> int:
        return year if century_specified or year >= 100 else _full_year(year)
