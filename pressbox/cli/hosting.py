"""`run`, `demo`, `sync`, `doctor`, `backup` and `restore`."""

import asyncio
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from pressbox.cli.terminal import Json, Output, Year, done, emit, warn, with_league
from pressbox.engine.errors import PressboxError
from pressbox.services import backups
from pressbox.services.league import LeagueService
from pressbox.settings import load_settings
from pressbox.startup import open_league, open_sources, sole_bot
from pressbox.views.cards.card import one_line
from pressbox.views.json.values import records_json

app = typer.Typer()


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
def doctor(as_json: Json = False) -> None:
    """Check the token, the database, each source and each job."""
    from pressbox.bot.hosting import check_token
    from pressbox.services.doctor import Finding, Verdict, check, examine

    settings = load_settings()

    async def work() -> list[Finding]:
        token = Finding("Token", Verdict.NOTE, "DISCORD_TOKEN is not set; only `run` needs it")
        if settings.token:
            token = await check("Token", lambda: check_token(settings))
        try:
            async with open_league(settings) as league, open_sources(settings) as sources:
                return [token, *await examine(league, sources)]
        except PressboxError as error:
            return [token, Finding("Database", Verdict.FAILED, str(error))]

    findings = asyncio.run(work())
    colors = {Verdict.OK: "green", Verdict.NOTE: "yellow", Verdict.FAILED: "red"}
    if as_json:
        emit(records_json(findings))
    else:
        for finding in findings:
            verdict = typer.style(f"{finding.verdict:7}", fg=colors[finding.verdict])
            typer.echo(f"{verdict}{finding.subject}: {one_line(finding.text)}")
            for detail in finding.details:
                typer.echo(f"{'':9}{one_line(detail)}")
    raise typer.Exit(any(finding.verdict is Verdict.FAILED for finding in findings))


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
