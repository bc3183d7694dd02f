"""Finding the period and the clock in a typed score: "4:10 3rd", "half", "F/2OT"."""

import re

from pressbox.engine.errors import BadInput
from pressbox.engine.live.game_time import HALFTIME, QUARTER_SECONDS, GameTime, Period

GAP = " | "  # stands where a phrase was taken out, so that the words around it stay apart

_COUNTS = {
    **dict.fromkeys(("1", "1st", "first", "one"), 1),
    **dict.fromkeys(("2", "2nd", "second", "two", "double"), 2),
    **dict.fromkeys(("3", "3rd", "third", "three", "triple"), 3),
    **dict.fromkeys(("4", "4th", "fourth", "four", "quadruple"), 4),
    **{str(number): number for number in range(5, 10)},
}
_NTH = r"(?:1st|2nd|3rd|4th|first|second|third|fourth)"
_QUARTER = r"(?:quarters?|qtrs?|qrtr?|qt|period|q)"
_ALONE = r"(?<![\w:])(?<!\d-)"  # before a number that is not the end of a score or a clock
_NOT_A_SCORE = r"(?!\s*-\s*\d|:?\d)"
_LEFT = r"(?:\s*(?:left|to go|to play|remaining|remains?|rem)\b)"
_ENDED = r"(?:end(?:\s+of)?|after|thru|through)\s+(?:the\s+)?"
_BEGUN = r"(?:start(?:ing)?(?:\s+of)?|beginning of|(?:going|heading|headed) (?:in)?to|entering)"
_HALF = r"(?:half\s*-?\s*time|half|ht|intermission)"


def _pattern(*choices: str) -> re.Pattern[str]:
    return re.compile("|".join(f"(?:{choice})" for choice in choices), re.IGNORECASE)


# These hold numbers that are neither a score nor the game's time.
_ASIDES = _pattern(
    rf"\b{_NTH}\s*(?:and|&)\s*(?:\d{{1,2}}{_NOT_A_SCORE}|goal|inches|long|short)\b",
    rf"\b{_NTH} down\b(?!\s*\d+\s*-)",
    r"\b\d{1,2}:\d\d\s*[ap]\.?m\b",
    r"\b\d{1,3}[ -]?(?:yds?|yards?|yarder)\b",
    rf"\b(?:on|at|inside|from) (?:the|their|own) \d{{1,2}}\b{_NOT_A_SCORE}",
    r"\b2(?:-?(?:pt|point)\b| (?:pt|point) (?=conv|try|play|attempt))|\bpick[ -]?6\b",
    rf"\b(?:week|wk|region)\s*\d{{1,2}}\b{_NOT_A_SCORE}",
)
_CLOCK = _pattern(
    rf"(?<![\d:])(?P<minutes>\d{{1,2}})[:.](?P<seconds>[0-5]\d)(?:\.\d)?(?!:?\d){_LEFT}?",
    rf"(?<![\w:)]):(?P<only_seconds>[0-5]\d)(?:\.\d)?(?!:?\d){_LEFT}?",
    rf"{_ALONE}(?P<whole_minutes>\d{{1,2}})\s*(?:minutes?|mins?|m)\b{_LEFT}?",
    rf"{_ALONE}(?P<whole_seconds>\d{{1,2}})\s*(?:seconds|secs?|s(?={_LEFT}))\b{_LEFT}?",
    rf"\b(?P<a_minute>a min(?:ute)?){_LEFT}",
)
_BARE_MINUTES = _pattern(rf"{_ALONE}(\d{{1,2}}){_LEFT}")
_OVERTIME = _pattern(
    rf"{_ALONE}([1-9])-?ot\b",
    r"\bot([1-9])\b",
    rf"\b({_NTH}|double|triple|quadruple)[ -](?:ot|overtime)\b",
    r"(?:\bin |\()([1-9]) (?:ots?|overtimes?)\b",
    r"\b(?:end of regulation|overtime|ot|o\.t)\b",
)
# A lone F is a final only where it cannot be an initial, as in John F Kennedy.
_FINAL = _pattern(
    r"\b(?:final(?: score)?|finals|fnl|game over|ball ?game|full ?time)\b",
    r"\b(?:it['’]?s (?:all )?over|end of (?:the )?game)\b",
    r"(?:^|(?<=[\d|]))\W*f\b(?!['’])",
    r"(?<=[\s(])(?:f|ft|fin)\W*$",
)
_SECOND_HALF_BEGINS = _pattern(rf"\b{_BEGUN} (?:the )?(?:2nd|second) half\b")
_HALFTIME = _pattern(
    rf"\b{_ENDED}(?:1st|first) half\b", rf"(?<!1st )(?<!first )(?<!2nd )(?<!second )\b{_HALF}\b"
)
_BEFORE_HALFTIME = _pattern(rf"\b(?:before|until|till?) (?:the )?{_HALF}\b")
_EITHER_HALF = _pattern(rf"\b{_NTH} half\b")
_QUARTER_ENDS = _pattern(
    rf"\b{_ENDED}(?:q|{_QUARTER} )?({_NTH}|[1-4]|one|two|three){_NOT_A_SCORE}(?:\s*{_QUARTER})?\b",
    r"\be(?:nd|oq?)?q?([1-4])\b",
    rf"\b({_NTH})(?:\s*{_QUARTER})? (?:ends|ended|over)\b(?=\s*(?:$|[,.:|]))",
)
_QUARTER_BEGINS = _pattern(
    rf"\b{_BEGUN} (?:the )?q?({_NTH}|[1-4]){_NOT_A_SCORE}(?:\s*{_QUARTER})?\b"
)
_IN_QUARTER = _pattern(
    rf"\b({_NTH})(?:\s*{_QUARTER})?\b",
    r"\bq([1-4])\b",
    rf"{_ALONE}([1-4]){_QUARTER}\b",
    rf"\b{_QUARTER} ([1-4])\b{_NOT_A_SCORE}",
    rf"{_ALONE}([1-4]) {_QUARTER}\b(?! [1-4]\b)",
)
_ROUGHLY = _pattern(r"\b(early|late)\b(?= (?:in )?(?:the )?\s*\|)", r"\|[\s,]*(early|late)\b")
_ROUGH_SECONDS = {"early": 10 * 60, "late": 2 * 60}
_GAME_CLOCK = _pattern(r"\bin (?:the game|regulation)\b")


