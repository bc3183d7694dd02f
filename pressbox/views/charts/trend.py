"""One or two teams' ratings over weeks or seasons."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from pressbox.views.charts.axes import add_axes, finish, round_ticks, span_x
from pressbox.views.charts.canvas import Canvas
from pressbox.views.charts.plots import TrendPlot, TrendPoint, TrendSeries
from pressbox.views.charts.theme import BAND_OPACITY, INK, LONE_BAND, SERIES, Pen

HIGHLIGHT = Pen(INK, "*", width=0, size=13)
MOST_MARKERS = 20


def draw_trend(plot: TrendPlot) -> bytes:
    points = [point for series in plot.series for point in series.points]
    highlights = [point for point in points if point.highlight]
    drawn = list(zip(plot.series, SERIES, strict=False))
    canvas = Canvas(plot.title)
    shaded = ", shaded by its uncertainty" if any(point.uncertainty for point in points) else ""
    canvas.note(f"Rating in {plot.unit}{shaded}" if points else "No ratings yet.")
    keys = [(series.name, pen) for series, pen in drawn]
    canvas.legend([*keys, (plot.highlight_label, HIGHLIGHT)] if highlights else keys)

    axes = add_axes(canvas)
    span_x(axes, [point.x for point in points])
    axes.xaxis.set_major_locator(round_ticks(whole=True))
    first, last = axes.get_xlim()
    crowded = last - first > MOST_MARKERS
    for series, pen in drawn:
        for run in _unbroken(series):
            xs = [point.x for point in run]
            marked = pen.stroke if crowded and len(run) > 1 else replace(pen, size=5)
            axes.plot(xs, [point.y for point in run], **marked.style)
            lows = [point.y - point.uncertainty for point in run]
            highs = [point.y + point.uncertainty for point in run]
            edge = LONE_BAND if len(run) == 1 else 0
            axes.fill_between(xs, lows, highs, color=pen.color, alpha=BAND_OPACITY, linewidth=edge)
    axes.plot([p.x for p in highlights], [p.y for p in highlights], **HIGHLIGHT.style)
    return finish(canvas, axes, plot.x_label, gutter=10)


def _unbroken(series: TrendSeries) -> Iterator[list[TrendPoint]]:
    for _, run in groupby(enumerate(series.points), lambda entry: entry[1].x - entry[0]):
        yield [point for _, point in run]
