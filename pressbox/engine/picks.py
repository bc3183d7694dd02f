"""Picks, whoever makes them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from pressbox.engine.league import Game
from pressbox.engine.models.trace import Trace
from pressbox.engine.ratings import Forecast


class Grade(Enum):
    WAITING = auto()
    RIGHT = auto()
    WRONG = auto()
    VOID = auto()


@dataclass(frozen=True, slots=True)
class Pick:
    game: int
    team: int
    confidence: float | None = None  # that `team` wins
    late: bool = False  # entered after the game locked

    def grade(self, game: Game) -> Grade:
        """Grade a member's pick. Only a win on the field counts, and only if picked in time."""
        if game.pending:
            return Grade.WAITING
        if self.late or not game.decided:
            return Grade.VOID
        return Grade.RIGHT if game.winner == self.team else Grade.WRONG

    def brier(self, game: Game) -> float | None:
        """Return the squared error of the pick's confidence, or None if it has none."""
        if self.confidence is None:
            return None
        return (self.confidence - (game.winner == self.team)) ** 2


@dataclass(frozen=True)
class Member:
    id: int
    name: str
    picks: tuple[Pick, ...]
    guesses: Mapping[int, int] = field(default_factory=dict)  # total points, by tiebreaker game


@dataclass(frozen=True, slots=True)
class Call:
    """The model's word on a game before it was played."""

    game: int
    team: int  # team A of the forecast
    forecast: Forecast
    frozen: bool  # else it comes from replay

    def seen_by(self, team: int) -> Forecast:
        """Return the forecast with this team as A."""
        return self.forecast if team == self.team else self.forecast.flipped()

    def chance(self, team: int) -> float:
        """Return this team's chance of winning."""
        return self.seen_by(team).probability

    def pick(self, game: Game) -> Pick:
        """Return the forecast as a pick of the favorite."""
        favorite = self.team if self.forecast.probability >= 0.5 else game.opponent(self.team)
        return Pick(self.game, favorite, self.chance(favorite))


@dataclass(frozen=True)
class Calls:
    """A season's calls: the frozen forecast where there is one, else the replay's."""

    frozen: Mapping[int, Call]
    trace: Trace

    def on(self, game: Game) -> Call | None:
        """Return a game's frozen forecast, or else its replayed one, or None."""
        if game.id in self.frozen:
            return self.frozen[game.id]
        forecast = self.trace.forecast(game.id)
        return Call(game.id, game.home, forecast, frozen=False) if forecast else None
