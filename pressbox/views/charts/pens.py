"""The pens that charts draw their series with."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from pressbox.views.graphics.theme import BLUE, GOLD, GREEN, INK, ORANGE


class Marker(Enum):
    CIRCLE = auto()
    SQUARE = auto()
    DIAMOND = auto()
    TRIANGLE_UP = auto()
    TRIANGLE_DOWN = auto()
    PLUS = auto()
    CROSS = auto()
    STAR = auto()


@dataclass(frozen=True)
class Pen:
    """How a series is drawn. Shape and dashes tell series apart where color cannot."""

    color: str
    marker: Marker | None = None
    dashes: tuple[float, ...] = ()  # a dash and a gap, in widths
    width: float = 1.8  # 0 draws the markers alone
    size: float = 6  # of a marker
    hollow: bool = False

    @property
    def stroke(self) -> "Pen":
        return replace(self, marker=None)

    @property
    def marks(self) -> "Pen":
        return replace(self, width=0)


SERIES = (
    Pen(BLUE, Marker.CIRCLE),
    Pen(GOLD, Marker.SQUARE, (3, 1.4)),
    Pen(GREEN, Marker.TRIANGLE_UP),
    Pen("#e493c0", Marker.DIAMOND, (3, 1.4), size=5),
    Pen("#c5f06a", Marker.TRIANGLE_DOWN),
    Pen(ORANGE, Marker.PLUS, (1, 1), size=7),
    Pen("#a9a4ff", Marker.CROSS, size=7),
    Pen("#cfd4dc", Marker.STAR, (1, 1), size=8),
)
REFERENCE = Pen(INK, width=1.2)
HOLLOW_EDGE = 1.3
BAND_OPACITY = 0.2
LONE_BAND = 7  # the width of the band around a single point
