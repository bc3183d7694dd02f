"""One team's way into the playoffs: what its own results do, and whom to root for."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from pressbox.engine.league import Game, Team
from pressbox.engine.playoffs.clinching import OUT, Clinching
from pressbox.engine.playoffs.knockout import STAGES
from pressbox.engine.playoffs.normal import quantile
from pressbox.engine.playoffs.odds import (
    Chance,
    Chances,
    Odds,
    PlayoffFinish,
    finish_of,
    goal_seeds,
    region_odds,
    team_odds,
)
from pressbox.engine.playoffs.odds import Goal as Goal
from pressbox.engine.playoffs.opponents import FirstOpponent, first_opponents
from pressbox.engine.playoffs.picture import games_ahead
from pressbox.engine.playoffs.simulation import AVERAGE_STEP, Mask, Simulation

FEWEST_RUNS = 30  # behind any figure that is shown
SAFE = 0.95  # a goal this likely gives way to the next one up
FALSE_ALARMS = 0.05  # the chance that noise alone puts any game in a rooting guide
LEAST_SWING = 0.01


@dataclass(frozen=True, slots=True)
class Scenario:
    likelihood: float  # that it comes about
    projected_average: float
    chances: Chances


@dataclass(frozen=True, slots=True)
class WinTotal:
    wins: int  # in rated games of the regular season, as are the losses
    losses: int
    scenario: Scenario


@dataclass(frozen=True, slots=True)
class NextGame:
    game: Game
    opponent: Team
    win: Scenario | None  # None where too few runs went that way; `what_if` has no such limit
    loss: Scenario | None


@dataclass(frozen=True, slots=True)
class Rooting:
    game: Game
    root_for: Team
    against: Team
    if_won: float  # the chance of the goal
    if_lost: float


@dataclass(frozen=True, slots=True)
class Outlook:
    odds: Odds
    place: int  # in its region's projected order
    by_wins: tuple[WinTotal, ...]  # most wins first; empty once its regular season is over
    next_game: NextGame | None
    seeds: tuple[Chance, ...]  # from seed 1 to the last
    missed: Chance
    goal: Goal  # what the rooting guide is about
    rooting: tuple[Rooting, ...]  # largest swing first; none once the goal is proven either way
    opponents: tuple[FirstOpponent, ...]  # likeliest first


def outlook(simulation: Simulation, team: int) -> Outlook:
    """Return a team's odds, how its own results move them, and its rooting guide."""
    odds = team_odds(simulation, team)
    runs = _Runs(simulation, team)
    finish = finish_of(simulation, team)
    goal = _goal(simulation, odds.chances)
    seeds = sorted(goal_seeds(simulation, runs.region, goal))
    order = [each.team.id for each in region_odds(simulation, runs.region)]
    return Outlook(
        odds=odds,
        place=order.index(team) + 1,
        by_wins=runs.by_wins(odds),
        next_game=runs.next_game(),
        seeds=tuple(finish.seeded([seed]) for seed in range(1, len(finish.counts))),
        missed=finish.seeded([OUT]),
        goal=goal,
        rooting=() if odds.chances.of(goal).certain else runs.rooting(seeds),
        opponents=first_opponents(simulation, team),
    )


def own_scenario(simulation: Simulation, team: int, winners: Mapping[int, int]) -> Scenario | None:
    """Return what a team's outlook shows for some of its own results, by game id."""
    return _Runs(simulation, team).given(winners)


def _goal(simulation: Simulation, chances: Chances) -> Goal:
    if chances.berth.value < SAFE:
        return Goal.BERTH
    if chances.home_game.value < SAFE or not simulation.format.byes:
        return Goal.HOME_GAME
    return Goal.BYE


