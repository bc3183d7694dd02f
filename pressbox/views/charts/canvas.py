"""A sheet with a layer of smooth lines, markers and bands, which matplotlib draws."""

import threading
from collections.abc import Iterable

from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.lines import Line2D
from matplotlib.patches import Polygon
from matplotlib.transforms import Affine2D
from PIL import Image

from pressbox.views.charts.pens import BAND_OPACITY, Pen
from pressbox.views.graphics.lettering import SMALL, TextStyle
from pressbox.views.graphics.sheet import Point, Sheet
from pressbox.views.graphics.theme import INNER_WIDTH, MARGIN, RIGHT, SHARPNESS

DPI = 72 * SHARPNESS
KEY_WIDTH = 18
_RENDERING = threading.Lock()  # matplotlib is not safe across threads


class Canvas(Sheet):
    """Adds pens and their legend to a sheet."""

    def __init__(self, title: str, subtitle: str) -> None:
        super().__init__(title, subtitle)
        self.strokes: list[Line2D] = []
        self._bands: list[Polygon] = []

    def stroke(self, points: Iterable[Point], pen: Pen) -> None:
        """Draw a line through some points. It breaks at one that is not a number."""
        points = list(points)
        self.strokes.append(Line2D([x for x, _ in points], [y for _, y in points], **pen.style))

    def band(self, outline: list[Point], color: str, edge: float = 0) -> None:
        """Shade an area, widened by `edge`."""
        self._bands.append(Polygon(outline, color=color, alpha=BAND_OPACITY, linewidth=edge))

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
        to_pixels = Affine2D().scale(SHARPNESS, -SHARPNESS).translate(0, image.height)
        with _RENDERING:
            renderer = RendererAgg(image.width, image.height, DPI)  # type: ignore[no-untyped-call]
            for shape in [*self._bands, *self.strokes]:
                shape.set_transform(to_pixels)
                shape.draw(renderer)
            pixels = renderer.buffer_rgba()  # type: ignore[no-untyped-call]
            layer = Image.frombuffer("RGBA", image.size, pixels)
            image.paste(layer, mask=layer)
        return image
