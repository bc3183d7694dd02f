"""True strengths and game margins, drawn for a batch of runs.

A run draws every team's strength together from the model's belief, lets each strength walk a
step a week, and adds a game's own noise. Arrays have a row per team or game and a column per run.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from pressbox.engine.league import REGULAR_WEEKS
from pressbox.engine.playoffs.normal import chance_below, quantile
from pressbox.engine.playoffs.picture import Picture
from pressbox.engine.ratings import Belief, Floats, Ints

Bytes = NDArray[np.int8]

NOISE = 16.0  # strengths are rescaled to make a game's noise this wide, so that a byte holds them
SWEEPS = 12  # of the Gibbs sampler that draws supposed results together
FEWEST_TO_REGRESS = 30  # runs


@dataclass(frozen=True)
class Draws:
    """Each value is rounded down, so that a home win is a margin of zero or more."""

    margins: Bytes  # of the pending games
    strengths: Bytes  # of the competing teams, as the playoffs begin


Drawer = Callable[[range], Draws]  # given the numbers of a batch's runs


@cache
def _quantiles() -> Floats:
    return quantile((np.arange(1 << 16) + 0.5) / (1 << 16)).astype(np.float32)


def normals(rng: np.random.Generator, rows: int, runs: int) -> Floats:
    """Draw standard normals by table look-up, several times faster than the generator does."""
    bits = rng.bit_generator.random_raw((rows * runs + 3) // 4).view(np.uint16)
    return _quantiles().take(bits[: rows * runs], mode="wrap").reshape(rows, runs)


def _to_bytes(values: Floats) -> Bytes:
    rounded: Floats = np.floor(values.clip(-127, 127))
    return rounded.astype(np.int8)


class Strengths:
    """The model's belief about the competing teams and their guests, and about the games left."""

    def __init__(self, picture: Picture, belief: Belief) -> None:
        games = picture.pending
        rows = {team: row for row, team in enumerate((*picture.rows, *picture.guests))}
        scale = NOISE / belief.noise
        self.home_edge = belief.home * scale
        self.drift = belief.drift * scale
        self._competing = len(picture.rows)
        marginal = _marginals(belief, picture, scale)
        # The many teams that only play a guest share a blank last row, which keeps the matrix
        # small. Their strength goes into the game's edge, and its doubt into the game's noise.
        self._mean = np.array([*(marginal(team)[0] for team in rows), 0], np.float32)
        self._covariance = np.diag([*(marginal(team)[1] for team in rows), 0]).astype(np.float32)
        _, own, source = np.intersect1d(list(rows), belief.ids, return_indices=True)
        self._covariance[np.ix_(own, own)] = scale**2 * belief.covariance[np.ix_(source, source)]
        self._home = np.array([rows.get(game.home, len(rows)) for game in games], int)
        self._away = np.array([rows.get(game.away, len(rows)) for game in games], int)
        self._edge = np.array([0 if g.neutral else self.home_edge for g in games], np.float32)
        self._noise = np.full(len(games), NOISE, np.float32)
        for row, game in enumerate(games):
            for team, sign in ((game.home, 1), (game.away, -1)):
                if team not in rows:
                    mean, variance = marginal(team)
                    self._edge[row] += sign * mean
                    self._noise[row] = (NOISE**2 + variance) ** 0.5

        rated_games = picture.rated_games
        this_week = rated_games.weeks_over + 1
        self._weeks_left = max(0, REGULAR_WEEKS + 1 - this_week)
        self._first_round = max(1, rated_games.season.week_of(rated_games.today) - REGULAR_WEEKS)
        self._ahead = np.array([g.week - this_week for g in games], int).clip(0, self._weeks_left)

    def factor(self) -> Floats:
        """Return a square root of the covariance. The ridge admits a belief with no doubt."""
        ridge = 1e-5 * (1 + self._covariance.diagonal().max()) * np.eye(len(self._mean))
        return np.linalg.cholesky(self._covariance + ridge).astype(np.float32)

    def draw(self, factor: Floats, rng: np.random.Generator, runs: int) -> Draws:
        """Draw the pending games' margins and the teams' final strengths for a batch of runs."""
        strengths = factor @ normals(rng, len(factor), runs) + self._mean[:, None]
        margins = np.empty((len(self._home), runs), np.int8)
        for week in range(self._weeks_left + 1):
            if week:
                strengths += self.drift * normals(rng, len(strengths), runs)
            games = np.flatnonzero(self._ahead == week)
            gaps = normals(rng, len(games), runs)
            gaps *= self._noise[games, None]
            gaps += self._edge[games, None]
            gaps += strengths[self._home[games]]
            gaps -= strengths[self._away[games]]
            margins[games] = _to_bytes(gaps)
        return Draws(margins, _to_bytes(strengths[: self._competing]))

    def playoff_weeks(self, stage: int) -> int:
        """Count the weeks that the drawn strengths have to drift before a playoff round."""
        return max(0, stage - self._first_round)

    def chance(self, row: int, rival: int, hosting: bool, stage: int) -> float:
        """Return the chance that one competing team beats another in a playoff game."""
        pair = [row, rival]
        signs = np.array([1, -1])
        variance = signs @ self._covariance[np.ix_(pair, pair)] @ signs + NOISE**2
        variance += 2 * (self._weeks_left + self.playoff_weeks(stage)) * self.drift**2
        edge = self.home_edge if hosting else 0
        return float(chance_below((signs @ self._mean[pair] + edge) / variance**0.5))

    def suppose(
        self, draw: Drawer, runs: int, home_wins: Mapping[int, bool], rng: np.random.Generator
    ) -> Drawer:
        """Return what draws the same runs, given the results of some pending games (by row).

        A run that already agrees is kept. Any other gets new margins for those games, and all else
        in it moves by its regression on them. That is the conditional distribution, however
        unlikely the results, and it leaves alone what they say nothing about.
        """
        games = np.array(list(home_wins), int)
        signs = np.where(list(home_wins.values()), 1.0, -1.0)
        sides = np.zeros((len(self._mean), len(games)))
        sides[self._home[games], np.arange(len(games))] = 1
        sides[self._away[games], np.arange(len(games))] = -1
        now = self._covariance @ sides
        walked = self.drift**2 * np.minimum.outer(self._ahead, self._ahead[games])
        with_margins = now[self._home] - now[self._away]
        with_margins += walked * (sides[self._home] - sides[self._away])
        with_margins[games, np.arange(len(games))] += self._noise[games] ** 2
        with_strengths = (now + self.drift**2 * self._ahead[games] * sides)[: self._competing]

        precision = np.linalg.inv(with_margins[games])
        mean = self._mean @ sides + self._edge[games]
        new = _truncated(mean, precision, signs, rng, runs)
        lowest = np.where(signs > 0, 0, -127)[:, None]
        highest = np.where(signs > 0, 127, -1)[:, None]

        def draw_supposed(batch: range) -> Draws:
            draws = draw(batch)
            old = draws.margins[games] + 0.5
            agrees = (old * signs[:, None] > 0).all(axis=0)
            surprise = (precision @ np.where(agrees, 0, new[:, batch] - old)).astype(np.float32)
            margins = _shifted(draws.margins, with_margins, surprise)
            margins[games] = margins[games].clip(lowest, highest)
            return Draws(margins, _shifted(draws.strengths, with_strengths, surprise))

        return draw_supposed


