"""Fitting a model's parameters to the stored league."""

from functools import partial
from pathlib import Path

from pressbox.data.files.parameters import write_parameters
from pressbox.engine.evaluation.tuning import ROUNDS, Tuned, tune
from pressbox.services.league import LeagueService


async def tune_model(
    league: LeagueService,
    model: str | None,
    train: range,
    test: range,
    rounds: int | None,
    file: Path | None,
) -> tuple[Tuned, Path]:
    """Tune a model, write its parameters, and return the result with the file written."""
    start = (await league.rated(None, model)).model
    seasons = await league.ratings.seasons()
    progress = partial(league.progress, "Tuning")
    tuned = tune(start, seasons, train, test, rounds or ROUNDS, progress=progress)
    path = file or Path(f"tuned-{start.name}.json")
    write_parameters(path, tuned.model)
    return tuned, path
