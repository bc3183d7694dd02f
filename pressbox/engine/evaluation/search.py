"""A least-squares search for the parameters whose forecasts lose least."""

import math
from collections.abc import Callable
from dataclasses import asdict, replace
from functools import lru_cache
from typing import Any

import numpy as np

from pressbox.engine.evaluation.graded import Graded
from pressbox.engine.models.interface import Model
from pressbox.engine.models.parameters import ranges
from pressbox.engine.ratings import Floats

# Log loss leads. Errors in the score, as shares of their usual size, steady it and fit the
# parameters that move no chance.
MARGIN_WEIGHT = 0.35
TOTAL_WEIGHT = 0.1
ROUNDING = 0.12  # of the corner of the absolute error, so that it has a slope everywhere
RESTRAINT = 2.0  # games' worth of loss for straying a stride, so that a small league stays sane
NUDGE = 0.03  # strides
FIRST_STEP = 0.5  # strides, at most
WORTHWHILE = 3e-5  # share of the loss that a step must save


class Space:
    """Parameters as strides from the start: a factor of e, or a fifth of a range that meets 0."""

    def __init__(self, start: Model) -> None:
        self.start = start
        self.ranges = {name: span for name, span in ranges(start).items() if span.tuned}
        self.origin: dict[str, float] = asdict(start)
        limits = [
            [self._strides(name, end) for end in (span.low, span.high)]
            for name, span in self.ranges.items()
        ]
        self.low, self.high = np.array(limits).T

    def _strides(self, name: str, value: float) -> float:
        span, origin = self.ranges[name], self.origin[name]
        if span.low > 0:
            return math.log(value / origin)
        return 5 * (value - origin) / (span.high - span.low)

    def model(self, point: Floats) -> Model:
        values = {}
        for (name, span), strides in zip(self.ranges.items(), point.tolist(), strict=True):
            if strides:
                origin = self.origin[name]
                stride = (span.high - span.low) / 5
                value = origin * math.exp(strides) if span.low > 0 else origin + strides * stride
                values[name] = min(max(float(f"{value:.4g}"), span.low), span.high)
        return replace(self.start, **values)


def most_trials(model: Model, rounds: int) -> int:
    """Return how many trials a search can take: each point tried, and a nudge of each parameter."""
    return (rounds + 1) * (len(Space(model).ranges) + 1)


def search(start: Model, trial: Callable[[Model], Graded], rounds: int) -> Model:
    """Return the best model found, which never loses more than `start` on the trial's games."""
    from scipy.optimize import approx_fprime, least_squares

    space = Space(start)

    @lru_cache(maxsize=1)
    def misses(point: tuple[float, ...]) -> Floats:
        return _misses(trial(space.model(np.array(point))))

    def residuals(point: Any) -> Any:
        return np.concatenate([misses(tuple(point)), math.sqrt(RESTRAINT) * point])

    def jacobian(point: Floats) -> Floats:
        nudges = np.where(point + NUDGE > space.high, -NUDGE, NUDGE)
        return approx_fprime(point, residuals, nudges)

    found = least_squares(
        residuals,
        np.zeros(len(space.ranges)),
        jacobian,
        bounds=(space.low, space.high),
        method="dogbox",
        x_scale=FIRST_STEP,
        ftol=WORTHWHILE,
        max_nfev=rounds + 1,
    )
    return space.model(found.x)


def _misses(graded: Graded) -> Floats:
    """Return three numbers for each game, whose squares add up to twice its loss."""
    usual = np.abs(graded.margin).mean()

    def score_miss(error: Floats, weight: float) -> Floats:
        loss = weight * (np.hypot(error / usual, ROUNDING) - ROUNDING)
        miss: Floats = np.sign(error) * np.sqrt(2 * loss)
        return miss

    return np.concatenate(
        [
            np.sqrt(-2 * np.log(graded.winners_chance)),
            score_miss(graded.projected_margin - graded.margin, MARGIN_WEIGHT),
            score_miss(graded.projected_total - graded.total, TOTAL_WEIGHT),
        ]
    )
