"""Whether teams given 70% win 70% of the time."""

import math
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from pressbox.engine.models.roster import Flags
from pressbox.engine.ratings import Floats

BANDS = 10


@dataclass(frozen=True, slots=True)
class Band:
    """The games in which the home team's chance lay from `low` to `high`."""

    low: float
    high: float
    games: int
    forecast: float  # the mean chance given
    observed: float  # the share won
    interval: tuple[float, float]  # for the true win rate; 95% for all the bands at once

    @property
    def agrees(self) -> bool:
        return self.interval[0] <= self.forecast <= self.interval[1]


def bands(probability: Floats, won: Flags) -> tuple[Band, ...]:
    """The 10-point bands that hold a game, with Wilson intervals widened by Šidák's rule."""
    place = np.minimum((probability * BANDS).astype(int), BANDS - 1)
    filled = np.unique(place).tolist()
    found = []
    for band in filled:
        z = NormalDist().inv_cdf((1 + 0.95 ** (1 / len(filled))) / 2)
        inside = place == band
        games, observed = int(inside.sum()), float(won[inside].mean())
        forecast, interval = float(probability[inside].mean()), _wilson(observed, games, z)
        found.append(Band(band / BANDS, (band + 1) / BANDS, games, forecast, observed, interval))
    return tuple(found)


def _wilson(share: float, games: int, z: float) -> tuple[float, float]:
    pull = z * z / games
    center = (share + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull)
    return max(0.0, min(share, center - reach)), min(1.0, max(share, center + reach))
