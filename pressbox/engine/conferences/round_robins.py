"""Groups of schools that all play one another, and how their games fill the weeks."""

from collections import Counter
from collections.abc import Collection
from itertools import combinations

from pressbox.engine.conferences.schedule import Schedule

Group = frozenset[int]

FEWEST_MEMBERS = 4
MOST_OPPONENTS = 40  # a team with more plays everyone, and its schedule shows no conference
FEWEST_ROUNDS = 3
MOST_ROUNDS = 7


def round_robins(schedule: Schedule) -> set[Group]:
    """Find, around each pair that meets, a large group in which every two schools meet.

    Each is grown greedily, the later opponents first, so that the work is bounded.
    """
    opponents = {
        team: frozenset(own) for team, own in schedule.weeks.items() if len(own) <= MOST_OPPONENTS
    }
    teams = frozenset(opponents)
    found = set()
    for team, own in opponents.items():
        covered: set[int] = set()
        latest = {other: (max(schedule.weeks_of(team, other)), other) for other in own & teams}
        for other in sorted(latest, key=latest.__getitem__, reverse=True):
            if other in covered:
                continue
            members = {team, other}
            common = own & opponents[other] & teams
            while common:
                links = ((len(opponents[each] & common), latest[each]) for each in common)
                _, (_, chosen) = max(links)
                members.add(chosen)
                common &= opponents[chosen]
            covered |= members
            if len(members) >= FEWEST_MEMBERS:
                found.add(frozenset(members))
    return found


def game_weeks(schedule: Schedule, group: Collection[int]) -> list[int]:
    """List the week of each game within a group, in order."""
    pairs = combinations(group, 2)
    return sorted(week for one, other in pairs for week in schedule.weeks_of(one, other))


def fullness(schedule: Schedule, group: Collection[int]) -> float:
    """Return how full a group's busiest weeks are: 1 if its schools all pair off in each.

    A conference sets weeks aside for its games. Schools that only happen to meet do not.
    """
    games = len(group) // 2
    rounds = min(MOST_ROUNDS, max(FEWEST_ROUNDS, len(group) - 2))
    busiest = Counter(game_weeks(schedule, group)).most_common(rounds)
    return sum(min(count, games) for _, count in busiest) / (rounds * games)


def is_compact(schedule: Schedule, group: Collection[int]) -> bool:
    """Say whether a round robin takes the fewest weeks possible, with none between them."""
    weeks = game_weeks(schedule, group)
    rounds = len(group) if len(group) % 2 else len(group) - 1
    return weeks[-1] - weeks[0] < rounds
