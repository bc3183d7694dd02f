"""Who can still finish first.

Each member is first tried against blends of the rivals that beat it. Its best ending against a
blend is quick to find: if it still trails, it trails one of them in every ending, and if that
ending beats everyone, it can win. Whoever is left gets an exhaustive search, within a fixed amount
of work. Nobody is ruled out without proof.
"""

from collections.abc import Sequence
from enum import IntEnum

import numpy as np

from pressbox.engine.contest.outcomes import Outcomes
from pressbox.engine.ratings import Floats, Ints

BLENDS = 40  # tried for each member
BLEND_WORK = 6_000_000  # stakes weighed, over all members and blends
SEARCH_WORK = 40_000_000  # scores compared, over all members
STEP_WORK = 15_000  # what a step of the search costs besides its scores
MOST_SCORES = 4_000_000  # held for the search: endings of each region, times members


class Prospect(IntEnum):
    """The best that a member can still do."""

    OUT = 0
    TIE = 1
    WIN = 2


def prospects(outcomes: Outcomes, stakes: Floats, points: Ints) -> list[tuple[Prospect, bool]]:
    """Return each member's prospect, and whether it is exact. If not, it errs on the high side."""
    least, most = _by_blends(outcomes, stakes, points)
    regions = range(outcomes.shape[1])
    scores = len(points) * sum(outcomes.count(region) for region in regions)
    doubtful = np.flatnonzero(least < most).tolist()
    if doubtful and scores <= MOST_SCORES:
        search = _Search([outcomes.gains(region, stakes) for region in regions], points)
        for place, member in enumerate(doubtful):
            search.allow(len(doubtful) - place)
            while least[member] < most[member]:
                found = search.can_lead(member, margin=int(most[member] == Prospect.WIN))
                if found is None:
                    break
                if found:
                    least[member] = most[member]
                else:
                    most[member] -= 1
    pairs = zip(least.tolist(), most.tolist(), strict=True)
    return [(Prospect(high), low == high) for low, high in pairs]


def _by_blends(outcomes: Outcomes, stakes: Floats, points: Ints) -> tuple[Ints, Ints]:
    """Return the least and the most that each member's prospect can be."""
    members = len(points)
    least = np.full(members, Prospect.OUT if members > 1 else Prospect.WIN)
    most = np.full(members, Prospect.WIN)
    in_play = stakes[outcomes.open].T
    # Summed over the rivals in each member's blend: its own stakes and points, less theirs.
    edges = np.zeros_like(stakes)
    leads = np.zeros(members)
    trying = np.flatnonzero(least < most)
    work = 0
    for rivals in range(BLENDS + 1):
        if not len(trying) or (work > BLEND_WORK and rivals > 1):
            break
        work += len(trying) * outcomes.open.size
        gains, wins = outcomes.best(edges if rivals else stakes)
        if rivals:
            # To beat each rival by a point is to beat the blend by as many points as it has rivals.
            bound = _prospect(leads + gains, needed=rivals)
            most[trying] = np.minimum(most[trying], bound)
        totals = wins[outcomes.open].T.astype(np.float32) @ in_play.T + points.astype(np.float32)
        rows = np.arange(len(trying))
        own = totals[rows, trying]
        totals[rows, trying] = -1
        leaders = totals.argmax(axis=1)
        least[trying] = np.maximum(least[trying], _prospect(own - totals[rows, leaders], needed=1))
        unsettled = least[trying] < most[trying]
        trying = trying[unsettled]
        leaders = leaders[unsettled]
        edges = edges.compress(unsettled, axis=-1)
        edges += stakes.take(trying, axis=-1) - stakes.take(leaders, axis=-1)
        leads = leads[unsettled] + points[trying] - points[leaders]
    return least, most


def _prospect(leads: Floats, needed: int) -> Ints:
    return np.select([leads >= needed, leads >= 0], [Prospect.WIN, Prospect.TIE], Prospect.OUT)


class _Search:
    """Looks for one ending in each region that together put a member ahead of every rival."""

    def __init__(self, gains: Sequence[Ints], points: Ints) -> None:
        self._gains = gains
        self._points = points
        self._work = 0
        self._limit = 0

    def allow(self, members_left: int) -> None:
        """Give the next member a few times its share of the work left, since most need little."""
        left = SEARCH_WORK - self._work
        self._limit = self._work + left // min(members_left, 4)

    def can_lead(self, member: int, margin: int) -> bool | None:
        """Say whether a member can lead by a margin, or return None if the work runs out."""
        if self._work >= self._limit - STEP_WORK:
            return None
        leads = self._points[member] - self._points - margin
        leads[member] = 0
        return self._extend(leads, [gains[:, [member]] - gains for gains in self._gains])

    def _extend(self, leads: Ints, regions: Sequence[Ints]) -> bool | None:
        """Try the endings of the regions left, each a row of the member's gains on its rivals."""
        self._work += sum(STEP_WORK + endings.size for endings in regions)
        if self._work > self._limit:
            return None
        threats = leads + sum(endings.min(axis=0) for endings in regions) < 0
        if not threats.any():
            return True
        leads = leads[threats]
        regions = [endings[:, threats] for endings in regions]
        peaks = [endings.max(axis=0) for endings in regions]
        slack = leads + sum(peaks)
        viable = []
        for endings, peak in zip(regions, peaks, strict=True):
            room = (endings + (slack - peak).astype(np.int16)).min(axis=1)
            roomiest = np.argsort(-room, kind="stable")[: np.count_nonzero(room >= 0)]
            viable.append(endings[roomiest])
        fewest, *rest = sorted(viable, key=len)
        if not rest:
            return len(fewest) > 0
        for ending in fewest:
            found = self._extend(leads + ending, rest)
            if found is not False:
                return found
        return False
