"""When a bracket contest closes."""

from collections.abc import Iterable
from datetime import datetime, timedelta, tzinfo

from pressbox.engine.calendar import at
from pressbox.engine.league import REGULAR_WEEKS, Season
from pressbox.engine.pickem.locks import locks_at
from pressbox.engine.playoffs.postseason import RegionField


def closes_at(season: Season, fields: Iterable[RegionField], zone: tzinfo) -> datetime:
    """Return the first kickoff of round 1. A game not yet listed is taken to be on its Friday.

    A forfeit that is posted days ahead gives nothing away, so it closes nothing.
    """
    friday = at(season.saturday(REGULAR_WEEKS + 1) - timedelta(days=1), 0, zone)
    games = (each.game for field in fields for each in field.rounds[0] if not each.bye)
    locks = (
        locks_at(game, zone) if game else friday
        for game in games
        if game is None or game.pending or game.played
    )
    return min(locks, default=friday)


def is_closed(season: Season, fields: list[RegionField], now: datetime, zone: tzinfo) -> bool:
    """Say whether round 1 has kicked off, by the clock or by a score."""
    games = (each.game for field in fields for each in field.rounds[0])
    return any(game and game.played for game in games) or closes_at(season, fields, zone) <= now
