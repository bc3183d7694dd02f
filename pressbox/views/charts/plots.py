"""What each chart shows, as plain hashable values.

Chances and rates run from 0 to 1. Every sequence is a tuple. A `footer` holds the date, then
the credit.
"""

from dataclasses import dataclass
from enum import StrEnum
from statistics import fmean, pstdev

from pressbox.views.graphics.alt_text import alt_text
from pressbox.views.graphics.layouts import Graphic


def percent(chance: float) -> str:
    """Format a chance, never as 0% or 100%, which a simulation alone cannot prove."""
    if chance < 0.01:
        return "<1%"
    return ">99%" if chance > 0.99 else f"{chance:.0%}"


def _figure(value: float) -> str:
    return f"{value:.0f}" if abs(value) >= 100 else f"{value:z.3g}"


class GameOutcome(StrEnum):
    WIN = "W"
    LOSS = "L"
    TIE = "T"


@dataclass(frozen=True)
class StrengthGame:
    label: str  # the opponent
    rating: float  # after the game
    uncertainty: float  # standard deviation; 0 draws no band
    performance: float
    result: GameOutcome


@dataclass(frozen=True)
class StrengthPlot:
    """One team, game by game."""

    title: str
    unit: str
    opening: float
    opening_uncertainty: float
    games: tuple[StrengthGame, ...]
    has_forfeits: bool = False  # which move no rating, and so have no row
    footer: tuple[str, ...] = ()

    @property
    def alt(self) -> str:
        opened = f"The rating, in {self.unit}, opened at {_figure(self.opening)}"
        if not self.games:
            return alt_text(self.title, opened, "No games have been played")
        last = self.games[-1]
        best = max(self.games, key=lambda game: game.performance)
        doubt = f", give or take {_figure(last.uncertainty)}" if last.uncertainty else ""
        return alt_text(
            self.title,
            f"{opened} and is now {_figure(last.rating)}{doubt}",
            f"Results in order: {' '.join(game.result for game in self.games)}",
            f"Best performance: {_figure(best.performance)} ({best.label})",
        )


@dataclass(frozen=True)
class TrendPoint:
    x: int  # a week or a season; the line breaks where one is skipped
    y: float
    uncertainty: float = 0  # standard deviation; 0 draws no band
    highlight: bool = False


@dataclass(frozen=True)
class TrendSeries:
    name: str
    points: tuple[TrendPoint, ...]  # in order of x


@dataclass(frozen=True)
class TrendPlot:
    """One or two teams over weeks or seasons."""

    title: str
    x_label: str  # "Week" or "Season"
    unit: str
    series: tuple[TrendSeries, ...]
    highlight_label: str = "Best"
    footer: tuple[str, ...] = ()

    @property
    def alt(self) -> str:
        def at(point: TrendPoint) -> str:
            return f"{_figure(point.y)} in {self.x_label.lower()} {point.x}"

        courses = (
            f"{series.name} went from {at(series.points[0])} to {at(series.points[-1])}, "
            f"with a high of {at(max(series.points, key=lambda point: point.y))}"
            if series.points
            else f"{series.name} has no rating"
            for series in self.series
        )
        return alt_text(self.title, f"Ratings are in {self.unit}", *courses)


@dataclass(frozen=True)
class RaceLine:
    name: str
    leads: tuple[int | None, ...]  # running total at each of the plot's weeks; None before entering

    @property
    def lead(self) -> int:
        return next((lead for lead in reversed(self.leads) if lead is not None), 0)


@dataclass(frozen=True)
class RacePlot:
    """Correct picks ahead of the model, or behind it, for up to eight forecasters."""

    title: str
    weeks: tuple[int, ...]
    lines: tuple[RaceLine, ...]
    footer: tuple[str, ...] = ()

    @property
    def alt(self) -> str:
        standings = (
            f"{line.name} is {abs(line.lead)} {'ahead' if line.lead > 0 else 'behind'}"
            if line.lead
            else f"{line.name} is level"
            for line in sorted(self.lines, key=lambda line: -line.lead)
        )
        return alt_text(self.title, "Correct picks against the model's, week by week", *standings)


@dataclass(frozen=True)
class SeedPlot:
    """A team's chance of each seed, and of missing the playoffs."""

    title: str
    chances: tuple[float, ...]  # of seeds 1, 2, ...
    miss: float
    byes: int  # seeds 1 to this have a bye
    hosts: int  # the later seeds up to this one open at home; the rest open away
    ruled_out: frozenset[int] = frozenset()  # seeds proven out of reach, with 0 for missing
    footer: tuple[str, ...] = ()

    def shown(self, seed: int) -> str:
        """Write the chance of a seed or, for 0, of missing the playoffs."""
        return "0%" if seed in self.ruled_out else percent((self.miss, *self.chances)[seed])

    @property
    def alt(self) -> str:
        seeds = (
            f"Seed {seed}: {self.shown(seed)}"
            for seed, chance in enumerate(self.chances, 1)
            if chance >= 0.01
        )
        return alt_text(self.title, *seeds, f"Misses the playoffs: {self.shown(0)}")


@dataclass(frozen=True)
class CalibrationBand:
    forecast: float  # the mean chance given
    observed: float  # the share that won
    low: float  # the interval around `observed`
    high: float
    games: int


@dataclass(frozen=True)
class CalibrationSeries:
    name: str
    bands: tuple[CalibrationBand, ...]


@dataclass(frozen=True)
class CalibrationPlot:
    """How often teams won against the chance they were given, for one or two sets of forecasts."""

    title: str
    series: tuple[CalibrationSeries, ...]
    footer: tuple[str, ...] = ()

    @property
    def alt(self) -> str:
        verdicts = (
            f"{series.name}: the forecast is inside the observed interval in "
            f"{sum(band.low <= band.forecast <= band.high for band in series.bands)} of "
            f"{len(series.bands)} bands, over {sum(band.games for band in series.bands):,} games"
            for series in self.series
        )
        return alt_text(self.title, "How often teams won, against their forecast chance", *verdicts)


@dataclass(frozen=True)
class ResidualGroup:
    name: str
    residuals: tuple[float, ...]  # standardized, one a game


@dataclass(frozen=True)
class ResidualPlot:
    """One or two groups of forecast errors against a Gaussian."""

    title: str
    groups: tuple[ResidualGroup, ...]
    footer: tuple[str, ...] = ()

    @property
    def alt(self) -> str:
        summaries = (
            f"{group.name}: {len(group.residuals):,} games, mean {fmean(group.residuals):z.2f}, "
            f"spread {pstdev(group.residuals):.2f}"
            for group in self.groups
            if group.residuals
        )
        return alt_text(self.title, "Errors against a Gaussian of mean 0 and spread 1", *summaries)


Chart = StrengthPlot | TrendPlot | RacePlot | SeedPlot | CalibrationPlot | ResidualPlot
Plot = Chart | Graphic
