"""A damped Gauss-Newton search for the parameters whose forecasts lose least.

Nudging each parameter once shows how every game's forecast responds to it. That gives the slope
and the curvature of the loss together, so a few rounds move all the parameters at once.
"""

import math
from collections.abc import Callable
from dataclasses import asdict, replace

import numpy as np

from pressbox.engine.evaluation.graded import Graded
from pressbox.engine.models.interface import Model
from pressbox.engine.models.parameters import ranges
from pressbox.engine.ratings import Floats

# Log loss leads. Errors in the score, as shares of their usual size, steady it and fit the
# parameters that move no chance.
SCORE_WEIGHTS = np.array([[0.35], [0.1]])  # margin, total
ROUNDING = 0.12  # of the corner of the absolute error, so that it has a slope everywhere
CURVATURE = 1.3  # of the mean absolute error: twice the density of the errors at zero
RESTRAINT = 2.0  # games' worth of loss for straying a stride, so that a small league stays sane
NUDGE = 0.03  # strides
DAMPINGS = (0.0, 0.001, 0.01, 0.1)
LONGEST_STEP = 1.5  # strides
WORTHWHILE = 2e-5  # loss a game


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
                origin, stride = self.origin[name], (span.high - span.low) / 5
                value = origin * math.exp(strides) if span.low > 0 else origin + strides * stride
                values[name] = min(max(float(f"{value:.4g}"), span.low), span.high)
        return replace(self.start, **values)


def trials_a_round(model: Model) -> int:
    return len(Space(model).ranges) + len(DAMPINGS)


def search(start: Model, trial: Callable[[Model], Graded], rounds: int) -> Model:
    """The best model found, which never loses more than `start` on the trial's games."""
    space = Space(start)
    point: Floats = np.zeros(len(space.ranges))
    graded = trial(start)
    for _ in range(rounds):
        slope, curvature = _lie_of_the_land(space, point, graded, trial)
        # A parameter pressed against its limit sits out, or it would bend the others' steps.
        free = ~((point <= space.low) & (slope > 0) | (point >= space.high) & (slope < 0))
        tried = []
        for damping in DAMPINGS:
            stiffness = (curvature + damping * np.eye(len(point))) * np.outer(free, free)
            step = -np.linalg.solve(stiffness + np.diag(~free), slope * free)
            step /= max(1, np.abs(step).max() / LONGEST_STEP)
            moved = (point + step).clip(space.low, space.high)
            tried.append((moved, trial(space.model(moved))))
        best = min(tried, key=lambda each: _loss(*each))
        if _loss(*best) > _loss(point, graded) - WORTHWHILE:
            break
        point, graded = best
    return space.model(point)


def _responses(graded: Graded) -> Floats:
    """Three rows: each game's log odds, and its errors in the margin and the total."""
    return np.array(
        [
            np.log(graded.probability / (1 - graded.probability)),
            (graded.projected_margin - graded.margin) / np.abs(graded.margin).mean(),
            (graded.projected_total - graded.total) / np.abs(graded.margin).mean(),
        ]
    )


def _loss(point: Floats, graded: Graded) -> float:
    responses = _responses(graded)
    log_loss = np.logaddexp(0, -np.sign(graded.margin) * responses[0]).sum()
    errors = (SCORE_WEIGHTS * np.hypot(responses[1:], ROUNDING)).sum()
    return float(log_loss + errors + RESTRAINT * (point @ point) / 2) / len(graded)


def _lie_of_the_land(
    space: Space, point: Floats, graded: Graded, trial: Callable[[Model], Graded]
) -> tuple[Floats, Floats]:
    """The gradient of the loss, and its Gauss-Newton curvature."""
    here = _responses(graded)
    nudges = np.where(point + NUDGE > space.high, -NUDGE, NUDGE)
    nudged = [_responses(trial(space.model(point + nudge))) for nudge in np.diag(nudges)]
    effects = (np.array(nudged) - here).reshape(len(point), -1) / nudges[:, None]
    chance, errors = graded.probability, here[1:]
    pull = np.vstack([chance - graded.won, SCORE_WEIGHTS * errors / np.hypot(errors, ROUNDING)])
    bend = np.vstack([chance * (1 - chance), SCORE_WEIGHTS * np.full_like(errors, CURVATURE)])
    slope = effects @ pull.ravel() + RESTRAINT * point
    curvature = (effects * bend.ravel()) @ effects.T + RESTRAINT * np.eye(len(point))
    return slope / len(graded), curvature / len(graded)
