"""Standardized forecast errors against the Gaussian that the models assume."""

from dataclasses import replace
from statistics import NormalDist

import numpy as np

from pressbox.views.charts.canvas import Canvas
from pressbox.views.charts.frame import Frame, Scale
from pressbox.views.charts.plots import ResidualPlot
from pressbox.views.charts.theme import BAND_OPACITY, REFERENCE, SERIES

REACH = 4  # standard deviations; the outer bins also hold everything beyond
BIN = 0.5  # standard deviations


def draw_residuals(plot: ResidualPlot) -> bytes:
    canvas = Canvas(plot.title)
    canvas.note("Share of games in each half standard deviation")
    drawn = list(zip(plot.groups, SERIES, strict=False))
    canvas.legend([*((group.name, pen.stroke) for group, pen in drawn), ("Gaussian", REFERENCE)])

    centers = np.arange(-REACH, REACH + BIN / 2, BIN)
    edges = [-np.inf, *(centers[:-1] + BIN / 2), np.inf]
    shares = [
        (100 * np.histogram(group.residuals, edges)[0] / len(group.residuals), pen)
        for group, pen in drawn
        if group.residuals
    ]
    below = NormalDist().cdf
    curve = [
        (x, 100 * (below(x + BIN / 2) - below(x - BIN / 2)))
        for x in np.linspace(-REACH, REACH, 81).tolist()
    ]
    up = Scale.around(
        [0, *(y for _, y in curve), *(share.max() for share, _ in shares)], whole=True
    )
    up = replace(up, low=0, ticks=tuple((y, f"{label}%") for y, label in up.ticks))
    frame = Frame(canvas, Scale.around([-REACH, REACH], whole=True, steps=9), up)
    for share, pen in shares:
        steps = [
            (x + side * BIN / 2, y)
            for x, y in zip(centers.tolist(), share.tolist(), strict=True)
            for side in (-1, 1)
        ]
        outline = [(steps[0][0], 0), *steps, (steps[-1][0], 0)]
        canvas.fill([frame.at(x, y) for x, y in outline], pen.color, BAND_OPACITY)
        frame.line(outline, pen.stroke)
    frame.line(curve, REFERENCE)
    return frame.png("Error, in standard deviations")
