"""Teams and games as a source or a file lists them, before the store has identified them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass
from datetime import date, time
from itertools import chain, repeat
from operator import attrgetter
from typing import NamedTuple

from pressbox.engine.labels import Label
from pressbox.engine.league import Published, Status


class TeamListing(NamedTuple):
    season: int | None  # None where a file does not say
    label: Label
    division: int | None = None  # for an outsider, its assigned division
    region: int | None = None
    mascot: str = ""
    color: int | None = None  # 0xRRGGBB
    published: Published | None = None
    ineligible: bool = False
    county: str = ""
    conference: str = ""


class GameListing(NamedTuple):
    """A tuple, which is several times quicker to make than a frozen dataclass."""

    season: int | None  # None where a file does not say
    week: int | None
    day: date
    away: Label
    home: Label
    away_score: int | None = None
    home_score: int | None = None
    status: Status = Status.SCHEDULED
    neutral: bool = False
    overtime: int = 0
    kickoff: time | None = None  # on the league's clock
    playoff: bool | None = None  # None where the source does not say
    line: int = 0  # in a user's file
    site_known: bool = True  # if not, it is neutral unless an earlier listing knows better
    away_conference: str = ""
    home_conference: str = ""
    conference: str = ""  # the game's own


class PackedGames:
    """A great many listings, held as a flat list of their fields for each season.

    Those lists go back to the system when they are freed. Python would keep much of the memory
    that separate records took.
    """

    def __init__(self, games: Iterable[GameListing]) -> None:
        self._fields: dict[int, list[object]] = defaultdict(list)
        for game in games:
            self._fields[game.season or game.day.year] += game

    @property
    def seasons(self) -> Set[int]:
        return self._fields.keys()

    def of_season(self, year: int) -> Iterator[GameListing]:
        fields = iter(self._fields.get(year, ()))
        records = zip(*[fields] * len(GameListing._fields), strict=True)
        return map(tuple.__new__, repeat(GameListing), records)

    def __len__(self) -> int:
        return sum(map(len, self._fields.values())) // len(GameListing._fields)

    def __iter__(self) -> Iterator[GameListing]:
        return chain.from_iterable(map(self.of_season, self.seasons))


@dataclass(frozen=True, slots=True)
class Changes:
    """What storing some listings did."""

    added: int = 0
    changed: int = 0
    notes: tuple[str, ...] = ()  # lines that could not be read, and other warnings

    def __add__(self, other: "Changes") -> "Changes":
        return Changes(
            self.added + other.added, self.changed + other.changed, self.notes + other.notes
        )


def teams_of(games: Iterable[GameListing]) -> list[Label]:
    """List the teams of some games once each, in order of first mention."""
    return list(dict.fromkeys(chain.from_iterable(map(attrgetter("away", "home"), games))))
