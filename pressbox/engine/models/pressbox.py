"""The default model: a Kalman filter over all of a season's teams, with the full covariance."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from pressbox.engine.errors import BadInput
from pressbox.engine.league import Site
from pressbox.engine.models.carry import Carry, Ledger, Links
from pressbox.engine.models.curves import normal_cdf
from pressbox.engine.models.interface import Outlook
from pressbox.engine.models.parameters import parameter
from pressbox.engine.models.roster import Matchups, Results, Roster
from pressbox.engine.models.scoring import Scoring, project
from pressbox.engine.ratings import Belief, Floats, Forecast, Ints, Rating

MAX_TEAMS = 3500


@dataclass(frozen=True)
class Pressbox:
    name: ClassVar[str] = "pressbox"
    unit: ClassVar[str] = "points"
    digits: ClassVar[int] = 1
    rates_outsiders: ClassVar[bool] = True

    home: float = parameter(1.9, 0, 15, "points")
    noise: float = parameter(10.5, 0.1, 40, "points")
    drift: float = parameter(1.55, 0, 6, "points a week")
    ceiling: float = parameter(58.0, 2, 300, "points")
    tails: float = parameter(15.0, 2, 200, "degrees of freedom")
    sharpness: float = parameter(0.85, 0.3, 2, "times the gap")
    carryover: float = parameter(0.79, 0, 1, "share kept between seasons")
    level_rate: float = parameter(0.3, 0, 1, "share of the way a season")
    links_kept: float = parameter(0.9, 0, 1, "share of the covariance")
    turnover: float = parameter(13.3, 0.1, 40, "points")
    division_step: float = parameter(9.9, 0, 30, "points a division")
    independent: float = parameter(-25.0, -80, 40, "points")
    new_doubt: float = parameter(39.0, 0.1, 80, "points")
    outsider_doubt: float = parameter(32.0, 0.1, 80, "points")

    def margin(self, gap: Floats) -> Floats:
        margin: Floats = self.ceiling * np.tanh(gap / self.ceiling)
        return margin

    def outlook(self, gap: Floats, variance: Floats | float, even: Floats | float) -> Outlook:
        chance = normal_cdf(self.sharpness * gap / np.sqrt(variance + self.noise**2))
        return project(chance, self.margin(gap), even)

    def compare(self, a: Rating, b: Rating, site: Site) -> Forecast:
        gap = np.array([a.overall - b.overall + self.home * site])
        return self.outlook(gap, a.uncertainty**2 + b.uncertainty**2, a.scoring + b.scoring).only()

    def open(self, roster: Roster, before: Carry | None) -> "PressboxState":
        if roster.size - 1 > MAX_TEAMS:
            raise BadInput(
                f"The {roster.season.year} season has {roster.size - 1:,} teams, and the pressbox "
                f"model rates at most {MAX_TEAMS:,}. Set PRESSBOX_MODEL=margin."
            )
        return PressboxState(self, roster, before)


class PressboxState:
    def __init__(self, model: Pressbox, roster: Roster, before: Carry | None) -> None:
        self.model = model
        self.ledger = before.strength if before else Ledger.blank(3)
        last, level, variance = self.ledger.recall(roster).T
        new = np.isnan(last)
        prior = model.division_step * roster.tier
        if roster.season.has_divisions:
            prior[roster.division == 0] = model.independent
        mean = np.where(new, prior, level + model.carryover * (last - level))
        self.rating = np.where(new, mean[roster.hosts()], mean)
        self.level = np.where(new, self.rating, level)
        self.covariance = np.zeros((roster.size, roster.size), np.float32)
        if before and before.links:
            _, here, there = np.intersect1d(roster.ids, before.links.ids, return_indices=True)
            kept = before.links.covariance[np.ix_(there, there)]
            self.covariance[np.ix_(here, here)] = model.links_kept * kept
        doubt = np.where(roster.outside, model.outsider_doubt, model.new_doubt)
        variance = np.maximum(model.links_kept * variance, self.covariance.diagonal())
        np.fill_diagonal(self.covariance, np.where(new, doubt**2, variance + model.turnover**2))
        self.time = 0.0
        self.scoring = Scoring(roster, before)

    @property
    def uncertainty(self) -> Floats:
        shared = self.covariance.mean(axis=0)
        uncertainty: Floats = np.sqrt(
            np.maximum(self.covariance.diagonal() - 2 * shared + shared.mean(), 0)
        )
        return uncertainty

    def style(self) -> tuple[Floats, Floats]:
        return self.scoring.style()

    def gap(self, games: Matchups) -> Floats:
        gap: Floats = self.rating[games.a] - self.rating[games.b] + self.model.home * games.site
        return gap

    def forecast(self, games: Matchups) -> Outlook:
        a, b, covariance = games.a, games.b, self.covariance
        variance = covariance[a, a] + covariance[b, b] - 2 * covariance[a, b]
        return self.model.outlook(self.gap(games), variance, self.scoring.even(games))

    def shown_gap(self, games: Results) -> Floats:
        share = (games.margin / self.model.ceiling).clip(-0.9, 0.9)
        shown: Floats = self.model.ceiling * np.arctanh(share) - self.model.home * games.site
        return shown

    def learn(self, games: Results) -> None:
        model, covariance = self.model, self.covariance
        covariance.flat[:: len(covariance) + 1] += model.drift**2 * abs(games.time[0] - self.time)
        self.time = games.time[0]
        expected = model.margin(self.gap(games))
        slope = np.maximum(1 - (expected / model.ceiling) ** 2, 0.01)
        cross = covariance[games.a] - covariance[games.b]
        among = (cross[:, games.a] - cross[:, games.b]).astype(float)
        surprise = games.margin - expected
        z2 = surprise**2 / (slope**2 * among.diagonal() + model.noise**2)
        noise = model.noise**2 * (model.tails + z2) / (model.tails + 1) / slope**2
        whiten = np.linalg.inv(np.linalg.cholesky(among + np.diag(noise)))
        gain = whiten.astype(np.float32) @ cross
        self.rating += whiten @ (surprise / slope) @ gain
        covariance -= gain.T @ gain
        self.scoring.learn(games, expected)

    def close(self, roster: Roster) -> Carry:
        level = self.level + self.model.level_rate * (self.rating - self.level)
        lines = np.column_stack([self.rating, level, self.covariance.diagonal()])
        ledger = self.ledger.record(roster, lines, self.scoring.games > 0)
        return self.scoring.close(roster, ledger, Links(roster.ids, self.covariance))

    def belief(self, ids: Ints) -> Belief:
        model, size = self.model, len(ids)
        mean, home = model.sharpness * self.rating[:size], model.sharpness * model.home
        return Belief(
            ids, mean, self.covariance[:size, :size].copy(), home, model.noise, model.drift
        )
