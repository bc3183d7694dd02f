"""How often teams won, against the chance they were given."""

from dataclasses import replace

from pressbox.views.charts.axes import add_axes, finish
from pressbox.views.charts.canvas import Canvas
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
    ticks = [tick / 100 for tick in range(start, 101, step)]
    labels = [f"{tick:.0%}" for tick in ticks]
    axes = add_axes(canvas)
    axes.set_xticks(ticks, labels)
    axes.set_yticks(ticks, labels)
    axes.set(xlim=(ticks[0] - 0.02, 1.02), ylim=(ticks[0] - 0.02, 1.02))
    axes.plot(ticks, ticks, **PERFECT.style)
    for series, pen in reversed(drawn):
        filled = [band for band in series.bands if band.games]
        xs = [band.forecast for band in filled]
        axes.vlines(xs, [b.low for b in filled], [b.high for b in filled], pen.color, linewidth=1.8)
        axes.plot(xs, [band.observed for band in filled], **pen.style)
    return finish(canvas, axes, "Forecast chance", height=220, gutter=10)
