"""`import` and `export`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from pressbox.cli.terminal import (
    Json,
    ModelName,
    Output,
    Year,
    done,
    emit,
    show,
    warn,
    with_league,
)
from pressbox.data.files.table import read_text
from pressbox.data.listings import Changes
from pressbox.data.store.outside import EVERY_SERVER
from pressbox.engine.errors import BadInput
from pressbox.services.league import LeagueService

app = typer.Typer()
imports = typer.Typer(help="Bring in a CSV file, all of it or none.", no_args_is_help=True)
app.add_typer(imports, name="import")

State = Annotated[str | None, typer.Option(help="The league's own state, such as WV.")]


class Export(StrEnum):
    GAMES = "games"
    TEAMS = "teams"
    RATINGS = "ratings"
    FORECASTS = "forecasts"
    PICKS = "picks"


def report(changes: Changes, noun: str, as_json: bool) -> None:
    for note in changes.notes:
        warn(f"Warning: {note}")
    if as_json:
        emit({"added": changes.added, "changed": changes.changed, "warnings": changes.notes})
    else:
        typer.echo(f"{noun} added: {changes.added:,}. Changed: {changes.changed:,}.")


@imports.command("games")
def import_games(
    file: Path,
    state: State = None,
    day_first: Annotated[
        bool | None, typer.Option("--day-first/--month-first", help="For dates like 03/04/2025.")
    ] = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Drop imported games of its seasons that it omits.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Results and fixtures: a date, two teams and their scores."""
    from pressbox.services import importing

    async def work(league: LeagueService) -> None:
        changes = await importing.import_games(
            league.store, league.clock, file, state, day_first, league.ratings.models[0], replace
        )
        await league.refresh()
        report(changes, "Games", as_json)

    with_league(work, rated=False)


@imports.command("teams")
def import_teams(file: Path, state: State = None, as_json: Json = False) -> None:
    """Teams with their divisions, regions, ids, mascots or colors."""
    from pressbox.services import importing

    async def work(league: LeagueService) -> None:
        changes = await importing.import_teams(
            league.store, league.clock, file, state, league.ratings.models[0]
        )
        await league.refresh()
        report(changes, "Teams", as_json)

    with_league(work, rated=False)


@imports.command("picks")
def import_picks(
    file: Path,
    forecaster: Annotated[str, typer.Option(help="Whose picks they are.")],
    season: Year = None,
    week: Annotated[int | None, typer.Option(min=1, help="If the games do not show it.")] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show them, and save nothing.")
    ] = False,
    as_json: Json = False,
) -> None:
    """One week of a forecaster's picks, as text or CSV. Every server sees them."""
    from pressbox.services.forecasters import save_draft, understand
    from pressbox.views.cards.forecasters import draft_card

    text = read_text(file)

    async def work(league: LeagueService) -> None:
        draft = await understand(league, EVERY_SERVER, forecaster, text, season, week)
        picks, unmatched = draft.reading.picks, draft.reading.unmatched
        if not dry_run:
            await save_draft(league, EVERY_SERVER, draft)
        if as_json:
            teams = draft.season.teams
            emit(
                {
                    "matched": len(picks),
                    "unmatched": [line.text for line in unmatched],
                    "season": draft.season.year,
                    "week": draft.week,
                    "picks": [
                        {"line": p.line, "forecaster": p.forecaster, "pick": teams[p.team].label}
                        for p in picks
                    ],
                    "reasons": [{"line": line.line, "reason": line.reason} for line in unmatched],
                }
            )
        else:
            show(draft_card(draft, "Understood" if dry_run else "Saved"))
        if not picks:
            raise BadInput(f"No line of {file.name} is a pick for week {draft.week}.")

    with_league(work)


@app.command()
def export(
    what: Export,
    file: Output,
    season: Year = None,
    model: ModelName = None,
    server: Annotated[int | None, typer.Option(help="For picks: one server's, by its id.")] = None,
    as_json: Json = False,
) -> None:
    """Write a CSV file. --season and --model choose among ratings."""
    from pressbox.services import exporting

    if (season or model) and what is not Export.RATINGS:
        raise BadInput("--season and --model are for `export ratings` only.")

    async def work(league: LeagueService) -> None:
        rows = await {
            Export.GAMES: lambda: exporting.export_games(league, file),
            Export.TEAMS: lambda: exporting.export_teams(league, file),
            Export.RATINGS: lambda: exporting.export_ratings(league, file, season, model),
            Export.FORECASTS: lambda: exporting.export_forecasts(league, file),
            Export.PICKS: lambda: exporting.export_picks(league, file, server),
        }[what]()
        done(f"Wrote {rows:,} rows to {file}.", as_json, rows=rows)

    with_league(work, rated=what not in (Export.GAMES, Export.TEAMS))
