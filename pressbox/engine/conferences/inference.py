"""Conferences as the schedule gives them away.

The largest round robin is taken first, again and again. It sheds any school that only plays it
early, takes in schools that miss a game or two, and if it is small, must prove to be no accident.
"""

import heapq
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import combinations
from statistics import mean, median_low

from pressbox.engine.conferences.round_robins import (
    FEWEST_MEMBERS,
    Group,
    fullness,
    game_weeks,
    is_compact,
    round_robins,
)
from pressbox.engine.conferences.schedule import Schedule

EARLIER_SEASONS = 3  # a league that skips opponents changes them every two years
STEADY_SEASONS = 2
MOST_MEMBERS = 16
NO_ACCIDENT = 6  # schools in a round robin
ONE_GAP = 7  # schools from which each may miss a member, with no earlier season to vouch for it
TWO_GAPS = 9  # schools from which each may miss two
FULL_ENOUGH = 0.85
OPENING_WEEKS = 2  # which conferences leave to other games


def infer_groups(
    schedule: Schedule,
    earlier: Sequence[Schedule] = (),
    is_well_known: Callable[[Group], bool] = lambda group: False,
) -> list[Group]:
    """Return a season's conferences as sets of schools. `earlier` has the latest season first."""
    evidence = _Evidence(schedule, earlier[:EARLIER_SEASONS])
    seen = round_robins(schedule)
    waiting = sorted(map(evidence.priority, seen))
    placed: set[int] = set()
    groups = []
    while waiting:
        group = frozenset(heapq.heappop(waiting)[-1])
        core = group - placed
        if core == group:
            core -= evidence.early_opponents(group)
        smaller = [core]
        if core == group:
            whole = evidence.completed(group, placed)
            if evidence.is_no_accident(whole) or is_well_known(whole):
                placed |= whole
                groups.append(whole)
                continue
            smaller = [group - {team} for team in group]
        for each in smaller:
            if len(each) >= FEWEST_MEMBERS and each not in seen:
                seen.add(each)
                heapq.heappush(waiting, evidence.priority(each))
    return [group for group in groups if len(group) <= MOST_MEMBERS]


@dataclass(frozen=True)
class _Evidence:
    schedule: Schedule
    earlier: Sequence[Schedule]

    def priority(self, group: Group) -> tuple[int, float, float, tuple[int, ...]]:
        """Order round robins: the largest, then the fullest, then the latest in the season."""
        lateness = mean(game_weeks(self.schedule, group))
        return -len(group), -fullness(self.schedule, group), -lateness, tuple(sorted(group))

    def early_opponents(self, group: Group) -> Group:
        """Return the schools that are done with a group before half of its games are played."""
        if len(group) == FEWEST_MEMBERS:
            return frozenset()
        halfway = median_low(game_weeks(self.schedule, group))
        return frozenset(team for team in group if self._last_week(team, group) < halfway)

    def completed(self, group: Group, placed: Collection[int]) -> Group:
        """Return a round robin with the rest of its league, where some members do not meet."""
        compact = is_compact(self.schedule, group)
        if len(group) > MOST_MEMBERS or (compact and len(group) % 2 == 0):
            return group
        # A compact one is a whole league or division, unless one school fills its open dates.
        most = len(group) + 1 if compact else MOST_MEMBERS
        leagues = (self._grown(group, placed, gaps, most) for gaps in (2, 1))
        return max(
            (league for league in leagues if self._is_league(league)), key=len, default=group
        )

    def is_no_accident(self, group: Group) -> bool:
        """Say whether a group is large, keeps weeks for its games, or plays them every year."""
        if len(group) >= NO_ACCIDENT:
            return True
        if game_weeks(self.schedule, group)[0] <= OPENING_WEEKS and not self._plays_twice(group):
            return False
        recent = self.earlier[:STEADY_SEASONS]
        pairs = list(combinations(group, 2))
        is_steady = len(recent) == STEADY_SEASONS and all(
            season.meet(one, other) for season in recent for one, other in pairs
        )
        return is_steady or fullness(self.schedule, group) == 1

    def _plays_twice(self, group: Group) -> bool:
        pairs = combinations(group, 2)
        return all(len(self.schedule.weeks_of(one, other)) > 1 for one, other in pairs)

    def _last_week(self, team: int, group: Group) -> int:
        weeks = (week for other in group for week in self.schedule.weeks_of(team, other))
        return max(weeks, default=0)

    def _missed(self, team: int, group: Group) -> Group:
        """Return the members that a school does not play."""
        return group.difference(self.schedule.opponents(team), [team])

    def _strangers(self, team: int, group: Group) -> list[int]:
        """List the members that a school plays neither now nor in the earlier seasons."""
        missed = self._missed(team, group)
        return [other for other in missed if not any(s.meet(team, other) for s in self.earlier)]

    def _grown(self, group: Group, placed: Collection[int], gaps: int, most: int) -> Group:
        """Add schools, the closest first, while no member misses more than `gaps` others."""
        halfway = median_low(game_weeks(self.schedule, group))
        opponents = {other for team in group for other in self.schedule.opponents(team)}
        nearby = [
            team
            for team in opponents - group
            if team not in placed and len(self._missed(team, group)) <= gaps
        ]
        while len(group) < most:
            fitting = [
                (len(self._missed(team, group)), -self._last_week(team, group), team)
                for team in nearby
                if team not in group and self._last_week(team, group) >= halfway
                if all(len(self._missed(each, group | {team})) <= gaps for each in (*group, team))
            ]
            if not fitting:
                break
            group |= {min(fitting)[-1]}
        return group

    def _is_league(self, group: Group) -> bool:
        """Say whether a group is large enough for the games that it lacks, and fills its weeks."""
        most_missed = 2 if len(group) >= TWO_GAPS else 1
        has_room = len(group) >= ONE_GAP or is_compact(self.schedule, group)
        most_strangers = 1 if has_room else 0
        return fullness(self.schedule, group) >= FULL_ENOUGH and all(
            len(self._missed(team, group)) <= most_missed
            and len(self._strangers(team, group)) <= most_strangers
            for team in group
        )
