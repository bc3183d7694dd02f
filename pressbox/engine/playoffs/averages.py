"""Bounds on a region's final averages, as linear functions of the games still to be played.

A result is 1 for a home win and -1 for an away win. A team has a row for each way that its own
games can go. Within a row, only its opponents' games move its average, and they add up.
Everything else that `bounds` leaves free is put at its worst, or its best, for each team apart.

The divisor is written here as the sum of the games that the team's opponents play.
"""

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from pressbox.engine.league import Game
from pressbox.engine.playoffs.bounds import MOST_WORTH, Bounds, GameCredit
from pressbox.engine.playoffs.rated_games import GAMES, RatedGames
from pressbox.engine.ratings import Floats, Ints


class Extreme(IntEnum):
    LEAST = 0
    MOST = 1


@dataclass(frozen=True)
class LinearBound:
    """Each row's bound is `middle + slopes @ results`."""

    middle: Floats
    slopes: Floats


@dataclass(frozen=True)
class RegionAverages:
    teams: tuple[int, ...]
    games: tuple[Game, ...]  # one to a column
    owners: Ints  # each row's place in `teams`, in rising order
    own_results: Floats  # those that each row stands for, and 0 in the other columns
    bounds: tuple[LinearBound, ...]  # by Extreme


class _Sums(NamedTuple):
    """What some games add to a team's average."""

    games: int
    divisor: int
    level1: float
    level2: float


@dataclass(frozen=True, slots=True)
class _Opponent:
    """What a school brings to the teams that play it, at one extreme."""

    worth: float
    level1: float
    middle: float  # of its level 1 points, which each of its games to come moves by a slope
    slopes: Mapping[int, float]  # by game id
    games: int  # that it adds to the divisor
    games_if_beaten: int


class AverageBuilder:
    """Builds each region's bounds, and measures once each school that regions share."""

    def __init__(self, rated_games: RatedGames, bounds: Bounds) -> None:
        self._rated_games = rated_games
        self._bounds = bounds
        self._opponents: dict[tuple[int, Extreme], _Opponent] = {}

    def region(self, region: int) -> RegionAverages:
        """Return the bounds of every team in a region."""
        teams = tuple(team.id for team in self._rated_games.members(region))
        met = sorted({line.opponent for team in teams for line in self._bounds.span(team).lines})
        games = {game.id: game for school in (*teams, *met) for game in self._ahead(school)}
        columns = {game: column for column, game in enumerate(games)}
        endings = [self._endings(team) for team in teams]
        owners = np.repeat(np.arange(len(teams)), [len(each) for each in endings])
        own_results = np.zeros((len(owners), len(games)))
        for row, winners in enumerate(itertools.chain(*endings)):
            for game, winner in winners.items():
                own_results[row, columns[game]] = 1 if winner == games[game].home else -1

        places = {school: place for place, school in enumerate(met)}
        credits = np.zeros((len(owners), len(met)))
        for owner, team in enumerate(teams):
            first = int(owners.searchsorted(owner))
            rows = slice(first, first + len(endings[owner]))
            for line in self._bounds.span(team).lines:
                if line.pending:
                    won = [winners[line.game.id] == team for winners in endings[owner]]
                    credits[rows, places[line.opponent]] += won
                elif line.least:
                    credits[rows, places[line.opponent]] += line.least

        bounds = []
        for extreme in Extreme:
            level1 = self._level1(met, columns, extreme)
            slopes = credits @ level1.slopes
            middle = credits @ level1.middle + (slopes * own_results).sum(axis=1)
            slopes[own_results != 0] = 0
            totals = [each for team in teams for each in self._totals(team, extreme)]
            bounds.append(_averages(totals, LinearBound(middle, slopes), extreme))
        return RegionAverages(teams, tuple(games.values()), owners, own_results, tuple(bounds))

    def _ahead(self, school: int) -> list[Game]:
        return [line.game for line in self._bounds.span(school).lines if line.ahead]

    def _endings(self, team: int) -> list[dict[int, int]]:
        """List every way that a team's own games can go, as winners by game id."""
        games = self._ahead(team)
        ids = [game.id for game in games]
        sides = [(game.home, game.away) for game in games]
        return [dict(zip(ids, winners, strict=True)) for winners in itertools.product(*sides)]

    def _level1(
        self, schools: Sequence[int], columns: Mapping[int, int], extreme: Extreme
    ) -> LinearBound:
        """Bound the level 1 points of some schools, one to a row."""
        opponents = [self._opponent(school, extreme) for school in schools]
        slopes = np.zeros((len(schools), len(columns)))
        for row, opponent in enumerate(opponents):
            for game, slope in opponent.slopes.items():
                slopes[row, columns[game]] = slope
        return LinearBound(np.array([opponent.middle for opponent in opponents]), slopes)

    def _totals(self, team: int, extreme: Extreme) -> list[list[_Sums]]:
        """List, in the order of a team's endings, its sums as games in doubt count or do not.

        They leave out the level 2 points of the games that surely count.
        """
        span = self._bounds.span(team)
        unknown = _Sums(1, GAMES, 0, 0)
        if extreme is Extreme.MOST:
            unknown = _Sums(1, GAMES, MOST_WORTH, GAMES * MOST_WORTH)
        settled = [_Sums(0, 0, 0, 0)]
        for line in span.lines:
            if not line.ahead:
                share = line.most if extreme is Extreme.MOST else line.least_if_counted
                settled = _with_game(settled, self._sums(line, share, extreme), line.sure, extreme)
        for _ in range(span.spare):
            settled = _with_game(settled, unknown, False, extreme)
        # Endings share their first results, so each of those is added once.
        totals = [settled]
        for line in span.lines:
            if line.ahead:
                shares = (1, 0) if line.game.home == team else (0, 1)
                results = [self._sums(line, share, extreme) for share in shares]
                totals = [
                    _with_game(sums, result, line.sure, extreme)
                    for sums in totals
                    for result in results
                ]
        return totals

    def _sums(self, line: GameCredit, share: float, extreme: Extreme) -> _Sums:
        opponent = self._opponent(line.opponent, extreme)
        divisor = opponent.games_if_beaten if share == 1 else opponent.games
        level1 = opponent.level1
        if line.ahead and extreme is Extreme.MOST:
            # An opponent that it beats has not also won that game.
            level1 -= 2 * abs(opponent.slopes.get(line.game.id, 0))
        level2 = 0 if line.sure else share * level1
        return _Sums(1, divisor, share * opponent.worth, level2)

    def _opponent(self, school: int, extreme: Extreme) -> _Opponent:
        if (school, extreme) not in self._opponents:
            self._opponents[school, extreme] = self._measure(school, extreme)
        return self._opponents[school, extreme]

    def _measure(self, school: int, extreme: Extreme) -> _Opponent:
        span = self._bounds.span(school)
        worth = self._bounds.worth(school)[extreme]
        outside = self._rated_games.schedules[school].team.outside

        def stake(line: GameCredit) -> float:
            return worth if outside else self._bounds.worth(line.opponent)[extreme]

        slopes = {
            line.game.id: stake(line) / (2 if line.game.home == school else -2)
            for line in span.lines
            if line.ahead and (line.sure or extreme is Extreme.MOST)
        }
        reach = sum(map(abs, slopes.values()))
        if extreme is Extreme.LEAST:
            level1 = span.least_level1
            games = span.most_games
            return _Opponent(worth, level1, level1 + reach, slopes, games, games)
        # No game adds more than MOST_WORTH to level 2 for its one in the divisor. So a game in
        # doubt that is taken for such a win does the most good by counting, in both.
        best_wins = sum(
            line.most * stake(line) == MOST_WORTH
            for line in span.lines
            if not line.sure and not line.ahead
        )
        if not outside or worth == MOST_WORTH:
            best_wins += span.spare
        if_beaten = min(span.most_games, span.fewest_games + best_wins)
        level1 = span.most_level1
        return _Opponent(worth, level1, level1 - reach, slopes, span.fewest_games, if_beaten)


