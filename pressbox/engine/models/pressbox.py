"""The default model: a Kalman filter over all of a season's teams at once, outsiders included.

    gap = Ra − Rb + home        P = CP(gap / sqrt(variance of the gap + noise²))
    margin = ceiling × tanh(tempo × gap / ceiling) ± tempo × noise

Blowouts flatten, hence the ceiling. Tempo is above 1 for two teams whose games run high. A rating
is the filter's strength plus form: a little of what the latest games left unexplained.
"""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from pressbox.engine.errors import BadInput
from pressbox.engine.league import Site
from pressbox.engine.models.carry import Carry
from pressbox.engine.models.curves import normal_cdf
from pressbox.engine.models.interface import Forecasts
from pressbox.engine.models.kalman import Kalman
from pressbox.engine.models.offseason import Offseason
from pressbox.engine.models.pressbox_parameters import PressboxParameters
from pressbox.engine.models.roster import Matchups, Results, Roster
from pressbox.engine.models.scoring import Scoring, pace_of, project
from pressbox.engine.ratings import Belief, Floats, Forecast, Ints, Rating

MAX_TEAMS = 3500  # in a season, outsiders included: time grows with the cube
FLATTEST = 0.02  # the least that a margin is taken to respond to the gap


@dataclass(frozen=True)
class Pressbox(PressboxParameters):
    name: ClassVar[str] = "pressbox"
    unit: ClassVar[str] = "points"
    digits: ClassVar[int] = 1
    rates_outsiders: ClassVar[bool] = True

    def forecasts(
        self, gap: Floats, variance: Floats | float, pace: Floats | float, even: Floats | float
    ) -> Forecasts:
        chance = normal_cdf(gap / np.sqrt(variance + self.noise**2))
        # The median margin: games seldom end level, so it leaves zero faster than the mean does.
        lead = self.stretch * np.exp(self.tempo * pace) * gap
        return project(chance, flatten(lead, self.projected_ceiling), even)

    def compare(self, a: Rating, b: Rating, site: Site) -> Forecast:
        gap = np.array([a.overall - b.overall + self.scaled.home * site])
        variance = a.uncertainty**2 + b.uncertainty**2
        pace = pace_of(a) + pace_of(b)
        return self.scaled.forecasts(gap, variance, pace, a.scoring + b.scoring).only()

    def open(self, roster: Roster, before: Carry | None) -> "PressboxState":
        if roster.size - 1 > MAX_TEAMS:
            raise BadInput(
                f"The {roster.season.year} season has {roster.size - 1:,} teams, and the pressbox "
                f"model rates at most {MAX_TEAMS:,}. Set PRESSBOX_MODEL=margin."
            )
        return PressboxState(self.scaled, roster, before)


def flatten(lead: Floats, ceiling: float) -> Floats:
    margin: Floats = ceiling * np.tanh(lead / ceiling)
    return margin


class PressboxState:
    def __init__(self, model: Pressbox, roster: Roster, before: Carry | None) -> None:
        self.model = model
        self.offseason = Offseason(model, roster, before)
        self.strength = Kalman(self.offseason.mean, self.offseason.variance)
        self.form = np.zeros(roster.size)
        self.scoring = Scoring(roster, before)
        self.time: float | None = None

    @property
    def rating(self) -> Floats:
        return self.strength.mean + self.form

    @property
    def uncertainty(self) -> Floats:
        return self.strength.deviation(self.offseason.field)

    def style(self) -> tuple[Floats, Floats]:
        return self.scoring.style()

    def gap(self, games: Matchups, rating: Floats) -> Floats:
        gap: Floats = rating[games.a] - rating[games.b] + self.model.home * games.site
        return gap

    def tempo(self, games: Matchups) -> Floats:
        tempo: Floats = np.exp(self.model.tempo * self.scoring.paces(games))
        return tempo

    def forecast(self, games: Matchups) -> Forecasts:
        gap = self.gap(games, self.rating)
        variance = self.strength.gap_variance(games.a, games.b)
        return self.model.forecasts(
            gap, variance, self.scoring.paces(games), self.scoring.even(games)
        )

    def shown_gap(self, games: Results) -> Floats:
        """Return the gap that each result shows. A rout shows only that it is at least this."""
        ceiling = self.model.ceiling
        lead = ceiling * np.arctanh((games.margin / ceiling).clip(-0.9, 0.9))
        shown: Floats = lead / self.tempo(games) - self.model.home * games.site
        return shown

    def learn(self, games: Results) -> None:
        model = self.model
        strength = self.strength
        size = len(self.form)
        today = float(games.time[0])
        strength.drift(model.drift**2 * (0 if self.time is None else today - self.time))
        self.time = today
        gap = self.gap(games, self.rating)
        tempo = self.tempo(games)
        margin = games.margin.clip(-model.ceiling, model.ceiling)

        def reading(near: Floats) -> tuple[Floats, Floats]:
            """Return each result's gap and its variance, with the curve straightened at `near`."""
            expected = flatten(tempo * near, model.ceiling)
            slope = np.maximum(1 - (expected / model.ceiling) ** 2, FLATTEST)
            return near + (margin - expected) / (slope * tempo), (model.noise / slope) ** 2

        # Straighten it a second time, where the first reading would leave the gap.
        implied, error = reading(gap)
        variance = strength.gap_variance(games.a, games.b)
        implied, error = reading(gap + (implied - gap) * variance / (variance + error))
        strength.observe(games.a, games.b, implied - self.gap(games, self.form), error)

        unexplained = margin - flatten(tempo * self.gap(games, strength.mean), model.ceiling)
        self.form *= model.form_kept ** games.tally(1, 1, size)
        self.form += model.form * games.tally(unexplained, -unexplained, size)
        self.scoring.learn(games, flatten(tempo * gap, model.ceiling))

    def close(self, roster: Roster) -> Carry:
        closing = self.strength.mean, self.uncertainty**2
        strength = self.offseason.close(roster, *closing)
        return self.scoring.close(roster, strength, self.offseason.next_churn(*closing))

    def belief(self, ids: Ints) -> Belief:
        model = self.model
        rated = slice(len(ids))
        covariance = self.strength.covariance[rated, rated].copy()
        return Belief(ids, self.rating[rated], covariance, model.home, model.noise, model.drift)
