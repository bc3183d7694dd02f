"""Where a team stands for a berth, a home game and a bye, each in one word that is proven."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from pressbox.engine.league import Team
from pressbox.engine.playoffs.clinching import OUT
from pressbox.engine.playoffs.odds import Chance, Goal, finish_of, goal_seeds
from pressbox.engine.playoffs.simulation import Simulation


class BerthStatus(StrEnum):
    """The words for a berth, which serve a home game and a bye as well."""

    CLINCHED = "clinched"
    CONTROLS = "controls"  # in if it wins out
    ALIVE = "alive"
    ELIMINATED = "eliminated"
    INELIGIBLE = "ineligible"


@dataclass(frozen=True, slots=True)
class GoalStatus:
    status: BerthStatus
    chance: Chance
    needs_help: bool = False  # it is alive, and some results are proven to deny it if it wins out


@dataclass(frozen=True, slots=True)
class TeamStatus:
    team: Team
    berth: GoalStatus
    home_game: GoalStatus
    bye: GoalStatus  # eliminated, in a format with no byes

    def of(self, goal: Goal) -> GoalStatus:
        """Return the status for a goal."""
        return {Goal.BERTH: self.berth, Goal.HOME_GAME: self.home_game, Goal.BYE: self.bye}[goal]


def team_status(simulation: Simulation, team: Team) -> TeamStatus:
    """Return the most that is proven of a team's berth, home game and bye."""
    return TeamStatus(team, *_statuses(simulation, team, list(Goal)))


def berth_status(simulation: Simulation, team: Team) -> BerthStatus:
    """Return the most that is proven of a team's berth."""
    [berth] = _statuses(simulation, team, [Goal.BERTH])
    return berth.status


def _statuses(simulation: Simulation, team: Team, goals: list[Goal]) -> list[GoalStatus]:
    if team.ineligible:
        return [GoalStatus(BerthStatus.INELIGIBLE, Chance(0, certain=True)) for _ in goals]
    region = simulation.picture.rated_games.region_of(team.id)
    finish = finish_of(simulation, team.id)
    winning_out = {game.id: team.id for game in simulation.games_left(team.id)}

    @cache
    def seeds_if_won() -> frozenset[int]:
        return simulation.clinching_given(team.id, winning_out).seeds

    @cache
    def can_miss(last_seed: int) -> bool:
        places = simulation.proofs.places_of(team.id)
        return places is not None and places.given(winning_out).can_miss(team.id, last_seed)

    def status(seeds: frozenset[int]) -> GoalStatus:
        chance = finish.seeded(seeds)
        if chance.certain:
            word = BerthStatus.CLINCHED if chance.value else BerthStatus.ELIMINATED
            return GoalStatus(word, chance)
        if seeds_if_won() <= seeds:
            return GoalStatus(BerthStatus.CONTROLS, chance)
        # Results that cost it a berth cost it every goal.
        may_miss_berth = OUT in seeds_if_won() and can_miss(simulation.format.qualifiers)
        return GoalStatus(BerthStatus.ALIVE, chance, may_miss_berth or can_miss(max(seeds)))

    return [status(goal_seeds(simulation, region, goal)) for goal in goals]
