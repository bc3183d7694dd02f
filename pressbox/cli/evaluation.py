"""`backtest`, `tune`, `plot` and `accuracy`."""

from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from pressbox.cli.terminal import (
    Json,
    ModelName,
    Output,
    Year,
    emit,
    output,
    show,
    warn,
    with_league,
    years,
)
from pressbox.services import evaluation
from pressbox.services.evaluation import Check
from pressbox.services.league import LeagueService
from pressbox.views.cards.card import Card, Page, Section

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

    chosen = years(seasons) if seasons else None

    async def work(league: LeagueService) -> None:
        result = await evaluation.backtest(league, chosen, model)
        if forecasts:
            warn(
                f"Wrote {await export_backtest(league.store, forecasts, result):,} rows to {forecasts}."
            )
        if not as_json:
            return show(backtest_card(result))
        first = result.reports[0]
        models = {
            report.model: asdict(report.overall)
            | {
                "difference": report.difference and asdict(report.difference),
                "by_season": {year: asdict(each) for year, each in report.by_season.items()},
                "by_stage": {stage: asdict(each) for stage, each in report.by_stage.items()},
                "calibration": [asdict(band) for band in report.calibration],
            }
            for report in result.reports
        }
        return emit({"model": first.model, **asdict(first.overall), "models": models})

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
    from pressbox.data.files.parameters import write_parameters
    from pressbox.engine.evaluation import tuning
    from pressbox.engine.models.catalog import parameters_of
    from pressbox.views.cards.evaluation import score_table

    ranges = years(train), years(test)

    async def work(league: LeagueService) -> None:
        start = (await league.rated(None, model)).model
        path = out or Path(f"tuned-{start.name}.json")
        history, progress = await league.ratings.seasons(), partial(league.progress, "Tuning")
        tuned = tuning.tune(start, history, *ranges, rounds or tuning.ROUNDS, progress=progress)
        write_parameters(path, tuned.model)
        if as_json:
            scores = {"train": asdict(tuned.train), "test": asdict(tuned.test)}
            return emit({"file": path, "parameters": parameters_of(tuned.model), **scores})
        sections = [
            Section(
                title,
                [
                    score_table(
                        {"before": (c.before, None), "after": (c.after, c.difference)}, "before"
                    )
                ],
            )
            for title, c in ((f"Training, {train}", tuned.train), (f"Test, {test}", tuned.test))
        ]
        note = f"To use it, set PRESSBOX_PARAMETERS={path.resolve()}"
        return show(Card(f"Tuned {start.name}", sections=sections, note=note))

    with_league(work)


@app.command()
def plot(check: Check, file: Output, model: ModelName = None, season: Year = None) -> None:
    """Draw a model's calibration or residuals as a PNG."""
    from pressbox.views.cards.evaluation import diagnosis_card
    from pressbox.views.charts.draw import draw

    async def work(league: LeagueService) -> None:
        card = diagnosis_card(await evaluation.diagnose(league, season, model, check))
        assert card.plot
        file.write_bytes(draw(card.plot))
        show(card)

    with_league(work)


@app.command()
def accuracy(
    season: Year = None,
    week: Annotated[int | None, typer.Option(min=1, help="Only this week.")] = None,
    as_json: Json = False,
) -> None:
    """Each forecaster against the model, on the games that both picked."""
    from pressbox.services.accuracy import accuracy
    from pressbox.views.cards.accuracy import accuracy_card

    async def work(league: LeagueService) -> None:
        found = await accuracy(league, None, season, week)
        if not as_json:
            return show(accuracy_card(found, Page(0, len(found.duels) or 1), 10), league.freshness)
        keys = "forecaster games correct model_correct splits_won splits_lost p_value"
        keys += " brier model_brier late replayed"
        return emit([{key: getattr(duel, key) for key in keys.split()} for duel in found.duels])

    with_league(work)
