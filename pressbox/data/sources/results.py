"""What a scoreboard writes where the scores go: numbers, `Win` and `Loss`, or a word."""

import re
from dataclasses import dataclass

from pressbox.data.files.cells import MAX_SCORE
from pressbox.engine.league import Status

_CANCELED = r"cancel(?:l?ed|l?ation)?|canc|cncl|cxl|called off|no contest|no game"
_UNFINISHED = (
    r"ppd|ppnd|postponed?|susp|suspended|delay(?:ed)?|resched(?:uled)?|moved|halted|abandoned"
)
_UNREPORTED = r"tb[ad]|n/a|no report|not reported|no score"
CALLED_OFF = f"{_CANCELED}|{_UNFINISHED}"  # a pattern for the words that can only be a note

_NO_SCORE = r"[*?_–—-]+"
_WON = r"win|won|w"
_LOST = r"loss|lost|l"
_FORFEIT = r"forfeit(?:ed)?|forf|fft?"
_OVERTIME = re.compile(r"\b(?:ot ?(\d)?|(\d) ?ot)\b")
_SIDE = re.compile(rf"(?:(?P<mark>\d+|{_NO_SCORE}|{_WON}|{_LOST})(?: |$))?(?P<note>.*)")


@dataclass(frozen=True, slots=True)
class ListedResult:
    status: Status
    away_score: int | None = None
    home_score: int | None = None
    overtime: int = 0


def parse_result(after_away: str, after_home: str) -> ListedResult:
    """Read the text that follows each team. Raises ValueError if it leaves a result in doubt."""
    overtime = _OVERTIME.search(after_home.lower())
    away, away_note = _mark_and_note(after_away.lower())
    home, home_note = _mark_and_note(_OVERTIME.sub("", after_home.lower()))
    note = f"{away_note} {home_note}".strip()
    if _says(_CANCELED, note):
        return ListedResult(Status.CANCELED)
    if _says(f"{_UNFINISHED}|{_UNREPORTED}", note):
        return ListedResult(Status.SCHEDULED)  # any score beside it is not the final one
    if away.isdecimal() and home.isdecimal():
        periods = int(overtime[1] or overtime[2] or 1) if overtime else 0
        return _scored(int(away), int(home), periods, note)
    if _says(f"{_WON}|{_LOST}|{_FORFEIT}", f"{away} {home} {note}"):
        return _awarded(away, home, note)
    half_scored = (away.isdecimal() and not home_note) or (home.isdecimal() and not away_note)
    if half_scored or re.search(r"\d", note):
        raise ValueError(after_away, after_home)
    return ListedResult(Status.SCHEDULED)


def _mark_and_note(text: str) -> tuple[str, str]:
    """Split a side's score, or its `win` or `loss`, from any words after it."""
    found = _SIDE.fullmatch(" ".join(text.split()))
    if not found:
        raise ValueError(text)
    mark = found["mark"] or ""
    return "" if re.fullmatch(_NO_SCORE, mark) else mark, found["note"]


def _says(pattern: str, text: str) -> bool:
    return bool(re.search(rf"(?<![\w/])(?:{pattern})(?![\w/])", text))


def _scored(away: int, home: int, overtime: int, note: str) -> ListedResult:
    """Return a scored game. An unknown note could mean that the score does not stand."""
    if away + home <= 1 and _says(_FORFEIT, note):
        return ListedResult(Status.FORFEIT, away, home)
    if max(away, home) > MAX_SCORE or note.strip(" /") not in ("", "f", "final"):
        raise ValueError(away, home, note)
    return ListedResult(Status.FORFEIT if away + home == 1 else Status.FINAL, away, home, overtime)


def _awarded(away: str, home: str, note: str) -> ListedResult:
    """Return a forfeit. A lone `loss` may be half of a double forfeit, so it names no winner."""
    if away.isdecimal() or home.isdecimal():
        raise ValueError(away, home)
    away_won = _says(_WON, away)
    home_won = _says(_WON, home)
    if away_won != home_won:
        return ListedResult(Status.FORFEIT, int(away_won), int(home_won))
    both_lost = _says(_LOST, away) and _says(_LOST, home)
    if both_lost or _says(rf"(?:double|{_FORFEIT})[ -](?:{_FORFEIT})", note):
        return ListedResult(Status.FORFEIT, 0, 0)
    raise ValueError(away, home, note)
