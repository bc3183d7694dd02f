"""Any plot as a PNG. This loads matplotlib, so import and call it off the event loop."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from pressbox.views.charts import plots
from pressbox.views.charts.bracket import draw_bracket
from pressbox.views.charts.calibration import draw_calibration
from pressbox.views.charts.race import draw_race
from pressbox.views.charts.residuals import draw_residuals
from pressbox.views.charts.seeds import draw_seeds
from pressbox.views.charts.strength import draw_strength
from pressbox.views.charts.trend import draw_trend

CACHED_CHARTS = 100  # of 50 to 250 KB each

_CHARTS: dict[type, Callable[[Any], bytes]] = {
    plots.StrengthPlot: draw_strength,
    plots.TrendPlot: draw_trend,
    plots.RacePlot: draw_race,
    plots.SeedPlot: draw_seeds,
    plots.BracketPlot: draw_bracket,
    plots.CalibrationPlot: draw_calibration,
    plots.ResidualPlot: draw_residuals,
}


@lru_cache(maxsize=CACHED_CHARTS)
def draw(plot: plots.Plot) -> bytes:
    """Return a plot as a PNG, from the cache if an equal one was drawn lately."""
    return _CHARTS[type(plot)](plot)


def warm() -> None:
    """Load the fonts and the PNG writer before anyone is waiting for a chart."""
    draw_strength(plots.StrengthPlot("Pressbox", "points", 0, 1, ()))
