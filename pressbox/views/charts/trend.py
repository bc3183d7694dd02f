"""One or two teams' ratings over weeks or seasons."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from pressbox.views.charts.axes import ChartGrid, fit_scale
from pressbox.views.charts.canvas import Canvas
from pressbox.views.charts.pens import LONE_BAND, SERIES, Marker, Pen
from pressbox.views.charts.plots import TrendPlot, TrendPoint, TrendSeries
from pressbox.views.graphics.lettering import NAME
from pressbox.views.graphics.theme import INK

HIGHLIGHT = Pen(INK, Marker.STAR, width=0, size=13)
MOST_MARKERS = 20


def draw_trend(plot: TrendPlot) -> bytes:
    points = [point for series in plot.series for point in series.points]
    if not points:
        return Canvas(plot.title, "No ratings yet").finish(plot.footer)
    highlights = [(point.x, point.y) for point in points if point.highlight]
    drawn = list(zip(plot.series, SERIES, strict=False))
    canvas = Canvas(plot.title, "A higher rating is a stronger team")
    keys = [(series.name, pen) for series, pen in drawn]
    canvas.legend([*keys, (plot.highlight_label, HIGHLIGHT)] if highlights else keys, NAME)

    times = fit_scale([point.x for point in points], whole=True)
    ratings = fit_scale([p.y + side * p.uncertainty for p in points for side in (-1, 1)])
    grid = ChartGrid(canvas, times, ratings, plot.x_label)
    crowded = times.high - times.low > MOST_MARKERS
    for series, pen in drawn:
        for run in _unbroken(series):
            marked = pen.stroke if crowded and len(run) > 1 else replace(pen, size=5)
            grid.stroke(((point.x, point.y) for point in run), marked)
            lows = [(point.x, point.y - point.uncertainty) for point in run]
            highs = [(point.x, point.y + point.uncertainty) for point in run]
            grid.band(lows + highs[::-1], pen.color, edge=LONE_BAND if len(run) == 1 else 0)
    grid.stroke(highlights, HIGHLIGHT)
    notes = ["Week 0 is the preseason."] if any(point.x == 0 for point in points) else []
    if any(point.uncertainty for point in points):
        notes.append("Shading is the likely range.")
    if notes:
        canvas.note(" ".join(notes))
    return canvas.finish(plot.footer)


def _unbroken(series: TrendSeries) -> Iterator[list[TrendPoint]]:
    for _, run in groupby(enumerate(series.points), lambda entry: entry[1].x - entry[0]):
        yield [point for _, point in run]
