"""What every rating model offers to the replay loop."""

from dataclasses import Field, dataclass
from typing import Any, ClassVar, Protocol, runtime_checkable

from pressbox.engine.league import Site
from pressbox.engine.models.carry import Carry
from pressbox.engine.models.roster import Matchups, Results, Roster
from pressbox.engine.ratings import Belief, Floats, Forecast, Ints, Rating, Sport


@dataclass(frozen=True)
class Forecasts:
    """Many forecasts, as columns."""

    probability: Floats
    score_a: Floats
    score_b: Floats
    tie: Floats

    def only(self) -> Forecast:
        return Forecast(
            self.probability.item(), self.score_a.item(), self.score_b.item(), self.tie.item()
        )


class ModelState(Protocol):
    """A model part-way through a season. Its arrays have one entry for each roster row."""

    @property
    def rating(self) -> Floats: ...

    @property
    def uncertainty(self) -> Floats: ...

    @property
    def sport(self) -> Sport | None: ...

    def style(self) -> tuple[Floats, Floats]:
        """Return each team's lean to offense, in the model's unit, and its `Rating.scoring`."""

    def forecast(self, games: Matchups) -> Forecasts: ...

    def shown_gap(self, games: Results) -> Floats:
        """Return A's lead in rating at which each result would have been the expected one."""

    def learn(self, games: Results) -> None:
        """Count one day's results."""

    def close(self, roster: Roster) -> Carry: ...

    def belief(self, ids: Ints) -> Belief | None: ...


@runtime_checkable
class CountsOutsiderGames(Protocol):
    """A state that also learns from the games between two outsiders."""

    def learn_outside(self, games: Results) -> Results:
        """Count one day's results, and return those that say how a team compares to the league."""


class Model(Protocol):
    """A model is its parameters: a frozen dataclass whose repr can key a cache."""

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]
    name: ClassVar[str]
    unit: ClassVar[str]
    digits: ClassVar[int]  # decimals to show a rating with
    rates_outsiders: ClassVar[bool]

    def open(self, roster: Roster, before: Carry | None) -> ModelState:
        """Return the preseason state."""

    def compare(self, a: Rating, b: Rating, site: Site) -> Forecast:
        """Forecast from two table rows, which may come from different seasons."""
