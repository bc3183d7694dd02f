"""How often teams won, against the chance they were given."""

from dataclasses import replace

from pressbox.views.charts.canvas import Canvas
from pressbox.views.charts.frame import Frame, Scale
from pressbox.views.charts.plots import CalibrationPlot
from pressbox.views.charts.theme import MUTED, SERIES, Pen

PERFECT = Pen(MUTED, dashes=(4, 3), width=1)


def draw_calibration(plot: CalibrationPlot) -> bytes:
    canvas = Canvas(plot.title)
    canvas.note("Share of games won, with its interval")
    # The second series is hollow and drawn first, so that neither hides the other.
    pens = SERIES[0].marks, replace(SERIES[1].marks, hollow=True, size=8)
    drawn = list(zip(plot.series, pens, strict=False))
    keys = [(f"{s.name} ({sum(band.games for band in s.bands):,} games)", pen) for s, pen in drawn]
    canvas.legend([*keys, ("Perfect", PERFECT)])

    bands = [band for series in plot.series for band in series.bands if band.games]
    # Bands of favorites start at a half, and the empty corner would waste the card.
    lowest = min((min(band.forecast, band.low) for band in bands), default=0)
    start, step = (int(lowest * 10) * 10, 10) if lowest >= 0.4 else (0, 20)
    ticks = tuple((tick / 100, f"{tick}%") for tick in range(start, 101, step))
    scale = Scale(start / 100 - 0.02, 1.02, ticks)
    frame = Frame(canvas, scale, scale, height=220, gutter=10)
    frame.line([(start / 100, start / 100), (1, 1)], PERFECT)
    for series, pen in reversed(drawn):
        filled = [band for band in series.bands if band.games]
        for band in filled:
            frame.line([(band.forecast, band.low), (band.forecast, band.high)], Pen(pen.color))
        frame.line([(band.forecast, band.observed) for band in filled], pen)
    return frame.png("Forecast chance")
