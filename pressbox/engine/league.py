"""The facts of a league: teams, games and seasons."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from enum import IntEnum, StrEnum
from functools import cached_property

from pressbox.engine.labels import Label

REGULAR_WEEKS = 10
INDEPENDENT = "Independent"
MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY = range(7)


def week_number(week_one: date, day: date) -> int:
    """Return the week in which a day falls. Days before week 1 give 0 or less."""
    return (day - week_one).days // 7 + 1


class Status(StrEnum):
    SCHEDULED = "scheduled"  # not played yet, or never reported
    FINAL = "final"
    FORFEIT = "forfeit"  # scored 1-0, or 0-0 when both sides forfeit
    CANCELED = "canceled"
    WITHDRAWN = "withdrawn"  # a game that its source no longer lists


RESULT_STATUSES = (Status.FINAL, Status.FORFEIT)


class Site(IntEnum):
    """Where a game is played, seen from the first-named team."""

    HOME = 1
    NEUTRAL = 0
    AWAY = -1


@dataclass(frozen=True, slots=True)
class Published:
    """A team's line in the source's final Harbin table."""

    rank: int
    average: float


@dataclass(frozen=True, slots=True)
class Team:
    """A program in one season. Its id is the program's, and lasts across seasons."""

    id: int
    name: str
    city: str = ""
    state: str = ""  # empty inside the league's own state
    division: int | None = None  # None for clubs, independents and outsiders
    region: int | None = None
    mascot: str = ""
    color: int | None = None  # 0xRRGGBB
    assigned_division: int | None = None  # what an outsider is worth in Harbin points
    published: Published | None = None
    inherits: tuple[int, ...] = ()  # linked programs whose ratings it opens this season with
    ineligible: bool = False  # opted out of the playoffs, or banned from them
    has_namesake: bool = field(default=False, compare=False)
    county: str = ""  # such as "Van Wert"; empty if unknown, and for outsiders
    stated_conference: str = ""  # by an imported file; INDEPENDENT if it says that there is none

    @property
    def label(self) -> str:
        return str(Label(self.name, self.city, self.state))

    @property
    def short(self) -> str:
        """Return the name, with the city only where another team shares it."""
        return str(Label(self.name, self.city if self.has_namesake else "", self.state))

    @property
    def town(self) -> str:
        """Return the city, unless the name already says it."""
        said = f" {self.city} ".casefold() in f" {self.name} ".casefold()
        return "" if said else self.city

    @property
    def full_name(self) -> str:
        """Return the name with its town, for people to read. `label` is the exact form."""
        return str(Label(self.name, self.town, self.state))

    @property
    def outside(self) -> bool:
        return bool(self.state)

    @property
    def club(self) -> bool:
        return "(club)" in self.name.lower()

    @property
    def ranked(self) -> bool:
        """Say whether it is a school of the league's state, with or without a division."""
        return not self.outside and not self.club

    @property
    def competes(self) -> bool:
        """Say whether it can earn a region's playoff berth."""
        return bool(self.region and self.division) and self.ranked and not self.ineligible


