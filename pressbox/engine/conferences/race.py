"""A conference's title race: the standings, the chances, and the games that decide it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import cached_property
from math import comb
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from pressbox.engine.answers.rated import RatedSeason
from pressbox.engine.answers.season_rankings import Record
from pressbox.engine.conferences.membership import Conference
from pressbox.engine.conferences.standings import conference_games, conference_standings
from pressbox.engine.conferences.titles import WIN, Contenders, TitleStatus, title_statuses
from pressbox.engine.league import REGULAR_WEEKS, Game, Season, Team
from pressbox.engine.playoffs.rated_games import LAPSE
from pressbox.engine.ratings import Floats

if TYPE_CHECKING:
    from pressbox.engine.playoffs.simulation import Simulation

FORECAST_RUNS = 10_000  # where there is no simulation
FEWEST_TO_COMPARE = 20  # runs with a result, to give the chances that follow from it
LEAST_SWING = 0.005
SEASON_OVER = timedelta(days=21)  # after the last result


@dataclass(frozen=True)
class TitleLine:
    team: Team
    place: int
    record: Record  # in conference games
    overall: Record
    games_left: int  # in the conference
    status: TitleStatus
    title: float | None  # the chance of at least a share; None if the schedule is not listed
    outright: float | None


@dataclass(frozen=True)
class TitleStake:
    """A team's chance of at least a share after a game. None follows a result too rare to judge."""

    team: Team
    if_win: float | None
    if_loss: float | None


@dataclass(frozen=True)
class DecidingGame:
    game: Game
    swing: float  # the expected change in the members' title chances, added up
    away: TitleStake
    home: TitleStake


@dataclass(frozen=True)
class TitleRace:
    conference: Conference
    year: int
    lines: tuple[TitleLine, ...]  # in the order of the standings
    deciding: tuple[DecidingGame, ...]  # the games that matter, the greatest swing first
    games: tuple[Game, ...]  # all that count, played or not
    unreported: tuple[Game, ...]  # of those; left out of the chances, but not out of the proofs
    simulated: bool  # from the playoff odds' seasons, and not only from each game's forecast

    @property
    def clinched(self) -> tuple[TitleLine, ...]:
        """Return the lines of the teams that are sure of at least a share."""
        sure = TitleStatus.OUTRIGHT, TitleStatus.SHARE
        return tuple(line for line in self.lines if line.status in sure)


@dataclass(frozen=True, eq=False)
class RaceSeason:
    """What all of a season's races rest on."""

    rated: RatedSeason
    last_week: int
    today: date
    simulation: "Simulation | None" = field(default=None, repr=False)

    @cached_property
    def has_ties(self) -> bool:
        return any(game.played and not game.margin for game in self.rated.season.games)

    @cached_property
    def is_listed(self) -> bool:
        """Say whether the rest of the season is listed, as it is not in a file of results alone."""
        season = self.rated.season
        if any(game.playoff or season.is_ahead(game, self.today) for game in season.games):
            return True
        has_regions = any(team.region for team in season.teams.values())
        if has_regions and self.last_week >= REGULAR_WEEKS:
            return True
        return (season.last_played or self.today) + SEASON_OVER <= self.today

    def home_points(self, games: Sequence[Game]) -> NDArray[np.int8]:
        """Return the home teams' points in the standings, a row to a game and a column to a run.

        A game that the simulation lacks is drawn from its forecast, or else at even odds.
        """
        simulation = self.simulation
        rows = simulation.picture.pending_rows if simulation else {}
        runs = simulation.kept.runs if simulation else FORECAST_RUNS
        points = np.zeros((len(games), runs if games else 1), np.int8)
        drawn = {at: game for at, game in enumerate(games) if game.id in rows}
        if simulation and drawn:
            points[list(drawn)] = simulation.home_wins(list(drawn.values())) * np.int8(WIN)
        for at, game in enumerate(games):
            if at not in drawn:
                points[at] = self._from_forecast(game, runs)
        return points

    def _from_forecast(self, game: Game, runs: int) -> NDArray[np.integer]:
        forecast = self.rated.trace.forecast(game.id)
        tie = forecast.tie if forecast and self.has_ties else 0
        win = (1 - tie) * (forecast.probability if forecast else 0.5)
        luck = np.random.default_rng(game.id).random(runs, np.float32)
        return np.add(luck < win, luck < win + tie, dtype=np.int8)


