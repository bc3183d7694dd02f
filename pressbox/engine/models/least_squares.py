"""Weighted least squares over games, in time that grows only with their number."""

import numpy as np

from pressbox.engine.models.roster import Matchups
from pressbox.engine.ratings import Floats

TOLERANCE = 1e-3  # in the unit of what is fitted, where a game's noise is about 1
MOST_STEPS = 200


def fit(
    games: Matchups,
    sign: int,
    seen: Floats,
    weight: Floats,
    prior: Floats,
    prior_weight: float,
    start: Floats,
) -> Floats:
    """Return the x for which x[a] + sign × x[b] best matches `seen`, by conjugate gradients."""
    size = len(prior)
    diagonal = games.tally(weight, weight, size) + prior_weight

    def by_team(values: Floats) -> Floats:
        return games.tally(weight * values, sign * weight * values, size)

    def normal(x: Floats) -> Floats:
        return by_team(x.take(games.a) + sign * x.take(games.b)) + prior_weight * x

    # SciPy's solver stops on a sum over the league, so it works harder the more teams there are.
    solution = start.copy()
    residual = by_team(seen) + prior_weight * prior - normal(solution)
    direction = np.zeros(size)
    last_misfit = 1.0
    for _ in range(MOST_STEPS):
        correction = residual / diagonal
        if np.abs(correction).max() < TOLERANCE:
            break
        misfit = float(residual @ correction)
        direction = correction + misfit / last_misfit * direction
        change = normal(direction)
        step = misfit / (direction @ change)
        solution += step * direction
        residual -= step * change
        last_misfit = misfit
    return solution
