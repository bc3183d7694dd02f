"""What follows for certain from supposed results of playoff games that are not yet listed."""

from collections.abc import Sequence
from dataclasses import replace

from pressbox.engine.errors import BadInput
from pressbox.engine.league import Team
from pressbox.engine.playoffs.clinching import Clinching
from pressbox.engine.playoffs.formats import division_of
from pressbox.engine.playoffs.odds import finish_of
from pressbox.engine.playoffs.rounds import meeting_round
from pressbox.engine.playoffs.simulation import Simulation
from pressbox.engine.playoffs.supposing import UnlistedGameResult


def implied_clinchings(
    after: Simulation, results: Sequence[UnlistedGameResult]
) -> dict[int, Clinching]:
    """Return what is certain of each team that the results bear on, or refuse ones that clash."""
    implied: dict[int, Clinching] = {}

    def known(team: int) -> Clinching:
        return implied.get(team) or after.clinchings[team]

    for result in results:
        if result.round is None or not _always_holds(after, result, result.round.number):
            continue
        number = result.round.number
        team = result.team.id
        if not result.wins:
            implied[team] = replace(known(team), least_rounds=number - 1, most_rounds=number - 1)
            continue
        implied[team] = replace(known(team), least_rounds=max(known(team).least_rounds, number))
        for rival, meeting in _meetings(after, result.team).items():
            if meeting <= number:
                most = min(known(rival).most_rounds, meeting - 1)
                implied[rival] = replace(known(rival), most_rounds=most)
    return implied


def _always_holds(after: Simulation, result: UnlistedGameResult, number: int) -> bool:
    """Say whether a result held in every run. It may miss some only while seeds are in doubt."""
    team = result.team
    runs = finish_of(after, team.id).counts.sum(axis=0)
    agreeing = int(runs[number:].sum() if result.wins else runs[number - 1])
    seeded = after.picture.field_is_final(team.region or 0)
    if agreeing < after.runs and (seeded or not agreeing):
        verb = "winning" if result.wins else "losing"
        raise BadInput(
            f"Those results cannot all happen: one of them rules out {team.full_name}"
            f" {verb} in round {number}."
        )
    return agreeing == after.runs


def _meetings(simulation: Simulation, team: Team) -> dict[int, int]:
    """Return the last round in which each other team of its division could meet a team."""
    picture = simulation.picture
    playoff_format = simulation.format
    own = team.region or 0
    meetings = {
        line.team.id: playoff_format.regional_rounds if region == own else playoff_format.rounds
        for region, table in picture.tables.items()
        if division_of(region) == division_of(own)
        for line in table
    }
    lines = {each: playoff_format.order.index(seed) for seed, each in picture.field(own).items()}
    if picture.tables[own][0].published and team.id in lines:
        meetings |= {rival: meeting_round(line, lines[team.id]) for rival, line in lines.items()}
    del meetings[team.id]
    return meetings
