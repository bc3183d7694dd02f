"""A picture in the making, measured from its top left corner."""

import io
import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from PIL import Image, ImageDraw

from pressbox.views.graphics import theme
from pressbox.views.graphics.lettering import BLACK, MEDIUM, SMALL, TextStyle, printable
from pressbox.views.graphics.theme import INK, INNER_WIDTH, MARGIN, MUTED, RIGHT, SHARPNESS, WIDTH

Point = tuple[float, float]
Align = Literal["left", "center", "right"]

TITLE = TextStyle(26, BLACK, italic=True)
SUBTITLE = TextStyle(12, MEDIUM)
CREDIT = TextStyle(10)
BASELINE = 0.355  # of the type size, below the middle of a capital
_SHARE_LEFT_OF_X = {"left": 0, "center": 0.5, "right": 1}


@dataclass(frozen=True)
class TextLine:
    left: float
    middle: float
    text: str
    style: TextStyle
    color: str


@dataclass(frozen=True)
class SheetBox:
    left: float
    top: float
    width: float
    height: float
    color: str | None
    radius: float
    outline: str | None


class Sheet:
    """Collects shapes and text, to paint once its height is known. `top` is the first free height.

    It opens with the banner. Boxes are painted first, then polygons, then text.
    """

    def __init__(self, title: str, subtitle: str) -> None:
        self.lines: list[TextLine] = []
        self.boxes: list[SheetBox] = []
        self._polygons: list[tuple[list[Point], str]] = []
        self.top: float = 0
        self._banner(printable(title).upper(), subtitle)

    def text(
        self,
        x: float,
        middle: float,
        text: str,
        style: TextStyle = SMALL,
        color: str = INK,
        align: Align = "left",
    ) -> None:
        """Draw one line. Use `paragraph` for text that may be too long for its place."""
        if text:
            left = x - style.width(text) * _SHARE_LEFT_OF_X[align]
            self.lines.append(TextLine(left, middle, printable(text), style, color))

    def paragraph(
        self,
        x: float,
        top: float,
        width: float,
        text: str,
        style: TextStyle = SMALL,
        color: str = INK,
        align: Align = "left",
    ) -> float:
        """Draw text on as many lines as it needs, and return the height of its bottom edge."""
        for line in style.wrap(text, width):
            self.text(x, top + style.line_height / 2, line, style, color, align)
            top += style.line_height
        return top

    def box(
        self,
        left: float,
        top: float,
        width: float,
        height: float,
        color: str | None,
        radius: float = 0,
        outline: str | None = None,
    ) -> None:
        """Fill a rectangle, outline it, or both."""
        self.boxes.append(SheetBox(left, top, width, height, color, radius, outline))

    def color_box(self, left: float, top: float, width: float, height: float, color: str) -> None:
        """Fill a rounded rectangle with a school's color, outlined if that is dark."""
        self.box(left, top, width, height, color, 3, theme.outline_for(color))

    def polygon(self, points: Iterable[Point], color: str) -> None:
        """Fill a shape with straight sides."""
        self._polygons.append(([(x * SHARPNESS, y * SHARPNESS) for x, y in points], color))

    def note(self, text: str) -> None:
        """Add a muted paragraph below what is there."""
        if text:
            self.top = self.paragraph(MARGIN, self.top + 5, INNER_WIDTH, text, SMALL, MUTED)

    def foot(self, dated: str = "", credit: str = "") -> None:
        """End the sheet with its date and credit, side by side if they fit."""
        self.top += 6
        if not (dated or credit):
            return
        top = self.top
        bottom = self.paragraph(MARGIN, top + 5, INNER_WIDTH, dated)
        if dated and SMALL.width(dated) + CREDIT.width(credit) + 8 <= INNER_WIDTH:
            self.text(RIGHT, bottom - CREDIT.line_height / 2, credit, CREDIT, MUTED, "right")
        else:
            bottom = self.paragraph(MARGIN, bottom + 1, INNER_WIDTH, credit, CREDIT, MUTED)
        self.top = math.ceil(bottom + 5)
        self.box(0, top, WIDTH, self.top - top, theme.PANEL)

    def paint(self) -> Image.Image:
        """Return the sheet's pixels."""
        image = Image.new("RGB", (WIDTH * SHARPNESS, math.ceil(self.top) * SHARPNESS), theme.CARD)
        painter = ImageDraw.Draw(image)
        for box in self.boxes:
            edges = (box.left, box.top, box.left + box.width, box.top + box.height)
            left, top, right, bottom = (round(edge * SHARPNESS) for edge in edges)
            if right > left and bottom > top:
                corners = (left, top, right - 1, bottom - 1)
                radius = round(box.radius * SHARPNESS)
                painter.rounded_rectangle(corners, radius, box.color, box.outline, width=2)
        for points, color in self._polygons:
            painter.polygon(points, color)
        for line in self.lines:
            baseline = line.middle + BASELINE * line.style.size
            start = (round(line.left * SHARPNESS), round(baseline * SHARPNESS))
            painter.text(start, line.text, line.color, line.style.font, anchor="ls")
        return image

    def png(self) -> bytes:
        """Return the finished picture. A palette makes it smaller, and quicker to write."""
        picture = io.BytesIO()
        image = self.paint().quantize(method=Image.Quantize.FASTOCTREE)
        image.save(picture, "png", compress_level=3)
        return picture.getvalue()

    def _banner(self, title: str, subtitle: str) -> None:
        style = TITLE.shrunk(title, INNER_WIDTH, smallest=18)
        bottom = self.paragraph(MARGIN, 6, INNER_WIDTH, title, style)
        bottom = round(self.paragraph(MARGIN, bottom, INNER_WIDTH, subtitle, SUBTITLE) + 6)
        self.box(0, 0, WIDTH, bottom, theme.BANNER)
        self.box(0, bottom, WIDTH, 2, theme.GOLD)
        lean = bottom / 4
        edge = bottom - 1 / SHARPNESS
        for left, width in ((WIDTH - 62, 5), (WIDTH - 52, 11), (WIDTH - 36, 36 + lean)):
            right = left + width
            corners = [(left, 0), (right, 0), (right - lean, edge), (left - lean, edge)]
            self.polygon(corners, theme.BANNER_SHADE)
        self.top = bottom + 2
