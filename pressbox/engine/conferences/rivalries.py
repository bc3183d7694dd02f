"""Which of a season's pairs have a long, regular series."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from pressbox.engine.conferences.schedule import Schedule
from pressbox.engine.rivalry import Opponents, Rivalries, Rivalry, opponents

LONG_SERIES = 20  # earlier seasons in which the two have met
RECENT_SEASONS = 10
RECENT_MEETINGS = 7  # of those seasons
LONGEST = 2  # of a school's series
FEWEST_FINALES = 2  # earlier seasons


def listed_pairs(schedule: Schedule) -> list[Opponents]:
    """List the pairs that meet in a regular season."""
    return sorted({opponents(team, other) for team, own in schedule.weeks.items() for other in own})


def find_rivalries(
    schedule: Schedule,
    earlier: Sequence[Schedule],
    met: Mapping[Opponents, Collection[int]],
    years: Sequence[int],
) -> Rivalries:
    """Find a season's rivalries, given the `years` on record before it and when each pair `met`.

    A series is one if it is long and still regular, and either closes the season or is among each
    school's two longest. Where the records are too short for that, it must close this season and
    each of the `earlier` ones.
    """
    is_long = len(years) >= LONG_SERIES
    pairs = _longest(schedule, met, years) if is_long else _finales(schedule, earlier, met)
    return Rivalries({pair: Rivalry(len(met[pair]), min(met[pair]), is_long) for pair in pairs})


def _longest(
    schedule: Schedule, met: Mapping[Opponents, Collection[int]], years: Sequence[int]
) -> list[Opponents]:
    recent = set(sorted(years)[-RECENT_SEASONS:])
    regular = [
        pair
        for pair in listed_pairs(schedule)
        if len(met.get(pair, ())) >= LONG_SERIES
        if len(recent.intersection(met[pair])) >= RECENT_MEETINGS
    ]
    # Conference mates have often met equally long, and schools save their rival for last.
    regular.sort(key=lambda pair: (-len(met[pair]), -max(schedule.weeks_of(*pair))))
    own = defaultdict(list)
    for pair in regular:
        for team in pair:
            own[team].append(pair)
    return [
        pair
        for pair in regular
        if all(pair in own[team][:LONGEST] for team in pair) or _is_finale(schedule, pair)
    ]


def _finales(
    schedule: Schedule, earlier: Sequence[Schedule], met: Collection[Opponents]
) -> list[Opponents]:
    if len(earlier) < FEWEST_FINALES:
        return []
    return [pair for pair in met if all(_is_finale(each, pair) for each in (schedule, *earlier))]


def _is_finale(schedule: Schedule, pair: Opponents) -> bool:
    return schedule.last_week in schedule.weeks_of(*pair)
