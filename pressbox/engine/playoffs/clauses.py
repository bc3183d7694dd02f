"""Every short way to join some wanted results with "and" and "or".

The results are numbered from 0. An outcome is a number whose bits say which of them came about.
"""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np

from pressbox.engine.ratings import Floats, Ints

MOST_RESULTS_NAMED = 4

Clauses = tuple[tuple[int, ...], ...]  # all are needed, and any one result meets a clause


@dataclass(frozen=True)
class ClauseTable:
    options: tuple[Clauses, ...]  # shortest first, from the one that asks for nothing
    sizes: Ints  # the results that each names
    met: Floats  # 1 where an option (row) is met by an outcome (column)


@cache
def clause_table(results: int) -> ClauseTable:
    """Return every option that names a few of so many results, each at most once."""
    options = tuple(
        clauses
        for size in range(MOST_RESULTS_NAMED + 1)
        for named in itertools.combinations(range(results), size)
        for clauses in _groupings(named)
    )
    outcomes = np.arange(1 << results)
    met = np.ones((len(options), len(outcomes)), np.float32)
    for row, clauses in enumerate(options):
        for clause in clauses:
            met[row] *= (outcomes & sum(1 << result for result in clause)) > 0
    sizes = np.array([sum(map(len, clauses)) for clauses in options])
    return ClauseTable(options, sizes, met)


def _groupings(results: tuple[int, ...]) -> Iterator[Clauses]:
    """Yield every way to split some results into clauses."""
    if not results:
        yield ()
        return
    first = results[0]
    for clauses in _groupings(results[1:]):
        yield ((first,), *clauses)
        for place, clause in enumerate(clauses):
            yield ((first, *clause), *clauses[:place], *clauses[place + 1 :])
