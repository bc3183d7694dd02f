"""Backtests and diagnostics, from the ratings already replayed."""

import asyncio
from dataclasses import dataclass
from enum import StrEnum

from pressbox.engine.answers.rated import RatedSeason
from pressbox.engine.errors import BadInput
from pressbox.engine.evaluation.backtest import Backtest, grade
from pressbox.engine.evaluation.calibration import Band
from pressbox.engine.evaluation.diagnostics import Residuals, leave_one_out, margin_residuals
from pressbox.engine.evaluation.graded import graded_games
from pressbox.engine.league import Season
from pressbox.engine.models.dolphin import Dolphin
from pressbox.engine.models.trace import Trace
from pressbox.services.league import LeagueService


class Check(StrEnum):
    CALIBRATION = "calibration"
    LEAVE_ONE_OUT = "leave-one-out"  # Andy Dolphin's calibration of his own model
    RESIDUALS = "residuals"


@dataclass(frozen=True)
class Diagnosis:
    check: Check
    year: int
    model: str
    leave_one_out: bool  # else by replay
    calibration: tuple[Band, ...]
    residuals: Residuals


async def backtest(league: LeagueService, years: range | None, first_model: str | None) -> Backtest:
    """Grade every model on the same games.

    By default it grades all seasons but the first, which has no past.
    """
    snapshot = league.snapshot
    known = list(snapshot.keys)
    chosen = [year for year in known if year in years] if years else known[1:] or known
    if not chosen:
        raise BadInput(f"There are no games in those seasons. They run {known[0]} to {known[-1]}.")
    first = (await league.rated(None, first_model)).model
    models = [
        first,
        *(each.model for each in snapshot.by_model.values() if each.model is not first),
    ]
    traces: dict[str, list[tuple[Season, Trace]]] = {model.name: [] for model in models}
    for count, year in enumerate(chosen, 1):
        season = (await league.rated(year, first.name)).season
        for model in models:
            traces[model.name].append(
                (season, await league.ratings.trace(year, model, snapshot.keys))
            )
        if len(chosen) > 3:
            league.progress("Grading seasons", count, len(chosen))
    return await asyncio.to_thread(grade, traces)


async def season_backtest(league: LeagueService, year: int | None, model: str | None) -> Backtest:
    """Return the backtest of one season, cached until its games change."""
    rated = await _graded_season(league, year, model)
    years = range(rated.year, rated.year + 1)
    key = "backtest", rated.key
    return await league.seasonal.get(key, lambda: backtest(league, years, rated.model.name))


async def diagnose(
    league: LeagueService, year: int | None, model: str | None, check: Check
) -> Diagnosis:
    """Run a calibration or residual check of a model on one season."""
    refit = check is Check.LEAVE_ONE_OUT or (check is Check.RESIDUALS and model == Dolphin.name)
    rated = await _graded_season(league, year, Dolphin.name if refit else model)
    season = rated.season
    name = rated.model.name

    def work() -> Diagnosis:
        if refit and isinstance(rated.model, Dolphin):
            left_out = leave_one_out(rated.model, season, rated.trace)
            return Diagnosis(
                check, season.year, name, True, left_out.calibration, left_out.residuals
            )
        [report] = grade({name: [(season, rated.trace)]}).reports
        return Diagnosis(
            check, season.year, name, False, report.calibration, margin_residuals(report.graded)
        )

    key = "diagnosis", rated.key, check, refit
    return await league.answers.get(key, lambda: asyncio.to_thread(work))


async def _graded_season(league: LeagueService, year: int | None, model: str | None) -> RatedSeason:
    """Return the season to grade. Before this season's first game, that is last season."""
    rated = await league.rated(year, model)
    known = list(league.snapshot.keys)
    if year is None and len(known) > 1 and not graded_games(rated.season):
        return await league.rated(known[-2], model)
    return rated
