"""Football games simulated drive by drive, on which to check the live chance.

Nothing here is Brownian: teams take turns, score 7 or 3, and settle a tie in overtime.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from pressbox.engine.live.chance import live_chance
from pressbox.engine.live.game_time import QUARTER_SECONDS, QUARTERS, GameTime, Period
from pressbox.engine.ratings import Floats, Ints

GAME_SECONDS = QUARTERS * QUARTER_SECONDS
DRIVES = 24
TOUCHDOWN = 0.3  # of drives between equal teams, which makes for 55 points a game
FIELD_GOAL = 0.06
MISMATCH = 0.09  # the standard deviation of the edge in touchdowns a drive that is forecast
FORM = 0.045  # and of the edge on the night that is not
MATCHUPS = 50
BINS = 10


@dataclass(frozen=True)
class ChanceBin:
    said: float  # the mean live chance
    happened: float
    reports: int


def calibration(games: int, seed: int, quarters: range = range(1, QUARTERS + 1)) -> list[ChanceBin]:
    """Report each game once at a random moment, and compare each tenth of the chances with wins."""
    rng = np.random.default_rng(seed)
    said, won = np.array(list(_reports(rng, games, quarters))).T
    bins = np.minimum(said * BINS, BINS - 1).astype(int)
    return [
        ChanceBin(
            float(said[bins == n].mean()), float(won[bins == n].mean()), int((bins == n).sum())
        )
        for n in range(BINS)
    ]


def _reports(rng: np.random.Generator, games: int, quarters: range) -> Iterator[tuple[float, bool]]:
    each = games // MATCHUPS
    for edge in rng.normal(0, MISMATCH, MATCHUPS):
        before = (_play(rng, edge, 4 * each)[1].sum() + 0.5) / (4 * each + 1)
        leads, wins = _play(rng, edge, each)
        start = (quarters.start - 1) * QUARTER_SECONDS
        moments = rng.integers(start, (quarters.stop - 1) * QUARTER_SECONDS, each)
        ends = np.sort(rng.uniform(0, GAME_SECONDS, (each, DRIVES)), axis=1)
        done = (ends <= moments[:, None]).sum(axis=1)
        for game, moment in enumerate(moments.tolist()):
            quarter, into = divmod(moment, QUARTER_SECONDS)
            time = GameTime(Period(quarter + 1), QUARTER_SECONDS - into)
            yield live_chance(before, int(leads[game, done[game]]), time), bool(wins[game])


def _play(rng: np.random.Generator, edge: float, games: int) -> tuple[Ints, Floats]:
    """Return one team's lead before and after each drive of some games, and which it won."""
    edges = edge + rng.normal(0, FORM, (games, 1))
    first = rng.choice((-1, 1), (games, 1))
    ball = first * np.where(np.arange(DRIVES) % 2, -1, 1)
    leads = np.cumsum(_drives(rng, ball, edges), axis=1)
    margins = leads[:, -1].copy()
    while (tied := margins == 0).any():
        margins[tied] = _drives(rng, ball[tied, :2], edges[tied]).sum(axis=1)
    return np.column_stack([np.zeros(games, int), leads]), (margins > 0).astype(float)


def _drives(rng: np.random.Generator, ball: Ints, edges: Floats) -> Ints:
    """Return what each drive adds to the lead. `ball` is 1 for the team's, and otherwise -1."""
    touchdown = TOUCHDOWN + ball * edges
    luck = rng.random(ball.shape)
    points: Ints = ball * np.select([luck < touchdown, luck < touchdown + FIELD_GOAL], [7, 3])
    return points
