"""How often teams won, against the chance they were given."""

from dataclasses import replace

from pressbox.views.charts.axes import AxisScale, ChartGrid
from pressbox.views.charts.canvas import Canvas
from pressbox.views.charts.pens import SERIES, Pen
from pressbox.views.charts.plots import CalibrationPlot
from pressbox.views.graphics.theme import MUTED

PERFECT = Pen(MUTED, dashes=(4, 3), width=1)


def draw_calibration(plot: CalibrationPlot) -> bytes:
    canvas = Canvas(plot.title, "Share of games won, with its interval")
    # The second series is hollow and drawn first, so that neither hides the other.
    pens = SERIES[0].marks, replace(SERIES[1].marks, hollow=True, size=8)
    drawn = list(zip(plot.series, pens, strict=False))
    keys = [(f"{s.name} ({sum(band.games for band in s.bands):,} games)", pen) for s, pen in drawn]
    canvas.legend([*keys, ("Perfect", PERFECT)])

    bands = [band for series in plot.series for band in series.bands if band.games]
    # Bands of favorites start at a half, and the empty corner would waste the card.
    lowest = min((min(band.forecast, band.low) for band in bands), default=0)
    start, step = (min(int(lowest * 10), 9) * 10, 10) if lowest >= 0.4 else (0, 20)
    ticks = {tick / 100: f"{tick}%" for tick in range(start, 101, step)}
    scale = AxisScale(start / 100 - 0.02, 1.02, ticks)
    grid = ChartGrid(canvas, scale, scale, "Forecast chance", height=220)
    grid.stroke(((tick, tick) for tick in ticks), PERFECT)
    for series, pen in reversed(drawn):
        for band in series.bands:
            if band.games:
                grid.stroke([(band.forecast, band.low), (band.forecast, band.high)], Pen(pen.color))
                grid.stroke([(band.forecast, band.observed)], pen)
    return canvas.finish(plot.footer)
