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
    """The x for which x[a] + sign × x[b] best matches `seen`, by conjugate gradients."""
    size = len(prior)

    def spread(values: Floats, sign: int = sign) -> Floats:
        return games.tally(values, sign * values, size)

    def pull(x: Floats) -> Floats:
        return spread(weight * (x.take(games.a) + sign * x.take(games.b))) + prior_weight * x

    diagonal = spread(weight, 1) + prior_weight
    x = start.copy()
    residual = spread(weight * seen) + prior_weight * prior - pull(x)
    direction = scaled = residual / diagonal
    energy = residual @ scaled
    for _ in range(MOST_STEPS):
        if np.abs(scaled).max() < TOLERANCE:
            break
        pulled = pull(direction)
        step = energy / (direction @ pulled)
        x += step * direction
        residual -= step * pulled
        scaled = residual / diagonal
        energy, previous = residual @ scaled, energy
        direction = scaled + energy / previous * direction
    return x
