"""`correct`, `void`, `undo`, `corrections`, `link` and `unlink`."""

from datetime import datetime
from typing import Annotated

import typer

from pressbox.cli.terminal import Json, Year, done, emit, show, with_league
from pressbox.data.store.corrections import Correction
from pressbox.data.store.corrections import log as correction_log
from pressbox.engine.league import Team
from pressbox.services import corrections
from pressbox.services.league import LeagueService
from pressbox.views.cards.corrections import corrections_card
from pressbox.views.json.values import record_json, records_json

app = typer.Typer()

Day = Annotated[
    datetime | None,
    typer.Option(
        "--date", formats=["%Y-%m-%d"], help="If they met twice, or in an earlier season."
    ),
]
GameOfDay = Annotated[int | None, typer.Option("--game", min=1, help="1 or 2, in a doubleheader.")]
Reason = Annotated[str, typer.Option(help="For the log.")]


def _tell(title: str, made: Correction, as_json: bool) -> None:
    if as_json:
        emit(record_json(made))
    else:
        show(corrections_card(title, [made]))


def _correct(
    names: tuple[str, str],
    score: tuple[int, int] | None,
    day: datetime | None,
    reason: str,
    as_json: bool,
    forfeit: bool = False,
    game: int | None = None,
) -> None:
    async def work(league: LeagueService) -> None:
        a, b = map(league.snapshot.directory.resolve, names)
        on = day.date() if day else None
        made = await corrections.correct(league, (a, b), score, on, reason, forfeit, game)
        _tell("Corrected" if score else "Voided", made, as_json)

    with_league(work)


@app.command()
def correct(
    team_a: str,
    score_a: int,
    team_b: str,
    score_b: int,
    day: Day = None,
    reason: Reason = "",
    forfeit: Annotated[bool, typer.Option("--forfeit", help="Scored 1 to 0.")] = False,
    game: GameOfDay = None,
    as_json: Json = False,
) -> None:
    """Correct a score, whatever the source says."""
    _correct((team_a, team_b), (score_a, score_b), day, reason, as_json, forfeit, game)


@app.command()
def void(
    team_a: str,
    team_b: str,
    day: Day = None,
    reason: Reason = "",
    game: GameOfDay = None,
    as_json: Json = False,
) -> None:
    """Strike out a game."""
    _correct((team_a, team_b), None, day, reason, as_json, game=game)


@app.command()
def undo(number: Annotated[int, typer.Argument(min=1, max=10**9)], as_json: Json = False) -> None:
    """Undo a correction, by its number."""
    _tell("Undone", with_league(lambda league: corrections.undo(league, number)), as_json)


@app.command("corrections")
def log(as_json: Json = False) -> None:
    """Every correction, newest first."""
    made = with_league(lambda league: correction_log(league.store), rated=False)
    if as_json:
        emit(records_json(made))
    else:
        show(corrections_card("Corrections", made))


def _linked(league: LeagueService, old: str, new: str) -> tuple[Team, Team]:
    """Resolve two names, the first as in the past."""
    snapshot = league.snapshot
    return snapshot.resolve(old, year=min(snapshot.keys)), snapshot.resolve(new)


@app.command()
def link(old: str, new: str, season: Year = None, as_json: Json = False) -> None:
    """Let a renamed, merged or co-op program open with an older one's rating."""

    async def work(league: LeagueService) -> None:
        before, after = _linked(league, old, new)
        year = await corrections.link(league, before, after, season)
        done(f"{after.label} opens {year} with the rating of {before.label}.", as_json, season=year)

    with_league(work)


@app.command()
def unlink(old: str, new: str) -> None:
    """Remove a link."""

    async def work(league: LeagueService) -> None:
        await corrections.unlink(league, *_linked(league, old, new))
        typer.echo("Unlinked.")

    with_league(work)
