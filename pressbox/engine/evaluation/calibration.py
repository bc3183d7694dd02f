"""Whether teams given 70% win 70% of the time."""

from dataclasses import dataclass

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
    from scipy.stats import binomtest

    place = np.minimum((probability * BANDS).astype(int), BANDS - 1)
    filled = np.unique(place).tolist()
    found = []
    for band in filled:
        inside = place == band
        games = int(inside.sum())
        wins = int(won[inside].sum())
        confidence = 0.95 ** (1 / len(filled))
        # Testing against the share itself spares SciPy the search for a p-value, which is not used.
        wilson = binomtest(wins, games, wins / games).proportion_ci(confidence, "wilson")
        found.append(
            Band(
                low=band / BANDS,
                high=(band + 1) / BANDS,
                games=games,
                forecast=float(probability[inside].mean()),
                observed=wins / games,
                interval=(float(wilson.low), float(wilson.high)),
            )
        )
    return tuple(found)
