"""Which pairs of schools are rivals."""

from collections.abc import Mapping
from dataclasses import dataclass

from pressbox.engine.league import Game

Opponents = tuple[int, int]  # two programs, the lower id first


def opponents(one: int, other: int) -> Opponents:
    return min(one, other), max(one, other)


@dataclass(frozen=True, slots=True)
class Rivalry:
    seasons: int  # earlier ones in which they met
    since: int  # the first of them
    long: bool  # if not, the records are short, and it has closed every season in them


@dataclass(frozen=True)
class Rivalries:
    pairs: Mapping[Opponents, Rivalry]

    def between(self, one: int, other: int) -> Rivalry | None:
        return self.pairs.get(opponents(one, other))

    def of(self, game: Game) -> Rivalry | None:
        return self.between(game.away, game.home)