def shift_for_result(strengths: Floats, margins: Floats) -> Floats:
    """Return how a team's strength moves in each run, given that its margin is above zero.

    As in `Strengths.suppose`, a run that disagrees gets a new margin, and the strength moves by its
    regression on that. The opponent differs from run to run, so the runs themselves give the
    regression. The new margin holds the old one's place among its kind, and takes no random number.
    """
    if len(margins) < FEWEST_TO_REGRESS:
        return np.zeros_like(strengths)
    mean = margins.mean()
    spread = margins.std()
    place = chance_below((margins - mean) / spread) / chance_below(-mean / spread).clip(1e-30)
    agreeing = mean - spread * quantile((chance_below(mean / spread) * (1 - place)).clip(1e-30))
    slope = np.cov(strengths, margins, bias=True)[0, 1] / spread**2
    shifts: Floats = np.where(margins > 0, 0, slope * (agreeing - margins))
    return shifts


def _marginals(
    belief: Belief, picture: Picture, scale: float
) -> Callable[[int], tuple[float, float]]:
    """Return a look-up of each team's mean and variance.

    A team that the model has not met could be any competing team.
    """
    competing = np.isin(belief.ids, list(picture.rows))
    means = scale * belief.mean
    variances = scale**2 * belief.covariance.diagonal()
    spread = NOISE**2
    if competing.any():
        means = means - means[competing].mean()
        spread = float(means[competing].var() + variances[competing].mean())
    pairs = zip(means.tolist(), variances.tolist(), strict=True)
    known = dict(zip(belief.ids.tolist(), pairs, strict=True))
    return lambda team: known.get(team, (0, spread))


def _truncated(
    mean: Floats, precision: Floats, signs: Floats, rng: np.random.Generator, runs: int
) -> Floats:
    """Draw from a multivariate normal, with every value held to the given sign."""
    offsets = np.zeros((len(mean), runs))
    for _ in range(SWEEPS if len(mean) > 1 else 1):
        for row, sign in enumerate(signs):
            width = precision[row, row] ** -0.5
            center = offsets[row] - precision[row] @ offsets * width**2
            mass = chance_below(sign * (mean[row] + center) / width) * rng.random(runs)
            offsets[row] = center - sign * width * quantile(mass)
    return offsets + mean[:, None]


def _shifted(values: Bytes, covariance: Floats, surprise: Floats) -> Bytes:
    """Move values by their regression on a surprise, skipping rows that would not change."""
    reach = np.abs(covariance) @ np.abs(surprise).max(axis=1)
    rows: Ints = np.flatnonzero(reach >= 0.5)
    shifted = values.copy()
    shifted[rows] = _to_bytes(covariance[rows].astype(np.float32) @ surprise + values[rows] + 0.5)
    return shifted
