"""Small regions near their end, with every ending worked out by counting points."""

import random
from dataclasses import dataclass, replace
from functools import cache

from pressbox.engine.playoffs.harbin import standings
from pressbox.engine.playoffs.odds import Goal
from pressbox.engine.playoffs.simulation import Simulation, simulate
from tests.engine.playoffs.leagues import WINTER, belief, every_ending, school, shuffled

LAST_SEED = {Goal.BERTH: 12, Goal.HOME_GAME: 8, Goal.BYE: 4}


@dataclass(frozen=True)
class Ending:
    winners: dict[int, int]  # by game id
    averages: dict[int, float]
    ranks: dict[int, int]

    def has(self, winners):
        return winners.items() <= self.winners.items()

    def is_tied(self, team):
        own = self.averages[team]
        return sum(abs(average - own) < 3e-4 for average in self.averages.values()) > 1


@cache
def nearly_over(seed) -> tuple[Simulation, list[Ending]]:
    """Sixteen teams in region 1 and four smaller schools, with eight games left in two weeks."""
    rng = random.Random(seed)
    teams = [school(id) for id in range(1, 17)]
    teams += [school(id, region) for id, region in enumerate((5, 13, 21, 25), 17)]
    whole = shuffled(teams, 10, seed)
    first_week = rng.choice([9, 10])
    left = rng.sample([game for game in whole.games if game.week >= first_week], 8)
    league = replace(whole, games=tuple(g.unplayed() if g in left else g for g in whole.games))
    endings = []
    for ending in every_ending(league):
        table = standings(ending, WINTER, 1)
        endings.append(
            Ending(
                {game.id: ending.by_id[game.id].winner for game in left},
                {line.team.id: line.average for line in table},
                {line.team.id: line.rank for line in table},
            )
        )
    # Lopsided teams leave many endings unseen in the runs, so that the search has to find them.
    known = belief(league, {team.id: rng.gauss(0, 15) for team in teams})
    return simulate(league, known, league.week_start(first_week), 2000), endings


def members(simulation):
    return simulation.picture.rated_games.members(1)
