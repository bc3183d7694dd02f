"""What can be proven of a team's place in its region, with all its rivals' averages together."""

import itertools
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pressbox.engine.playoffs.averages import Extreme, LinearBound, RegionAverages
from pressbox.engine.playoffs.harbin import ROUNDING
from pressbox.engine.playoffs.search import Conditions, OutOfSteps, Search, first_rows
from pressbox.engine.ratings import Floats

STEPS = 30  # for one question
MOST_SPARE = 3  # rivals in reach beyond those needed; with more, a proof is not attempted
WRONG_ROW = 1e4  # outweighs any average, in a row whose own results did not come about


@dataclass(frozen=True)
class ProofAttempt:
    """A try at a proof. One that fails may give the winners, by game id, that defeat it."""

    proven: bool
    counterexample: Mapping[int, int] | None = None


@dataclass(frozen=True)
class _Reach:
    """The lowest and highest values of a bound, by row and by team."""

    rows: Floats
    teams: Floats


class Places:
    """Answers questions about the order of one region."""

    def __init__(self, averages: RegionAverages) -> None:
        self.averages = averages
        # A team's status asks several questions in a row with the same winners.
        self._last_given: tuple[dict[int, int], Places] | None = None

    def given(self, winners: Mapping[int, int]) -> "Places":
        """Return the region with some winners supposed, by game id."""
        last = self._last_given
        if last is None or last[0] != winners:
            last = self._last_given = dict(winners), self._given(winners)
        return last[1]

    def _given(self, winners: Mapping[int, int]) -> "Places":
        averages = self.averages
        results = np.zeros(len(averages.games))
        for game in winners.keys() & self.columns.keys():
            column = self.columns[game]
            results[column] = 1 if winners[game] == averages.games[column].home else -1
        left = results == 0
        if left.all():
            return self
        rows = (averages.own_results * results >= 0).all(axis=1)
        bounds = tuple(
            LinearBound((bound.middle + bound.slopes @ results)[rows], bound.slopes[rows][:, left])
            for bound in averages.bounds
        )
        games = tuple(itertools.compress(averages.games, left.tolist()))
        own_results = averages.own_results[rows][:, left]
        return Places(
            RegionAverages(averages.teams, games, averages.owners[rows], own_results, bounds)
        )

    @cached_property
    def columns(self) -> Mapping[int, int]:
        """Return the column of each game that can move an average in the region, by game id."""
        return {game.id: column for column, game in enumerate(self.averages.games)}

    def always_within(self, team: int, places: int) -> ProofAttempt:
        """Try to prove that a team finishes in the top `places`, whatever happens."""
        return self._rule_out(team, places, ahead=True)

    def never_within(self, team: int, places: int) -> ProofAttempt:
        """Try to prove that a team finishes below the top `places`, whatever happens."""
        return self._rule_out(team, len(self.averages.teams) - places, ahead=False)

    def can_miss(self, team: int, places: int) -> bool:
        """Say whether some results were found that keep a team out of the top `places`.

        They do so whatever the unknowns turn out to be, and with no tie to be broken.
        """
        try:
            return self._find(team, places, ahead=True, surely=True) is not None
        except OutOfSteps:
            return False

    def lead(self, team: int, places: int, within: bool, results: Floats) -> Floats:
        """Return the least by which a team is `within` the top `places`, or else below them.

        `results` has a row for each game and a column for each way that they might all go.
        """
        averages = self.averages
        owner = averages.teams.index(team)
        ours = Extreme.LEAST if within else Extreme.MOST
        wrong = np.abs(averages.own_results).sum(axis=1)[:, None]
        own_rows = averages.owners == owner
        own_bound = averages.bounds[ours]
        rival_bound = averages.bounds[1 - ours]
        middle = np.where(own_rows, own_bound.middle, rival_bound.middle)[:, None]
        slopes = np.where(own_rows[:, None], own_bound.slopes, rival_bound.slopes)
        rows = middle - WRONG_ROW * wrong + (slopes + WRONG_ROW * averages.own_results) @ results
        teams = np.maximum.reduceat(rows, first_rows(averages.owners))
        last_in = np.sort(np.delete(teams, owner, axis=0), axis=0)[-places]
        lead: Floats = teams[owner] - last_in if within else last_in - teams[owner]
        return lead

    def _rule_out(self, team: int, rivals: int, ahead: bool) -> ProofAttempt:
        try:
            results = self._find(team, rivals, ahead, surely=False)
        except OutOfSteps:
            return ProofAttempt(proven=False)
        if results is None:
            return ProofAttempt(proven=True)
        pairs = zip(self.averages.games, results.tolist(), strict=True)
        winners = {game.id: game.home if side > 0 else game.away for game, side in pairs if side}
        return ProofAttempt(proven=False, counterexample=winners)

    @cached_property
    def _reaches(self) -> Mapping[tuple[Extreme, int], _Reach]:
        """Return the reach of each bound, and with a sign of -1, of its negative."""
        starts = first_rows(self.averages.owners)
        reaches = {}
        for extreme, bound in zip(Extreme, self.averages.bounds, strict=True):
            reach = np.abs(bound.slopes).sum(axis=1)
            rows = np.array([bound.middle - reach, bound.middle + reach])
            lowest = np.minimum.reduceat(rows[0], starts)
            teams = np.array([lowest, np.maximum.reduceat(rows[1], starts)])
            reaches[extreme, 1] = _Reach(rows, teams)
            reaches[extreme, -1] = _Reach(-rows[::-1], -teams[::-1])
        return reaches

    def _find(self, team: int, needed: int, ahead: bool, surely: bool) -> Floats | None:
        """Return results that put `needed` rivals ahead of a team, or behind it, if any do.

        Unless it must be `surely` so, unknowns and near ties are taken to help.
        """
        averages = self.averages
        owner = averages.teams.index(team)
        sign = 1 if ahead else -1
        allowance = -ROUNDING if surely else ROUNDING
        theirs = Extreme.LEAST if ahead == surely else Extreme.MOST
        ours = Extreme(1 - theirs)
        rival_bound = averages.bounds[theirs]
        own_bound = averages.bounds[ours]
        rival_reach = self._reaches[theirs, sign]
        own_low, own_high = self._reaches[ours, sign].rows - allowance
        rivals = np.arange(len(averages.teams)) != owner
        search = Search(STEPS)
        own_rows = np.flatnonzero(averages.owners == owner)
        for row in own_rows[own_low[own_rows].argsort(kind="stable")]:
            in_reach = rivals & (rival_reach.teams[1] >= own_low[row])
            spare = np.count_nonzero(in_reach) - needed
            if spare < 0:
                break
            if spare > MOST_SPARE and not surely:
                raise OutOfSteps
            if spare > MOST_SPARE:
                # One example is enough, so it is sought among the rivals that reach highest.
                highest = np.where(rivals, -rival_reach.teams[1], np.inf).argsort(kind="stable")
                in_reach[highest[needed + MOST_SPARE :]] = False
            beyond = rivals & (rival_reach.teams[0] >= own_high[row])
            rows = (in_reach & ~beyond)[averages.owners] & (rival_reach.rows[1] >= own_low[row])
            own_results = averages.own_results[rows]
            middle = sign * (rival_bound.middle[rows] - own_bound.middle[row]) + allowance
            middle -= WRONG_ROW * np.abs(own_results).sum(axis=1)
            slopes = sign * (rival_bound.slopes[rows] - own_bound.slopes[row])
            slopes += WRONG_ROW * own_results
            columns = np.arange(len(averages.games))
            unset = np.zeros(len(columns))
            conditions = Conditions(middle, slopes, averages.owners[rows], columns, unset)
            conditions = conditions.choose(averages.own_results[row])
            found = search.satisfy(conditions, needed - int(np.count_nonzero(beyond)))
            if found is not None:
                return found
        return None