class _Runs:
    """The kept runs, as one team lived them."""

    def __init__(self, simulation: Simulation, team: int) -> None:
        self._simulation = simulation
        self._team = team
        self._picture = simulation.picture
        self.region = self._picture.rated_games.region_of(team)
        row = self._picture.rows[team]
        self._finishes = simulation.finishes(team)
        self._averages = simulation.kept.averages[row]
        self._games = [g for g in self._picture.pending if team in (g.home, g.away)]
        away = np.array([game.away == team for game in self._games], bool)
        self._won = simulation.home_wins(self._games) ^ away[:, None]

    def by_wins(self, odds: Odds) -> tuple[WinTotal, ...]:
        left = [row for row, game in enumerate(self._games) if not game.playoff]
        totals = self._won[left].sum(axis=0)
        points = odds.standing.points
        found = []
        for more in range(len(left), -1, -1) if left else ():
            # Winning out and losing out each name every result, so more can be proven of them.
            games = [self._games[row] for row in left] if more in (0, len(left)) else []
            winners = {g.id: self._team if more else g.opponent(self._team) for g in games}
            if scenario := self._scenario(totals == more, self._clinching(winners)):
                losses = points.losses + len(left) - more
                found.append(WinTotal(points.wins + more, losses, scenario))
        return tuple(found)

    def next_game(self) -> NextGame | None:
        season = self._simulation.season
        for game in games_ahead(season, self._team, self._picture.rated_games.today):
            if game in self._games and game.id not in self._simulation.fixed:
                opponent = game.opponent(self._team)
                return NextGame(
                    game,
                    season.teams[opponent],
                    win=self.given({game.id: self._team}),
                    loss=self.given({game.id: opponent}),
                )
        return None

    def given(self, winners: Mapping[int, int]) -> Scenario | None:
        """Return the scenario of the runs in which some of its games had these winners."""
        return self._scenario(self._simulation.agreeing(winners), self._clinching(winners))

    def rooting(self, seeds: list[int]) -> tuple[Rooting, ...]:
        """Return the other games that move the team's chance of these seeds, largest first."""
        games = self._games_that_matter()
        reached = np.isin(self._finishes // STAGES, seeds)
        if not games or reached.all() or not reached.any():
            return ()
        # A past opponent's win hints that the team itself is good. Comparing only runs in which
        # its own games went the same way leaves what the result does to the table.
        paths = (1 << np.arange(len(self._games))) @ self._won
        usual = np.bincount(paths, reached) / np.bincount(paths).clip(1)
        luck = (reached - usual[paths]).astype(np.float32)
        home_wins = self._simulation.home_wins(games).astype(np.float32)
        runs = len(luck)
        shares = home_wins.mean(axis=1)
        spread = (runs * shares * (1 - shares)).clip(1)
        swings = home_wins @ luck / spread
        total = luck @ luck
        robust = (home_wins @ luck**2) * (1 - 2 * shares) + total * shares**2
        errors = np.sqrt(np.maximum(robust / spread**2, total / runs / spread))
        needed = np.maximum(LEAST_SWING, quantile(1 - FALSE_ALARMS / (2 * len(games))) * errors)

        teams = self._simulation.season.teams
        base = reached.mean()
        guide = []
        for row in np.flatnonzero((np.abs(swings) > needed) & (spread >= FEWEST_RUNS)):
            game = games[row]
            swing = swings[row]
            share = shares[row]
            low, high = sorted(np.clip([base + swing * (1 - share), base - swing * share], 0, 1))
            wanted = game.home if swing > 0 else game.away
            rival = teams[game.opponent(wanted)]
            guide.append(Rooting(game, teams[wanted], rival, float(high), float(low)))
        return tuple(sorted(guide, key=lambda each: each.if_lost - each.if_won))

    def _games_that_matter(self) -> list[Game]:
        """Return this week's other games that can change the points of a team in the region."""
        rated_games = self._picture.rated_games
        ahead = [g for g in self._picture.pending if not g.playoff and g.day >= rated_games.today]
        near = {
            side
            for team in rated_games.members(self.region)
            for game in rated_games.schedules[team.id].games
            for side in (game.home, game.away)
        }
        # Outsiders play on other days, so the week is the next with a game in the league's state.
        weeks = (g.week for g in ahead if g.home in self._picture.rows)
        week = next(weeks, None)
        return [
            game
            for game in ahead
            if game.week == week and (game.home in near or game.away in near)
            if self._team not in (game.home, game.away)
        ]

    def _clinching(self, winners: Mapping[int, int]) -> Clinching:
        return self._simulation.clinching_given(self._team, winners)

    def _scenario(self, runs: Mask, clinching: Clinching) -> Scenario | None:
        if runs.sum() < FEWEST_RUNS:
            return None
        cells = (self._simulation.format.qualifiers + 1) * STAGES
        counts = np.bincount(self._finishes[runs], minlength=cells).reshape(-1, STAGES)
        return Scenario(
            likelihood=float(runs.mean()),
            projected_average=float(self._averages[runs].mean() * AVERAGE_STEP),
            chances=PlayoffFinish(counts, clinching).chances(self._simulation, self.region),
        )
