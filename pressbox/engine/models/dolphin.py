"""Andy Dolphin's predictive ratings. The equations are his, and any use must credit him.

    d = rating − opponent ± home        P = CP(d / sqrt(1 + 1/n1 + 1/n2))
    x = d F        s = exp(SC1 + SC2)        y = (x² + sqrt(x⁴ + 16 s)) / 2
    margin = scale × x sqrt(y)        total = scale × y

With m = points / scale, a game's G = (m1 − m2) / sqrt(m1 + m2) observes x and m1 m2 observes s.
Both sets of ratings are refitted after each day, around a preseason prior that is never dropped.
"""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from pressbox.engine.league import Site
from pressbox.engine.models.carry import Carry, Level, ProgramValues
from pressbox.engine.models.curves import as_forecasts, normal_cdf
from pressbox.engine.models.interface import Forecasts
from pressbox.engine.models.least_squares import fit
from pressbox.engine.models.parameters import parameter
from pressbox.engine.models.roster import Matchups, Results, Roster
from pressbox.engine.ratings import Floats, Forecast, Ints, Rating

FIRST_GUESS = 450.0  # the product of a game's two scores, until the league has played one
HIGHEST_PRODUCT = 5.0  # times the league's mean


@dataclass(frozen=True)
class Dolphin:
    name: ClassVar[str] = "dolphin"
    unit: ClassVar[str] = "sigmas"
    digits: ClassVar[int] = 2
    rates_outsiders: ClassVar[bool] = True

    scale: float = parameter(4.2, 0.05, 50, "points a score")
    home: float = parameter(0.1, 0, 1.5, "sigmas")
    gap_factor: float = parameter(1.0, 0.2, 5, "G for each sigma: Dolphin's F")
    prior_games: float = parameter(2.0, 0.1, 40, "games")
    carryover: float = parameter(0.85, 0, 1, "share kept between seasons")
    division_step: float = parameter(0.45, 0, 2, "sigmas a division")
    memory: float = parameter(20.0, 1, 500, "weeks for a game's weight to fall to 1/e")
    games_term: float = parameter(1.0, 0, 1, "share of 1/n1 + 1/n2 used; 0 gives CP(d)")
    scoring_prior_games: float = parameter(12.0, 1, 100, "games")
    scoring_carryover: float = parameter(0.6, 0, 1, "share kept between seasons")
    ballpark: float = parameter(0.0, 0, 1, "share of a ground's fitted factor used")

    def forecasts(
        self,
        d: Floats,
        doubt: Floats | float,
        scoring: Floats | float,
        park: Floats | float = 0.0,
    ) -> Forecasts:
        """Forecast from d, `doubt` (1/n1 + 1/n2), `scoring` (SC1 + SC2) and `park` (B)."""
        x = d * self.gap_factor
        y = (x**2 + np.sqrt(x**4 + 16 * np.exp(scoring))) / 2
        scale = self.scale * np.exp(park / 2)
        return as_forecasts(self.chance(d, doubt), scale * x * np.sqrt(y), scale * y)

    def chance(self, d: Floats, doubt: Floats | float) -> Floats:
        return normal_cdf(d / np.sqrt(1 + self.games_term * doubt))

    def shown_gap(self, games: Results) -> Floats:
        """Return G / F, less the home edge. A 0-0 tie shows two equal teams."""
        g = games.margin / np.sqrt(self.scale * np.maximum(games.total, 1))
        return g / self.gap_factor - self.home * games.site

    def recency(self, games: Results) -> Floats:
        weight: Floats = np.exp((games.time - games.time[-1]) / self.memory)
        return weight

    def compare(self, a: Rating, b: Rating, site: Site) -> Forecast:
        d = np.array([a.overall - b.overall + self.home * site])
        return self.forecasts(d, a.uncertainty**2 + b.uncertainty**2, a.scoring + b.scoring).only()

    def open(self, roster: Roster, before: Carry | None) -> "DolphinState":
        return DolphinState(self, roster, before)


def lean(scoring: Floats, average: float) -> Floats:
    """Return Dolphin's t: offense is the rating plus t, and defense the rating less t."""
    own = np.exp(scoring)
    usual = float(np.exp(average))
    return (own - usual) / np.sqrt(own + usual)


class DolphinState:
    sport = None

    def __init__(self, model: Dolphin, roster: Roster, before: Carry | None) -> None:
        self.model = model
        self.before = before or Carry(
            ProgramValues.blank(1), ProgramValues.blank(1), Level(FIRST_GUESS)
        )
        last = self.before.strength.recall(roster)[:, 0]
        prior = model.division_step * roster.tier
        prior += model.carryover * np.nan_to_num(last - prior)
        self.prior = np.where(np.isnan(last), prior[roster.hosts()], prior)
        self.rating: Floats = self.prior
        last_pace = np.nan_to_num(self.before.scoring.recall(roster)[:, 0])
        self.prior_pace = model.scoring_carryover * last_pace
        self.pace: Floats = self.prior_pace  # SC, less the league's level
        self.level = self.before.level.faded()
        self.park: Floats = np.zeros(roster.size)
        self.games = np.zeros(roster.size)
        self.inside = ~roster.outside
        self.seen = roster.played[:0]

    @property
    def uncertainty(self) -> Floats:
        return 1 / np.sqrt(self.games + self.model.prior_games)

    @property
    def scoring(self) -> Floats:
        return self.pace + float(np.log(max(self.level.mean, 1e-9) / self.model.scale**2)) / 2

    def style(self) -> tuple[Floats, Floats]:
        scoring = self.scoring
        return lean(scoring, scoring[self.inside].sum() / max(1, self.inside.sum())), scoring

    def forecast(self, games: Matchups) -> Forecasts:
        a, b = games.a, games.b
        doubt = self.uncertainty**2
        scoring = self.scoring
        d = self.rating[a] - self.rating[b] + self.model.home * games.site
        park = self.park[np.where(games.site > 0, a, b)] * np.abs(games.site)
        return self.model.forecasts(d, doubt[a] + doubt[b], scoring[a] + scoring[b], park)

    def shown_gap(self, games: Results) -> Floats:
        return self.model.shown_gap(games)

    def learn(self, games: Results) -> None:
        model = self.model
        size = len(self.games)
        self.games += games.tally(1, 1, size)
        self.level = self.level.including(games.points_a * games.points_b)
        columns = zip(vars(self.seen).values(), vars(games).values(), strict=True)
        seen = Results(*map(np.concatenate, columns))
        self.seen = seen
        weight = model.recency(seen)
        gaps = model.shown_gap(seen)
        self.rating = fit(seen, -1, gaps, weight, self.prior, model.prior_games, self.rating)
        # ln(m1 m2) to first order about the league's mean, so that a shutout stays finite.
        product = seen.points_a * seen.points_b / max(self.level.mean, 1e-9)
        paces = np.minimum(product, HIGHEST_PRODUCT) - 1
        prior_games = model.scoring_prior_games
        self.pace = fit(seen, 1, paces, weight, self.prior_pace, prior_games, self.pace)
        if model.ballpark:
            at_home = weight * seen.site
            excess = at_home * (paces - self.pace[seen.a] - self.pace[seen.b])
            evidence = seen.tally(at_home, 0, size) + prior_games
            self.park = model.ballpark * seen.tally(excess, 0, size) / evidence

    def close(self, roster: Roster) -> Carry:
        played = self.games > 0
        return Carry(
            self.before.strength.record(roster, self.rating[:, None], played),
            self.before.scoring.record(roster, self.pace[:, None], played),
            self.level,
        )

    def belief(self, ids: Ints) -> None:
        return None
