"""The default model: a Kalman filter over all of a season's teams at once, outsiders included.

    gap = Ra − Rb + home        P = CP(gap / sqrt(variance of the gap + noise²))
    margin = ceiling × tanh(tempo × gap / ceiling) ± tempo × noise

Blowouts flatten, hence the ceiling. Tempo is above 1 for two teams whose games run high. A rating
is the filter's strength plus form: a little of what the latest games left unexplained. The scale of
it all, the home edge and the chance of a tie are learned from the results so far.
"""

import math
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from pressbox.engine.errors import BadInput
from pressbox.engine.league import Site
from pressbox.engine.models.carry import Carry
from pressbox.engine.models.interface import Forecasts
from pressbox.engine.models.offseason import LeagueHistory, Offseason, followed_outsiders
from pressbox.engine.models.outcome import flatten, outcome
from pressbox.engine.models.outsiders import Outsiders
from pressbox.engine.models.pressbox_parameters import PressboxParameters
from pressbox.engine.models.roster import Matchups, Results, Roster
from pressbox.engine.models.scoring import Scoring, pace_of
from pressbox.engine.models.sport import SportEvidence, parity
from pressbox.engine.models.strengths import FilterDay, StrengthFilter, lead
from pressbox.engine.ratings import Belief, Floats, Forecast, Ints, Rating

MAX_TEAMS = 3500  # in a season, with the outsiders that they meet: time grows with the cube

NEW_LEAGUE_GAMES = 100  # a league is new in a season that it begins with fewer behind it
# A new league's season is fitted again while the first guesses at its sport prove wrong.
MISFIT = 0.1  # share by which one must be off
REFIT_GROWTH = 1.25  # times the games at the last refit
REFITTED_GAMES = 2000  # after which the guesses are good enough


@dataclass(frozen=True)
class Pressbox(PressboxParameters):
    name: ClassVar[str] = "pressbox"
    unit: ClassVar[str] = "points"
    digits: ClassVar[int] = 1
    rates_outsiders: ClassVar[bool] = True

    def compare(self, a: Rating, b: Rating, site: Site) -> Forecast:
        sport = (a.sport or SportEvidence().sport(self, new_league=False)).between(b.sport)
        return outcome(
            self.fitted(sport),
            sport,
            lead=np.array([a.overall - b.overall]),
            variance=a.uncertainty**2 + b.uncertainty**2,
            site=float(site),
            pace=pace_of(a) + pace_of(b),
            even=a.scoring + b.scoring,
        ).only()

    def open(self, roster: Roster, before: Carry | None) -> "PressboxState":
        if roster.size - 1 > MAX_TEAMS:
            raise BadInput(
                f"The {roster.season.year} season has {roster.size - 1:,} teams, and the pressbox "
                f"model rates at most {MAX_TEAMS:,}. Set PRESSBOX_MODEL=margin."
            )
        return PressboxState(self, roster, before)


@dataclass(frozen=True, kw_only=True)
class PressboxCarry(Carry):
    history: LeagueHistory
    evidence: SportEvidence
    parity: float


