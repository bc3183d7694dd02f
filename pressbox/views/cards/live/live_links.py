"""Where the live screens lead."""

from datetime import date

from pressbox.engine.live.reports import LiveScore
from pressbox.views.cards.links import Link, Screen, Tone

TONIGHT = Link("Live scoreboard", Screen.LIVE_BOARD, (None,))


def to_board(night: date) -> Link:
    return Link("Scoreboard", Screen.LIVE_BOARD, (night.isoformat(),))


def to_game(night: date, game: int, label: str, tone: Tone = Tone.PLAIN) -> Link:
    return Link(label, Screen.LIVE_GAME, (night.isoformat(), game), tone)


def to_report(
    score: LiveScore, label: str, tone: Tone = Tone.PLAIN, confirmed: bool = False
) -> Link:
    """Return a link that reports a whole score, so that two fans' taps never add up."""
    time = score.time
    points = score.game, score.team, score.scored, score.allowed
    when = time.period, time.seconds, time.overtimes
    return Link(label, Screen.LIVE_REPORT, (*points, *when, int(confirmed)), tone)


def to_take_back(night: date, game: int, report: int, label: str, whole: bool = False) -> Link:
    """Return a link that takes back a report, or with `whole`, its reporter's whole night."""
    return Link(label, Screen.LIVE_TAKE_BACK, (night.isoformat(), game, report, int(whole)))
