"""How the default model takes a program from one season's close to the next one's opening.

A program has a level, the running mean of its closing ratings. Schools play their like, so its
opponents' mean rating is evidence of that level too, and worth a few seasons of its own.

    usual = (seasons × level + company × opponents) / (seasons + company)
    opening = usual + carryover × (last − usual) + division_news × divisions moved up
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from pressbox.engine.models.carry import Carry, ProgramValues
from pressbox.engine.models.coops import HostSchool, LastTeam, ParentFinder, host_school
from pressbox.engine.models.pressbox_parameters import PressboxParameters
from pressbox.engine.models.roster import STRANGER, Roster
from pressbox.engine.ratings import Floats

STEADYING_TEAMS = 30  # imagined teams that moved just as expected, to steady a small league
MOST_CHURN = 10.0
FOLLOWED_YEARS = 3  # for which an outsider is followed after it last played a league team
COLUMNS = 7  # closing rating, its variance, level, seasons, opponents, size, year
SEASONS = 3
YEAR = 6


@dataclass(frozen=True)
class LeagueHistory:
    """What the off-season keeps of a league as a whole."""

    churn: float = 1.0  # the variance between seasons, as a multiple of the model's
    hosts: Mapping[HostSchool, LastTeam] = field(default_factory=dict)


@dataclass(frozen=True)
class Opening:
    """Each team before the season's first game."""

    mean: Floats
    variance: Floats
    level: Floats
    prior: Floats  # what a new team of its division would open at


def sizes(roster: Roster) -> Floats:
    """Return divisions above the middle one, as if there were seven. NaN for a team with none."""
    division = np.where(roster.division > 0, roster.division, np.nan)
    count = max(1, int(roster.division.max()))
    return ((count + 1) / 2 - division) * 7 / count


def parents_by_row(
    roster: Roster, past: ProgramValues, history: LeagueHistory
) -> dict[int, list[int]]:
    """Return the parents of the league's teams that did not play last season, where any show."""
    years = past.values[:, YEAR]
    current = set(past.ids[years == years.max(initial=0)].tolist())
    finder = ParentFinder(history.hosts, roster.season.year)
    return {
        row: parents
        for row, team in enumerate(roster.teams)
        if not team.outside and team.id not in current and (parents := finder.parents(team))
    }


def followed_outsiders(strength: ProgramValues, roster: Roster) -> frozenset[int]:
    """Return the programs that have played lately, less the league's own teams of this season."""
    recent = strength.values[:, YEAR] > roster.season.year - FOLLOWED_YEARS
    return frozenset(np.setdiff1d(strength.ids[recent], roster.ids[~roster.outside]).tolist())


class Offseason:
    """Opens a season from the carry, and closes it into the next one."""

    def __init__(self, roster: Roster, before: Carry | None, history: LeagueHistory) -> None:
        self.history = history
        self.past = before.strength if before else ProgramValues.blank(COLUMNS)
        self.recalled = self.past.recall(roster, parents_by_row(roster, self.past, history))
        self.new = np.isnan(self.recalled[:, 0])
        self.year = roster.season.year
        self.size = sizes(roster)
        self.outside = roster.outside
        self.field = ~roster.outside & ((roster.division > 0) | (not roster.season.has_divisions))
        self.first_opponents = roster.first_opponents()

    def open(self, model: PressboxParameters) -> Opening:
        last, doubt, level, seasons, opponents, old_size, year = self.recalled.T
        prior = np.where(
            self.field, model.division_step * np.nan_to_num(self.size), model.independent
        )
        news = model.division_news * np.nan_to_num(self.size - old_size)
        usual = level + (opponents - level) * model.company / (seasons + model.company)
        kept = model.carryover ** np.maximum(1, self.year - year)
        mean = np.where(self.new, prior, usual + kept * (last - usual) + news)
        # Each year away adds its own turnover, as faded as the rating it lands on.
        years_of_turnover = (1 - kept**2) / (1 - model.carryover**2)
        turnover = self.history.churn * model.turnover**2 * years_of_turnover
        new_doubt = np.where(self.outside, model.outsider_doubt, model.new_doubt)
        return Opening(
            mean=self._with_newcomers_matched(mean, model.new_company),
            variance=np.where(self.new, new_doubt**2, doubt + turnover),
            level=np.nan_to_num(level + news),
            prior=prior,
        )

    def _with_newcomers_matched(self, mean: Floats, share: float) -> Floats:
        """Move a newcomer to its first opponent, if it has no division to say more about it."""
        unknown = self.new & self.outside
        opponent = np.where(unknown[self.first_opponents], mean, mean[self.first_opponents])
        undivided = self.new & self.field & np.isnan(self.size)
        shares = np.select([unknown, undivided], [1, share], 0)
        matched: Floats = mean + shares * (opponent - mean)
        matched[STRANGER] = 0
        return matched

    def next_history(
        self,
        model: PressboxParameters,
        roster: Roster,
        opening: Opening,
        rating: Floats,
        variance: Floats,
    ) -> LeagueHistory:
        """Add the season. If ratings moved further than their doubt allowed, churn rises."""
        returning = self.field & ~self.new
        learned = (opening.variance - variance)[returning].clip(0).sum()
        moved = ((rating - opening.mean)[returning] ** 2).sum()
        steadying = STEADYING_TEAMS * model.turnover**2
        ratio = float((moved + steadying) / (learned + steadying))
        churn = self.history.churn * math.pow(ratio, model.adaptation)
        played = roster.played.tally(1, 1, roster.size)
        hosts = {
            host_school(team): LastTeam(team.id, self.year)
            for team, games in zip(roster.teams, played.tolist(), strict=True)
            if games and not team.outside
        }
        churn = min(max(churn, 1 / MOST_CHURN), MOST_CHURN)
        return LeagueHistory(churn, {**self.history.hosts, **hosts})

    def close(
        self,
        model: PressboxParameters,
        roster: Roster,
        opening: Opening,
        rating: Floats,
        variance: Floats,
    ) -> ProgramValues:
        # Recentered every year, or the whole league would wander from where newcomers enter.
        rating = rating - (rating - opening.prior)[self.field].sum() / max(1, self.field.sum())
        games = roster.played
        played = games.tally(1, 1, roster.size)
        faced = games.tally(rating[games.b], rating[games.a], roster.size)
        seasons = np.minimum(np.nan_to_num(self.recalled[:, SEASONS]) + 1, model.memory)
        level = opening.level + (rating - opening.level) / seasons
        year = np.full(roster.size, self.year)
        lines = rating, variance, level, seasons, faced / np.maximum(played, 1), self.size, year
        return self.past.record(roster, np.column_stack(lines), played > 0)
