"""Standardized forecast errors against the Gaussian that the models assume."""

from statistics import NormalDist

import numpy as np

from pressbox.views.charts.axes import add_axes, finish, round_ticks
from pressbox.views.charts.canvas import Canvas
from pressbox.views.charts.plots import ResidualPlot
from pressbox.views.charts.theme import BAND_OPACITY, REFERENCE, SERIES

REACH = 4  # standard deviations; the outer bins also hold everything beyond
BIN = 0.5  # standard deviations


def draw_residuals(plot: ResidualPlot) -> bytes:
    canvas = Canvas(plot.title)
    canvas.note("Share of games in each half standard deviation")
    drawn = list(zip(plot.groups, SERIES, strict=False))
    canvas.legend([*((group.name, pen.stroke) for group, pen in drawn), ("Gaussian", REFERENCE)])

    axes = add_axes(canvas)
    axes.set_xticks(range(-REACH, REACH + 1))
    axes.yaxis.set_major_locator(round_ticks(whole=True))
    axes.yaxis.set_major_formatter("{x:.0f}%")
    edges = np.arange(-REACH - BIN / 2, REACH + BIN, BIN)
    for group, pen in drawn:
        if group.residuals:
            counts, _ = np.histogram(np.clip(group.residuals, -REACH, REACH), edges)
            shares = 100 * counts / counts.sum()
            axes.stairs(shares, edges, fill=True, color=pen.color, alpha=BAND_OPACITY)
            axes.step(np.r_[edges[0], edges], np.r_[0, shares, 0], where="post", **pen.stroke.style)
    below = NormalDist().cdf
    xs = np.linspace(-REACH, REACH, 81)
    axes.plot(xs, [100 * (below(x + BIN / 2) - below(x - BIN / 2)) for x in xs], **REFERENCE.style)
    axes.set_ylim(bottom=0)
    return finish(canvas, axes, "Error, in standard deviations")
