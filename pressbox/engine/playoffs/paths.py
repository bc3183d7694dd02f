"""Which help a team needs: short sets of results that reach a goal, or that end the hope of it.

The kept runs suggest a path and give its chances. Only the search can make it certain.
"""

import itertools
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

import numpy as np

from pressbox.engine.league import Game, Team
from pressbox.engine.playoffs.clauses import Clauses, clause_table
from pressbox.engine.playoffs.knockout import STAGES
from pressbox.engine.playoffs.odds import Goal, finish_of, goal_seeds
from pressbox.engine.playoffs.outlook import FEWEST_RUNS
from pressbox.engine.playoffs.places import Places, ProofAttempt
from pressbox.engine.playoffs.simulation import Mask, Simulation
from pressbox.engine.ratings import Floats

MOST_PATHS = 3
GAMES_WEIGHED = 8  # the other games from which a path takes its few
TOSSES = 512  # endings drawn by coin toss, which show the upsets that the runs seldom do
MOST_TRIES = 12  # at proving a path, for each of the team's own results
PER_GAME = 0.93  # a path that names one more game must be better by this much
LIKELY = 0.5  # the least chance of the goal that makes an unproven path worth giving
NEARLY_ENOUGH = 0.9  # a chance from the team's own result, above which no help is suggested
LEAST_GAIN = 0.05  # that help must add to the chance from the team's own result
WIDER = 1.25  # how much likelier an unproven path must be than a certain one, to join it


class OwnResult(StrEnum):
    WIN = "win"  # in its next game, whatever it does after
    WIN_OUT = "win out"  # only with two or more games left
    LOSS = "loss"  # in its next game, whatever it does after
    NONE_LEFT = "none left"


@dataclass(frozen=True, slots=True)
class Help:
    """One result in another game."""

    game: Game
    winner: Team
    loser: Team


@dataclass(frozen=True, slots=True)
class PlayoffPath:
    own: OwnResult
    own_games: tuple[Game, ...]  # those that `own` is about
    clauses: tuple[tuple[Help, ...], ...]  # all are needed, and any one result meets a clause
    likelihood: float  # that all of it comes about; from the runs, so 0 and 1 prove nothing
    chance: float  # of the goal, if it does
    certain: bool  # proven to reach the goal, or in `paths_out` to miss it


def paths(simulation: Simulation, team: Team, goal: Goal) -> tuple[PlayoffPath, ...]:
    """Return up to three ways to a goal: wins before losses, and a certain way before a likely one.

    There are none for a goal that is proven either way, or before a region is searched.
    """
    found: list[PlayoffPath] = []
    for finder in _finders(simulation, team, goal, reaching=True):
        enough = any(path.certain and not path.clauses for path in found)
        if finder.own is OwnResult.WIN_OUT and enough:
            continue
        certain = finder.certain()
        likely = finder.likely()
        if certain:
            found.append(certain)
        if likely and (certain is None or likely.likelihood > WIDER * certain.likelihood):
            found.append(likely)
    best = sorted(found, key=_rank)[:MOST_PATHS]
    return tuple(path for path in found if path in best)


def paths_out(simulation: Simulation, team: Team, goal: Goal) -> tuple[PlayoffPath, ...]:
    """Return the likeliest certain way to miss a goal with a loss, and then with a win.

    A team with no games left has at most one.
    """
    finders = reversed(list(_finders(simulation, team, goal, reaching=False)))
    found = (finder.certain() for finder in finders if finder.own is not OwnResult.WIN_OUT)
    return tuple(path for path in found if path)


def _rank(path: PlayoffPath) -> tuple[bool, float]:
    """Return a sort key that puts first what the team can do alone, and then the likeliest."""
    return bool(path.clauses) or not path.certain, -path.likelihood * path.chance


