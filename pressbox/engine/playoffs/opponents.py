"""Whom a team is likely to meet in its first playoff game."""

from dataclasses import dataclass

import numpy as np

from pressbox.engine.league import Team
from pressbox.engine.playoffs.bracket_games import round_of
from pressbox.engine.playoffs.knockout import STAGES
from pressbox.engine.playoffs.odds import Chance
from pressbox.engine.playoffs.simulation import Simulation
from pressbox.engine.ratings import Ints

MOST_OPPONENTS = 5


@dataclass(frozen=True, slots=True)
class FirstOpponent:
    team: Team
    chance: Chance  # over all opponents these add up to the chance of a berth
    home_share: float  # of the runs in which the two meet

    @property
    def at_home(self) -> bool:
        """Say whether the team that was asked about would more likely than not be the host."""
        return self.home_share > 0.5


def first_opponents(simulation: Simulation, team: int) -> tuple[FirstOpponent, ...]:
    """Return a team's likeliest first opponents, after any bye, until that game is played."""
    picture = simulation.picture
    listed = [game for game in picture.bracket_games.games if team in (game.home, game.away)]
    if listed:
        game = min(listed, key=round_of)
        if game.has_result or len(listed) > 1:
            return ()
        hosting = game.home == team and not game.neutral
        opponent = simulation.season.teams[game.opponent(team)]
        return (FirstOpponent(opponent, Chance(1, certain=True), float(hosting)),)

    members = picture.rated_games.members(picture.rated_games.region_of(team))
    rivals = [each for each in members if each.id != team]
    if not rivals:
        return ()
    playoff_format = simulation.format
    own_seeds = simulation.finishes(team) // STAGES
    seeds, through = np.divmod([simulation.finishes(rival.id) for rival in rivals], STAGES)
    rounds = _meeting_rounds(playoff_format.order)[own_seeds, seeds]
    rounds[through < rounds - 1] = STAGES
    meets = (rounds < STAGES) & (rounds == rounds.min(axis=0))
    hosts = meets & (own_seeds < seeds) & (rounds <= playoff_format.hosted_rounds)
    counts = meets.sum(axis=1)

    found = []
    for row in np.argsort(-counts, kind="stable")[:MOST_OPPONENTS]:
        if counts[row]:
            pair = [simulation.clinchings[each] for each in (team, rivals[row].id)]
            seeded = all(len(clinching.seeds) == 1 for clinching in pair)
            certain = seeded and pair[1].least_rounds >= int(rounds[row].max()) - 1
            chance = Chance(float(meets[row].mean()), certain)
            found.append(FirstOpponent(rivals[row], chance, float(hosts[row].sum() / counts[row])))
    return tuple(found)


def _meeting_rounds(order: tuple[int, ...]) -> Ints:
    """Return the round in which each two seeds would meet, or STAGES if either is out."""
    rounds = np.full((len(order) + 1, len(order) + 1), STAGES)
    for line, seed in enumerate(order):
        for other_line, other in enumerate(order):
            rounds[seed, other] = (line ^ other_line).bit_length()
    return rounds
