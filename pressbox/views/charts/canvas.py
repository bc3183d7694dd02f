"""A sheet with a layer of smooth lines, markers and bands."""

from collections.abc import Iterable

from PIL import Image

from pressbox.views.charts.inking import Band, Stroke
from pressbox.views.charts.pens import Pen
from pressbox.views.graphics.lettering import SMALL, TextStyle
from pressbox.views.graphics.sheet import Point, Sheet
from pressbox.views.graphics.theme import INNER_WIDTH, MARGIN, RIGHT

KEY_WIDTH = 18


class Canvas(Sheet):
    """Adds pens and their legend to a sheet."""

    def __init__(self, title: str, subtitle: str) -> None:
        super().__init__(title, subtitle)
        self.strokes: list[Stroke] = []
        self._bands: list[Band] = []

    def stroke(self, points: Iterable[Point], pen: Pen) -> None:
        """Draw a line through some points. It breaks at one that is not a number."""
        self.strokes.append(Stroke(list(points), pen))

    def band(self, outline: list[Point], color: str, edge: float = 0) -> None:
        """Shade an area, widened by `edge`."""
        self._bands.append(Band(outline, color, edge))

    def key(self, left: float, middle: float, pen: Pen, width: float = KEY_WIDTH) -> None:
        """Draw a sample of a pen, as a legend shows it."""
        self.stroke([(left, middle), (left + width, middle)], pen.stroke)
        self.stroke([(left + width / 2, middle)], pen.marks)

    def legend(self, entries: Iterable[tuple[str, Pen]], style: TextStyle = SMALL) -> None:
        """Add keys from left to right, on as many rows as they need."""
        left: float = MARGIN
        top = self.top + 7
        for name, pen in entries:
            key = KEY_WIDTH if pen.width else 9
            width = key + 4 + style.width(name)
            if left > MARGIN and left + width > RIGHT:
                left = MARGIN
                top = self.top + 3
            self.key(left, top + style.line_height / 2, pen, key)
            bottom = self.paragraph(left + key + 4, top, INNER_WIDTH - key - 4, name, style)
            self.top = max(bottom, top + style.line_height)
            left += width + 11

    def finish(self, footer: tuple[str, ...]) -> bytes:
        """Return the finished picture, with a foot that holds a date and then a credit."""
        self.foot("".join(footer[:1]), " · ".join(footer[1:]))
        return self.png()

    def paint(self) -> Image.Image:
        image = super().paint()
        for band in self._bands:
            band.paint(image)
        for stroke in self.strokes:
            stroke.paint(image)
        return image
