"""The default model's filter through one season: each team's strength and form."""

from dataclasses import dataclass

import numpy as np

from pressbox.engine.models.kalman import Kalman
from pressbox.engine.models.outcome import chances, distribution, flatten
from pressbox.engine.models.pressbox_parameters import PressboxParameters
from pressbox.engine.models.roster import Matchups, Results
from pressbox.engine.models.sport import SportEvidence
from pressbox.engine.ratings import Floats, Sport

FLATTEST = 0.02  # the least that a margin is taken to respond to the gap
BIGGEST_SURPRISE = 4.0  # deviations; a mistyped score says no more of the sport than this
LONGEST_UPSET = 0.001  # nor does a wrong winner say more than a chance of this


@dataclass(frozen=True)
class FilterDay:
    """A day's results, with what was known of them from outside the filter."""

    games: Results
    tempo: Floats
    standing_gap: Floats  # A's lead in standing among outsiders


class StrengthFilter:
    def __init__(self, mean: Floats, variance: Floats) -> None:
        self.strength = Kalman(mean, variance)
        self.form = np.zeros(len(mean))
        self.time: float | None = None

    def learn(self, day: FilterDay, model: PressboxParameters, sport: Sport) -> SportEvidence:
        """Count a day's results, and return what they say of the sport."""
        games = day.games
        tempo = day.tempo
        strength = self.strength
        self._drift_to(float(games.time[0]), model.drift)
        edge = model.home * games.site + day.standing_gap
        gap = lead(games, strength.mean + self.form) + edge
        margin = games.margin.clip(-model.ceiling, model.ceiling)

        def reading(near: Floats) -> tuple[Floats, Floats]:
            """Return each result's gap and its variance, with the curve straightened at `near`."""
            expected = flatten(tempo * near, model.ceiling)
            slope = np.maximum(1 - (expected / model.ceiling) ** 2, FLATTEST)
            return near + (margin - expected) / (slope * tempo), (model.noise / slope) ** 2

        implied, error = reading(gap)
        variance = strength.gap_variance(games.a, games.b)
        evidence = _evidence(games, model, sport, gap, implied - gap, variance, error)
        # Straighten it a second time, where the first reading would leave the gap.
        implied, error = reading(gap + (implied - gap) * variance / (variance + error))
        strength.observe(games.a, games.b, implied - edge - lead(games, self.form), error)

        unexplained = margin - flatten(tempo * (lead(games, strength.mean) + edge), model.ceiling)
        self.form *= model.form_kept ** games.tally(1, 1, len(self.form))
        self.form += model.form * games.tally(unexplained, -unexplained, len(self.form))
        return evidence

    def _drift_to(self, today: float, weekly: float) -> None:
        if self.time is not None:
            self.strength.drift(weekly**2 * (today - self.time))
        self.time = today


def lead(games: Matchups, values: Floats) -> Floats:
    """Return A's value less B's."""
    difference: Floats = values[games.a] - values[games.b]
    return difference


def _evidence(
    games: Results,
    model: PressboxParameters,
    sport: Sport,
    gap: Floats,
    surprise: Floats,
    doubt: Floats,
    error: Floats,
) -> SportEvidence:
    """Sum up a day's surprises, given the variance of each gap (`doubt`) and of its reading."""
    variance = doubt + error
    limit = BIGGEST_SURPRISE * np.sqrt(variance)
    surprise = surprise.clip(-limit, limit)
    weight = model.noise**2 / variance
    known = (model.noise**2 / (model.noise**2 + doubt)) ** 2
    home = model.home * games.site
    margin = games.margin.clip(-model.ceiling, model.ceiling)
    # A miss between little-known teams says more about the first guess than about the noise.
    noise_weight = weight**4
    z, spread = distribution(model, sport, gap - home, doubt, games.site)
    # One step of a logistic regression of the winners on the odds that they were given.
    chance = chances(model, sport, z, spread)[0].clip(LONGEST_UPSET, 1 - LONGEST_UPSET)
    log_odds = np.log(chance / (1 - chance)) * (games.margin != 0)
    information = float((chance * (1 - chance)) @ log_odds**2)
    borne_out = float(((games.margin > 0) - chance) @ log_odds)
    at_home = weight * games.site
    return SportEvidence(
        games=len(gap),
        points=len(gap) * float(np.median(games.total)),
        noise_weight=float(noise_weight.sum()),
        noise_squares=float(noise_weight @ (weight * surprise**2)),
        home_weight=float(at_home.sum()),
        home_points=float(at_home @ (model.home + surprise)),
        tie_weight=float((model.noise / spread) @ np.exp(-(z**2) / 2)),
        confidence_weight=information,
        confidence_sum=sport.confidence * (information + borne_out),
        gap_weight=float(known.sum()),
        gap_squares=float(known @ (flatten(gap - home, model.ceiling) * (margin - home))),
        ties=float((games.margin == 0).sum()),
    )
