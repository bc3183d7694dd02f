"""Matplotlib axes in the card's look, placed below what a canvas already holds."""

from collections.abc import Sequence

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator
from matplotlib.transforms import Bbox

from pressbox.views.charts.canvas import LINE_HEIGHT, Canvas
from pressbox.views.charts.theme import FONT, GRID, MARGIN, MUTED, TEXT_SIZE, WIDTH


def round_ticks(most: int = 6, whole: bool = False) -> MaxNLocator:
    """Return a locator of ticks at round numbers. `whole` keeps them to whole numbers."""
    return MaxNLocator(most, steps=[1, 2, 5, 10], integer=whole, min_n_ticks=1 if whole else 3)


def add_axes(canvas: Canvas) -> Axes:
    """Add axes with level grid lines and no border."""
    axes = canvas.figure.add_subplot(frameon=False, axisbelow=True)
    axes.tick_params(colors=MUTED, labelsize=TEXT_SIZE, labelfontfamily=FONT, left=False, pad=2)
    axes.ticklabel_format(useOffset=False, style="plain")
    axes.yaxis.set_major_locator(round_ticks())
    axes.grid(axis="y", color=GRID, linewidth=0.7)
    return axes


def span_x(axes: Axes, values: Sequence[float]) -> None:
    """Fit the x axis to some weeks or seasons, or hide the axes if there are none.

    Matplotlib's own limits would spread a single year over two centuries.
    """
    if not values:
        axes.set_visible(False)
        return
    low = min(values)
    high = max(values)
    padding = 0.05 * (high - low) or 0.5
    axes.set_xlim(low - padding, high + padding)


def place(canvas: Canvas, axes: Axes, height: float, gutter: float = 4) -> Bbox:
    """Give axes the canvas's free width, less `gutter` on the right, and return their box.

    Matplotlib's layout engines would add over a third to the time that a chart takes.
    """
    low, high = axes.get_ylim()
    shown = (label for label in axes.get_yticklabels() if low <= label.get_position()[1] <= high)
    left = MARGIN + 5 + max((canvas.measure(label.get_text()) for label in shown), default=0)
    top = canvas.top + 9
    box = Bbox([[left, top + height], [WIDTH - MARGIN - gutter, top]])
    axes.set_axes_locator(lambda *_: canvas.in_figure(box))
    return box


def finish(
    canvas: Canvas, axes: Axes, x_label: str, height: float = 175, gutter: float = 4
) -> bytes:
    """Return the finished picture, with the x axis named."""
    box = place(canvas, axes, height, gutter)
    y = box.ymax + 11 + LINE_HEIGHT
    canvas.text(box.x0 + box.width / 2, y, x_label, MUTED, "center", max_width=box.width)
    return canvas.png(y + 4)
