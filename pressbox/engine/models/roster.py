"""A season as arrays: one row for each team, and one batch of results for each day."""

from collections.abc import Iterator, Set
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from pressbox.engine.league import Season, Team
from pressbox.engine.models.season_games import SeasonGames
from pressbox.engine.ratings import Floats, Ints

Flags = NDArray[np.bool_]

STRANGER = -1  # the last row stands for any outsider that never meets the league


@dataclass(frozen=True)
class Matchups:
    """Pairs of roster rows, seen from A. In a listed game, A is the home team."""

    a: Ints
    b: Ints
    site: Floats  # 1 at A's ground, 0 at a neutral one, -1 at B's
    playoff: Flags

    def tally(self, for_a: Floats | float, for_b: Floats | float, rows: int) -> Floats:
        """Return each team's sum over its games. A team may play more than once."""
        return _sums(self.a, for_a, rows) + _sums(self.b, for_b, rows)


@dataclass(frozen=True)
class Results(Matchups):
    ids: Ints
    time: Floats  # weeks since week 1 began
    points_a: Floats
    points_b: Floats

    @property
    def margin(self) -> Floats:
        return self.points_a - self.points_b

    @property
    def total(self) -> Floats:
        return self.points_a + self.points_b

    def __getitem__(self, which: slice | Flags) -> "Results":
        return Results(*(column[which] for column in vars(self).values()))


@dataclass(frozen=True)
class Day:
    week: int  # the one that most of its league games are listed in
    games: Results  # with a team of the league's state
    outsider_games: Results


class Roster:
    """The league's teams, then the outsiders they meet or that are `followed`, then the stranger.

    The other outsiders are distant. They have rows past `size`, and no rating.
    """

    def __init__(
        self, season: Season, followed: Set[int] = frozenset(), games: SeasonGames | None = None
    ) -> None:
        games = games or SeasonGames(season)
        self.games = games
        rated = {*games.home[games.in_league].tolist(), *games.away[games.in_league].tolist()}
        rated.update(followed)
        teams = [team for team in season.teams.values() if not team.outside or team.id in rated]
        self.season = season
        self.teams = sorted(teams, key=lambda team: (team.outside, team.id))
        self.teams.append(Team(STRANGER, "", state="?"))
        self.size = len(self.teams)
        self.ids = np.array([team.id for team in self.teams])
        self.rows = {team.id: row for row, team in enumerate(self.teams)}
        self.outside = np.array([team.outside for team in self.teams])
        self.division = np.array([team.division or 0 for team in self.teams])
        self.followed = np.isin(self.ids, list(followed))
        self.linked = {
            row: sorted({team.id, *team.inherits})
            for row, team in enumerate(self.teams)
            if team.inherits
        }
        distant = sorted(season.teams.keys() - self.rows.keys())
        everyone = np.array([*self.rows, *distant])
        self.size_with_distant = len(everyone)
        order = everyone.argsort()
        self._results = Results(
            a=order[everyone.searchsorted(games.home, sorter=order)],
            b=order[everyone.searchsorted(games.away, sorter=order)],
            site=games.site,
            playoff=games.playoff,
            ids=games.ids,
            time=games.time,
            points_a=games.home_points,
            points_b=games.away_points,
        )
        self.played = self._results[games.in_league & games.played]
        self.unplayed = self._results[games.in_league & ~games.played]

    @property
    def tier(self) -> Floats:
        """Return divisions above the fourth; zero for a team without one."""
        return np.where(self.division > 0, 4.0 - self.division, 0.0)

    def first_opponents(self) -> Ints:
        """Return the row of each team's first opponent, or its own if it has no game."""
        opponents = np.arange(self.size)
        listed = self._results[self.games.in_league & (self.games.played | self.games.pending)]
        pairs = np.column_stack([listed.a, listed.b])
        first = np.full(self.size, pairs.size)
        np.minimum.at(first, pairs.ravel(), np.arange(pairs.size))
        playing = first < pairs.size
        opponents[playing] = pairs[:, ::-1].ravel()[first[playing]]
        return opponents

    def hosts(self) -> Ints:
        """Return the first league team that each outsider meets. Any other row points to itself."""
        return np.where(self.outside, self.first_opponents(), np.arange(self.size))

    @cached_property
    def days(self) -> list[Day]:
        """List each day on which a game was played."""
        return list(self._days())

    def _days(self) -> Iterator[Day]:
        games = self.games
        weeks = games.week[games.in_league & games.played]
        outside = self._results[~games.in_league & games.played]
        for time in np.union1d(self.played.time, outside.time).tolist():
            today = _span(self.played.time, time)
            listed = np.sort(weeks[today])
            week = listed[len(listed) // 2] if len(listed) else time // 1 + 1
            yield Day(max(1, int(week)), self.played[today], outside[_span(outside.time, time)])


class Rosters:
    """A season's rosters. Models that follow the same outsiders share one."""

    def __init__(self, season: Season, games: SeasonGames | None = None) -> None:
        self.season = season
        self.games = games or SeasonGames(season)
        self._made: dict[frozenset[int], Roster] = {}

    def following(self, outsiders: frozenset[int]) -> Roster:
        if outsiders not in self._made:
            self._made[outsiders] = Roster(self.season, outsiders, self.games)
        return self._made[outsiders]


def _span(times: Floats, time: float) -> slice:
    return slice(times.searchsorted(time), times.searchsorted(time, "right"))


def _sums(teams: Ints, values: Floats | float, rows: int) -> Floats:
    if isinstance(values, np.ndarray):
        return np.bincount(teams, values, rows).astype(float, copy=False)
    return np.bincount(teams, minlength=rows) * float(values)
