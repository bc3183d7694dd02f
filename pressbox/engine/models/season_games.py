"""A season's games as columns, which are made once and read by every model's replay."""

from operator import attrgetter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pressbox.engine.calendar import usual_span
from pressbox.engine.league import Season


class SeasonGames:
    """Each array has a row for each of the season's games, in its order."""

    def __init__(self, season: Season) -> None:
        games = season.games

        def column(field: str, kind: type) -> NDArray[Any]:
            return np.fromiter(map(attrgetter(field), games), kind, len(games))

        self.ids = column("id", np.int64)
        self.home = column("home", np.int64)
        self.away = column("away", np.int64)
        self.week = column("week", np.int64)
        self.site = 1 - column("neutral", float)
        self.playoff = column("playoff", bool)
        self.played = column("played", bool)
        self.pending = column("pending", bool)
        self.home_points = np.array([game.home_score or 0 for game in games], float)
        self.away_points = np.array([game.away_score or 0 for game in games], float)
        start = season.week_one
        # A mistyped year must not put years between a season's games.
        first, last = ((day - start).days / 7 for day in usual_span(season))
        times = {day: (day - start).days / 7 for day in season.game_days}
        self.time = np.array([times[game.day] for game in games], float).clip(first, last)
        inside = [team.id for team in season.teams.values() if not team.outside]
        self.in_league = np.isin(self.home, inside) | np.isin(self.away, inside)
