"""A season with its ratings, and the orderings that every answer draws on."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from functools import cached_property

import numpy as np

from pressbox.engine.errors import BadInput
from pressbox.engine.league import Game, Season, Team
from pressbox.engine.models.interface import Model
from pressbox.engine.models.trace import Trace
from pressbox.engine.ratings import Table


class Sort(StrEnum):
    OVERALL = "overall"
    OFFENCE = "offence"
    DEFENCE = "defence"
    SCHEDULE = "schedule"


@dataclass(frozen=True, slots=True)
class Record:
    wins: int = 0
    losses: int = 0
    ties: int = 0

    def __str__(self) -> str:
        return f"{self.wins}-{self.losses}" + (f"-{self.ties}" if self.ties else "")


def outcome(game: Game, team: int) -> str:
    """W, L or T. A double forfeit is a loss for both."""
    if game.winner == team:
        return "W"
    return "T" if game.played and not game.margin else "L"


@dataclass(frozen=True, eq=False)
class RatedSeason:
    season: Season
    model: Model
    trace: Trace
    key: str  # changes whenever its games or ratings do
    _ranks: dict[tuple[int, Sort], dict[int, int]] = field(default_factory=dict, repr=False)
    _records: dict[int | None, dict[int, Record]] = field(default_factory=dict, repr=False)

    @property
    def week(self) -> int:
        """The latest week with a played game; 0 before the season."""
        return max(self.trace.tables)

    @cached_property
    def last_played(self) -> date | None:
        played = (g.day for games in self.season.weeks.values() for g in games if g.has_result)
        return max(played, default=None)

    @cached_property
    def ranked(self) -> Mapping[int, Team]:
        schedules = self.season.schedules
        teams = self.season.teams.items()
        return {
            id: team
            for id, team in teams
            if team.ranked
            and (team.division or any(g.pending or g.has_result for g in schedules[id]))
        }

    def table(self, week: int) -> Table:
        if week not in self.trace.tables:
            latest = f"week {self.week}" if self.week else "the preseason"
            raise BadInput(f"{self.season.year} has no week {week} ratings. They run to {latest}.")
        return self.trace.tables[week]

    def ranks(self, week: int, sort: Sort = Sort.OVERALL) -> Mapping[int, int]:
        """Each ranked team's place in the state, best first."""
        if (week, sort) not in self._ranks:
            table = self.table(week)
            # NaN, a schedule with no games yet, sorts last.
            order = np.lexsort((-table.overall, -getattr(table, sort)))
            teams = [team for team in table.ids[order].tolist() if team in self.ranked]
            self._ranks[week, sort] = {team: place for place, team in enumerate(teams, 1)}
        return self._ranks[week, sort]

    def records(self, week: int | None = None) -> Mapping[int, Record]:
        """Through a week, or all results so far. Forfeits count."""
        if week not in self._records:
            counts = Counter(
                (team, outcome(game, team))
                for game in self.season.games
                if game.has_result and (week is None or game.week <= week)
                for team in (game.away, game.home)
            )
            self._records[week] = {
                id: Record(counts[id, "W"], counts[id, "L"], counts[id, "T"])
                for id in self.season.teams
            }
        return self._records[week]

    @cached_property
    def standing(self) -> Mapping[int, float]:
        """From 0 to 1: mostly a team's place in its division, partly its place in the state."""
        ranks = self.ranks(self.week)
        sizes = Counter(self.ranked[team].division for team in ranks)
        ahead: Counter[int | None] = Counter()
        standing = {}
        for team, rank in ranks.items():
            division = self.ranked[team].division
            in_state = 1 - (rank - 1) / len(ranks)
            in_division = 1 - ahead[division] / sizes[division] if division else in_state
            standing[team] = 0.6 * in_division + 0.4 * in_state
            ahead[division] += 1
        return standing

    def team(self, program: Team) -> Team:
        """The program as it was this season."""
        if program.id not in self.season.teams:
            raise BadInput(f"{program.label} has no games in {self.season.year}.")
        return self.season.teams[program.id]

    def is_ahead(self, game: Game, today: date) -> bool:
        """Still to be played, as against played and never reported."""
        return game.pending and game.day >= min(today, self.last_played or today)
