"""The default model's parameters."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from pressbox.engine.models.parameters import parameter, ranges


@dataclass(frozen=True)
class PressboxParameters:
    scale: float = parameter(1.0, 0.01, 10, "times every parameter that is in points")
    home: float = parameter(1.9, 0, 15, "points")
    noise: float = parameter(12.4, 3, 40, "points")
    drift: float = parameter(0.6, 0, 5, "points a week")
    ceiling: float = parameter(61.0, 15, 500, "points")
    tempo: float = parameter(0.6, 0, 2, "share of the total's swing that the margin follows")
    form: float = parameter(0.065, 0, 0.3, "share of a game's unexplained margin")
    form_kept: float = parameter(0.5, 0, 0.9, "share kept a game")
    stretch: float = parameter(1.14, 0.3, 2, "times a small gap, for the projected margin")
    projected_ceiling: float = parameter(51.0, 15, 500, "points")
    carryover: float = parameter(0.66, 0, 0.99, "share kept between seasons")
    turnover: float = parameter(12.9, 1, 40, "points")
    adaptation: float = parameter(0.5, 0, 1, "share of a misjudged turnover mended a season")
    memory: float = parameter(8.0, 1, 30, "seasons in a program's level")
    company: float = parameter(2.9, 0.01, 30, "seasons that its opponents' ratings are worth")
    division_step: float = parameter(10.0, 0, 30, "points a division")
    division_news: float = parameter(2.9, 0, 15, "points a division moved")
    independent: float = parameter(-40.0, -80, 40, "points")
    new_doubt: float = parameter(50.0, 3, 80, "points")

    @cached_property
    def scaled(self) -> Self:
        """Return the same model, with `scale` multiplied through."""
        names = [name for name, span in ranges(self).items() if span.unit.startswith("points")]
        return replace(self, scale=1, **{name: self.scale * getattr(self, name) for name in names})
