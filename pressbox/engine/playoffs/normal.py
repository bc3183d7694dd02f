"""The standard normal's chances and quantiles for large arrays, read from one fine table.

SciPy has both, and takes 12 MB to load. The table holds logarithms, so that it is as good far into
the lower tail as near the middle.
"""

from functools import cache

import numpy as np

from pressbox.engine.models.curves import normal_cdf
from pressbox.engine.ratings import Floats

LOWEST = -37  # deviations; any lower, and a chance is too small for a float
HIGHEST = 7
STEP = 1 / 256


def chance_below(z: Floats | float) -> Floats:
    """Return the chance that a standard normal is below each value."""
    chance: Floats = np.exp(np.interp(z, *_table()))
    return chance


def quantile(chance: Floats | float) -> Floats:
    """Return the value that a standard normal is below with each chance."""
    values, logs = _table()
    return np.asarray(np.interp(np.log(np.maximum(chance, np.finfo(float).tiny)), logs, values))


@cache
def _table() -> tuple[Floats, Floats]:
    values = np.arange(LOWEST, HIGHEST, STEP)
    return values, np.log(normal_cdf(values))
