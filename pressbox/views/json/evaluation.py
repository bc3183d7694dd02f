"""Backtests, tuning and the record against people as JSON."""

from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path

from pressbox.engine.evaluation.backtest import Backtest, Report
from pressbox.engine.evaluation.tuning import Tuned
from pressbox.engine.models.catalog import parameters_of
from pressbox.engine.pickem.duels import Duel
from pressbox.views.json.values import JsonObject


def backtest_json(result: Backtest) -> JsonObject:
    """Give the first model's figures, and under `models` every model's in full."""
    first = result.reports[0]
    models = {report.model: _report(report) for report in result.reports}
    return {
        "model": first.model,
        **asdict(first.overall),
        "border": models[first.model]["border"],
        "models": models,
    }


def tuned_json(tuned: Tuned, file: Path) -> JsonObject:
    return {
        "file": file,
        "parameters": parameters_of(tuned.model),
        "train": asdict(tuned.train),
        "test": asdict(tuned.test),
    }


def duels_json(duels: Iterable[Duel]) -> list[JsonObject]:
    return [
        {
            "forecaster": duel.forecaster,
            "games": duel.games,
            "correct": duel.correct,
            "model_correct": duel.model_correct,
            "splits_won": duel.splits_won,
            "splits_lost": duel.splits_lost,
            "p_value": duel.p_value,
            "brier": duel.brier,
            "model_brier": duel.model_brier,
            "late": duel.late,
            "replayed": duel.replayed,
        }
        for duel in duels
    ]


def _report(report: Report) -> JsonObject:
    return {
        **asdict(report.overall),
        "border": report.border and asdict(report.border),
        "difference": report.difference and asdict(report.difference),
        "by_season": {year: asdict(each) for year, each in report.by_season.items()},
        "by_stage": {stage: asdict(each) for stage, each in report.by_stage.items()},
        "calibration": [asdict(band) for band in report.calibration],
    }
