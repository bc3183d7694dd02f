"""From a lead to a chance, and from a chance, a margin and a total to a forecast."""

import math

import numpy as np

from pressbox.engine.models.interface import Forecasts
from pressbox.engine.ratings import Floats

LONGEST_ODDS = 1e-6


def normal_cdf(z: Floats) -> Floats:
    """Return Dolphin's CP. SciPy has it too, but takes longer to import than a forecast may."""
    scaled = np.ravel(z / -math.sqrt(2)).tolist()
    chance: Floats = np.fromiter(map(math.erfc, scaled), float, len(scaled)) / 2
    return chance


def logistic(z: Floats) -> Floats:
    chance: Floats = (1 + np.tanh(z / 2)) / 2
    return chance


def as_forecasts(probability: Floats, margin: Floats, total: Floats) -> Forecasts:
    """Build forecasts with no certain chance, no negative score, and the favorite ahead."""
    edge = probability - 0.5
    edge = edge * (np.abs(edge) > 1e-9)
    lead = np.maximum(np.abs(margin), 1e-9)
    total = np.maximum(total, lead)
    margin = np.sign(edge) * lead
    chance = np.minimum(np.maximum(0.5 + edge, LONGEST_ODDS), 1 - LONGEST_ODDS)
    return Forecasts(chance, (total + margin) / 2, (total - margin) / 2, np.zeros_like(chance))