def _finders(
    simulation: Simulation, team: Team, goal: Goal, reaching: bool
) -> Iterator["_PathFinder"]:
    """Yield a finder for each of the team's own results."""
    if team.ineligible:
        return
    seeds = goal_seeds(simulation, simulation.picture.rated_games.region_of(team.id), goal)
    places = simulation.proofs.places_of(team.id)
    if places is None or finish_of(simulation, team.id).seeded(seeds).certain:
        return
    left = tuple(simulation.games_left(team.id))
    options = {OwnResult.WIN: left[:1], OwnResult.WIN_OUT: left, OwnResult.LOSS: left[:1]}
    if len(left) == 1:
        del options[OwnResult.WIN_OUT]
    for own, games in options.items() if left else [(OwnResult.NONE_LEFT, left)]:
        yield _PathFinder(simulation, places, team.id, seeds, reaching, own, games)


@dataclass(frozen=True)
class _Tally:
    """The other results that matter most, and how often each option over them came about."""

    helps: list[Help]
    runs: Floats  # that met each option
    wanted: Floats  # those of them that ended as wanted
    doubted: Mask  # the options that some run or some toss shows to prove nothing


@dataclass(frozen=True)
class _PathFinder:
    """Finds the paths that begin with one of a team's own results."""

    simulation: Simulation
    region: Places
    team: int
    seeds: frozenset[int]
    reaching: bool  # the seeds, as against missing them
    own: OwnResult
    own_games: tuple[Game, ...]

    def certain(self) -> PlayoffPath | None:
        """Return the likeliest path that can be proven."""
        if self._ends_as_wanted.all() and self._attempt({}).proven:
            return self._path([], len(self._ends_as_wanted), 1, certain=True)
        tally = self._tally
        table = clause_table(len(tally.helps))
        # The share of outcomes that meet an option orders those that no run has met.
        merit = (tally.runs + table.met.mean(axis=1)) * PER_GAME**table.sizes
        merit[tally.doubted] = 0
        for _ in range(MOST_TRIES):
            best = int(merit.argmax())
            if not merit[best]:
                break
            outcome = self._unproven_outcome(table.options[best])
            if outcome is None:
                return self._path(self._named(table.options[best]), tally.runs[best], 1, True)
            merit[table.met[:, outcome] > 0] = 0
        return None

    def likely(self) -> PlayoffPath | None:
        """Return the path that best tells the runs that ended as wanted from the others."""
        runs = len(self._ends_as_wanted)
        if runs < FEWEST_RUNS or not self._ends_as_wanted.any():
            return None
        alone = self._ends_as_wanted.mean()
        if alone < NEARLY_ENOUGH:
            tally = self._tally
            table = clause_table(len(tally.helps))
            shares = tally.wanted / tally.runs.clip(1)
            merit = tally.runs * (shares - alone) * shares**2 * PER_GAME**table.sizes
            merit[(shares < max(LIKELY, alone + LEAST_GAIN)) | (tally.runs < FEWEST_RUNS)] = 0
            best = int(merit.argmax())
            if merit[best]:
                clauses = self._named(table.options[best])
                return self._path(clauses, tally.runs[best], shares[best], certain=False)
        return self._path([], runs, alone, certain=False) if alone >= LIKELY else None

    @cached_property
    def _own_winners(self) -> dict[int, int]:
        lost = self.own is OwnResult.LOSS
        return {g.id: g.opponent(self.team) if lost else self.team for g in self.own_games}

    @cached_property
    def _places(self) -> Places:
        return self.region.given(self._own_winners)

    @cached_property
    def _agreeing(self) -> Mask:
        return self.simulation.agreeing(self._own_winners)

    @cached_property
    def _ends_as_wanted(self) -> Mask:
        """Say which of the runs with the team's own result reached the seeds, or missed them."""
        seeds = self.simulation.finishes(self.team)[self._agreeing] // STAGES
        wanted: Mask = np.isin(seeds, list(self.seeds)) == self.reaching
        return wanted

    @cached_property
    def _line(self) -> int:
        """Return the place that it must be within, or below. A small region's hosts have gaps."""
        if not self.reaching:
            return max(self.seeds)
        return next(place for place in itertools.count() if place + 1 not in self.seeds)

    @cached_property
    def _tally(self) -> _Tally:
        every_game = self._places.averages.games
        columns = [
            column
            for column, game in enumerate(every_game)
            if game.id in self.simulation.picture.pending_rows
            if self.team not in (game.home, game.away)
        ]
        games = [every_game[column] for column in columns]
        home_wins = self.simulation.home_wins(games).compress(self._agreeing, axis=1)
        tosses = np.random.default_rng(0).random((len(every_game), TOSSES)) < 0.5
        leads = self._places.lead(self.team, self._line, self.reaching, 2.0 * tosses - 1)
        tosses = tosses[columns]
        effects = _effects(home_wins, self._ends_as_wanted) + _effects(tosses, leads)
        chosen = np.argsort(-np.abs(effects), kind="stable")[:GAMES_WEIGHED]
        home_helps = effects[chosen] > 0

        def count(results: Mask) -> Floats:
            """Count the columns of results that meet each option."""
            outcomes = (1 << np.arange(len(chosen))) @ (results == home_helps[:, None])
            counts = np.bincount(outcomes, minlength=1 << len(chosen)).astype(np.float32)
            return (clause_table(len(chosen)).met @ counts).astype(float)

        teams = self.simulation.season.teams
        helps = []
        for row, home in zip(chosen, home_helps, strict=True):
            game = games[row]
            winner = game.home if home else game.away
            helps.append(Help(game, teams[winner], teams[game.opponent(winner)]))
        runs = count(home_wins[chosen])
        wanted = count(home_wins[chosen][:, self._ends_as_wanted])
        return _Tally(
            helps, runs, wanted, (wanted < runs) | (count(tosses[chosen][:, leads <= 0]) > 0)
        )

    def _attempt(self, winners: Mapping[int, int]) -> ProofAttempt:
        places = self._places.given(winners)
        attempt = places.always_within if self.reaching else places.never_within
        return attempt(self.team, self._line)

    def _unproven_outcome(self, clauses: Clauses) -> int | None:
        """Return an outcome that meets the clauses and is not proven, if there is one."""
        helps = self._tally.helps
        for results in itertools.product(*clauses):
            winners = {helps[each].game.id: helps[each].winner.id for each in results}
            attempt = self._attempt(winners)
            if not attempt.proven:
                winners |= attempt.counterexample or {}
                met = (winners.get(each.game.id) == each.winner.id for each in helps)
                return sum(1 << bit for bit, came_about in enumerate(met) if came_about)
        return None

    def _named(self, clauses: Clauses) -> list[tuple[Help, ...]]:
        helps = self._tally.helps
        return [tuple(helps[each] for each in clause) for clause in sorted(clauses, key=len)]

    def _path(
        self, clauses: list[tuple[Help, ...]], runs: float, as_wanted: float, certain: bool
    ) -> PlayoffPath:
        likelihood = float(runs / len(self._agreeing))
        chance = float(as_wanted if self.reaching else 1 - as_wanted)
        return PlayoffPath(self.own, self.own_games, tuple(clauses), likelihood, chance, certain)


def _effects(home_wins: Mask, values: Mask | Floats) -> Floats:
    """Return each game's correlation with some values, or 0 where either never varies."""
    if len(values) < FEWEST_RUNS:
        return np.zeros(len(home_wins))
    wins = home_wins.astype(np.float32)
    shares = wins.mean(axis=1)
    centered = (values - values.mean()).astype(np.float32)
    spread = np.sqrt(shares * (1 - shares)) * centered.std() * len(values)
    effects: Floats = np.divide(wins @ centered, spread, np.zeros(len(wins)), where=spread > 0)
    return effects
