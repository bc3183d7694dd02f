"""When a week opens for picks, and when each game closes."""

from datetime import date, datetime, timedelta, tzinfo

from pressbox.engine.calendar import at
from pressbox.engine.league import Game, Season

OPENING_HOUR = 8


def opens_at(season: Season, week: int, zone: tzinfo) -> datetime:
    """Return Monday morning, once the weekend is in, or Sunday if the week begins on Monday."""
    monday = season.saturday(week - 1) + timedelta(days=2)
    eve = season.week_start(week) - timedelta(days=1)
    return at(min(monday, eve), OPENING_HOUR, zone)


def open_week(season: Season, now: datetime, zone: tzinfo) -> int:
    """Return the latest week to have opened. It is 0 or less before the season."""
    week = season.week_of(now.astimezone(zone).date()) + 1
    return week if opens_at(season, week, zone) <= now else week - 1


def lock_time(day: date, kickoff: datetime | None, zone: tzinfo) -> datetime:
    return kickoff or at(day, 0, zone)


def locks_at(game: Game, zone: tzinfo) -> datetime:
    scheduled = lock_time(game.day, game.kickoff, zone)
    return min(scheduled, game.locked_at) if game.locked_at else scheduled


def is_locked(game: Game, now: datetime, zone: tzinfo) -> bool:
    return game.has_result or locks_at(game, zone) <= now


def is_pickable(game: Game, now: datetime, zone: tzinfo) -> bool:
    return game.pending and not is_locked(game, now, zone)
