"""The default model's one distribution of a game's result, and the forecast read from it.

The result is normal, and centered z = gap / sqrt(variance of the gap + noise²) deviations from
level. The chances are its mass above, within and below the band of ties. The projected margin is
its median, bent as blowouts are.
"""

from dataclasses import replace

import numpy as np

from pressbox.engine.models.curves import normal_cdf
from pressbox.engine.models.interface import Forecasts
from pressbox.engine.models.pressbox_parameters import PressboxParameters
from pressbox.engine.models.scoring import project
from pressbox.engine.ratings import Floats, Sport

WIDEST_SPREAD = 2.0  # times the noise: more doubt evens the chance, and adds nothing to a margin
GAP_ALLOWANCE = 1.2  # times the usual gap, which errs low
SUREST = 6.0  # deviations


def flatten(lead: Floats, ceiling: float) -> Floats:
    """Bend a lead toward the ceiling, as blowouts do."""
    margin: Floats = ceiling * np.tanh(lead / ceiling)
    return margin


def distribution(
    model: PressboxParameters,
    sport: Sport,
    lead: Floats,
    variance: Floats | float,
    site: Floats | float,
) -> tuple[Floats, Floats]:
    """Return each result's center, in deviations from level, and that deviation in points."""
    # A new league's ratings start from next to nothing, so a doubtful lead is likely too large.
    trusted = 1 / (1 + variance / (GAP_ALLOWANCE * sport.usual_gap) ** 2)
    spread = np.sqrt(trusted * variance + model.noise**2)
    center = sport.confidence * (trusted * lead + sport.home * site)
    return (center / spread).clip(-SUREST, SUREST), spread


def chances(
    model: PressboxParameters, sport: Sport, z: Floats, spread: Floats
) -> tuple[Floats, Floats]:
    """Return the chance that A wins if either does, and the chance of a tie."""
    band = np.minimum(sport.tie_band * model.noise / spread, SUREST)
    win = normal_cdf(z - band)
    loss = normal_cdf(-z - band)
    return win / (win + loss), np.where(band > 0, (1 - win - loss).clip(0), 0)


def outcome(
    model: PressboxParameters,
    sport: Sport,
    lead: Floats,
    variance: Floats | float,
    site: Floats | float,
    pace: Floats | float,
    even: Floats | float,
) -> Forecasts:
    """Forecast games from A's lead in rating and its variance, with a model fitted to the sport.

    `pace` and `even` are the two teams' paces together, and their total in an even game.
    """
    z, spread = distribution(model, sport, lead, variance, site)
    chance, tie = chances(model, sport, z, spread)
    points = np.exp(model.tempo * pace) * np.minimum(spread, WIDEST_SPREAD * model.noise)
    # Games seldom end level, so the median leaves zero faster than the mean does.
    median = flatten(model.stretch * z * points, model.projected_ceiling)
    return replace(project(chance, median, even), tie=tie)
