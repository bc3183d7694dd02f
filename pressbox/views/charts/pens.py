"""The pens that charts draw their series with."""

from dataclasses import dataclass, replace
from typing import Any

from pressbox.views.graphics.theme import BLUE, CARD, GOLD, GREEN, INK, ORANGE


@dataclass(frozen=True)
class Pen:
    """How a series is drawn. Shape and dashes tell series apart where color cannot."""

    color: str
    marker: str = ""
    dashes: tuple[float, ...] = ()
    width: float = 1.8  # 0 draws the markers alone
    size: float = 6  # of a marker
    hollow: bool = False

    @property
    def stroke(self) -> "Pen":
        return replace(self, marker="")

    @property
    def marks(self) -> "Pen":
        return replace(self, width=0)

    @property
    def style(self) -> dict[str, Any]:
        """Return the pen as the keywords of a matplotlib line."""
        dashes = (0, self.dashes) if self.dashes else "-"
        return {
            "color": self.color,
            "linewidth": self.width,
            "linestyle": dashes if self.width else "none",
            "marker": self.marker,
            "markersize": self.size,
            "markerfacecolor": CARD if self.hollow else self.color,
            "markeredgewidth": 1.3 if self.hollow else 0,
            "solid_capstyle": "butt",
            "clip_on": False,
        }


SERIES = (
    Pen(BLUE, "o"),
    Pen(GOLD, "s", (3, 1.4)),
    Pen(GREEN, "^"),
    Pen("#e493c0", "D", (3, 1.4), size=5),
    Pen("#c5f06a", "v"),
    Pen(ORANGE, "P", (1, 1), size=7),
    Pen("#a9a4ff", "X", size=7),
    Pen("#cfd4dc", "*", (1, 1), size=8),
)
REFERENCE = Pen(INK, width=1.2)
BAND_OPACITY = 0.2
LONE_BAND = 7  # the width of the band around a single point
