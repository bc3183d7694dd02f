"""Small hand-made leagues."""

import itertools
from datetime import date, timedelta

from pressbox.engine.league import Game, Season, Status, Team

_ids = itertools.count(1)


def week_one(year):
    """The Wednesday before the first Friday on or after August 18."""
    day = date(year, 8, 16)
    return day + timedelta(days=(2 - day.weekday()) % 7)


def team(id, name=None, **fields):
    return Team(id, name or f"Team {id}", **fields)


def game(week, away, home, away_score=None, home_score=None, *, year=2025, **fields):
    """A Friday game: final if it has scores, else a fixture."""
    friday = week_one(year) + timedelta(weeks=week - 1, days=2)
    status = Status.SCHEDULED if away_score is None else Status.FINAL
    defaults = {"id": next(_ids), "day": friday, "status": status, "playoff": week > 10}
    scores = {"away_score": away_score, "home_score": home_score}
    return Game(season=year, week=week, away=away, home=home, **scores, **(defaults | fields))


def season(teams, games, year=2025):
    ordered = tuple(sorted(games, key=lambda game: (game.day, game.id)))
    return Season(year, {team.id: team for team in teams}, ordered, week_one(year))
