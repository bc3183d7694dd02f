"""A team's chance of winning from the forecast, its lead and the time left.

The lead is taken for Brownian motion with drift, as in Hal Stern's "A Brownian Motion Model for
the Progress of Sports Scores" (1994). With a share r of the game left,

    chance = Φ((lead / SPREAD + z r) / √r)

where Φ(z) is the chance before kickoff, so that the two agree at 0-0 with r = 1.
"""

import math
from statistics import NormalDist

from pressbox.engine.live.game_time import QUARTER_SECONDS, QUARTERS, GameTime, Period
from pressbox.engine.ratings import Forecast

SPREAD = 17.0  # points: the standard deviation of a final margin around its forecast
LAST_PLAY_SECONDS = 1  # a game is not over until someone says so
FOOTBALL_TOTALS = 15, 95  # projected points; a league outside these plays another sport

_NORMAL = NormalDist()


def live_chance(before: float, lead: int, time: GameTime) -> float:
    """Return a team's chance in a game under way, given its chance before kickoff."""
    if time.period is Period.FOURTH and time.seconds == 0 and not lead:
        time = time.following()
    left = _share_left(time)
    return _NORMAL.cdf((lead / SPREAD + _NORMAL.inv_cdf(before) * left) / math.sqrt(left))


def is_football(forecast: Forecast) -> bool:
    """Say whether a forecast's scores are football's, which `live_chance` takes for granted."""
    least, most = FOOTBALL_TOTALS
    return least <= forecast.score_a + forecast.score_b <= most


def _share_left(time: GameTime) -> float:
    """Return the share of the game to come. A quarter with no clock is taken as half over."""
    if time.period is Period.OVERTIME:
        # A report does not say whether the other team has had its turn, so much is left open.
        return 1 / QUARTERS
    in_quarter = QUARTER_SECONDS / 2 if time.seconds is None else time.seconds
    seconds = (QUARTERS - time.period) * QUARTER_SECONDS + in_quarter
    return max(seconds, LAST_PLAY_SECONDS) / (QUARTERS * QUARTER_SECONDS)
