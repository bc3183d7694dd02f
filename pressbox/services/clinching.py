"""What a team, or each of a server's teams, needs to make the playoffs."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass

from pressbox.engine.answers.rankings import check_scope
from pressbox.engine.answers.rated import RatedSeason
from pressbox.engine.answers.season_rankings import Record
from pressbox.engine.errors import BadInput
from pressbox.engine.interests import Interests
from pressbox.engine.league import REGULAR_WEEKS, Team
from pressbox.engine.playoffs.odds import Goal, finish_of
from pressbox.engine.playoffs.outlook import Outlook, outlook
from pressbox.engine.playoffs.paths import PlayoffPath, paths, paths_out
from pressbox.engine.playoffs.simulation import Simulation
from pressbox.engine.playoffs.status import TeamStatus, team_status
from pressbox.services.memo import Memo

FIRST_SHEET_WEEK = 8
TEAMS_A_PAGE = 8


@dataclass(frozen=True)
class Ways:
    """How a team can reach a goal, and how it is sure to miss it."""

    goal: Goal
    team: Team
    teams: Mapping[int, Team]
    last_week: bool  # only week 10's games are left
    reaching: tuple[PlayoffPath, ...]
    missing: tuple[PlayoffPath, ...]


@dataclass(frozen=True)
class TeamPicture:
    simulation: Simulation
    outlook: Outlook
    status: TeamStatus
    ways: Ways


@dataclass(frozen=True)
class SheetLine:
    status: TeamStatus
    record: Record
    ways: Ways


@dataclass(frozen=True)
class ClinchingSheet:
    week: int
    scope: Interests
    clinched: tuple[TeamStatus, ...]
    eliminated: tuple[Team, ...]
    ineligible: tuple[Team, ...]
    in_doubt: int
    lines: tuple[SheetLine, ...]  # one page of those in doubt
    page: int
    pages: int


class ClinchingAnswers:
    """Works out each answer once for one simulation, in a thread."""

    def __init__(self, simulation: Simulation) -> None:
        self.simulation = simulation
        self._answers = Memo(1024)

    async def team(self, team: Team) -> TeamPicture:
        """Return a team's outlook, its statuses and its ways to its next goal."""
        return await self._answers.get(team.id, lambda: asyncio.to_thread(self._picture, team))

    async def sheet(self, rated: RatedSeason, scope: Interests, page: int) -> ClinchingSheet:
        """Return a page of a scope's sheet: followed teams first, and then the closest races."""
        check_scope(rated.participants, scope)
        week = min(REGULAR_WEEKS, self.simulation.picture.rated_games.weeks_over + 1)
        if week < FIRST_SHEET_WEEK:
            raise BadInput(
                f"The clinching sheet starts in week {FIRST_SHEET_WEEK}."
                " Until then, /playoffs region has every team's chances."
            )
        return await self._answers.get(
            (scope, page), lambda: asyncio.to_thread(self._sheet, rated, scope, week, page)
        )

    def _picture(self, team: Team) -> TeamPicture:
        simulation = self.simulation
        found = outlook(simulation, team.id)
        return TeamPicture(
            simulation, found, team_status(simulation, team), self._ways(team, found.goal)
        )

    def _sheet(self, rated: RatedSeason, scope: Interests, week: int, page: int) -> ClinchingSheet:
        simulation = self.simulation
        everyone = simulation.season.teams.values()
        teams = sorted((t for t in everyone if t.region and scope.covers(t)), key=lambda t: t.label)
        berths = {t: finish_of(simulation, t.id).through(0) for t in teams if t.id in simulation}
        doubtful = [team for team, berth in berths.items() if not berth.certain]
        doubtful.sort(key=lambda team: (team.id not in scope.teams, abs(berths[team].value - 0.5)))
        pages = 1 if scope.statewide else max(1, -(-len(doubtful) // TEAMS_A_PAGE))
        page = min(page, pages - 1)
        shown = doubtful[page * TEAMS_A_PAGE : (page + 1) * TEAMS_A_PAGE]
        shown.sort(key=lambda team: -berths[team].value)
        settled = [team for team, berth in berths.items() if berth.certain]
        return ClinchingSheet(
            week,
            scope,
            clinched=tuple(team_status(simulation, team) for team in settled if berths[team].value),
            eliminated=tuple(team for team in settled if not berths[team].value),
            ineligible=tuple(team for team in teams if team.ineligible),
            in_doubt=len(doubtful),
            lines=tuple(self._line(team, rated.records()[team.id]) for team in shown),
            page=page,
            pages=pages,
        )

    def _line(self, team: Team, record: Record) -> SheetLine:
        return SheetLine(team_status(self.simulation, team), record, self._ways(team, Goal.BERTH))

    def _ways(self, team: Team, goal: Goal) -> Ways:
        simulation = self.simulation
        return Ways(
            goal,
            team,
            simulation.season.teams,
            last_week=simulation.picture.rated_games.weeks_over >= REGULAR_WEEKS - 1,
            reaching=paths(simulation, team, goal),
            missing=paths_out(simulation, team, goal),
        )