def _with_game(totals: list[_Sums], game: _Sums, sure: bool, extreme: Extreme) -> list[_Sums]:
    """Add a game to each of some sums. If it may not count, keep the sums without it too."""
    added = [
        _Sums(games + 1, divisor + game.divisor, level1 + game.level1, level2 + game.level2)
        for games, divisor, level1, level2 in totals
    ]
    if sure:
        return added
    # Merging those with the same games and divisor keeps the list short.
    pick = max if extreme is Extreme.MOST else min
    merged: dict[tuple[int, int], _Sums] = {}
    for sums in (*totals, *added):
        key = sums.games, sums.divisor
        other = merged.get(key, sums)
        merged[key] = sums._replace(
            level1=pick(sums.level1, other.level1), level2=pick(sums.level2, other.level2)
        )
    return list(merged.values())


def _averages(totals: Sequence[list[_Sums]], level2: LinearBound, extreme: Extreme) -> LinearBound:
    """Bound each row's average, from its possible sums and the level 2 points that they omit.

    Each of the sums gives a line in those points. The highest of several lines is convex and the
    lowest is concave, so the chord between its two ends bounds it.
    """
    counts = [len(each) for each in totals]
    rows = np.repeat(np.arange(len(totals)), counts)
    starts = np.cumsum(counts) - counts
    flat = itertools.chain.from_iterable(itertools.chain.from_iterable(totals))
    games, divisor, level1, more = np.fromiter(flat, float).reshape(len(rows), -1).T
    reach = np.abs(level2.slopes).sum(axis=1)
    ends = np.array([level2.middle - reach, level2.middle + reach])
    averages = level1 / games.clip(1) + 10 * (ends[:, rows] + more) / divisor.clip(1)
    pick = np.maximum if extreme is Extreme.MOST else np.minimum
    low, high = pick.reduceat(averages, starts, axis=1)
    per_point = np.divide(high - low, 2 * reach, out=np.zeros(len(reach)), where=reach > 0)
    return LinearBound((low + high) / 2, level2.slopes * per_point[:, None])