@dataclass(frozen=True, slots=True)
class Game:
    id: int
    season: int
    week: int
    day: date
    away: int
    home: int
    away_score: int | None = None
    home_score: int | None = None
    status: Status = Status.SCHEDULED
    neutral: bool = False
    overtime: int = 0  # periods
    kickoff: datetime | None = None
    playoff: bool = False  # after the regular season; not always a bracket game
    locked_at: datetime | None = None  # a pick lock that had passed before the game changed

    def __hash__(self) -> int:
        return self.id

    @property
    def pending(self) -> bool:
        return self.status is Status.SCHEDULED

    @property
    def played(self) -> bool:
        """Say whether it was settled on the field. Only these games move a rating."""
        return self.status is Status.FINAL

    @property
    def has_result(self) -> bool:
        return self.status in RESULT_STATUSES

    @property
    def margin(self) -> int:
        """Return the home team's lead."""
        return (self.home_score or 0) - (self.away_score or 0)

    @property
    def winner(self) -> int | None:
        """Return who won, on the field or by forfeit, or None if nobody did."""
        if not self.has_result or not self.margin:
            return None
        return self.home if self.margin > 0 else self.away

    @property
    def decided(self) -> bool:
        """Say whether it was won on the field. Only these games grade a pick or a forecast."""
        return self.played and self.margin != 0

    def unplayed(self) -> "Game":
        """Return the game as it was listed before its result."""
        return replace(self, away_score=None, home_score=None, status=Status.SCHEDULED, overtime=0)

    def title(self, away: str, home: str) -> str:
        """Name the game from its teams' names: "Avon at Olmsted Falls", or with "vs" if neutral."""
        return f"{away} {'vs' if self.neutral else 'at'} {home}"

    def opponent(self, team: int) -> int:
        return self.away if team == self.home else self.home

    def site(self, team: int) -> Site:
        if self.neutral:
            return Site.NEUTRAL
        return Site.HOME if team == self.home else Site.AWAY

    def points(self, team: int) -> int:
        return (self.home_score if team == self.home else self.away_score) or 0


@dataclass(frozen=True)
class Season:
    year: int
    teams: Mapping[int, Team]  # everyone with a game or a division this season
    games: tuple[Game, ...]  # by day, then id; includes games between two outsiders
    week_one: date  # the day on which week 1 begins: in a Friday league, a Wednesday
    withdrawn: tuple[Game, ...] = ()
    qualifiers: frozenset[int] = frozenset()  # each "Top N qualify" that its region tables state

    def week_of(self, day: date) -> int:
        """Return the week in which a day falls. Days before week 1 give 0 or less."""
        return week_number(self.week_one, day)

    def week_start(self, week: int) -> date:
        return self.week_one + timedelta(weeks=week - 1)

    def saturday(self, week: int) -> date:
        """Return a week's Saturday, whichever day the league's weeks begin on."""
        return self.week_start(week) + timedelta(days=(SATURDAY - self.week_one.weekday()) % 7)

    def in_league(self, game: Game) -> bool:
        """Say whether either team is of the league's state."""
        return not (self.teams[game.away].outside and self.teams[game.home].outside)

    @cached_property
    def has_divisions(self) -> bool:
        return any(team.division for team in self.teams.values())

    @cached_property
    def placings(self) -> Counter[tuple[int, int]]:
        """Count the teams that compete for berths, by region and division."""
        return Counter((t.region or 0, t.division or 0) for t in self.teams.values() if t.competes)

    @cached_property
    def game_days(self) -> Mapping[date, int]:
        """Count the games on each day."""
        return Counter(game.day for game in self.games)

    @cached_property
    def by_id(self) -> Mapping[int, Game]:
        return {game.id: game for game in (*self.games, *self.withdrawn)}

    @cached_property
    def schedules(self) -> Mapping[int, list[Game]]:
        """Return each team's games, in order."""
        schedules: dict[int, list[Game]] = {team: [] for team in self.teams}
        for game in self.games:
            schedules[game.away].append(game)
            schedules[game.home].append(game)
        return schedules

    @cached_property
    def weeks(self) -> Mapping[int, list[Game]]:
        """Return each week's games that involve a team of the league's state."""
        weeks: dict[int, list[Game]] = {}
        inside = {team.id for team in self.teams.values() if not team.outside}
        for game in self.games:
            if game.home in inside or game.away in inside:
                weeks.setdefault(game.week, []).append(game)
        return weeks

    @cached_property
    def last_played(self) -> date | None:
        """Return the day of the league's latest result."""
        played = (game.day for games in self.weeks.values() for game in games if game.has_result)
        return max(played, default=None)

    def is_ahead(self, game: Game, today: date) -> bool:
        """Say whether a game is still to be played, as against played and never reported."""
        return game.pending and game.day >= min(today, self.last_played or today)
