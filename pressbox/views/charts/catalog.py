"""The function that draws each chart."""

from collections.abc import Callable
from typing import Any

from pressbox.views.charts import plots
from pressbox.views.charts.calibration import draw_calibration
from pressbox.views.charts.race import draw_race
from pressbox.views.charts.residuals import draw_residuals
from pressbox.views.charts.seeds import draw_seeds
from pressbox.views.charts.strength import draw_strength
from pressbox.views.charts.trend import draw_trend

CHARTS: dict[type, Callable[[Any], bytes]] = {
    plots.StrengthPlot: draw_strength,
    plots.TrendPlot: draw_trend,
    plots.RacePlot: draw_race,
    plots.SeedPlot: draw_seeds,
    plots.CalibrationPlot: draw_calibration,
    plots.ResidualPlot: draw_residuals,
}
