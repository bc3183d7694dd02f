"""Scales with round ticks, and the labeled grid that a chart is drawn on."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from pressbox.views.charts.canvas import Canvas
from pressbox.views.charts.pens import Pen
from pressbox.views.graphics.lettering import LABEL, SMALL
from pressbox.views.graphics.sheet import Point
from pressbox.views.graphics.theme import GRID, INNER_WIDTH, MARGIN, MUTED, RIGHT, WIDTH

ROUND_STEPS = 1, 2, 5, 10, 20


def number(value: float) -> str:
    """Format a tick, with a true minus sign."""
    return f"{round(value, 6):zg}".replace("-", "−")


@dataclass(frozen=True)
class AxisScale:
    low: float
    high: float
    ticks: dict[float, str]

    def share(self, value: float) -> float:
        """Return how far along the scale a value lies, from 0 to 1."""
        return (value - self.low) / (self.high - self.low)


def fit_scale(
    values: Sequence[float],
    most: int = 6,
    whole: bool = False,
    label: Callable[[float], str] = number,
) -> AxisScale:
    """Return a scale around some values, in at most `most` round steps."""
    padding = 0.05 * (max(values) - min(values)) or 0.5
    low = min(values) - padding
    high = max(values) + padding
    power = 10.0 ** math.floor(math.log10((high - low) / most))
    step = next(power * each for each in ROUND_STEPS if power * each * most >= high - low)
    step = max(step, 1) if whole else step
    ticks = (count * step for count in range(math.ceil(low / step), math.floor(high / step) + 1))
    return AxisScale(low, high, {tick: label(tick) for tick in ticks})


class ChartGrid:
    """Level grid lines and both axes' labels, added below what a canvas already holds."""

    def __init__(
        self, canvas: Canvas, x: AxisScale, y: AxisScale, x_label: str, height: float = 180
    ) -> None:
        self._canvas = canvas
        self._x = x
        self._y = y
        self._left = MARGIN + 5 + max(map(SMALL.width, y.ticks.values()), default=0)
        self._width = RIGHT - 4 - self._left
        self._height = height
        self._bottom = canvas.top + 12 + height
        for tick, label in y.ticks.items():
            _, level = self.point(x.low, tick)
            canvas.box(self._left, level - 1 / 3, self._width, 2 / 3, GRID)
            canvas.text(self._left - 5, level, label, SMALL, MUTED, "right")
        for tick, label in x.ticks.items():
            center, _ = self.point(tick, y.low)
            canvas.box(center - 1 / 3, self._bottom, 2 / 3, 4, MUTED)
            canvas.text(center, self._bottom + 12, label, SMALL, MUTED, "center")
        canvas.top = canvas.paragraph(
            WIDTH / 2, self._bottom + 21, INNER_WIDTH, x_label.upper(), LABEL, MUTED, "center"
        )

    def point(self, x: float, y: float) -> Point:
        """Return where a pair of values lies on the canvas."""
        across = self._left + self._width * self._x.share(x)
        return across, self._bottom - self._height * self._y.share(y)

    def stroke(self, values: Iterable[Point], pen: Pen) -> None:
        """Draw a line through pairs of values."""
        self._canvas.stroke((self.point(x, y) for x, y in values), pen)

    def band(self, values: Iterable[Point], color: str, edge: float = 0) -> None:
        """Shade the area inside pairs of values."""
        self._canvas.band([self.point(x, y) for x, y in values], color, edge)
