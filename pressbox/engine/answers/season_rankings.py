"""A season's ranks and records, week by week. It needs no games, so an old one loads quickly."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache, cached_property

import numpy as np

from pressbox.engine.answers.eligibility import Unranked, games_needed, never_ranked
from pressbox.engine.errors import BadInput
from pressbox.engine.interests import Interests
from pressbox.engine.league import Game, Season, Team
from pressbox.engine.models.interface import Model
from pressbox.engine.models.trace import Trace
from pressbox.engine.ratings import Ints, RatingTable


class Sort(StrEnum):
    OVERALL = "overall"
    OFFENSE = "offense"
    DEFENSE = "defense"
    SCHEDULE = "schedule"


@dataclass(frozen=True, slots=True)
class Record:
    wins: int = 0
    losses: int = 0
    ties: int = 0

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.ties

    def __str__(self) -> str:
        return f"{self.wins}-{self.losses}" + (f"-{self.ties}" if self.ties else "")


_shared_record = cache(Record)  # a season has a thousand teams and few different records


def outcome(game: Game, team: int) -> str:
    """Return W, L or T for a team in a game with a result."""
    return "WLT"[_outcome_places(game)[team != game.home]]


def _outcome_places(game: Game) -> tuple[int, int]:
    """Return 0 W, 1 L or 2 T for the home and away teams. A double forfeit is a loss for both."""
    if margin := game.margin:
        return (0, 1) if margin > 0 else (1, 0)
    return (2, 2) if game.played else (1, 1)


@dataclass(frozen=True)
class Participants:
    """Who played a season, and how each game went for them."""

    year: int
    teams: Mapping[int, Team]
    never_ranked: Mapping[int, Unranked]
    outcomes: Ints  # rows of a week, and three times a team's place in `teams` plus 0 W, 1 L or 2 T

    @staticmethod
    def of(season: Season) -> "Participants":
        """Collect a season's teams and their wins, losses and ties."""
        cells = {team: 3 * place for place, team in enumerate(season.teams)}
        outcomes: list[int] = []
        for game in season.games:
            if game.has_result:
                home, away = _outcome_places(game)
                outcomes += game.week, cells[game.home] + home, game.week, cells[game.away] + away
        rows = np.array(outcomes, np.int32).reshape(-1, 2)
        return Participants(season.year, season.teams, never_ranked(season), rows)

    @cached_property
    def ranked(self) -> Mapping[int, Team]:
        """Return the teams that are ranked in any week in which they have games enough."""
        return {id: team for id, team in self.teams.items() if id not in self.never_ranked}


@dataclass(frozen=True, eq=False)
class SeasonRankings:
    participants: Participants
    model: Model
    trace: Trace
    _ranks: dict[tuple[int, Sort, int], dict[int, int]] = field(default_factory=dict, init=False)
    _records: dict[int | None, dict[int, Record]] = field(default_factory=dict, init=False)
    _scopes: dict[Interests, frozenset[int]] = field(default_factory=dict, init=False)

    @property
    def year(self) -> int:
        return self.participants.year

    @property
    def ranked(self) -> Mapping[int, Team]:
        return self.participants.ranked

    @property
    def week(self) -> int:
        """Return the latest week with a played game, or 0 before the season."""
        return max(self.trace.tables)

    def ranked_in(self, scope: Interests) -> frozenset[int]:
        """Return the ids of the ranked teams that a scope covers."""
        if scope not in self._scopes:
            self._scopes[scope] = frozenset(id for id, t in self.ranked.items() if scope.covers(t))
        return self._scopes[scope]

    def table(self, week: int) -> RatingTable:
        """Return the ratings after a week, or refuse a week that has none."""
        if week not in self.trace.tables:
            latest = f"week {self.week}" if self.week else "the preseason"
            raise BadInput(f"{self.year} has no week {week} ratings. They run to {latest}.")
        return self.trace.tables[week]

    def ranks(
        self, week: int, sort: Sort = Sort.OVERALL, among: int | None = None
    ) -> Mapping[int, int]:
        """Return each ranked team's place in the state, best first.

        With `among`, place the teams that are ranked in that week, so that the two can be compared.
        """
        among = week if among is None else among
        if (week, sort, among) not in self._ranks:
            table = self.table(week)
            records = self.records(among)
            needed = self.games_needed(among)
            # NaN, a schedule with no games yet, sorts last.
            order = np.lexsort((-table.overall, -getattr(table, sort)))
            schools = filter(self.ranked.__contains__, table.ids[order].tolist())
            teams = (team for team in schools if records[team].games >= needed)
            self._ranks[week, sort, among] = {team: place for place, team in enumerate(teams, 1)}
        return self._ranks[week, sort, among]

    def games_needed(self, week: int) -> int:
        """Return the fewest games that earn a rank after a week."""
        records = self.records(week)
        return games_needed({team: records[team].games for team in self.ranked})

    def why_unranked(self, team: int) -> Unranked | None:
        """Say why a team has no rank now, if it has none."""
        if team in self.ranks(self.week):
            return None
        return self.participants.never_ranked.get(team, Unranked.FEW_GAMES)

    def records(self, week: int | None = None) -> Mapping[int, Record]:
        """Return each team's record through a week, or so far. Forfeits count."""
        if week not in self._records:
            weeks, cells = self.participants.outcomes.T
            counted = cells if week is None else cells[weeks <= week]
            rows = (
                np.bincount(counted, minlength=3 * len(self.participants.teams))
                .reshape(-1, 3)
                .tolist()
            )
            self._records[week] = {
                id: _shared_record(*r) for id, r in zip(self.participants.teams, rows, strict=True)
            }
        return self._records[week]

    def team(self, program: Team) -> Team:
        """Return the program as it was this season."""
        if program.id not in self.participants.teams:
            raise BadInput(f"{program.full_name} has no games in {self.year}.")
        return self.participants.teams[program.id]
