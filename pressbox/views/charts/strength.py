"""One team's rating game by game, with its uncertainty and each game's performance."""

import math

import numpy as np
from matplotlib.axes import Axes

from pressbox.views.charts.axes import add_axes, place
from pressbox.views.charts.canvas import Canvas
from pressbox.views.charts.plots import GameOutcome, StrengthPlot
from pressbox.views.charts.theme import BAND_OPACITY, BLUE, GRID, INK, LONE_BAND, MUTED, ORANGE, Pen

RATING = Pen(INK, width=2)
ENDS = Pen(INK, "o", width=0, size=5)
PERFORMANCES = {
    GameOutcome.WIN: Pen(BLUE, "^", width=0, size=9),
    GameOutcome.LOSS: Pen(ORANGE, "v", width=0, size=7.5, hollow=True),
    GameOutcome.TIE: Pen(MUTED, "s", width=0, size=7),
}
LABEL_ANGLE = 55
LABEL_WIDTH = 76
MOST_LABELS = 18


def draw_strength(plot: StrengthPlot) -> bytes:
    ratings = np.array([plot.opening, *(game.rating for game in plot.games)])
    spreads = np.array([plot.opening_uncertainty, *(game.uncertainty for game in plot.games)])
    results = {game.result for game in plot.games}

    canvas = Canvas(plot.title)
    shaded = ", shaded by its uncertainty" if spreads.any() else ""
    marks = "Marks show the level of play in each game." if plot.games else "No games played yet."
    canvas.note(f"Rating in {plot.unit}{shaded}. {marks}")
    keys = [(kind.name.title(), pen) for kind, pen in PERFORMANCES.items() if kind in results]
    canvas.legend([("Rating", RATING), *keys])

    axes = add_axes(canvas)
    xs = np.arange(len(ratings))
    axes.set_xlim(-0.5, xs[-1] + 0.5)
    edge = 0 if plot.games else LONE_BAND
    axes.fill_between(
        xs, ratings - spreads, ratings + spreads, color=INK, alpha=BAND_OPACITY, linewidth=edge
    )
    axes.plot(xs, ratings, **RATING.style)
    axes.plot(xs[[0, -1]], ratings[[0, -1]], **ENDS.style)
    for result, pen in PERFORMANCES.items():
        played = {x: g.performance for x, g in enumerate(plot.games, 1) if g.result == result}
        axes.plot(list(played), list(played.values()), **pen.style)
    low, _ = axes.set_ylim(axes.get_ylim())  # fixed, so that the stems do not stretch it
    tops = [max(game.rating, game.performance) for game in plot.games]
    axes.vlines(xs[1:], low, tops, GRID, linewidth=0.7, zorder=1)
    return _finish(canvas, axes, ["Start", *(game.label for game in plot.games)])


def _finish(canvas: Canvas, axes: Axes, names: list[str]) -> bytes:
    """Return the finished picture, with slanted names along the x axis."""
    box = place(canvas, axes, height=160)
    angle = math.radians(LABEL_ANGLE)
    ticks = range(0, len(names), math.ceil(len(names) / MOST_LABELS))
    labels = []
    for x in ticks:
        # The first labels lean toward the card's edge.
        to_edge = box.x0 + (x + 0.5) * box.width / len(names) - 7
        labels.append(canvas.shorten(names[x], min(LABEL_WIDTH, to_edge / math.cos(angle))))
    axes.tick_params(axis="x", length=0, pad=5)
    axes.set_xticks(
        ticks,
        labels,
        rotation=LABEL_ANGLE,
        rotation_mode="anchor",
        ha="right",
        va="center",
        parse_math=False,
    )
    return canvas.png(box.ymax + 6 + max(map(canvas.measure, labels)) * math.sin(angle))