class PressboxState:
    def __init__(self, given: Pressbox, roster: Roster, before: Carry | None) -> None:
        carried = before if isinstance(before, PressboxCarry) else None
        self.given = given
        self.earlier_evidence = carried.evidence.faded() if carried else SportEvidence()
        self.new_league = self.earlier_evidence.games < NEW_LEAGUE_GAMES
        self.parity = carried.parity if carried else 1.0
        self.offseason = Offseason(roster, before, carried.history if carried else LeagueHistory())
        self.outsiders = Outsiders(roster)
        self.scoring = Scoring(roster, before)
        self.days: list[FilterDay] = []  # kept while the season may be fitted again
        self.refittable = self.new_league
        self.games_at_refit = 0.0
        self._adopt(self.earlier_evidence)
        self._open()

    def _adopt(self, evidence: SportEvidence) -> None:
        """Fit the model's parameters to the sport, as the evidence has it."""
        self.evidence = evidence
        self.sport = evidence.sport(self.given, self.new_league)
        if self.new_league:
            self.parity = parity(self.sport, self.given)
        self.model = self.given.fitted(self.sport, self.parity)

    def _open(self) -> None:
        self.opening_model = self.model
        self.opening = self.offseason.open(self.model)
        self.filter = StrengthFilter(self.opening.mean, self.opening.variance)

    @property
    def standing(self) -> Floats:
        return self.model.outsider_share * self.outsiders.standing

    @property
    def rating(self) -> Floats:
        return self.filter.strength.mean + self.filter.form + self.standing

    @property
    def uncertainty(self) -> Floats:
        return self.filter.strength.deviation(self.offseason.field)

    def style(self) -> tuple[Floats, Floats]:
        return self.scoring.style()

    def tempo(self, games: Matchups) -> Floats:
        tempo: Floats = np.exp(self.model.tempo * self.scoring.paces(games))
        return tempo

    def forecast(self, games: Matchups) -> Forecasts:
        return outcome(
            self.model,
            self.sport,
            lead=lead(games, self.rating),
            variance=self.filter.strength.gap_variance(games.a, games.b),
            site=games.site,
            pace=self.scoring.paces(games),
            even=self.scoring.even(games),
        )

    def shown_gap(self, games: Results) -> Floats:
        """Return the gap that each result shows. A rout shows only that it is at least this."""
        ceiling = self.model.ceiling
        unbent = ceiling * np.arctanh((games.margin / ceiling).clip(-0.9, 0.9))
        shown: Floats = unbent / self.tempo(games) - self.sport.home * games.site
        return shown

    def learn(self, games: Results) -> None:
        gap = lead(games, self.rating) + self.sport.home * games.site
        expected = flatten(self.tempo(games) * gap, self.model.ceiling)
        self._filter(games)
        self.scoring.learn(games, expected)
        self.outsiders.follow(games)

    def learn_outside(self, games: Results) -> Results:
        followed = self.outsiders.both_followed(games)
        if followed.any():
            self._filter(games[followed])
        self.outsiders.move_standings(games[~followed], self.model)
        return games[followed]

    def _filter(self, games: Results) -> None:
        day = FilterDay(games, self.tempo(games), lead(games, self.standing))
        self._adopt(self.evidence + self.filter.learn(day, self.model, self.sport))
        if self.refittable:
            self.days.append(day)
            self._refit_if_off()

    def _refit_if_off(self) -> None:
        """Run a new league's season again, if its sport is not what it was taken for."""
        games = self.evidence.games - self.earlier_evidence.games
        self.refittable = games < REFITTED_GAMES
        first = self.opening_model
        ratios = self.model.noise / first.noise, self.model.new_doubt / first.new_doubt
        is_off = any(abs(math.log(ratio)) > MISFIT for ratio in ratios)
        if is_off and games >= REFIT_GROWTH * self.games_at_refit:
            self.games_at_refit = games
            self._open()
            evidence = [self.filter.learn(day, self.model, self.sport) for day in self.days]
            self._adopt(sum(evidence, self.earlier_evidence))

    def close(self, roster: Roster) -> Carry:
        rating = self.filter.strength.mean + self.standing
        variance = self.uncertainty**2
        if self.new_league:
            # Where teams are close, much of what a first season shows of them is luck.
            trusted = 1 / (1 + (1 - self.parity) * 2 * variance / self.sport.usual_gap**2)
            rating = self.opening.mean + trusted * (rating - self.opening.mean)
            variance = trusted * variance
        strength = self.offseason.close(self.model, roster, self.opening, rating, variance)
        return PressboxCarry(
            strength,
            self.scoring.close(roster, strength).scoring,
            self.scoring.level,
            followed=followed_outsiders(strength, roster),
            history=self.offseason.next_history(self.model, roster, self.opening, rating, variance),
            evidence=self.evidence,
            parity=self.parity,
        )

    def belief(self, ids: Ints) -> Belief:
        model = self.model
        rated = slice(len(ids))
        covariance = self.filter.strength.covariance[rated, rated].copy()
        mean = self.sport.confidence * self.rating[rated]
        home = self.sport.confidence * model.home
        return Belief(ids, mean, covariance, home, model.noise, model.drift)
