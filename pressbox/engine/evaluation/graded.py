"""The games a model is graded on, each with the forecast made on its morning."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain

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


class GamesToGrade:
    """Some seasons' games to grade, read once for all the models."""

    def __init__(
        self, seasons: Iterable[Season], choose: Callable[[Season], list[Game]] = graded_games
    ) -> None:
        chosen = [choose(season) for season in seasons]
        self.games = tuple(chain.from_iterable(chosen))
        self._ids = [np.array([game.id for game in games], int) for games in chosen]
        self._outcomes = np.hstack([np.empty((3, 0)), *map(_outcomes, filter(None, chosen))])

    def graded(self, traces: Iterable[Trace]) -> "Graded":
        """Set a model's forecasts beside the results, given its trace of each season."""
        forecasts = (
            trace.forecasts[trace.games.searchsorted(ids)]
            for trace, ids in zip(traces, self._ids, strict=True)
        )
        chance, home, away, _ = np.vstack([np.empty((0, 4)), *forecasts]).T
        return Graded(chance, home - away, home + away, *self._outcomes)


def _outcomes(games: Sequence[Game]) -> Floats:
    """Return rows of the margins, the totals and the average total."""
    margin = [game.margin for game in games]
    total = [game.points(game.home) + game.points(game.away) for game in games]
    return np.array([margin, total, np.full(len(games), np.mean(total))])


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
    def of(replayed: Iterable[tuple[Season, Trace]]) -> "Graded":
        """Grade one model on the seasons that it has replayed."""
        pairs = list(replayed)
        return GamesToGrade(season for season, _ in pairs).graded(trace for _, trace in pairs)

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
