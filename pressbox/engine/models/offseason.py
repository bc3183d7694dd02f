"""How the default model takes a program from one season's close to the next one's opening.

A program has a level, the running mean of its closing ratings. Schools play their like, so its
opponents' mean rating is evidence of that level too, and worth a few seasons of its own.

    usual = (seasons × level + company × opponents) / (seasons + company)
    opening = usual + carryover × (last − usual) + division_news × divisions moved up
"""

import math

import numpy as np

from pressbox.engine.models.carry import Carry, ProgramValues
from pressbox.engine.models.pressbox_parameters import PressboxParameters
from pressbox.engine.models.roster import STRANGER, Roster
from pressbox.engine.ratings import Floats

STEADYING_TEAMS = 30  # imagined teams that moved just as expected, to steady a small league
MOST_CHURN = 10.0
COLUMNS = 7  # closing rating, its variance, level, seasons, opponents, size, year


def sizes(roster: Roster) -> Floats:
    """Return divisions above the middle one, as if there were seven. NaN for a team with none."""
    division = np.where(roster.division > 0, roster.division, np.nan)
    count = max(1, int(roster.division.max()))
    return ((count + 1) / 2 - division) * 7 / count


class Offseason:
    """The opening `mean` and `variance` of each team, and the way back into the carry."""

    def __init__(self, model: PressboxParameters, roster: Roster, before: Carry | None) -> None:
        self.model = model
        self.past = before.strength if before else ProgramValues.blank(COLUMNS)
        last, doubt, level, seasons, opponents, old_size, year = self.past.recall(roster).T
        self.size = sizes(roster)
        self.field = ~roster.outside & ((roster.division > 0) | (not roster.season.has_divisions))
        self.prior = np.where(
            self.field, model.division_step * np.nan_to_num(self.size), model.independent
        )
        news = model.division_news * np.nan_to_num(self.size - old_size)
        usual = level + (opponents - level) * model.company / (seasons + model.company)
        kept = model.carryover ** np.maximum(1, roster.season.year - year)
        new = np.isnan(last)
        mean = np.where(new, self.prior, usual + kept * (last - usual) + news)
        self.mean: Floats = np.where(new, mean[roster.hosts()], mean)
        self.mean[STRANGER] = 0
        # Each year away adds its own turnover, as faded as the rating it lands on.
        self.churn = before.churn if before else 1.0
        turnover = self.churn * model.turnover**2 * (1 - kept**2) / (1 - model.carryover**2)
        self.variance: Floats = np.where(new, model.new_doubt**2, doubt + turnover)
        self.returning = self.field & ~new
        self.level = np.nan_to_num(level + news)
        self.seasons = np.nan_to_num(seasons)

    def next_churn(self, rating: Floats, variance: Floats) -> float:
        """Return next year's turnover: more, if ratings moved further than their doubt allowed."""
        learned = (self.variance - variance)[self.returning].clip(0).sum()
        moved = ((rating - self.mean)[self.returning] ** 2).sum()
        steadying = STEADYING_TEAMS * self.model.turnover**2
        ratio = float((moved + steadying) / (learned + steadying))
        churn = self.churn * math.pow(ratio, self.model.adaptation)
        return min(max(churn, 1 / MOST_CHURN), MOST_CHURN)

    def close(self, roster: Roster, rating: Floats, variance: Floats) -> ProgramValues:
        # Recentered every year, or the whole league would wander from where newcomers enter.
        rating = rating - (rating - self.prior)[self.field].sum() / max(1, self.field.sum())
        games = roster.played
        played = games.tally(1, 1, roster.size)
        faced = games.tally(rating[games.b], rating[games.a], roster.size)
        seasons = np.minimum(self.seasons + 1, self.model.memory)
        level = self.level + (rating - self.level) / seasons
        year = np.full(roster.size, roster.season.year)
        lines = rating, variance, level, seasons, faced / np.maximum(played, 1), self.size, year
        return self.past.record(roster, np.column_stack(lines), played > 0)
