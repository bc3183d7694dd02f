"""`import` and `export`."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pressbox.cli.terminal import (
    Conference,
    County,
    Json,
    ModelName,
    Output,
    Region,
    Year,
    done,
    emit,
    scope_from,
    show,
    warn,
    with_league,
)
from pressbox.data.files.text import read_text
from pressbox.data.store.outside import EVERY_SERVER
from pressbox.engine.errors import BadInput
from pressbox.engine.interests import Interests
from pressbox.services.league import LeagueService

if TYPE_CHECKING:
    from pressbox.services.importing import Importer, ImportOptions

app = typer.Typer()
imports = typer.Typer(help="Bring in a CSV or Excel file, all of it or none.", no_args_is_help=True)
app.add_typer(imports, name="import")

State = Annotated[str | None, typer.Option(help="The league's own state, such as WV.")]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Say how it reads, and save nothing.")]


class Export(StrEnum):
    GAMES = "games"
    TEAMS = "teams"
    RATINGS = "ratings"
    FORECASTS = "forecasts"
    PICKS = "picks"
    HARBIN = "harbin"
    ODDS = "odds"
    STANDINGS = "standings"


def _run_import(importer: "Importer", file: Path, options: "ImportOptions", as_json: bool) -> None:
    from pressbox.services.importing import import_into
    from pressbox.views.cards.imports import import_card
    from pressbox.views.json.imports import import_json

    summary = with_league(lambda league: import_into(league, importer, file, options), rated=False)
    for note in summary.changes.notes:
        warn(f"Warning: {note}")
    if as_json:
        emit(import_json(summary))
    else:
        show(import_card(summary))


@imports.command("games")
def import_games(
    file: Path,
    state: State = None,
    day_first: Annotated[
        bool | None, typer.Option("--day-first/--month-first", help="For dates like 03/04/2025.")
    ] = None,
    season: Annotated[
        str, typer.Option(help="For rows that name none, such as 2025 or 2025-26.")
    ] = "",
    replace: Annotated[
        bool, typer.Option("--replace", help="Drop imported games of its seasons that it omits.")
    ] = False,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Import results and schedules: a date, two teams and their scores."""
    from pressbox.services import importing

    options = importing.ImportOptions(state, day_first, season, replace, dry_run)
    _run_import(importing.import_games, file, options, as_json)


@imports.command("teams")
def import_teams(
    file: Path, state: State = None, dry_run: DryRun = False, as_json: Json = False
) -> None:
    """Import teams with their divisions, regions, ids, mascots or colors."""
    from pressbox.services import importing

    options = importing.ImportOptions(state, dry_run=dry_run)
    _run_import(importing.import_teams, file, options, as_json)


@imports.command("picks")
def import_picks(
    file: Path,
    forecaster: Annotated[str, typer.Option(help="Whose picks they are.")],
    season: Year = None,
    week: Annotated[int | None, typer.Option(min=1, help="If the games do not show it.")] = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Import one week of a forecaster's picks, as text or a table. Every server sees them."""
    from pressbox.services.forecasters import save_draft, understand
    from pressbox.views.cards.forecasters import draft_card
    from pressbox.views.json.imports import picks_import_json

    text = read_text(file)

    async def work(league: LeagueService) -> None:
        draft = await understand(league, EVERY_SERVER, forecaster, text, season, week)
        if not dry_run:
            await save_draft(league, EVERY_SERVER, draft)
        if as_json:
            emit(picks_import_json(draft))
        else:
            show(draft_card(draft, "Understood" if dry_run else "Saved"))
        if not draft.reading.picks:
            raise BadInput(f"No line of {file.name} is a pick for week {draft.week}.")

    with_league(work)


async def _export_table(
    league: LeagueService, what: Export, file: Path, scope: Interests, season: int | None
) -> int:
    from pressbox.data.files.table import write_table
    from pressbox.services.odds import RUNS, PlayoffOdds
    from pressbox.services.tables import TableKind, export_table

    odds = PlayoffOdds(league, RUNS)
    table = await export_table(league, odds, TableKind(what), scope, year=season)
    return write_table(file, table.header, table.rows)


@app.command()
def export(
    what: Export,
    file: Output,
    season: Year = None,
    model: ModelName = None,
    server: Annotated[int | None, typer.Option(help="For picks: one server's, by its id.")] = None,
    region: Region = None,
    county: County = None,
    conference: Conference = None,
    as_json: Json = False,
) -> None:
    """Write a CSV file. `standings` are the conferences'."""
    from pressbox.services import exporting

    if model and what is not Export.RATINGS:
        raise BadInput("--model is for `export ratings` only.")
    if season and what not in (Export.RATINGS, Export.HARBIN, Export.STANDINGS):
        raise BadInput("--season is for `export ratings`, `harbin` and `standings` only.")

    if (region or county or conference) and what not in (
        Export.HARBIN,
        Export.ODDS,
        Export.STANDINGS,
    ):
        raise BadInput("An area is for `export harbin`, `odds` and `standings` only.")

    async def work(league: LeagueService) -> None:
        scope = await scope_from(league, None, region, county, conference, season)
        rows = await {
            Export.GAMES: lambda: exporting.export_games(league, file),
            Export.TEAMS: lambda: exporting.export_teams(league, file),
            Export.RATINGS: lambda: exporting.export_ratings(league, file, season, model),
            Export.FORECASTS: lambda: exporting.export_forecasts(league, file),
            Export.PICKS: lambda: exporting.export_picks(league, file, server),
        }.get(what, lambda: _export_table(league, what, file, scope, season))()
        done(f"Wrote {rows:,} rows to {file}.", as_json, rows=rows)

    with_league(work, rated=what not in (Export.GAMES, Export.TEAMS))
