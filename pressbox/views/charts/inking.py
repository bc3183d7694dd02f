"""Painting strokes and bands with smooth edges.

Pillow's edges are jagged, so each shape is drawn large as a mask, which is then shrunk.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image, ImageDraw

from pressbox.views.charts.outlines import dashed, marker_outline, unbroken_runs
from pressbox.views.charts.pens import BAND_OPACITY, HOLLOW_EDGE, Pen
from pressbox.views.graphics.sheet import Point
from pressbox.views.graphics.theme import CARD, SHARPNESS

ENLARGED = 2
_SCALE = SHARPNESS * ENLARGED
Shapes = Sequence[Sequence[Point]]


@dataclass(frozen=True)
class Stroke:
    points: Sequence[Point]
    pen: Pen

    def paint(self, image: Image.Image) -> None:
        """Paint the line, and then its markers."""
        pen = self.pen
        runs = unbroken_runs(self.points)
        if pen.width:
            pattern = [length * pen.width for length in pen.dashes]
            lines = [dash for run in runs for dash in dashed(run, pattern)] if pattern else runs
            _ink(image, pen.color, lines=lines, width=pen.width)
        if marker := pen.marker:
            for point in (point for run in runs for point in run):
                edge = HOLLOW_EDGE if pen.hollow else 0
                _ink(image, pen.color, areas=[marker_outline(marker, point, pen.size + edge)])
                if pen.hollow:
                    _ink(image, CARD, areas=[marker_outline(marker, point, pen.size - edge)])


@dataclass(frozen=True)
class Band:
    outline: Sequence[Point]
    color: str
    edge: float  # by which it is widened

    def paint(self, image: Image.Image) -> None:
        """Shade the area, so that what is under it still shows."""
        shapes = [self.outline]
        _ink(image, self.color, shapes, shapes if self.edge else (), self.edge, BAND_OPACITY)


def _ink(
    image: Image.Image,
    color: str,
    areas: Shapes = (),
    lines: Shapes = (),
    width: float = 0,
    opacity: float = 1,
) -> None:
    """Paint some filled areas and some lines of one width, all in one coat."""
    points = [point for shape in (*areas, *lines) for point in shape]
    if len(points) < 2:
        return
    xs, ys = zip(*points, strict=True)
    left, top = (math.floor((min(each) - width) * SHARPNESS) for each in (xs, ys))
    right, bottom = (math.ceil((max(each) + width) * SHARPNESS) + 1 for each in (xs, ys))

    def in_mask(shape: Sequence[Point]) -> list[Point]:
        return [(x * _SCALE - left * ENLARGED, y * _SCALE - top * ENLARGED) for x, y in shape]

    mask = Image.new("L", ((right - left) * ENLARGED, (bottom - top) * ENLARGED))
    painter = ImageDraw.Draw(mask)
    cover = round(255 * opacity)
    for area in areas:
        painter.polygon(in_mask(area), cover)
    for line in lines:
        painter.line(in_mask(line), cover, round(width * _SCALE), joint="curve")
    image.paste(color, (left, top), mask.reduce(ENLARGED))
