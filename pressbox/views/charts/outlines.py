"""The geometry of a pen's work: unbroken runs, dashes and markers."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle, groupby, pairwise

from pressbox.views.charts.pens import Marker
from pressbox.views.graphics.sheet import Point


def unbroken_runs(points: Iterable[Point]) -> list[list[Point]]:
    """Split a line at each point that is not a number."""
    runs = groupby(points, lambda point: math.isfinite(sum(point)))
    return [list(run) for is_number, run in runs if is_number]


def dashed(line: Sequence[Point], pattern: Sequence[float]) -> list[list[Point]]:
    """Cut a line into dashes. The pattern gives the length of a dash, and then of a gap."""
    lengths = cycle(pattern)
    left = next(lengths)
    pieces = [[line[0]]]
    for start, end in pairwise(line):
        while (distance := math.dist(start, end)) > left:
            share = left / distance
            start = start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])
            pieces[-1].append(start)
            pieces.append([start])
            left = next(lengths)
        pieces[-1].append(end)
        left -= distance
    return pieces[::2]


def marker_outline(marker: Marker, center: Point, size: float) -> list[Point]:
    """Return the corners of a marker that is about `size` across."""
    x, y = center
    return [(x + across * size / 2, y + down * size / 2) for across, down in _CORNERS[marker]]


def _around(radii: Sequence[float], turn: float = 0) -> Iterator[Point]:
    """Yield corners at these radii, evenly spaced from the top and turned by some degrees."""
    for step, radius in enumerate(radii):
        angle = math.radians(turn + 360 * step / len(radii))
        yield radius * math.sin(angle), -radius * math.cos(angle)


def _cross(turn: float) -> Iterator[Point]:
    arm = (-1 / 3, -1), (1 / 3, -1), (1 / 3, -1 / 3)
    for quarter in range(4):
        angle = math.radians(turn + 90 * quarter)
        cos, sin = math.cos(angle), math.sin(angle)
        yield from ((x * cos - y * sin, x * sin + y * cos) for x, y in arm)


_CORNERS: dict[Marker, list[Point]] = {
    Marker.CIRCLE: list(_around([1] * 32)),
    Marker.SQUARE: list(_around([math.sqrt(2)] * 4, turn=45)),
    Marker.DIAMOND: list(_around([math.sqrt(2)] * 4)),
    Marker.TRIANGLE_UP: [(0, -1), (1, 1), (-1, 1)],
    Marker.TRIANGLE_DOWN: [(0, 1), (-1, -1), (1, -1)],
    Marker.PLUS: list(_cross(turn=0)),
    Marker.CROSS: list(_cross(turn=45)),
    Marker.STAR: list(_around([1, 0.4] * 5)),
}
