"""What a rating model produces."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating]
Ints = NDArray[np.integer]

ENOUGH_GAMES = 3


@dataclass(frozen=True, slots=True)
class Forecast:
    """Team A against team B. For a listed game, A is the home team."""

    probability: float  # that A wins, if either does
    score_a: float  # points; score_a > score_b exactly when probability > 0.5
    score_b: float
    tie: float = field(default=0.0, compare=False)  # the chance of one; 0 if a model gives none

    @property
    def margin(self) -> float:
        return self.score_a - self.score_b

    def flipped(self) -> "Forecast":
        return Forecast(1 - self.probability, self.score_b, self.score_a, self.tie)


@dataclass(frozen=True, slots=True)
class Sport:
    """What a model has learned of how a league's games go."""

    scale: float  # the league's points for each point of the model's parameters
    home: float  # the home edge, in the league's points
    tie_band: float = 0.0  # the lead, in multiples of a game's noise, within which it ends tied
    confidence: float = 1.0  # the share of a lead in rating that results have borne out
    usual_gap: float = math.inf  # between two teams that meet; infinite once the league has a past

    def between(self, other: "Sport | None") -> "Sport":
        """Return the sport halfway to another, for a game between teams of two seasons."""
        other = other or self
        return Sport(
            (self.scale + other.scale) / 2,
            (self.home + other.home) / 2,
            (self.tie_band + other.tie_band) / 2,
            (self.confidence + other.confidence) / 2,
            max(self.usual_gap, other.usual_gap),
        )


@dataclass(frozen=True, slots=True)
class Rating:
    """One team at one moment, in its model's unit. Higher is better throughout."""

    overall: float
    uncertainty: float  # standard deviation; 0 where the model has none
    offense: float
    defense: float
    schedule: float  # mean rating of the opponents played so far; NaN before the first
    scoring: float  # the team's part in a projected total, as its model keeps it
    sport: Sport | None = None  # for a model that learns it


@dataclass(frozen=True)
class RatingTable:
    """Every rated team at one moment. The columns follow `Rating` and run parallel to `ids`."""

    ids: Ints
    overall: Floats
    uncertainty: Floats
    offense: Floats
    defense: Floats
    schedule: Floats
    scoring: Floats
    known_games: Floats  # counted this season, plus earlier ones at half their weight a year
    sport: Sport | None

    @cached_property
    def index(self) -> Mapping[int, int]:
        return {team: row for row, team in enumerate(self.ids.tolist())}

    def __contains__(self, team: int) -> bool:
        return team in self.index

    def little_known(self, team: int) -> bool:
        """Say whether too few of a team's games have been counted to project a score for it."""
        return team not in self.index or bool(self.known_games[self.index[team]] < ENOUGH_GAMES)

    def get(self, team: int) -> Rating | None:
        return self[team] if team in self.index else None

    def __getitem__(self, team: int) -> Rating:
        row = self.index[team]
        return Rating(
            float(self.overall[row]),
            float(self.uncertainty[row]),
            float(self.offense[row]),
            float(self.defense[row]),
            float(self.schedule[row]),
            float(self.scoring[row]),
            self.sport,
        )


@dataclass(frozen=True, slots=True)
class Step:
    """What one played game did to one team, in the model's unit."""

    before: float
    after: float
    uncertainty: float  # after the game
    performance: float  # the rating at which this result would have been the expected one


@dataclass(frozen=True)
class Belief:
    """What is known of the teams' true strengths, for simulating games.

    The model's chance that i beats j at home, w weeks on, is (to a close approximation)
    CP((mean[i] - mean[j] + home) / sqrt(variance of the gap + 2 w drift² + noise²)).
    """

    ids: Ints
    mean: Floats
    covariance: Floats
    home: float
    noise: float
    drift: float
