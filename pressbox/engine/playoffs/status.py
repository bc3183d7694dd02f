"""Where a team stands for a berth, in one word that is proven."""

from enum import StrEnum

from pressbox.engine.league import Team
from pressbox.engine.playoffs.clinching import OUT
from pressbox.engine.playoffs.odds import finish_of
from pressbox.engine.playoffs.simulation import Simulation


class BerthStatus(StrEnum):
    CLINCHED = "clinched"
    CONTROLS = "controls"  # in if it wins out
    ALIVE = "alive"
    ELIMINATED = "eliminated"
    INELIGIBLE = "ineligible"


def berth_status(simulation: Simulation, team: Team) -> BerthStatus:
    """Return the most that is proven of a team's berth."""
    if team.ineligible:
        return BerthStatus.INELIGIBLE
    berth = finish_of(simulation, team.id).through(0)
    if berth.certain:
        return BerthStatus.CLINCHED if berth.value else BerthStatus.ELIMINATED
    games = simulation.picture.rated_games.schedules[team.id].games
    winning_out = {game.id: team.id for game in games if not game.has_result}
    if OUT in simulation.clinching_given(team.id, winning_out).seeds:
        return BerthStatus.ALIVE
    return BerthStatus.CONTROLS