def title_race(conference: Conference, basis: RaceSeason) -> TitleRace:
    """Work out a conference's race."""
    season = basis.rated.season
    games = conference_games(season, conference, basis.last_week)
    unreported = [game for game in games if _is_unreported(game, season, basis.today)]
    expected = [game for game in games if game not in unreported]
    ahead = [game for game in expected if game.pending]
    contenders = Contenders.of(conference.members, expected)
    home_points = basis.home_points(ahead)
    shares = _title_shares(contenders, ahead, home_points)
    alone = shares & (shares.sum(axis=0) == 1)
    titles = dict(zip(contenders.points, shares.mean(axis=1).tolist(), strict=True))
    outrights = dict(zip(contenders.points, alone.mean(axis=1).tolist(), strict=True))
    is_known = bool(games) and (basis.is_listed or _all_have_met(conference, games))
    statuses = title_statuses(conference.members, games, unreported, basis.has_ties)
    lines = tuple(
        TitleLine(
            team=row.team,
            place=row.place,
            record=row.record,
            overall=basis.rated.records()[row.team.id],
            games_left=sum(row.team.id in (game.home, game.away) for game in ahead),
            status=statuses[row.team.id] if is_known else TitleStatus.ALIVE,
            title=titles.get(row.team.id, 0.0) if is_known else None,
            outright=outrights.get(row.team.id, 0.0) if is_known else None,
        )
        for row in conference_standings(conference, games)
    )
    return TitleRace(
        conference=conference,
        year=season.year,
        lines=lines,
        deciding=_deciding(season, contenders, ahead, home_points, shares),
        games=tuple(games),
        unreported=tuple(unreported),
        simulated=basis.simulation is not None,
    )


def _is_unreported(game: Game, season: Season, today: date) -> bool:
    return game.pending and game.day + LAPSE <= min(today, season.last_played or season.week_one)


def _all_have_met(conference: Conference, games: Sequence[Game]) -> bool:
    """Say whether the games are one whole round robin, after which none need be listed."""
    pairs = {frozenset((game.home, game.away)) for game in games}
    return len(pairs) == len(games) == comb(len(conference.teams), 2)


def _title_shares(
    contenders: Contenders, ahead: Sequence[Game], home_points: NDArray[np.int8]
) -> NDArray[np.bool_]:
    """Say who has at least a share, with a row for each contender and a column for each run."""
    ids = np.array(list(contenders.points), int)[:, None]
    at_home = ids == np.array([game.home for game in ahead], int)
    visiting = ids == np.array([game.away for game in ahead], int)
    points = (at_home.astype(np.float32) - visiting) @ home_points.astype(np.float32)
    points += (np.array(list(contenders.points.values())) + WIN * visiting.sum(axis=1))[:, None]
    # Equal fractions of small whole numbers divide to the very same float.
    won = points / np.array(list(contenders.games.values()), np.float32)[:, None]
    shares: NDArray[np.bool_] = won == won.max(axis=0, initial=0)
    return shares


def _deciding(
    season: Season,
    contenders: Contenders,
    ahead: Sequence[Game],
    home_points: NDArray[np.int8],
    shares: NDArray[np.bool_],
) -> tuple[DecidingGame, ...]:
    """Rank the games by how far their results are expected to move the title chances."""
    titles = shares.astype(np.float32)
    rows = {team: row for row, team in enumerate(contenders.points)}

    def after(points: int) -> tuple[Floats, Floats]:
        """Count the runs with a result in each game, and each contender's titles among them."""
        results = (home_points == points).astype(np.float32)
        return results.sum(axis=1), results @ titles.T

    def chance(result: tuple[Floats, Floats], at: int, team: int) -> float | None:
        runs, won = result
        if runs[at] < FEWEST_TO_COMPARE:
            return None
        return float(won[at, rows[team]]) / float(runs[at]) if team in rows else 0.0

    home_wins = after(WIN)
    away_wins = after(0)
    usual = titles.mean(axis=1)
    moved = sum(abs(won - np.outer(runs, usual)) for runs, won in (home_wins, away_wins))
    swings = (np.sum(moved, axis=1) / shares.shape[1]).tolist()
    deciding = []
    for at, game in enumerate(ahead):
        if swings[at] >= LEAST_SWING:
            away = chance(away_wins, at, game.away), chance(home_wins, at, game.away)
            home = chance(home_wins, at, game.home), chance(away_wins, at, game.home)
            away_stake = TitleStake(season.teams[game.away], *away)
            home_stake = TitleStake(season.teams[game.home], *home)
            deciding.append(DecidingGame(game, swings[at], away_stake, home_stake))
    return tuple(sorted(deciding, key=lambda each: -each.swing))
