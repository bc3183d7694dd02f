"""How good a set of forecasts was, and whether one set beat another by more than luck."""

import math
from dataclasses import dataclass

import numpy as np

from pressbox.engine.evaluation.graded import Graded
from pressbox.engine.ratings import Floats

Z_95 = 1.959964


@dataclass(frozen=True, slots=True)
class Scores:
    games: int
    accuracy: float  # a toss-up counts as half right
    log_loss: float
    brier: float
    margin_error: float  # mean absolute, in points, as are the next two
    total_error: float
    baseline_total_error: float  # from projecting the season's average total for every game


@dataclass(frozen=True, slots=True)
class Interval:
    """A mean with its 95% interval."""

    mean: float
    low: float
    high: float

    @property
    def beyond_luck(self) -> bool:
        return self.low > 0 or self.high < 0


@dataclass(frozen=True, slots=True)
class Difference:
    """One model's score less another's, paired game by game."""

    accuracy: Interval
    log_loss: Interval
    brier: Interval
    margin_error: Interval
    total_error: Interval


def marks(graded: Graded) -> list[Floats]:
    """Return each game's part in each of the five measures that `Difference` lists."""
    winners_chance = graded.winners_chance
    return [
        (1 + np.sign(winners_chance - 0.5)) / 2,
        -np.log(winners_chance),
        (1 - winners_chance) ** 2,
        np.abs(graded.projected_margin - graded.margin),
        np.abs(graded.projected_total - graded.total),
    ]


def scores(graded: Graded) -> Scores:
    columns = marks(graded)
    columns.append(np.abs(graded.average_total - graded.total))
    return Scores(len(graded), *(float(column.mean()) for column in columns))


def difference(graded: Graded, reference: Graded) -> Difference | None:
    """Compare two sets of forecasts. A single game has no spread to judge luck by: None."""
    if len(graded) < 2:
        return None
    pairs = zip(marks(graded), marks(reference), strict=True)
    return Difference(*(_interval(own - other) for own, other in pairs))


def _interval(values: Floats) -> Interval:
    mean = float(values.mean())
    reach = Z_95 * float(values.std(ddof=1)) / math.sqrt(len(values))
    return Interval(mean, mean - reach, mean + reach)