class _Text:
    """Text from which phrases are taken out as they are understood."""

    def __init__(self, text: str) -> None:
        self.rest = text

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """Remove the first phrase that fits, and return it."""
        found = pattern.search(self.rest)
        if found:
            self.rest = f"{self.rest[: found.start()]}{GAP}{self.rest[found.end() :]}"
        return found

    def take_count(self, pattern: re.Pattern[str]) -> int:
        """Remove a phrase and return its number: 1 if it has none, and 0 with no such phrase."""
        found = self.take(pattern)
        if found is None:
            return 0
        return _COUNTS[found[found.lastindex].casefold()] if found.lastindex else 1


def split_time(typed: str) -> tuple[GameTime, str]:
    """Return the time that some text gives, perhaps with no period, and the rest of the text."""
    text = _Text(_ASIDES.sub(GAP, typed))
    seconds = _clock(text)
    overtimes = text.take_count(_OVERTIME)
    is_final = text.take(_FINAL)
    quarter = _quarter(text, seconds)
    if is_final:
        return GameTime(Period.FINAL, None, overtimes), text.rest
    if overtimes:
        return GameTime(Period.OVERTIME, None, overtimes), text.rest
    return quarter, text.rest


def read_time(typed: str) -> GameTime:
    """Return the time in text that holds no score, where a bare 3 is the third quarter."""
    time, rest = split_time(re.sub(r"(?<![\w:.])([1-4])(?=\s*$|,? \d*:)", r"q\1", typed))
    if time.period is Period.UNSTATED and re.search(r"\d", rest):
        raise BadInput(f"“{typed}” is not a quarter. Try “4:10 3rd”, “half”, “OT” or “final”.")
    return time


def _clock(text: _Text) -> int | None:
    """Take out the clock, and return the seconds that it shows."""
    if found := text.take(_CLOCK):
        minutes = 1 if found["a_minute"] else int(found["minutes"] or found["whole_minutes"] or 0)
        part = found["seconds"] or found["only_seconds"] or found["whole_seconds"] or 0
        seconds = 60 * minutes + int(part)
    elif found := text.take(_BARE_MINUTES):
        seconds = 60 * int(found[1])
    else:
        return None
    if seconds > QUARTER_SECONDS:
        raise BadInput(f"A quarter lasts 12 minutes, so “{found[0].strip()}” cannot be the clock.")
    return seconds


def _quarter(text: _Text, seconds: int | None) -> GameTime:
    """Take out the quarter, and return it with the clock."""
    if text.take(_SECOND_HALF_BEGINS):
        return GameTime(Period.THIRD, QUARTER_SECONDS)
    if text.take(_BEFORE_HALFTIME):
        return GameTime(Period.SECOND, seconds)
    if text.take(_HALFTIME):
        return GameTime(Period.SECOND, seconds) if seconds else HALFTIME
    half = text.take(_EITHER_HALF)
    if quarter := text.take_count(_QUARTER_ENDS):
        return GameTime(Period(quarter), 0)
    if quarter := text.take_count(_QUARTER_BEGINS):
        return GameTime(Period(quarter), QUARTER_SECONDS)
    if quarter := text.take_count(_IN_QUARTER):
        if (roughly := text.take(_ROUGHLY)) and seconds is None:
            seconds = _ROUGH_SECONDS[(roughly[1] or roughly[2]).casefold()]
        return GameTime(Period(quarter), seconds)
    if seconds is not None and half and half[0][0] in "1fF":
        return GameTime(Period.SECOND, seconds)
    if seconds is not None and (half or text.take(_GAME_CLOCK)):
        return GameTime(Period.FOURTH, seconds)
    return GameTime(Period.UNSTATED, seconds)
