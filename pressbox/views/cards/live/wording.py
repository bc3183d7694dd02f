"""How a reported score, its period and its age are written."""

from collections.abc import Callable
from datetime import datetime, timedelta, tzinfo

from pressbox.engine.league import Team
from pressbox.engine.live.board import BoardGame
from pressbox.engine.live.game_time import HALFTIME, GameTime, Period
from pressbox.engine.live.reports import LiveScore, ScoreReport
from pressbox.views.cards import words
from pressbox.views.cards.card import clipped, plain
from pressbox.views.charts.plots import percent

UNOFFICIAL = "Reported by fans here, and not official"
LONGEST_REPORTER = 15
MINUTES_COUNTED = timedelta(hours=1)  # after which the time of day is given


def ordinal(number: int) -> str:
    """Write a number as "1st" or "12th"."""
    is_teen = number % 100 in (11, 12, 13)
    return f"{number}{'th' if is_teen else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def period(time: GameTime) -> str:
    """Write a game's time as "4:10 3rd", "Half", "End 3rd", "2OT" or "Final OT"."""
    overtime = f"{time.overtimes if time.overtimes > 1 else ''}OT"
    if time.is_final:
        return f"Final {overtime}" if time.overtimes else "Final"
    if time.period is Period.OVERTIME:
        return overtime
    if time == HALFTIME:
        return "Half"
    if time.seconds is None:
        return ordinal(time.period)
    clock = f"{time.seconds // 60}:{time.seconds % 60:02}" if time.seconds else "End"
    return f"{clock} {ordinal(time.period)}"


def _sides(away: Team, home: Team, score: LiveScore, name: Callable[[Team], str]) -> list[str]:
    ordered = sorted((away, home), key=lambda team: -score.points(team.id))
    return [f"{name(team)}\N{NBSP}{score.points(team.id)}" for team in ordered]


def score_label(away: Team, home: Team, score: LiveScore) -> str:
    """Write a score for a button or a menu, with the leader first."""
    return ", ".join(_sides(away, home, score, words.unescaped_name))


def score_title(game: BoardGame, score: LiveScore) -> str:
    """Write a score for a title, with the leader first."""
    return ", ".join(_sides(game.away, game.home, score, words.name))


def score_line(game: BoardGame, score: LiveScore) -> str:
    """Write a score with the leader first, in bold."""
    first, second = _sides(game.away, game.home, score, words.name)
    return f"**{first}**, {second}" if score.scored != score.allowed else f"{first}, {second}"


def favorite(game: BoardGame, home_chance: float | None) -> str:
    """Write the likelier winner as "Avon 84%", or "toss-up", or nothing with no chance given."""
    if home_chance is None:
        return ""
    if percent(home_chance) == "50%":
        return "toss-up"
    team = game.home if home_chance > 0.5 else game.away
    return f"{words.name(team)}\N{NBSP}{percent(max(home_chance, 1 - home_chance))}"


def time_of_day(when: datetime, zone: tzinfo) -> str:
    local = when.astimezone(zone)
    return words.hour(local.hour, local.minute)


def age(report: ScoreReport, now: datetime, zone: tzinfo) -> str:
    """Write when a report was made, as "3 min ago" or "8:42 pm"."""
    since = now - report.reported_at
    minutes = since // timedelta(minutes=1)
    text = f"{minutes} min ago" if minutes > 0 else "just now"
    if since >= MINUTES_COUNTED:
        text = time_of_day(report.reported_at, zone)
    return text.replace(" ", "\N{NBSP}")


def reporter(name: str) -> str:
    """Write a member's name as text, so that nobody is pinged."""
    return plain(clipped(name, LONGEST_REPORTER))


def byline(report: ScoreReport, now: datetime, zone: tzinfo) -> str:
    """Write who made a report and when, as "Dana, 3 min ago"."""
    return f"{reporter(report.name)}, {age(report, now, zone)}"


def dotted(*parts: str) -> str:
    """Join the parts that are not empty."""
    return " · ".join(filter(None, parts))
