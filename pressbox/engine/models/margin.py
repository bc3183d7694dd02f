"""ohfootball.io's margin model: the baseline to beat.

    e = Ra − Rb + home        P = logistic(e × slope)
    each team moves by (clip(actual) − clip(e)) × gain / (its games + damping)

The slope steepens as the season goes on. The projected total is ours: the model has none.
"""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from pressbox.engine.league import Site
from pressbox.engine.models.carry import Carry, ProgramValues
from pressbox.engine.models.curves import logistic
from pressbox.engine.models.interface import Forecasts
from pressbox.engine.models.parameters import parameter
from pressbox.engine.models.roster import Matchups, Results, Roster
from pressbox.engine.models.scoring import Scoring, project
from pressbox.engine.ratings import Floats, Forecast, Ints, Rating

SLOPES = np.array([0.071, 0.094, 0.106, 0.119, 0.126, 0.124, 0.132])  # by games played
PLAYOFF_SLOPE = 0.138
EARLIER_SEASONS = 8


@dataclass(frozen=True)
class Margin:
    name: ClassVar[str] = "margin"
    unit: ClassVar[str] = "points"
    digits: ClassVar[int] = 1
    rates_outsiders: ClassVar[bool] = True

    steepness: float = parameter(1.0, 0.05, 50, "times the published slopes")
    home: float = parameter(1.5, 0, 15, "points")
    cap: float = parameter(56.0, 1, 200, "points")
    gain: float = parameter(1.65, 0.1, 5, "games' worth of surprise")
    damping: float = parameter(5.0, 1, 40, "games")
    outsider_weight: float = parameter(0.5, 0, 1, "share of a full move")
    division_step: float = parameter(12.0, 0, 40, "points a division")
    carryover: float = parameter(0.8, 0, 1, "share of last season kept")
    history: float = parameter(0.2, 0, 1, "share of earlier seasons kept")

    def forecasts(self, gap: Floats, slope: Floats | float, even: Floats | float) -> Forecasts:
        margin = np.minimum(np.maximum(gap, -self.cap), self.cap)
        return project(logistic(gap * slope * self.steepness), margin, even)

    def compare(self, a: Rating, b: Rating, site: Site) -> Forecast:
        gap = np.array([a.overall - b.overall + self.home * site])
        return self.forecasts(gap, SLOPES[-1], a.scoring + b.scoring).only()

    def open(self, roster: Roster, before: Carry | None) -> "MarginState":
        return MarginState(self, roster, before)


class MarginState:
    sport = None

    def __init__(self, model: Margin, roster: Roster, before: Carry | None) -> None:
        self.model = model
        self.past = before.strength if before else ProgramValues.blank(1 + EARLIER_SEASONS)
        self.seasons = self.past.recall(roster)  # closing ratings, the latest first
        prior = model.division_step * roster.tier
        above = self.seasons - prior[:, None]
        last = np.nan_to_num(above[:, 0])
        earlier = above[:, 1:]
        usual = np.nansum(earlier, axis=1) / np.maximum(1, np.isfinite(earlier).sum(axis=1))
        self.rating = prior + model.carryover * last + model.history * usual
        self.uncertainty = np.zeros(roster.size)
        self.outside = roster.outside
        self.hosts = roster.hosts()
        self.new = roster.outside & np.isnan(self.seasons[:, 0])
        self.scoring = Scoring(roster, before)
        self.match_newcomers()

    def match_newcomers(self) -> None:
        """Give each new outsider its first opponent's rating, until they have played."""
        self.new &= self.scoring.games == 0
        self.rating[self.new] = self.rating[self.hosts[self.new]]

    def style(self) -> tuple[Floats, Floats]:
        return self.scoring.style()

    def gap(self, games: Matchups) -> Floats:
        gap: Floats = self.rating[games.a] - self.rating[games.b] + self.model.home * games.site
        return gap

    def forecast(self, games: Matchups) -> Forecasts:
        played = np.minimum(self.scoring.games[games.a], self.scoring.games[games.b])
        slope = np.where(games.playoff, PLAYOFF_SLOPE, SLOPES.take(played.astype(int), mode="clip"))
        return self.model.forecasts(self.gap(games), slope, self.scoring.even(games))

    def shown_gap(self, games: Results) -> Floats:
        shown: Floats = (
            games.margin.clip(-self.model.cap, self.model.cap) - self.model.home * games.site
        )
        return shown

    def learn(self, games: Results) -> None:
        model = self.model
        expected = self.gap(games).clip(-model.cap, model.cap)
        surprise = games.margin.clip(-model.cap, model.cap) - expected
        surprise[self.outside[games.a] | self.outside[games.b]] *= model.outsider_weight
        rate = model.gain / (self.scoring.games + model.damping)
        self.rating += rate * games.tally(surprise, -surprise, len(rate))
        self.scoring.learn(games, expected)
        self.match_newcomers()

    def close(self, roster: Roster) -> Carry:
        seasons = np.column_stack([self.rating, self.seasons[:, :-1]])
        strength = self.past.record(roster, seasons, self.scoring.games > 0)
        return self.scoring.close(roster, strength)

    def belief(self, ids: Ints) -> None:
        return None
