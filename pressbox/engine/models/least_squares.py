"""Weighted least squares over games, in time that grows only with their number."""

from contextlib import suppress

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
    from scipy.sparse.linalg import LinearOperator, cg

    size = len(prior)
    diagonal = games.tally(weight, weight, size) + prior_weight

    def by_team(values: Floats) -> Floats:
        return games.tally(weight * values, sign * weight * values, size)

    def normal(x: Floats) -> Floats:
        return by_team(x.take(games.a) + sign * x.take(games.b)) + prior_weight * x

    def precondition(residual: Floats) -> Floats:
        # SciPy's own test sums over the league, so it would work harder the more teams there are.
        correction = residual / diagonal
        if np.abs(correction).max() < TOLERANCE:
            raise StopIteration
        return correction

    evidence = by_team(seen) + prior_weight * prior
    if not evidence.any():
        return evidence
    solution = start.copy()
    with suppress(StopIteration):
        cg(
            LinearOperator((size, size), normal, dtype=np.float64),
            evidence,
            start,
            rtol=0,
            maxiter=MOST_STEPS,
            M=LinearOperator((size, size), precondition, dtype=np.float64),
            callback=lambda x: np.copyto(solution, x),
        )
    return solution
