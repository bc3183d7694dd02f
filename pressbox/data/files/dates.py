"""Dates and kickoff times as people and spreadsheets write them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from dateutil import parser

from pressbox.data.files.cells import FIRST_YEAR, LAST_YEAR, plain, remembered
from pressbox.data.files.faults import shown
from pressbox.engine.errors import BadInput

MAX_DATE_LENGTH = 60

_TIME = re.compile(
    r"(?<![0-9:])(?P<hour>[0-9]{1,2})(?=:|(?:\.[0-9]{2})? ?[ap]\.?m\b)(?:[:.](?P<minute>[0-9]{2}))?"
    r"(?::[0-9]{2}(?:\.[0-9]+)?)? ?(?:(?P<half>[ap])\.?m?\.?)?"
    r" ?(?:(?P<offset>z|utc|gmt|[+-][0-9]{2}(?::?[0-9]{2})?)|[ecmp][sd]?t)?$"
)
_YEAR_FIRST = re.compile(r"([0-9]{4})[-/. ]{0,2}([0-9]{1,2})[-/. ]{0,2}([0-9]{1,2})\.?")
_YEAR_LAST = re.compile(r"(\d{1,2})[-/. ]{1,2}(\d{1,2})[-/. ]{1,2}(\d{4}|\d\d)\.?")
_WEEKDAY = re.compile(r"\(?\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\b[.)]?")
_SERIAL = re.compile(r"[0-9]{5}(?:\.[0-9]+)?")
_SERIAL_ZERO = date(1899, 12, 30)
_LAST_SHORT_YEAR = 49  # 49 is 2049 and 50 is 1950


def is_day_first(dates: Iterable[tuple[int, str]]) -> bool:
    """Decide from a whole file's (line, date) pairs whether 03/09/2025 is in September."""
    votes = 0
    decided = False
    doubt = ""
    for line, cell in dates:
        if found := _YEAR_LAST.fullmatch(_split(cell)[0]):
            first, second = int(found[1]), int(found[2])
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


@remembered
def moment(cell: str, day_first: bool, zone: ZoneInfo) -> tuple[date, time | None]:
    """A date and any time beside it. Midnight is how spreadsheets write "no time"."""
    text, clock = _split(cell)
    if not text:
        raise BadInput("the date is missing")
    try:
        day, kickoff = _day(text, day_first), _time(clock) if clock else None
        if clock and clock["offset"] and kickoff:
            offset = "Z" if clock["offset"].isalpha() else clock["offset"]
            local = datetime.fromisoformat(f"{day}T{kickoff}{offset}").astimezone(zone)
            day, kickoff = local.date(), local.time()
    except (ValueError, ArithmeticError):
        order = " with the day first" if day_first else " with the month first"
        order = order if _YEAR_LAST.fullmatch(text) else ""
        raise BadInput(f"{shown(cell)} is not a real date{order}; write it as 2025-08-22") from None
    if not FIRST_YEAR <= day.year <= LAST_YEAR:
        raise BadInput(f"the date {shown(cell)} needs a year from {FIRST_YEAR} to {LAST_YEAR}")
    if _SERIAL.fullmatch(text) and (minutes := round(float(text) % 1 * 1440) % 1440):
        return day, time(*divmod(minutes, 60))
    return day, kickoff


@remembered
def kickoff(cell: str, day: date, day_first: bool, zone: ZoneInfo) -> time | None:
    """From 19:00, 7pm, 7:30 PM, noon, or a whole date and time."""
    if not plain(cell):
        return None
    dated, clock = _split(cell)
    with suppress(BadInput):
        if dated:
            return moment(cell, day_first, zone)[1]
        if clock:
            return moment(f"{day} {clock[0]}", day_first, zone)[1] or time()
    raise BadInput(f"the kickoff {shown(cell)} is not a time; write it as 19:00 or 7pm")


@remembered
def _split(cell: str) -> tuple[str, re.Match[str] | None]:
    text = plain(cell).replace("noon", "12pm")
    if len(text) > MAX_DATE_LENGTH:
        return "too long", None
    clock = _TIME.search(text)
    if clock:
        text = re.sub(r"(?:(?<=\d)t| at | @ ?)$", "", text[: clock.start()])
    return _WEEKDAY.sub("", text).strip(" ,"), clock


def _time(clock: re.Match[str]) -> time | None:
    hour, minute = int(clock["hour"]), int(clock["minute"] or 0)
    if clock["half"] and hour <= 12:
        hour = hour % 12 + 12 * (clock["half"] == "p")
    elif len(clock["hour"]) == 1 and 1 <= hour <= 8 and not clock["offset"]:
        hour += 12  # a bare 7:00 on a schedule is in the evening; 07:00 is not
    return time(hour, minute) if hour or minute else None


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
    """dateutil's own rule for two-digit years moves with the computer's clock."""

    def convertyear(self, year: int, century_specified: bool = False) -> int:
        return year if century_specified or year >= 100 else _full_year(year)
