"""Generated leagues of other sports, whose true scale and home edge are known."""

from dataclasses import dataclass
from datetime import timedelta

import numpy as np

from tests.making import game, season, team, week_one


@dataclass(frozen=True)
class Rules:
    """In the sport's points. `noise` and `spread` are standard deviations."""

    total: float
    noise: float
    spread: float  # of the teams' strengths
    home: float
    ties: bool = False


SPORTS = {
    "basketball": Rules(total=120, noise=11, spread=12, home=4),
    "baseball": Rules(total=10, noise=4.4, spread=1.8, home=0.2),
    "soccer": Rules(total=4, noise=1.7, spread=1.5, home=0, ties=True),
    "cricket": Rules(total=500, noise=60, spread=35, home=20),
}


def generated(rules, teams=40, days=24, years=(2024, 2025), seed=0):
    """Return seasons in which every team plays every other day."""
    random = np.random.default_rng(seed)
    strength = random.normal(0, rules.spread, teams)
    seasons = []
    for year in years:
        games = []
        for day in range(0, 2 * days, 2):
            for away, home in random.permutation(teams).reshape(-1, 2).tolist():
                lead = random.normal(strength[home] - strength[away] + rules.home, rules.noise)
                margin = round(lead) or (0 if rules.ties else int(np.sign(lead)))
                loser = max(0, round((random.normal(rules.total, rules.noise) - abs(margin)) / 2))
                scores = loser + max(-margin, 0), loser + max(margin, 0)
                date = week_one(year) + timedelta(day)
                games.append(game(1 + day // 7, away, home, *scores, year=year, day=date))
        seasons.append(season([team(id) for id in range(teams)], games, year))
        strength = 0.8 * strength + random.normal(0, 0.6 * rules.spread, teams)
    return seasons
