"""ohfootball.io's Elo.

    E = 1 / (1 + 10^((Rb − Ra − home) / scale))        Ra' = Ra + K × m × (S − E)

S is 1, ½ or 0, and m boosts a team's first games. Games against outsiders are skipped.
The projected score is ours: Elo has none.
"""

import math
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from pressbox.engine.league import Site
from pressbox.engine.models.carry import Carry, ProgramValues
from pressbox.engine.models.curves import logistic
from pressbox.engine.models.interface import Forecasts
from pressbox.engine.models.parameters import parameter
from pressbox.engine.models.roster import Matchups, Results, Roster
from pressbox.engine.models.scoring import Scoring, project
from pressbox.engine.ratings import Floats, Forecast, Ints, Rating

MOST_MARGIN_BOOST = 2.5


@dataclass(frozen=True)
class Elo:
    name: ClassVar[str] = "elo"
    unit: ClassVar[str] = "Elo"
    digits: ClassVar[int] = 0
    rates_outsiders: ClassVar[bool] = False

    start: float = parameter(1500.0, 0, 10_000, "Elo", tuned=False)
    k: float = parameter(148.0, 1, 600, "Elo a game")
    scale: float = parameter(400.0, 10, 4000, "Elo for odds of ten to one", tuned=False)
    home: float = parameter(30.0, 0, 300, "Elo")
    division_step: float = parameter(140.0, 0, 500, "Elo a division")
    carryover: float = parameter(0.85, 0, 1, "share kept between seasons")
    provisional_games: float = parameter(3.0, 0, 20, "games")
    provisional_boost: float = parameter(1.6, 1, 5, "times K in a first game")
    margin_weight: float = parameter(0.0, 0, 2, "times K for each ln(1 + margin)")
    points_per_elo: float = parameter(0.062, 0.0005, 0.5, "points of projected margin")

    def expected(self, gap: Floats) -> Floats:
        return logistic(gap * math.log(10) / self.scale)

    def forecasts(self, gap: Floats, even: Floats | float) -> Forecasts:
        return project(self.expected(gap), gap * self.points_per_elo, even)

    def compare(self, a: Rating, b: Rating, site: Site) -> Forecast:
        gap = np.array([a.overall - b.overall + self.home * site])
        return self.forecasts(gap, a.scoring + b.scoring).only()

    def open(self, roster: Roster, before: Carry | None) -> "EloState":
        return EloState(self, roster, before)


class EloState:
    sport = None

    def __init__(self, model: Elo, roster: Roster, before: Carry | None) -> None:
        self.model = model
        self.past = before.strength if before else ProgramValues.blank(1)
        prior = model.start + model.division_step * roster.tier
        last = self.past.recall(roster)[:, 0]
        self.rating = prior + model.carryover * np.nan_to_num(last - prior)
        self.uncertainty = np.zeros(roster.size)
        self.outside = roster.outside
        self.scoring = Scoring(roster, before)

    def style(self) -> tuple[Floats, Floats]:
        return self.scoring.style(1 / self.model.points_per_elo)

    def gap(self, games: Matchups) -> Floats:
        """Return A's lead. Elo knows nothing of an outsider, and calls it its opponent's equal."""
        known = ~(self.outside[games.a] | self.outside[games.b])
        gap: Floats = (
            known * (self.rating[games.a] - self.rating[games.b]) + self.model.home * games.site
        )
        return gap

    def forecast(self, games: Matchups) -> Forecasts:
        return self.model.forecasts(self.gap(games), self.scoring.even(games))

    def shown_gap(self, games: Results) -> Floats:
        """Apply chess's rule of 400, since no finite gap expects a certain win."""
        return np.sign(games.margin) * self.model.scale - self.model.home * games.site

    def learn(self, games: Results) -> None:
        model = self.model
        gap = self.gap(games)
        played = np.minimum(self.scoring.games[games.a], self.scoring.games[games.b])
        newness = np.maximum(0, model.provisional_games - played) / (model.provisional_games or 1)
        boost = 1 + (model.provisional_boost - 1) * newness
        by_margin = 1 + model.margin_weight * np.log1p(np.abs(games.margin))
        surprise = (1 + np.sign(games.margin)) / 2 - model.expected(gap)
        change = model.k * boost * np.minimum(MOST_MARGIN_BOOST, by_margin) * surprise
        self.rating += games.tally(change, -change, len(self.rating))
        self.scoring.learn(games, gap * model.points_per_elo)

    def close(self, roster: Roster) -> Carry:
        strength = self.past.record(roster, self.rating[:, None], self.scoring.games > 0)
        return self.scoring.close(roster, strength)

    def belief(self, ids: Ints) -> None:
        return None
