"""The rest of a season and all its brackets, played many times over."""

import math
import operator
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import date
from enum import IntEnum
from functools import reduce

import numpy as np
from numpy.typing import NDArray

from pressbox.engine.errors import BadInput
from pressbox.engine.league import Game, Season
from pressbox.engine.playoffs.clinching import Clinching
from pressbox.engine.playoffs.draws import Drawer, Draws, Strengths
from pressbox.engine.playoffs.formats import Format
from pressbox.engine.playoffs.knockout import STAGES, Finishes, Knockout
from pressbox.engine.playoffs.picture import Picture, picture_of
from pressbox.engine.playoffs.proofs import Proofs, prove
from pressbox.engine.playoffs.seeding import Seeder
from pressbox.engine.ratings import Belief, Floats, Ints

Mask = NDArray[np.bool_]

FEWEST_RUNS = 100
MOST_RUNS = 100_000
BATCH = 500  # runs: small enough to stay in the cache and to let other threads in
THREADS = 2  # NumPy lets them run side by side, and each batch has its own random numbers
KEPT_RUNS = 20 * BATCH  # for outlooks and what-ifs; any more are only tallied
AVERAGE_STEP = 0.25  # of a kept run's Harbin average


class Stream(IntEnum):
    """Each part has its own random numbers, so that a what-if can replay the others'."""

    DRAWS = 0
    ESTIMATES = 1
    BRACKETS = 2
    SUPPOSED = 3


@dataclass(frozen=True)
class RunTotals:
    """Sums over runs, with a row for each competing team."""

    finishes: Ints  # runs by seed (0 is out) and rounds come through
    averages: Floats
    wins: Ints

    def __add__(self, other: "RunTotals") -> "RunTotals":
        return RunTotals(
            self.finishes + other.finishes, self.averages + other.averages, self.wins + other.wins
        )


@dataclass(frozen=True)
class KeptRuns:
    """Single runs, one to a column. Their margins are large, so a what-if draws them again."""

    home_wins: NDArray[np.uint8]  # of the pending games, eight games to a byte
    finishes: Finishes
    averages: NDArray[np.uint8]  # in AVERAGE_STEPs

    @staticmethod
    def blank(games: int, teams: int, runs: int) -> "KeptRuns":
        heights = math.ceil(games / 8), teams, teams
        return KeptRuns(*(np.zeros((height, runs), np.uint8) for height in heights))

    @property
    def runs(self) -> int:
        return int(self.finishes.shape[1])

    def fill(self, batch: range, margins: Ints, finishes: Finishes, averages: Floats) -> None:
        """Store a batch's runs in their columns."""
        columns = slice(batch.start, batch.stop)
        self.home_wins[:, columns] = np.packbits(margins >= 0, axis=0, bitorder="little")
        self.finishes[:, columns] = finishes
        self.averages[:, columns] = (averages / AVERAGE_STEP + 0.5).clip(0, 255)


