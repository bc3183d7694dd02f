"""A branch and bound search for results that satisfy enough of some linear conditions.

Each column is a result, 1 or -1. A row holds if `middle + slopes @ results` is zero or more,
and an owner is satisfied if any of its rows holds.
"""

from dataclasses import dataclass, replace

import numpy as np

from pressbox.engine.ratings import Floats, Ints

TINY = 1e-9


class OutOfSteps(Exception):
    """The search reached its limit of work with no answer."""


@dataclass(frozen=True)
class Conditions:
    middle: Floats
    slopes: Floats
    owners: Ints  # of each row, in rising order
    columns: Ints  # each column's place among all the results
    results: Floats  # all of them, with 0 for those still open

    def satisfied(self, chosen: Floats) -> int:
        """Count the owners that a result in every column satisfies."""
        return len(set(self.owners[self.middle + self.slopes @ chosen >= 0].tolist()))

    def choose(self, chosen: Floats) -> "Conditions":
        """Return the conditions left once the columns that are not 0 in `chosen` are settled."""
        results = self.results.copy()
        results[self.columns] = chosen
        left = chosen == 0
        middle = self.middle + self.slopes @ chosen
        return Conditions(middle, self.slopes[:, left], self.owners, self.columns[left], results)


class Search:
    """Searches that share a limit on their steps, so that the answer never depends on a clock."""

    def __init__(self, steps: int) -> None:
        self._steps = steps

    def satisfy(self, conditions: Conditions, needed: int) -> Floats | None:
        """Return results that satisfy `needed` owners, or None if there are none.

        A result left at 0 may go either way.
        """
        if needed <= 0:
            return conditions.results
        if self._steps <= 0:
            raise OutOfSteps
        self._steps -= 1
        owners = conditions.owners
        reach = np.abs(conditions.slopes).sum(axis=1)
        slack = conditions.middle + reach
        live = slack >= 0
        for owner in set(owners[conditions.middle >= reach].tolist()):
            live &= owners != owner
            needed -= 1
        if needed <= 0:
            return conditions.results
        owners = owners[live]
        starts = first_rows(owners)
        spare = len(starts) - needed
        if spare < 0:
            return None
        slopes = conditions.slopes[live]
        slack = slack[live]
        conditions = replace(
            conditions, middle=conditions.middle[live], slopes=slopes, owners=owners
        )
        # Most questions that have an answer have an easy one.
        guess = np.where(slack @ slopes >= 0, 1, -1.0)
        if conditions.satisfied(guess) >= needed:
            return conditions.choose(guess).results

        # What each owner has to spare now, and after a 1 or a -1 in each column.
        costs = 2 * np.array([-slopes, slopes]).clip(0)
        now = np.maximum.reduceat(slack, starts)[:, None]
        after = np.maximum.reduceat(slack[:, None] - costs, starts, axis=1)
        fatal = (after < 0).sum(axis=1) > spare
        if (fatal[0] & fatal[1]).any():
            return None
        harm = (1 - after.clip(0) / (now + TINY)).sum(axis=1)
        free = ~costs.any(axis=1)
        must = fatal[::-1] | free
        guess = np.where(must[0] | (~must[1] & (harm[0] <= harm[1])), 1, -1.0)
        if conditions.satisfied(guess) >= needed:
            return conditions.choose(guess).results

        forced = fatal.any(axis=0)
        settled = must.any(axis=0)
        chosen = guess * settled
        if forced.any() or settled.all():
            return self.satisfy(conditions.choose(chosen), needed)
        column = np.where(settled, -1, harm[0] * harm[1]).argmax()
        for result in (guess[column], -guess[column]):
            chosen[column] = result
            found = self.satisfy(conditions.choose(chosen), needed)
            if found is not None:
                return found
        return None


def first_rows(owners: Ints) -> Ints:
    """Return the first row of each owner."""
    first = np.ones(len(owners), bool)
    first[1:] = owners[1:] != owners[:-1]
    return first.nonzero()[0]
