"""The games a model is graded on, each with the forecast made on its morning."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from pressbox.engine.league import Game, Season
from pressbox.engine.models.roster import Flags
from pressbox.engine.ratings import Floats
from pressbox.engine.replay import Trace


class Stage(StrEnum):
    EARLY = "Weeks 1-3"
    MIDDLE = "Weeks 4-6"
    LATE = "Week 7 on"
    PLAYOFFS = "Playoffs"

    @staticmethod
    def of(game: Game) -> "Stage":
        if game.playoff:
            return Stage.PLAYOFFS
        return Stage.EARLY if game.week <= 3 else Stage.MIDDLE if game.week <= 6 else Stage.LATE


def graded_games(season: Season) -> list[Game]:
    """Return the decided games between teams with a division, or in-state ones if none has."""
    teams = {
        team.id
        for team in season.teams.values()
        if not team.outside and (team.division or not season.has_divisions)
    }
    return [g for g in season.games if g.decided and g.home in teams and g.away in teams]


def border_games(season: Season) -> list[Game]:
    """Return the decided games between a team of the league's state and an outsider."""
    teams = season.teams
    return [g for g in season.games if g.decided and teams[g.home].outside != teams[g.away].outside]


@dataclass(frozen=True)
class Graded:
    """Columns with an entry for each game, seen from the home team."""

    probability: Floats
    projected_margin: Floats
    projected_total: Floats
    margin: Floats
    total: Floats
    average_total: Floats  # of its season, in hindsight: the baseline for projected totals

    @staticmethod
    def of(
        replayed: Iterable[tuple[Season, Trace]],
        choose: Callable[[Season], list[Game]] = graded_games,
    ) -> "Graded":
        parts = [np.empty((6, 0))]
        for season, trace in replayed:
            if games := choose(season):
                rows = trace.games.searchsorted([game.id for game in games])
                chance, home, away, _ = trace.forecasts[rows].T
                margin = [game.margin for game in games]
                total = [game.points(game.home) + game.points(game.away) for game in games]
                average = np.full(len(games), np.mean(total))
                parts.append(np.array([chance, home - away, home + away, margin, total, average]))
        return Graded(*np.hstack(parts))

    def __len__(self) -> int:
        return len(self.margin)

    def __getitem__(self, which: Flags) -> "Graded":
        return Graded(*(column[which] for column in vars(self).values()))

    @property
    def won(self) -> Flags:
        return self.margin > 0

    @property
    def winners_chance(self) -> Floats:
        return np.where(self.won, self.probability, 1 - self.probability)
