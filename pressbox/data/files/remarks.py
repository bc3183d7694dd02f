"""What a cell of words says of a game, as `W 21-14`, `Final/2OT` and `Forfeit (Home)` do."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from pressbox.data.files import cells
from pressbox.engine.league import Status

# Stand for the row's two teams, so that a name's own words and digits say nothing.
FIRST_TEAM = "firstteam"
SECOND_TEAM = "secondteam"

_POINTS = re.compile(
    r"(?<![\d:/.-])(\d{1,3})(?: ?[-–—−] ?| to | : |:(?=\d\b))(\d{1,3})(?![\d:/]|-\d| ?[ap]m)"
)
_NAMED_POINTS = re.compile(rf"({FIRST_TEAM}|{SECOND_TEAM})\W{{1,3}}(\d{{1,3}})\b")
_OVERTIME = re.compile(r"(?:(?<![\d])(\d) ?|(?<![a-z])|(?<=final)|(?<=\bf))ot(\d|(?![a-z]))")
_EXTRA_TIME = re.compile(r"\b(?:overtime|aet|so|ot[wl]|so[wl])\b")
_UNFINISHED = re.compile(
    r"\b(?:susp(?:ended)?|abandoned|abd|interrupted|delay(?:ed)?|live|(?:in ?)?progress|half ?time"
    r"|half|ht|q[1-4]|qtr|quarter|[1-4](?:st|nd|rd|th)|incomplete|unfinished)\b"
)
_STATUSES = {
    Status.FORFEIT: r"forfeit\w*|forf|ff|fft|ff?[wl]|[wl]ff?|walkover|default(?:ed)?|awarded",
    Status.CANCELED: r"cancel\w*|canc|ccd|postponed|ppd|void|no ?contest|withdrawn|rain(?:ed)? ?out"
    r"|rescheduled|abandoned|abd",
    Status.FINAL: r"final|f|ft|full ?time|(?<!not )played|completed?|finished|closed|ended",
    Status.SCHEDULED: r"scheduled|fixture|upcoming|pending|unplayed|not (?:started|played)|preview"
    r"|pre ?game|[ap]m",
}
_STATUS_PATTERNS = {status: re.compile(rf"\b(?:{words})\b") for status, words in _STATUSES.items()}


class Outcome(Enum):
    WIN = auto()
    LOSS = auto()
    TIE = auto()


class Party(Enum):
    """Whom a remark names."""

    FIRST = auto()
    SECOND = auto()
    HOME = auto()
    AWAY = auto()
    BOTH = auto()


_OUTCOMES = {
    Outcome.WIN: "w win wins won victory def defeated beat over to otw sow fw ffw wf wff",
    Outcome.LOSS: "l loss lose loses lost otl sol fl ffl lf lff",
    Outcome.TIE: "t d tie tied draw drew",
}
_PARTIES = {
    Party.FIRST: FIRST_TEAM,
    Party.SECOND: f"{SECOND_TEAM} opponent opp",
    Party.HOME: "home host h",
    Party.AWAY: "away visitor visitors visiting road guest a v",
    Party.BOTH: "double both",
}
_OUTCOME_OF = {word: outcome for outcome, words in _OUTCOMES.items() for word in words.split()}
_PARTY_OF = {word: party for party, words in _PARTIES.items() for word in words.split()}


@dataclass(frozen=True)
class Remark:
    points: tuple[int, int] | None = None  # in the order written
    status: Status | None = None
    unfinished: bool = False
    overtime: int = 0
    outcome: Outcome | None = None
    party: Party | None = None


NO_REMARK = Remark()


@cells.remembered
def read_remark(text: str) -> Remark:
    """Read a cell's plain text, in which the teams' names have been replaced."""
    text = text.replace("w/o", "walkover")
    points = None
    if len(named := _NAMED_POINTS.findall(text)) == 2:
        leader = max(named, key=lambda each: int(each[1]))[0]
        text = f"{leader} {named[0][1]}-{named[1][1]} {_NAMED_POINTS.sub('', text)}"
    if found := _POINTS.search(text):
        points = cells.score(found[1]) or 0, cells.score(found[2]) or 0
        text = f"{text[: found.start()]} {text[found.end() :]}"
    overtime = 1 if _EXTRA_TIME.search(text) else 0
    if found := _OVERTIME.search(text):
        overtime = int(found[1] or found[2] or 1)
        text = _OVERTIME.sub(" ", text)
    words = re.findall(r"[^\W_]+", text)
    text = " ".join(words)
    status = next((each for each, said in _STATUS_PATTERNS.items() if said.search(text)), None)
    return Remark(
        points=points,
        status=status,
        unfinished=status is not Status.FINAL and bool(_UNFINISHED.search(text)),
        overtime=overtime,
        outcome=next(filter(None, map(_OUTCOME_OF.get, words)), None),
        party=next(filter(None, map(_PARTY_OF.get, words)), None),
    )