@dataclass(frozen=True)
class Simulation:
    """Ask it questions through `odds`, `outlook`, `bracket` and `whatif`."""

    picture: Picture
    strengths: Strengths
    seed: int
    fixed: Mapping[int, int]  # supposed winners by game id
    proofs: Proofs
    totals: RunTotals  # of every run
    kept: KeptRuns  # the first runs

    @property
    def runs(self) -> int:
        return int(self.totals.finishes[0].sum())

    @property
    def season(self) -> Season:
        return self.picture.rated_games.season

    @property
    def format(self) -> Format:
        return self.picture.rated_games.format

    @property
    def clinchings(self) -> Mapping[int, Clinching]:
        return self.proofs.clinchings

    @property
    def regions(self) -> tuple[int, ...]:
        return tuple(self.picture.tables)

    def __contains__(self, team: int) -> bool:
        """Say whether a team has odds. An ineligible one has none."""
        return team in self.picture.rows

    def clinching_given(self, team: int, winners: Mapping[int, int]) -> Clinching:
        """Return what is proven of a team if some more games have these winners, by game id."""
        if not winners:
            return self.clinchings[team]
        return self.proofs.given(team, winners, self.seeds_seen(team, winners))

    def games_left(self, team: int) -> list[Game]:
        """List a team's games that count for points and have no winner, real or supposed."""
        games = self.picture.rated_games.schedules[team].games
        return [game for game in games if not game.has_result and game.id not in self.fixed]

    def finishes(self, team: int) -> Finishes:
        """Return a team's finish in each kept run."""
        finishes: Finishes = self.kept.finishes[self.picture.rows[team]]
        return finishes

    def home_wins(self, games: Sequence[Game]) -> Mask:
        """Say whether the home team won, with a row for each game and a column for each run."""
        rows = np.array([self.picture.pending_rows[game.id] for game in games], int)
        bits = (1 << rows % 8).astype(np.uint8)
        won: Mask = self.kept.home_wins[rows // 8] & bits[:, None] > 0
        return won

    def agreeing(self, winners: Mapping[int, int]) -> Mask:
        """Say which kept runs had these winners, by game id."""
        games = [self.season.by_id[game] for game in winners]
        wanted = np.array([winners[game.id] == game.home for game in games], bool)
        agrees: Mask = np.all(self.home_wins(games) == wanted[:, None], axis=0)
        return agrees

    def seeds_seen(self, team: int, winners: Mapping[int, int]) -> set[int]:
        """Return the seeds that a team held in the kept runs that had these winners."""
        seeds = self.finishes(team)[self.agreeing(winners)] // STAGES
        return set(np.flatnonzero(np.bincount(seeds)).tolist())


def simulate(
    season: Season, belief: Belief, today: date, runs: int = KEPT_RUNS, seed: int = 0
) -> Simulation:
    """Play the rest of the season and its brackets `runs` times. A seed fixes the result."""
    if not FEWEST_RUNS <= runs <= MOST_RUNS:
        raise BadInput(f"Runs must be from {FEWEST_RUNS} to {MOST_RUNS:,}, not {runs:,}.")
    if seed < 0:
        raise BadInput(f"The seed must be zero or more, not {seed}.")
    picture = picture_of(season, today)
    strengths = Strengths(picture, belief)
    return play_out(picture, strengths, seed, {}, runs, drawer(strengths, seed))


def drawer(strengths: Strengths, seed: int) -> Drawer:
    """Return what draws any batch of a seed's runs, the same each time."""
    factor = strengths.factor()

    def draw(runs: range) -> Draws:
        return strengths.draw(factor, generator(seed, Stream.DRAWS, runs.start // BATCH), len(runs))

    return draw


def generator(seed: int, stream: Stream, batch: int) -> np.random.Generator:
    return np.random.default_rng([seed, stream, batch])


def play_out(
    picture: Picture,
    strengths: Strengths,
    seed: int,
    fixed: Mapping[int, int],
    runs: int,
    draw: Drawer,
    earlier: Proofs | None = None,
) -> Simulation:
    """Seed and play the brackets that follow from each batch of drawn games.

    A what-if passes the `earlier` proofs, so that only the regions it touches are searched.
    """
    seeder = Seeder(picture)
    knockout = Knockout(picture, strengths)
    teams = len(picture.rows)
    shape = (teams, picture.rated_games.format.qualifiers + 1, STAGES)
    first_cells = np.arange(teams)[:, None] * shape[1] * STAGES
    kept = KeptRuns.blank(len(picture.pending), teams, min(runs, KEPT_RUNS))

    def play(start: int) -> RunTotals:
        number = start // BATCH
        batch = range(start, min(start + BATCH, runs))
        draws = draw(batch)
        rng = generator(seed, Stream.ESTIMATES, number)
        averages, wins, fields = seeder.finish(draws.margins, rng)
        finishes = knockout.play(fields, draws, generator(seed, Stream.BRACKETS, number))
        if start < kept.runs:
            kept.fill(batch, draws.margins, finishes, averages)
        counts = np.bincount((first_cells + finishes).ravel(), minlength=math.prod(shape))
        return RunTotals(counts.reshape(shape), averages.sum(axis=1), wins.sum(axis=1))

    with ThreadPoolExecutor(THREADS, "simulation") as threads:
        totals = reduce(operator.add, threads.map(play, range(0, runs, BATCH)))
    by_seed = totals.finishes.sum(axis=2)
    seen = {team: set(np.flatnonzero(by_seed[row]).tolist()) for team, row in picture.rows.items()}
    proofs = prove(picture, fixed, seen, earlier)
    return Simulation(picture, strengths, seed, fixed, proofs, totals, kept)
