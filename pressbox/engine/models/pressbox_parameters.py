"""The default model's parameters."""

from dataclasses import dataclass, replace
from typing import Self

from pressbox.engine.models.parameters import parameter, ranges
from pressbox.engine.ratings import Sport


@dataclass(frozen=True)
class PressboxParameters:
    """Points are football's. `fitted` converts them to a league's own."""

    scale: float = parameter(
        1.0, 0.01, 10, "times every parameter in points, until there are results", tuned=False
    )
    learning: float = parameter(
        1.0, 0, 1, "a switch: 0 keeps the scale and home edge as given", tuned=False
    )
    home: float = parameter(1.9, 0, 15, "points")
    noise: float = parameter(12.4, 3, 40, "points")
    surprise: float = parameter(1.1, 0.5, 2, "times the noise, for the size of a usual miss")
    drift: float = parameter(0.6, 0, 5, "points a week")
    ceiling: float = parameter(67.0, 15, 500, "points")
    tempo: float = parameter(0.47, 0, 2, "share of the total's swing that the margin follows")
    form: float = parameter(0.065, 0, 0.3, "share of a game's unexplained margin")
    form_kept: float = parameter(0.5, 0, 0.9, "share kept a game")
    stretch: float = parameter(1.18, 0.3, 2, "times a small gap, for the projected margin")
    projected_ceiling: float = parameter(53.0, 15, 500, "points")
    carryover: float = parameter(0.68, 0, 0.99, "share kept between seasons")
    turnover: float = parameter(12.9, 1, 40, "points")
    adaptation: float = parameter(0.5, 0, 1, "share of a misjudged turnover mended a season")
    memory: float = parameter(8.0, 1, 30, "seasons in a program's level")
    company: float = parameter(3.3, 0.01, 30, "seasons that its opponents' ratings are worth")
    division_step: float = parameter(10.0, 0, 30, "points a division")
    division_news: float = parameter(2.9, 0, 15, "points a division moved")
    independent: float = parameter(-40.0, -80, 40, "points")
    new_doubt: float = parameter(50.0, 3, 80, "points")
    new_company: float = parameter(0.9, 0, 1, "share of its first opponent's rating")
    outsider_doubt: float = parameter(40.0, 3, 80, "points")
    outsider_spread: float = parameter(16.0, 1, 60, "points from its opponents' level")
    outsider_share: float = parameter(0.3, 0, 1, "share of its standing among other outsiders")

    def fitted(self, sport: Sport, parity: float = 1.0) -> Self:
        """Return the same model in a league's own points. `parity` shrinks the gaps among teams."""
        values = {name: sport.scale * getattr(self, name) for name in _IN_POINTS}
        values |= {name: parity * values[name] for name in _GAPS}
        values |= {"scale": 1.0, "home": sport.home}
        return replace(self, **values)


_IN_POINTS = [
    name for name, span in ranges(PressboxParameters).items() if span.unit.startswith("points")
]
_GAPS = (
    "drift",
    "turnover",
    "division_step",
    "division_news",
    "independent",
    "new_doubt",
    "outsider_doubt",
    "outsider_spread",
)
