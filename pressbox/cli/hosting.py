"""`run`, `demo`, `sync`, `doctor`, `backup` and `restore`."""

import asyncio
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pressbox.cli.terminal import (
    Json,
    Output,
    Year,
    done,
    emit,
    output,
    report_progress,
    warn,
    with_league,
)
from pressbox.engine.errors import PressboxError
from pressbox.services import backups
from pressbox.services.findings import Finding, Verdict, check
from pressbox.services.league import LeagueService
from pressbox.settings import Settings, load_settings
from pressbox.startup import open_league, open_sources, sole_bot
from pressbox.views.cards.card import one_line
from pressbox.views.json.values import records_json

if TYPE_CHECKING:  # the parsers are slow to import
    from pressbox.services.doctor import Checkup

app = typer.Typer()

ReportFile = Annotated[
    Path | None,
    typer.Option(
        callback=output,
        metavar="FILE",
        help="Read every week and region, and save a zip file to attach to a bug report.",
    ),
]


@app.command()
def run() -> None:
    """Start the bot. It needs only DISCORD_TOKEN."""
    from pressbox.bot import hosting

    asyncio.run(hosting.run(load_settings()))


@app.command()
def demo(
    web: Annotated[bool, typer.Option("--web", help="Then open the server in a browser.")] = False,
) -> None:
    """Play some weeks of a generated league through the real bot, with no token or network."""
    from pressbox.demo.tour import run_demo

    asyncio.run(run_demo(web))


@app.command()
def sync(season: Year = None, as_json: Json = False) -> None:
    """Fetch Ohio's history and latest scores. --season reads that whole season again."""
    from pressbox.jobs.sync import sync_on_request

    async def work(league: LeagueService) -> None:
        async with open_sources(load_settings()) as sources:
            synced = await sync_on_request(league, sources, season)
        changes = synced.changes
        for note in changes.notes:
            warn(f"Warning: {note}")
        if synced.failures:
            raise PressboxError("\n".join(map(str, synced.failures.values())))
        text = f"Games added: {changes.added:,}. Changed: {changes.changed:,}."
        done(text, as_json, added=changes.added, changed=changes.changed, warnings=changes.notes)

    with_league(work, rated=False)


@app.command()
def doctor(report: ReportFile = None, as_json: Json = False) -> None:
    """Check the token, the database, each kind of page and each job."""
    from pressbox.bot.hosting import check_token
    from pressbox.services.doctor import Checkup, examine

    settings = load_settings()

    async def examine_token() -> Finding:
        if settings.token:
            return await check("Token", lambda: check_token(settings))
        return Finding("Token", Verdict.NOTE, "DISCORD_TOKEN is not set; only `run` needs it")

    async def examine_league() -> Checkup:
        try:
            async with (
                open_league(settings, report_progress) as league,
                open_sources(settings) as sources,
            ):
                return await examine(league, sources, every_page=report is not None)
        except (PressboxError, OSError) as error:
            return Checkup([Finding("Database", Verdict.FAILED, str(error))])

    token = asyncio.run(examine_token())
    checkup = asyncio.run(examine_league())
    findings = [token, *checkup.findings]
    _print_findings(findings, as_json)
    failed = any(finding.verdict is Verdict.FAILED for finding in findings)
    if report:
        if token.verdict is Verdict.OK:
            token = replace(token, text="accepted")  # without the bot's name
        _save_report(replace(checkup, findings=[token, *checkup.findings]), settings, report)
        warn(f"Saved {report}. Attach it to your bug report.")
    elif failed or checkup.problems:
        warn("`pressbox doctor --report report.zip` saves a file to attach to a bug report.")
    raise typer.Exit(failed)


def _print_findings(findings: list[Finding], as_json: bool) -> None:
    colors = {Verdict.OK: "green", Verdict.NOTE: "yellow", Verdict.FAILED: "red"}
    if as_json:
        emit(records_json(findings))
    else:
        for finding in findings:
            verdict = typer.style(f"{finding.verdict:7}", fg=colors[finding.verdict])
            typer.echo(f"{verdict}{finding.subject}: {one_line(finding.text)}")
            for detail in finding.details:
                typer.echo(f"{'':9}{one_line(detail)}")


def _save_report(checkup: "Checkup", settings: Settings, file: Path) -> None:
    from pressbox.services.bug_report import bug_report
    from pressbox.services.redaction import Redaction

    urls = {
        "PRESSBOX_SCORES_URL": settings.scores_url,
        "PRESSBOX_HISTORY_URL": settings.history_url,
        "PRESSBOX_PICKS_URL": settings.picks_url,
    }
    files = {"PRESSBOX_DB": settings.db}
    if settings.parameters:
        files["PRESSBOX_PARAMETERS"] = settings.parameters
    token = settings.token.get_secret_value() if settings.token else ""
    redaction = Redaction(token, urls, files)
    file.write_bytes(bug_report(checkup, settings.model_fields_set, redaction))


@app.command()
def backup(file: Output, as_json: Json = False) -> None:
    """Copy the database, even while the bot runs."""
    asyncio.run(backups.back_up(load_settings().db, file))
    done(f"Backed up to {file}.", as_json, file=file)


@app.command()
def restore(file: Path, as_json: Json = False) -> None:
    """Replace the database with a backup. Stop the bot first."""
    settings = load_settings()
    asyncio.run(backups.check_restorable(file, settings.db))
    with sole_bot(settings):
        kept = asyncio.run(backups.restore(file, settings.db, datetime.now(UTC)))
    replaced = f" The database it replaced is {kept}." if kept else ""
    done(f"Restored {file}.{replaced}", as_json, file=file, replaced=kept)
