"""The one loop that runs every model: forecast a day's games, and only then count them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

import numpy as np

from pressbox.engine.league import Season, Site
from pressbox.engine.models.carry import Carry, ProgramValues
from pressbox.engine.models.interface import CountsOutsiderGames, Model, ModelState
from pressbox.engine.models.roster import STRANGER, Matchups, Results, Roster, Rosters
from pressbox.engine.models.trace import Trace
from pressbox.engine.ratings import Belief, Floats, Forecast, Ints, RatingTable

__all__ = ["Carry", "Replay", "Trace", "replay", "replay_all"]

KNOWN_GAMES_KEPT = 0.5  # share, from one year to the next


@dataclass(frozen=True)
class Replay:
    trace: Trace
    carry: Carry  # what the next season opens from
    _state: ModelState
    _rows: Mapping[int, int]

    def forecast(self, a: int, b: int, site: Site, playoff: bool = False) -> Forecast:
        """Forecast any two of the season's teams, from the latest ratings."""
        rows = np.array([[self._rows.get(a, STRANGER)], [self._rows.get(b, STRANGER)]])
        game = Matchups(rows[0], rows[1], np.array([float(site)]), np.array([playoff]))
        return self._state.forecast(game).only()

    def belief(self) -> Belief | None:
        """Return what a simulation draws from, or None if the model keeps no covariance."""
        return self._state.belief(self.trace.latest.ids)


def replay(
    model: Model, season: Season, before: Carry | None, rosters: Rosters | None = None
) -> Replay:
    """Rate a season. Models that replay the same one can share its `rosters`."""
    roster = (rosters or Rosters(season)).following(before.followed if before else frozenset())
    columns = roster.games
    state = model.open(roster, before)
    log = _Log(roster, state, model.rates_outsiders, before)
    last_week = int(columns.week[columns.in_league & columns.played].clip(1).max(initial=0))
    counting_outside = state if isinstance(state, CountsOutsiderGames) else None
    for day in roster.days:
        log.close_weeks(min(day.week, last_week) - 1)
        games = day.games
        if len(games.ids):
            log.forecast(games)
        if not model.rates_outsiders:
            games = games[~(roster.outside[games.a] | roster.outside[games.b])]
        if len(games.ids):
            morning = state.rating.copy()
            shown = state.shown_gap(games)
            state.learn(games)
            log.step(games, morning, shown)
        if counting_outside and len(day.outsider_games.ids):
            log.count(counting_outside.learn_outside(day.outsider_games))
    log.close_weeks(last_week)
    log.forecast(roster.unplayed)
    carry = replace(state.close(roster), known_games=log.carried_games())
    return Replay(log.trace(), carry, state, roster.rows)


def replay_all(
    model: Model, seasons: Iterable[Season], carry: Carry | None = None
) -> Iterator[tuple[Season, Replay]]:
    """Replay each season in order of year, opening from the one before."""
    for season in sorted(seasons, key=lambda season: season.year):
        done = replay(model, season, carry)
        carry = done.carry
        yield season, done


class _Log:
    """Collects a `Trace` as the season runs."""

    def __init__(
        self, roster: Roster, state: ModelState, rates_outsiders: bool, before: Carry | None
    ) -> None:
        self.roster = roster
        self.state = state
        self.ids = roster.ids[: STRANGER if rates_outsiders else (~roster.outside).sum()]
        columns = roster.games
        listed = np.column_stack([columns.ids, columns.home, columns.away])[columns.in_league]
        self.games = listed[listed[:, 0].argsort()].T.copy()
        self.forecasts = np.empty((len(listed), 4))
        self.steps = np.full((len(listed), 2, 4), np.nan, np.float32)
        self.tables: dict[int, RatingTable] = {}
        self.sides: Ints = np.empty(0, np.intp)
        self.opponents: Ints = np.empty(0, np.intp)
        self.past_games = (before and before.known_games) or ProgramValues.blank(2)
        games, year = self.past_games.recall(roster).T
        years = np.maximum(1, roster.season.year - year)
        self.known_games = np.nan_to_num(games * KNOWN_GAMES_KEPT**years)
        self.close_weeks(0)

    def forecast(self, games: Results) -> None:
        made = self.state.forecast(games)
        columns = made.probability, made.score_a, made.score_b, made.tie
        self.forecasts[self.games[0].searchsorted(games.ids)] = np.array(columns).T

    def count(self, games: Results) -> None:
        self.known_games += games.tally(1, 1, self.roster.size)

    def step(self, games: Results, morning: Floats, shown: Floats) -> None:
        sides = np.concatenate([games.a, games.b])
        opponents = np.concatenate([games.b, games.a])
        performance = morning[opponents] + np.concatenate([shown, -shown])
        before = morning[sides]
        after = self.state.rating[sides]
        played = np.bincount(sides, minlength=self.roster.size)
        if played.max() > 1:
            before, after = _shared_between_games(sides, before, after)
        columns = np.array([before, after, self.state.uncertainty[sides], performance])
        self.steps[self.games[0].searchsorted(games.ids)] = columns.reshape(4, 2, -1).T
        self.sides = np.concatenate([self.sides, sides])
        self.opponents = np.concatenate([self.opponents, opponents])
        self.known_games += played

    def close_weeks(self, last: int) -> None:
        """Record the tables up to week `last`. Weeks without a game share the one before."""
        if last >= len(self.tables):
            self.tables |= dict.fromkeys(range(len(self.tables), last + 1), self._table())

    def _table(self) -> RatingTable:
        def kept(column: Floats) -> Floats:
            return column[: len(self.ids)].astype(np.float32)

        rating = self.state.rating
        lean, scoring = self.state.style()
        games = np.bincount(self.sides, minlength=len(rating))
        faced = np.bincount(self.sides, rating[self.opponents], len(rating))
        return RatingTable(
            self.ids,
            overall=kept(rating),
            uncertainty=kept(self.state.uncertainty),
            offense=kept(rating + lean),
            defense=kept(rating - lean),
            schedule=kept(faced / np.where(games, games, np.nan)),
            scoring=kept(scoring),
            known_games=kept(self.known_games),
            sport=self.state.sport,
        )

    def carried_games(self) -> ProgramValues:
        year = np.full(self.roster.size, self.roster.season.year)
        lines = np.column_stack([self.known_games, year])
        return self.past_games.record(self.roster, lines, self.known_games > 0)

    def trace(self) -> Trace:
        teams = self.games[1:].T.copy()
        return Trace(self.tables, self.games[0].copy(), teams, self.forecasts, self.steps)


def _shared_between_games(sides: Ints, morning: Floats, evening: Floats) -> tuple[Floats, Floats]:
    """Return the rating before and after each game, where a team plays several in a day.

    The arrays hold each game's first side, and then each game's second.
    """
    order = np.lexsort((np.arange(len(sides)) % (len(sides) // 2), sides))
    turn = np.empty(len(sides))
    turn[order] = np.arange(len(sides)) - sides[order].searchsorted(sides[order])
    change = (evening - morning) / np.bincount(sides)[sides]
    return morning + turn * change, morning + (turn + 1) * change
