"""A card to draw on, measured from its top left corner."""

import io
import threading
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any, Literal

import numpy as np
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties, findfont, get_font
from matplotlib.image import imsave
from matplotlib.lines import Line2D
from matplotlib.patches import Rectangle
from matplotlib.transforms import Affine2D, Bbox

from pressbox.views.charts import theme
from pressbox.views.charts.theme import CARD, INK, MARGIN, MUTED, SHARPNESS, TEXT_SIZE, WIDTH, Pen

Point = tuple[float, float]
LINE_HEIGHT = 15
INNER_WIDTH = WIDTH - 2 * MARGIN
LONGEST_TEXT = 200  # characters; far more than fit on a card
DPI = 72 * SHARPNESS
RENDERER_HEIGHT = 600
_RENDERING = threading.Lock()


@lru_cache(maxsize=1)
def _shared_renderer(height: int) -> Any:
    """Return one renderer for all charts, since drawn text keeps its renderer's pixels alive."""
    return RendererAgg(WIDTH * SHARPNESS, height * SHARPNESS, DPI)  # type: ignore[no-untyped-call]


@cache
def _font(size: float, bold: bool) -> FontProperties:
    return FontProperties(family=[theme.FONT], size=size, weight="bold" if bold else "normal")


@lru_cache(maxsize=1024)
def _advance(letter: str, bold: bool) -> float | None:
    """Return a letter's width at size 1, or None if the font lacks it."""
    font = get_font(findfont(_font(TEXT_SIZE, bold)))
    if not font.get_char_index(ord(letter)):
        return None
    font.set_size(100, 72)
    return font.load_char(ord(letter)).linearHoriAdvance / 65536 / 100


def _printable(text: str, bold: bool) -> str:
    """Return text as one line, without the characters that the font would draw as boxes."""
    line = " ".join(text[:LONGEST_TEXT].split())
    kept = "".join(c for c in line if c.isprintable() and _advance(c, bold) is not None)
    return " ".join(kept.split()) or ("?" if line else "")


class Canvas:
    """Opens with a title. `top` is the first free height below what `note` and `legend` add."""

    def __init__(self, title: str) -> None:
        self.figure = Figure(dpi=DPI, facecolor=CARD)
        self._to_pixels = Affine2D()
        self.top: float = MARGIN
        self._paragraph(title, theme.TITLE_SIZE, INK, bold=True)
        self.top += 2

    def measure(self, text: str, size: float = TEXT_SIZE, bold: bool = False) -> float:
        """Add up the widths of a line's letters, which is far quicker than laying it out."""
        return size * sum(_advance(letter, bold) or 0 for letter in _printable(text, bold))

    def shorten(
        self, text: str, max_width: float, size: float = TEXT_SIZE, bold: bool = False
    ) -> str:
        """Cut text to fit a width, with an ellipsis."""
        whole = shown = _printable(text, bold)
        keep = len(whole)
        while keep and (width := self.measure(shown, size, bold)) > max_width:
            keep = max(0, min(keep - 1, int(keep * max_width / width)))
            shown = whole[:keep].rstrip(" (-") + "…"
        return shown

    def text(
        self,
        x: float,
        y: float,
        text: str,
        color: str = INK,
        align: Literal["left", "center", "right"] = "left",
        *,
        max_width: float | None = None,
        size: float = TEXT_SIZE,
        bold: bool = False,
    ) -> None:
        """Draw one line, centered on `y`. Give `max_width` for any text that a person wrote."""
        self.figure.text(
            x,
            y + 0.36 * size,
            text if max_width is None else self.shorten(text, max_width, size, bold),
            color=color,
            ha=align,
            va="baseline",
            fontproperties=_font(size, bold),
            transform=self._to_pixels,
            parse_math=False,
            usetex=False,
        )

    def line(self, points: Iterable[Point], pen: Pen) -> None:
        xs, ys = zip(*points, strict=True)
        self.figure.add_artist(Line2D(xs, ys, transform=self._to_pixels, **pen.style))

    def box(self, x: float, y: float, width: float, height: float, color: str) -> None:
        shape = Rectangle(
            (x, y), width, height, color=color, linewidth=0, transform=self._to_pixels
        )
        self.figure.add_artist(shape)

    def in_figure(self, box: Bbox) -> Bbox:
        """Convert a box on the card to shares of the figure, once `png` has fixed its height."""
        return box.transformed(self._to_pixels - self.figure.transFigure)

    def note(self, text: str) -> None:
        """Add a muted paragraph below what is there."""
        self._paragraph(text, TEXT_SIZE, MUTED, bold=False)

    def key(self, x: float, y: float, width: float, pen: Pen) -> None:
        """Draw a sample of a pen, as a legend shows it."""
        self.line([(x, y), (x + width, y)], pen.stroke)
        self.line([(x + width / 2, y)], pen.marks)

    def legend(self, entries: Iterable[tuple[str, Pen]]) -> None:
        """Add keys from left to right, on as many rows as they need."""
        x: float = MARGIN
        for name, pen in entries:
            key = 20 if pen.width else 8
            label = self.shorten(name, INNER_WIDTH - key - 4)
            width = key + 4 + self.measure(label)
            if x + width > WIDTH - MARGIN:
                x = MARGIN
                self.top += LINE_HEIGHT
            y = self.top + LINE_HEIGHT / 2
            self.key(x, y, key, pen)
            self.text(x + key + 4, y, label)
            x += width + 11
        self.top += LINE_HEIGHT

    def png(self, bottom: float) -> bytes:
        """Return the finished picture, cut a margin below `bottom`."""
        height = round(bottom + MARGIN)
        self.figure.set_size_inches(WIDTH / 72, height / 72)
        self._to_pixels.translate(0, -height).scale(SHARPNESS, -SHARPNESS)
        picture = io.BytesIO()
        with _RENDERING:
            renderer = _shared_renderer(max(height, RENDERER_HEIGHT))
            renderer.clear()
            self.figure.draw(renderer)
            pixels = np.asarray(renderer.buffer_rgba())[-height * SHARPNESS :]
            imsave(picture, pixels, format="png", origin="upper", pil_kwargs={"compress_level": 2})
        return picture.getvalue()

    def _paragraph(self, text: str, size: float, color: str, bold: bool) -> None:
        """Add text on up to two lines."""
        whole = _printable(text, bold)
        lines = [self.shorten(whole, INNER_WIDTH, size, bold)]
        if lines[0] != whole and (start := lines[0].rpartition(" ")[0]):
            lines = [start, whole.removeprefix(start)]
        for line in filter(None, lines):
            middle = self.top + size / 2 + 1
            self.text(MARGIN, middle, line, color, max_width=INNER_WIDTH, size=size, bold=bold)
            self.top += size + 4
