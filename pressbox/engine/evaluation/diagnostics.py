"""The data behind Andy Dolphin's checks on a model: leave-one-out calibration, and residuals."""

from dataclasses import dataclass

import numpy as np

from pressbox.engine.errors import BadInput
from pressbox.engine.evaluation.backtest import require_games
from pressbox.engine.evaluation.calibration import Band, bands
from pressbox.engine.evaluation.graded import Graded, graded_games
from pressbox.engine.league import Season
from pressbox.engine.models.dolphin import Dolphin
from pressbox.engine.models.pressbox import MAX_TEAMS
from pressbox.engine.models.roster import Flags, Roster
from pressbox.engine.ratings import Floats
from pressbox.engine.replay import Trace

MISMATCH = 0.85  # the favorite's chance from which a game is no longer close


@dataclass(frozen=True)
class Residuals:
    """Result less expectation, seen from the favorite, in standard deviations of both groups."""

    close: Floats
    mismatches: Floats
    deviation: float  # that standard deviation, in the residuals' own unit


@dataclass(frozen=True)
class LeaveOneOut:
    """A season's graded games, each forecast from Dolphin's ratings refitted without it."""

    probability: Floats
    won: Flags
    surprise: Floats  # G − d

    @property
    def calibration(self) -> tuple[Band, ...]:
        return bands(self.probability, self.won)

    @property
    def residuals(self) -> Residuals:
        return _split(self.surprise, self.probability)


def margin_residuals(graded: Graded) -> Residuals:
    """Return any model's errors in the margin, by replay."""
    return _split(graded.margin - graded.projected_margin, graded.probability)


def leave_one_out(model: Dolphin, season: Season, trace: Trace) -> LeaveOneOut:
    """Forecast each game from the season's others. `trace` supplies the preseason prior.

    No refit is needed: leaving a game out of a least-squares fit divides its residual by
    one less its leverage.
    """
    require_games([season], range(season.year, season.year + 1))
    roster = Roster(season)
    prior = trace.tables[0].overall
    size = roster.size - 1
    if size > MAX_TEAMS:
        raise BadInput(f"Leave-one-out takes at most {MAX_TEAMS:,} teams, not {size:,}.")
    games = roster.played
    a, b = games.a, games.b
    weight = model.recency(games)
    shown = model.shown_gap(games)
    normal = np.diag(games.tally(weight, weight, size) + model.prior_games)
    np.subtract.at(normal, (a, b), weight)
    np.subtract.at(normal, (b, a), weight)
    inverse = np.linalg.inv(normal)
    evidence = games.tally(weight * shown, -weight * shown, size)
    rating = inverse @ (evidence + model.prior_games * prior)
    leverage = weight * (inverse[a, a] + inverse[b, b] - 2 * inverse[a, b])
    surprise = (shown - rating[a] + rating[b]) / (1 - leverage)
    others = games.tally(1, 1, size) - 1 + model.prior_games
    d = shown - surprise + model.home * games.site
    chance = model.chance(d, 1 / others[a] + 1 / others[b])
    graded = np.isin(games.ids, [game.id for game in graded_games(season)])
    return LeaveOneOut(chance[graded], games.margin[graded] > 0, surprise[graded])


def _split(surprise: Floats, probability: Floats) -> Residuals:
    deviation = float(np.sqrt(np.mean(surprise**2)))
    standard = np.where(probability < 0.5, -surprise, surprise) / (deviation or 1)
    close = np.maximum(probability, 1 - probability) < MISMATCH
    return Residuals(standard[close], standard[~close], deviation)
