"""Strengths and their full covariance, updated by noisy readings of the gaps between teams."""

import math

import numpy as np

from pressbox.engine.models.roster import Flags
from pressbox.engine.ratings import Floats, Ints

# Readings are taken in batches, and the result is the same. Solving for a large batch is slow, and
# so is going over a large covariance many times.
TEAMS_A_READING = 6
SMALLEST_BATCH = 64
FEW_READINGS = 32
BLOCK = 128  # rows of the covariance


class Kalman:
    def __init__(self, mean: Floats, variance: Floats) -> None:
        self.mean = mean.copy()
        self.covariance = np.diag(variance.astype(np.float32))

    def gap_variance(self, a: Ints, b: Ints) -> Floats:
        covariance = self.covariance
        variance: Floats = covariance[a, a] + covariance[b, b] - 2 * covariance[a, b]
        return np.maximum(variance, 0, dtype=float)

    def deviation(self, field: Flags) -> Floats:
        """Return each strength's doubt about the field's mean, of which games say nothing."""
        weights = (field / max(1, field.sum())).astype(np.float32)
        shared = self.covariance @ weights
        return np.sqrt(np.maximum(self.covariance.diagonal() - 2 * shared + shared @ weights, 0))

    def drift(self, variance: float) -> None:
        self.covariance.flat[:: len(self.mean) + 1] += variance

    def observe(self, a: Ints, b: Ints, gaps: Floats, variance: Floats) -> None:
        """Update on `gaps`, each a reading of strength[a] − strength[b] with that `variance`."""
        batches = math.ceil(len(a) / max(SMALLEST_BATCH, len(self.mean) // TEAMS_A_READING))
        for first in range(batches):
            batch = slice(first, None, batches)
            i, j = a[batch], b[batch]
            cross = self.covariance[i] - self.covariance[j]
            spread = cross[:, i] - cross[:, j] + np.diag(variance[batch])
            surprise = gaps[batch] - self.mean[i] + self.mean[j]
            solved = _solve_lower(np.linalg.cholesky(spread), cross, surprise)
            gain = solved[:, :-1]
            self.mean += solved[:, -1] @ gain
            self._subtract_square(gain)

    def _subtract_square(self, gain: Floats) -> None:
        if len(gain) > FEW_READINGS:
            self.covariance -= gain.T @ gain
            return
        # With few readings the time goes on memory, and a block of rows stays in the cache.
        for start in range(0, len(self.mean), BLOCK):
            rows = slice(start, start + BLOCK)
            self.covariance[rows] -= np.dot(gain[:, rows].T, gain)


def _solve_lower(lower: Floats, *columns: Floats) -> Floats:
    """Solve a lower triangular system, a few rows at a time.

    NumPy's solver would not use its shape, and SciPy takes too long to import.
    """
    lower = lower.astype(np.float32)
    solved = np.column_stack([each.astype(np.float32, copy=False) for each in columns])
    for start in range(0, len(lower), FEW_READINGS):
        rows = slice(start, start + FEW_READINGS)
        unexplained = solved[rows] - lower[rows, :start] @ solved[:start]
        solved[rows] = np.linalg.inv(lower[rows, rows]) @ unexplained
    return solved
