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
    """Return the 10-point bands that hold a game, with Wilson intervals under Šidák's rule."""
    place = np.minimum((probability * BANDS).astype(int), BANDS - 1)
    filled = np.unique(place).tolist()
    found = []
    for band in filled:
        inside = place == band
        games = int(inside.sum())
        wins = int(won[inside].sum())
        found.append(
            Band(
                low=band / BANDS,
                high=(band + 1) / BANDS,
                games=games,
                forecast=float(probability[inside].mean()),
                observed=wins / games,
                interval=_wilson_interval(wins, games, 0.95 ** (1 / len(filled))),
            )
        )
    return tuple(found)


def _wilson_interval(wins: int, games: int, confidence: float) -> tuple[float, float]:
    """Work the interval out here, since scipy.stats takes a second and 40 MB to load."""
    z = NormalDist().inv_cdf((1 + confidence) / 2)
    middle = (wins + z * z / 2) / (games + z * z)
    half = z * math.sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return (middle - half if wins else 0.0), (middle + half if wins < games else 1.0)
