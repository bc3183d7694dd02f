"""Who is listed to play whom in a regular season. It holds no scores."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from statistics import median
from typing import NamedTuple

from pressbox.engine.league import REGULAR_WEEKS, Season

FULL_WEEK = 0.75  # share of the usual number of games


class ListedPair(NamedTuple):
    """One listed game."""

    away: int
    home: int
    week: int
    playoff: bool


@dataclass(frozen=True, eq=False)
class Schedule:
    weeks: Mapping[int, Mapping[int, tuple[int, ...]]]  # of each team's games, by opponent
    last_week: int

    def opponents(self, team: int) -> Collection[int]:
        return self.weeks.get(team, {}).keys()

    def meet(self, one: int, other: int) -> bool:
        return other in self.weeks.get(one, ())

    def weeks_of(self, one: int, other: int) -> tuple[int, ...]:
        """Return the weeks in which two teams meet."""
        return self.weeks.get(one, {}).get(other, ())


def schedule_from(pairings: Collection[ListedPair]) -> Schedule:
    """Index a season's listed games, leaving out its postseason."""
    last_week = last_regular_week(pairings)
    weeks: dict[int, dict[int, tuple[int, ...]]] = defaultdict(dict)
    for away, home, week, playoff in pairings:
        if not playoff and week <= last_week:
            met = (*weeks[away].get(home, ()), week)
            weeks[away][home] = met
            weeks[home][away] = met
    return Schedule(dict(weeks), last_week)


def schedule_of(season: Season) -> Schedule:
    """Return a season's schedule among its own schools.

    Canceled and withdrawn games stay in it, since they still show who meant to play whom.
    """
    schools = {id for id, team in season.teams.items() if team.ranked}
    return schedule_from(
        [
            ListedPair(game.away, game.home, game.week, game.playoff)
            for game in (*season.games, *season.withdrawn)
            if game.away in schools and game.home in schools
        ]
    )


def last_regular_week(pairings: Iterable[ListedPair]) -> int:
    """Return the regular season's last week.

    A thin week after the tenth is postseason, unless games marked as playoffs come only later.
    """
    counts = Counter((pairing.week, pairing.playoff) for pairing in pairings)
    games = {week: count for (week, playoff), count in counts.items() if not playoff}
    if not games:
        return 0
    first_playoff = min((week for week, playoff in counts if playoff), default=0)
    surely_regular = max(REGULAR_WEEKS, first_playoff - 1)
    usual = median(sorted(games.values())[-REGULAR_WEEKS:])
    return max(week for week in games if week <= surely_regular or games[week] >= FULL_WEEK * usual)
