"""`backtest`, `tune`, `plot` and `accuracy`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from pressbox.cli.terminal import (
    Json,
    ModelName,
    Picture,
    PictureOutput,
    Year,
    emit,
    output,
    save_picture,
    show,
    warn,
    with_league,
    years,
)
from pressbox.services import evaluation
from pressbox.services.evaluation import Check
from pressbox.services.league import LeagueService
from pressbox.views.cards.card import Page

app = typer.Typer()


@app.command()
def backtest(
    model: ModelName = None,
    seasons: Annotated[
        str | None, typer.Option(help="Such as 2024-2025. Default: all but the first.")
    ] = None,
    forecasts: Annotated[
        Path | None, typer.Option(callback=output, help="Write every forecast as CSV.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Replay past seasons, and grade all four models on the same games."""
    from pressbox.services.exporting import export_backtest
    from pressbox.views.cards.evaluation import backtest_card
    from pressbox.views.json.evaluation import backtest_json

    chosen = years(seasons) if seasons else None

    async def work(league: LeagueService) -> None:
        result = await evaluation.backtest(league, chosen, model)
        if forecasts:
            rows = await export_backtest(league.store, forecasts, result)
            warn(f"Wrote {rows:,} rows to {forecasts}.")
        if as_json:
            emit(backtest_json(result))
        else:
            show(backtest_card(result))

    with_league(work)


@app.command()
def tune(
    train: Annotated[str, typer.Option(help="Seasons to search on, such as 2023-2024.")],
    test: Annotated[str, typer.Option(help="Later seasons, reported apart.")],
    model: ModelName = None,
    out: Annotated[
        Path | None, typer.Option(callback=output, help="Default: tuned-MODEL.json.")
    ] = None,
    rounds: Annotated[int | None, typer.Option(min=1, max=50, help="Of the search.")] = None,
    as_json: Json = False,
) -> None:
    """Fit a model's parameters, and write a file for PRESSBOX_PARAMETERS."""
    from pressbox.services.tuning import tune_model
    from pressbox.views.cards.evaluation import tuned_card
    from pressbox.views.json.evaluation import tuned_json

    ranges = years(train), years(test)

    async def work(league: LeagueService) -> None:
        tuned, path = await tune_model(league, model, *ranges, rounds, out)
        if as_json:
            emit(tuned_json(tuned, path))
        else:
            show(tuned_card(tuned, train, test, str(path.resolve())))

    with_league(work)


@app.command()
def plot(check: Check, file: PictureOutput, model: ModelName = None, season: Year = None) -> None:
    """Draw a model's calibration or residuals as a PNG."""
    from pressbox.views.cards.evaluation import diagnosis_card

    async def work(league: LeagueService) -> None:
        card = diagnosis_card(await evaluation.diagnose(league, season, model, check))
        save_picture(card, league.freshness, file)
        show(card)

    with_league(work)


@app.command()
def accuracy(
    season: Year = None,
    week: Annotated[int | None, typer.Option(min=1, help="Only this week.")] = None,
    picture: Picture = None,
    as_json: Json = False,
) -> None:
    """Each forecaster against the model, on the games that both picked."""
    from pressbox.services.accuracy import accuracy
    from pressbox.views.cards.accuracy import accuracy_card, race
    from pressbox.views.json.evaluation import duels_json

    async def work(league: LeagueService) -> None:
        found = await accuracy(league, None, season, week)
        card = accuracy_card(found, Page(0, len(found.duels) or 1), 10)
        save_picture(replace(card, plot=race(found)), league.freshness, picture)
        if as_json:
            emit(duels_json(found.duels))
        else:
            show(card, league.freshness)

    with_league(work)
