"""What every terminal command shares: opening the league, progress, and printing."""

import asyncio
import json
import re
import sys
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from pressbox.engine.errors import BadInput
from pressbox.engine.interests import Interests
from pressbox.engine.models.catalog import MODELS
from pressbox.services import areas
from pressbox.services.league import Freshness, LeagueService
from pressbox.settings import load_settings
from pressbox.startup import open_league
from pressbox.views.cards import words
from pressbox.views.cards.card import Card, one_line, unmarked

T = TypeVar("T")
OTHER_PICTURES = ".bmp", ".gif", ".jpeg", ".jpg", ".pdf", ".svg", ".tif", ".tiff", ".webp"

Json = Annotated[bool, typer.Option("--json", help="Write JSON alone to standard output.")]
ModelName = Annotated[str | None, typer.Option("--model", help=f"One of {', '.join(MODELS)}.")]
Year = Annotated[int | None, typer.Option("--season", min=1850, max=2200, help="A season's year.")]
Region = Annotated[int | None, typer.Option(min=1, help="Only this region.")]


Division = Annotated[int | None, typer.Option(min=1, help="Only this division.")]
County = Annotated[str | None, typer.Option(help="Only this county.")]
Conference = Annotated[str | None, typer.Option(help="Only this conference: a name or a school.")]


async def scope_from(
    league: LeagueService,
    division: int | None,
    region: int | None,
    county: str | None,
    conference: str | None,
    year: int | None = None,
) -> Interests:
    """Return the teams that some options ask about. A region must be in any division given."""
    area = await areas.named_area(league, None, county, conference, year)
    if division and region:
        teams = (await league.season_rankings(year)).ranked.values()
        if any(team.region == region and team.division != division for team in teams):
            raise BadInput(f"Region {region} is not in division {division}. Give only one of them.")
    return await areas.scope(league, None, None if region else division, region, area, year)


def with_league(work: Callable[[LeagueService], Awaitable[T]], rated: bool = True) -> T:
    """Open the league, with its ratings brought up to date if `rated`."""

    async def run() -> T:
        async with open_league(load_settings(), report_progress) as league:
            if rated:
                await league.refresh()
            league.activity = "Run `pressbox sync`, or `pressbox import games FILE`."
            return await work(league)

    return asyncio.run(run())


def report_progress(task: str, done: int, total: int) -> None:
    """Show progress on standard error: a bar in a terminal, and a few lines in a log."""
    if sys.stderr.isatty():
        bar = f"\r{task} {'━' * (24 * done // max(1, total)):24} {done}/{total}"
        typer.echo(bar if done < total else f"\r{' ' * len(bar)}\r", err=True, nl=False)
    elif done == total or done % max(10, total // 10) == 0:
        warn(f"{task}: {done} of {total}")


def warn(text: str) -> None:
    """Print one line on standard error."""
    typer.echo(one_line(text), err=True)


def show(card: Card, freshness: Freshness | None = None) -> None:
    """Print a card as plain text."""
    typer.secho(unmarked(card.title), bold=True)
    for line in card.without_picture or card.lead:
        typer.echo(unmarked(line))
    for section in card.sections:
        if section.lines:
            typer.secho(f"\n{unmarked(section.title)}", bold=True)
            typer.echo("\n".join(map(unmarked, section.lines)))
    dated = words.freshness(freshness) if freshness and card.dated else ""
    if small_print := "\n".join(filter(None, (card.note, dated))):
        typer.secho(f"\n{small_print}", dim=True)


def emit(answer: object) -> None:
    """Print an answer as JSON."""
    typer.echo(json.dumps(answer, indent=2, allow_nan=False, default=str))


def output(path: Path | None) -> Path | None:
    """Check an argument that names a file to write."""
    database = load_settings().db.resolve()
    if path and path.resolve() in [Path(f"{database}{end}") for end in ("", "-wal", "-shm")]:
        raise BadInput(f"{path} is the database itself. Name another file.")
    if path and (path.is_dir() or not path.parent.is_dir()):
        raise BadInput(f"Cannot write {path}. Name a file in a folder that exists.")
    return path


Output = Annotated[Path, typer.Argument(callback=output)]


def picture_output(path: Path | None) -> Path | None:
    """Check an argument that names a picture to write."""
    if path and path.suffix.lower() in OTHER_PICTURES:
        raise BadInput(f"Pictures are PNG files. Use the name {path.with_suffix('.png')}.")
    return output(path)


PictureOutput = Annotated[Path, typer.Argument(callback=picture_output)]
Picture = Annotated[
    Path | None, typer.Option(callback=picture_output, help="Also save its picture here, as a PNG.")
]


def save_picture(card: Card, freshness: Freshness, file: Path | None) -> None:
    """Write a card's picture, if a file was named."""
    if file is None:
        return
    from pressbox.views.cards.pictures import signed
    from pressbox.views.charts.draw import draw

    if card.plot is None:
        raise BadInput("This answer has no picture to save.")
    file.write_bytes(draw(signed(card.plot, freshness)))


def present(
    card: Card, answer: object, freshness: Freshness, picture: Path | None, as_json: bool
) -> None:
    """Save a card's picture if asked, and print the card or else its JSON."""
    save_picture(card, freshness, picture)
    if as_json:
        emit(answer)
    else:
        show(card, freshness)


def done(text: str, as_json: bool, **answer: object) -> None:
    """Confirm an action, in words or as JSON."""
    if as_json:
        emit(answer)
    else:
        typer.echo(text)


def years(text: str) -> range:
    """Read a range of seasons from text such as "2025" or "2023-2024"."""
    found = re.fullmatch(r"(\d{4})(?:\s*[-–]\s*(\d{4}))?", text.strip())
    if not found or int(found[2] or found[1]) < int(found[1]):
        raise BadInput(f"“{text}” is not a run of seasons. Write it like 2025 or 2023-2024.")
    return range(int(found[1]), int(found[2] or found[1]) + 1)
