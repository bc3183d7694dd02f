"""Which games between two outsiders the default model's filter takes, and what the rest say.

An outsider is followed once it has played a league team, in this season or a recent one. A game
between two followed teams links league teams to each other, and goes through the filter. Any other
moves only a standing: how an outsider has done against opponents first taken for its equals.
Standings keep no covariance, so thousands cost next to nothing. Who is followed depends on past
games alone, never on whom a team will play.
"""

import numpy as np

from pressbox.engine.models.pressbox_parameters import PressboxParameters
from pressbox.engine.models.roster import Flags, Results, Roster
from pressbox.engine.ratings import Floats


class Outsiders:
    def __init__(self, roster: Roster) -> None:
        self.size = roster.size
        self.mean = np.zeros(roster.size_with_distant)
        self.variance = np.ones(roster.size_with_distant)  # as a share of what it opened at
        self.followed = np.zeros(roster.size_with_distant, bool)
        self.followed[: roster.size] = roster.followed

    @property
    def standing(self) -> Floats:
        """For each roster row, in points. A team of the league's state has none."""
        return self.mean[: self.size]

    def follow(self, league_games: Results) -> None:
        self.followed[league_games.a] = True
        self.followed[league_games.b] = True

    def both_followed(self, games: Results) -> Flags:
        both: Flags = self.followed[games.a] & self.followed[games.b]
        return both

    def move_standings(self, games: Results, model: PressboxParameters) -> None:
        rows = len(self.mean)
        margin = games.margin.clip(-model.ceiling, model.ceiling)
        surprise = margin - model.home * games.site - self.mean[games.a] + self.mean[games.b]
        noise = (model.noise / model.outsider_spread) ** 2
        # Each side reads the game through its own noise and its doubt about the other side.
        weight_a = 1 / (noise + self.variance[games.b])
        weight_b = 1 / (noise + self.variance[games.a])
        self.variance = 1 / (1 / self.variance + games.tally(weight_a, weight_b, rows))
        self.mean += self.variance * games.tally(weight_a * surprise, -weight_b * surprise, rows)
