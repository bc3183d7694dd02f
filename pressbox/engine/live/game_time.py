"""How far a game has gone."""

from dataclasses import dataclass
from enum import IntEnum

QUARTER_SECONDS = 12 * 60
QUARTERS = 4


class Period(IntEnum):
    """Each value is kept in the store and in Discord's messages."""

    UNSTATED = 0
    FIRST = 1
    SECOND = 2
    THIRD = 3
    FOURTH = 4
    OVERTIME = 5
    FINAL = 6


@dataclass(frozen=True, slots=True)
class GameTime:
    period: Period
    seconds: int | None = None  # left in the quarter, if the report says
    overtimes: int = 0  # the one being played, or the number that a final took

    @property
    def is_final(self) -> bool:
        return self.period is Period.FINAL

    @property
    def is_late(self) -> bool:
        """Say whether the game is in its fourth quarter or in overtime."""
        return self.period in (Period.FOURTH, Period.OVERTIME)

    def is_before(self, other: "GameTime") -> bool:
        """Say whether this is an earlier period. Clocks are too often guessed to be compared."""
        return (self.period, self.overtimes) < (other.period, other.overtimes)

    def at_next_score(self) -> "GameTime":
        """Return when the next points come: in this period, unless it has ended."""
        if self.seconds == 0:
            return self.following()
        return GameTime(self.period, None, self.overtimes)

    def following(self) -> "GameTime":
        """Return the next period of play."""
        if self.period >= Period.FOURTH:
            return GameTime(Period.OVERTIME, None, self.overtimes + 1)
        return GameTime(Period(self.period + 1))


KICKOFF = GameTime(Period.FIRST, QUARTER_SECONDS)
HALFTIME = GameTime(Period.SECOND, 0)
USUAL_TIMES = (
    GameTime(Period.FIRST),
    GameTime(Period.SECOND),
    HALFTIME,
    GameTime(Period.THIRD),
    GameTime(Period.FOURTH),
    GameTime(Period.OVERTIME, None, 1),
    GameTime(Period.FINAL),
)
