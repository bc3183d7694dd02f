"""One or two teams' ratings over weeks or seasons."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from pressbox.views.charts.canvas import Canvas
from pressbox.views.charts.frame import Frame, Scale
from pressbox.views.charts.plots import TrendPlot, TrendPoint, TrendSeries
from pressbox.views.charts.theme import INK, SERIES, Pen

HIGHLIGHT = Pen(INK, "*", width=0, size=13)
MOST_MARKERS = 20


def draw_trend(plot: TrendPlot) -> bytes:
    points = [point for series in plot.series for point in series.points]
    highlights = [(point.x, point.y) for point in points if point.highlight]
    canvas = Canvas(plot.title)
    shaded = ", shaded by its uncertainty" * any(point.uncertainty for point in points)
    canvas.note(f"Rating in {plot.unit}{shaded}" if points else "No ratings yet.")
    keys = [(series.name, pen) for series, pen in zip(plot.series, SERIES, strict=False)]
    canvas.legend(keys + [(plot.highlight_label, HIGHLIGHT)] * bool(highlights))

    across = Scale.around((point.x for point in points), whole=True)
    up = Scale.around(point.y + side * point.uncertainty for point in points for side in (-1, 1))
    frame = Frame(canvas, across, up, gutter=10)
    crowded = across.high - across.low > MOST_MARKERS
    for series, pen in zip(plot.series, SERIES, strict=False):
        for run in _unbroken(series):
            frame.band([(point.x, point.y, point.uncertainty) for point in run], pen.color)
            marked = pen.stroke if crowded and len(run) > 1 else replace(pen, size=5)
            frame.line([(point.x, point.y) for point in run], marked)
    frame.line(highlights, HIGHLIGHT)
    return frame.png(plot.x_label)


def _unbroken(series: TrendSeries) -> Iterator[list[TrendPoint]]:
    for _, run in groupby(enumerate(series.points), lambda entry: entry[1].x - entry[0]):
        yield [point for _, point in run]
