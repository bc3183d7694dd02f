"""Standardized forecast errors against the Gaussian that the models assume."""

from statistics import NormalDist

import numpy as np

from pressbox.views.charts.axes import ChartGrid, fit_scale
from pressbox.views.charts.canvas import Canvas
from pressbox.views.charts.pens import REFERENCE, SERIES
from pressbox.views.charts.plots import ResidualGroup, ResidualPlot
from pressbox.views.graphics.sheet import Point

REACH = 4  # standard deviations; the outer bins also hold everything beyond
BIN = 0.5  # standard deviations


def draw_residuals(plot: ResidualPlot) -> bytes:
    canvas = Canvas(plot.title, "Share of games in each half standard deviation")
    drawn = list(zip(plot.groups, SERIES, strict=False))
    canvas.legend([*((group.name, pen.stroke) for group, pen in drawn), ("Gaussian", REFERENCE)])

    below = NormalDist().cdf
    xs = np.linspace(-REACH, REACH, 81).tolist()
    gaussian = [(x, 100 * (below(x + BIN / 2) - below(x - BIN / 2))) for x in xs]
    histograms = [(_outline(group), pen) for group, pen in drawn if group.residuals]
    points = gaussian + [point for outline, _ in histograms for point in outline]
    errors = fit_scale([x for x, _ in points], most=10, whole=True)
    shares = fit_scale([y for _, y in points], whole=True, label="{:z.0f}%".format)
    grid = ChartGrid(canvas, errors, shares, "Error, in standard deviations")
    for outline, pen in histograms:
        grid.band(outline, pen.color)
        grid.stroke(outline, pen.stroke)
    grid.stroke(gaussian, REFERENCE)
    return canvas.finish(plot.footer)


def _outline(group: ResidualGroup) -> list[Point]:
    """Return the corners of a group's histogram, in percent of its games."""
    edges = np.arange(-REACH - BIN / 2, REACH + BIN, BIN)
    counts, _ = np.histogram(np.clip(group.residuals, -REACH, REACH), edges)
    heights = [0, *np.repeat(100 * counts / counts.sum(), 2).tolist(), 0]
    return list(zip(np.repeat(edges, 2).tolist(), heights, strict=True))
