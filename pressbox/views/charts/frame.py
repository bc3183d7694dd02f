"""A plotting area on a canvas: its scales, grid and tick labels."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from matplotlib.ticker import MaxNLocator

from pressbox.views.charts.canvas import LINE_HEIGHT, Canvas, Point
from pressbox.views.charts.theme import BAND_OPACITY, MARGIN, MUTED, RULE, WIDTH, Pen


@dataclass(frozen=True)
class Scale:
    low: float
    high: float
    ticks: tuple[tuple[float, str], ...] = ()

    @classmethod
    def around(cls, values: Iterable[float], whole: bool = False, steps: int = 6) -> "Scale":
        """Holds every value with a little air. `whole` keeps the ticks to whole numbers."""
        if not (held := list(values)):
            return cls(0, 1)
        low = min(held)
        high = max(held)
        air = 0.05 * (high - low) if high - low > 1e-3 else 1
        low = low - air
        high = high + air
        locator = MaxNLocator(
            steps, steps=[1, 2, 5, 10], integer=whole, min_n_ticks=1 if whole else 3
        )
        ticks = (tick for tick in map(float, locator.tick_values(low, high)) if low <= tick <= high)
        return cls(low, high, tuple((t, f"{round(t, 6):zg}".replace("-", "−")) for t in ticks))

    def share(self, value: float) -> float:
        return (value - self.low) / (self.high - self.low)


class Frame:
    """Takes the canvas's free width, less `gutter` on the right. Draws in the data's units."""

    def __init__(
        self, canvas: Canvas, x: Scale, y: Scale, height: float = 175, gutter: float = 4
    ) -> None:
        self.canvas = canvas
        self.x = x
        self.y = y
        self.left = MARGIN + 5 + max((canvas.measure(label) for _, label in y.ticks), default=0)
        self.right = WIDTH - MARGIN - gutter
        self.top = canvas.top + 9
        self.bottom = self.top + height
        for tick, label in y.ticks:
            self.line([(x.low, tick), (x.high, tick)], RULE)
            canvas.text(self.left - 5, self.at(x.low, tick)[1], label, MUTED, "right")
        for tick, label in x.ticks:
            across = self.at(tick, y.low)[0]
            canvas.line([(across, self.bottom), (across, self.bottom + 3)], Pen(MUTED, width=0.7))
            canvas.text(across, self.bottom + 11, label, MUTED, "center")

    def at(self, x: float, y: float) -> Point:
        return (
            self.left + self.x.share(x) * (self.right - self.left),
            self.bottom - self.y.share(y) * (self.bottom - self.top),
        )

    def line(self, points: Iterable[Point], pen: Pen) -> None:
        self.canvas.line((self.at(x, y) for x, y in points), pen)

    def band(self, points: Sequence[tuple[float, float, float]], color: str) -> None:
        """Shade each (x, y, spread) from y − spread to y + spread."""
        if len(points) == 1:
            [(x, y, spread)] = points
            half = (self.x.high - self.x.low) / 80
            points = [(x - half, y, spread), (x + half, y, spread)]
        upper = [self.at(x, y + spread) for x, y, spread in points]
        lower = [self.at(x, y - spread) for x, y, spread in reversed(points)]
        self.canvas.fill(upper + lower, color, BAND_OPACITY)

    def png(self, x_label: str) -> bytes:
        """The finished picture, with the x axis named."""
        middle = (self.left + self.right) / 2
        y = self.bottom + 11 + LINE_HEIGHT
        self.canvas.text(middle, y, x_label, MUTED, "center", max_width=self.right - self.left)
        return self.canvas.png(y + 4)
