"""The points to expect in a game, for the models whose ratings only give a margin.

Each team has a pace: the share by which its games run above or below the league's total.

    even = level × (1 + pace of A + pace of B)        total = sqrt(even² + (MISMATCH × margin)²)
"""

import numpy as np

from pressbox.engine.models.carry import Carry, Level, ProgramValues
from pressbox.engine.models.curves import as_forecasts
from pressbox.engine.models.interface import Forecasts
from pressbox.engine.models.roster import Matchups, Results, Roster
from pressbox.engine.ratings import Floats, Rating

FIRST_GUESS = 44.0  # points in an even game, until the league has played one
MISMATCH = 0.75  # a lopsided game has more points in it than an even one
CARRYOVER = 0.55
PRIOR_GAMES = 13.0
SLOWEST = -0.4  # keeps a total positive
BIGGEST_SURPRISE = 1.5  # times the league's level; a mistyped score counts for no more
WIDEST_MARGIN = 2.0  # times the even total: reins in football margins in a low-scoring sport


def project(probability: Floats, margin: Floats, even: Floats | float) -> Forecasts:
    margin = np.minimum(np.abs(margin), WIDEST_MARGIN * even)
    return as_forecasts(probability, margin, np.hypot(even, MISMATCH * margin))


def pace_of(rating: Rating) -> float:
    """Undo `Scoring.style`, for a rating in points."""
    lean = rating.offense - rating.overall
    return lean / max(2 * (rating.scoring - lean), 1e-3)


class Scoring:
    def __init__(self, roster: Roster, before: Carry | None) -> None:
        self.past = before.scoring if before else ProgramValues.blank(1)
        self.level = before.level.faded() if before else Level(FIRST_GUESS)
        self.pace = CARRYOVER * np.nan_to_num(self.past.recall(roster)[:, 0])
        self.games = np.zeros(roster.size)

    def style(self, units_per_point: float = 1.0) -> tuple[Floats, Floats]:
        lean = self.level.mean * self.pace
        return lean * units_per_point, self.level.mean / 2 + lean

    def paces(self, games: Matchups) -> Floats:
        paces: Floats = self.pace[games.a] + self.pace[games.b]
        return paces

    def even(self, games: Matchups) -> Floats:
        return self.level.mean * (1 + self.paces(games))

    def learn(self, games: Results, expected_margin: Floats) -> None:
        paces = self.paces(games)
        lopsided = np.abs(expected_margin) / np.maximum(self.even(games), 1e-9)
        # What the total would have been in an even game.
        seen = games.total / np.hypot(1, MISMATCH * np.minimum(lopsided, WIDEST_MARGIN))
        self.level = self.level.including(seen / (1 + paces))
        surprise = np.minimum(seen / max(self.level.mean, 1e-9) - 1 - paces, BIGGEST_SURPRISE)
        self.games += games.tally(1, 1, len(self.pace))
        self.pace += games.tally(surprise, surprise, len(self.pace)) / (self.games + PRIOR_GAMES)
        np.maximum(self.pace, SLOWEST, out=self.pace)

    def close(self, roster: Roster, strength: ProgramValues) -> Carry:
        paces = self.past.record(roster, self.pace[:, None], self.games > 0)
        return Carry(strength, paces, self.level)
