"""`leaderboard`."""

from typing import Annotated

import typer

from pressbox.cli.terminal import Json, Picture, Year, emit, save_picture, show, with_league
from pressbox.engine.errors import BadInput
from pressbox.services.league import LeagueService
from pressbox.views.cards.card import Page

app = typer.Typer()


@app.command()
def leaderboard(
    server: Annotated[int | None, typer.Option(help="Its id, if the bot is in several.")] = None,
    season: Year = None,
    week: Annotated[int | None, typer.Option(min=1, help="Only this week.")] = None,
    picture: Picture = None,
    as_json: Json = False,
) -> None:
    """A server's pick'em standings."""
    from pressbox.services.pickem import standings
    from pressbox.views.cards.leaderboard import STANDINGS_A_PAGE, leaderboard_card
    from pressbox.views.json.pickem import leaderboard_json

    async def work(league: LeagueService) -> None:
        await league.audiences.load()
        known = list(league.audiences.servers)
        if not known:
            raise BadInput("No server has been set up, so there is no pick'em.")
        chosen = known[0] if server is None and len(known) == 1 else server
        if chosen is None or chosen not in known:
            raise BadInput(f"Give --server, with one of {', '.join(map(str, known))}.")
        found = await standings(league, chosen, season, week)
        save_picture(leaderboard_card(found, Page(0, STANDINGS_A_PAGE)), league.freshness, picture)
        if as_json:
            emit(leaderboard_json(found.board))
        else:
            everyone = Page(0, len(found.board.standings) or 1)
            show(leaderboard_card(found, everyone), league.freshness)

    with_league(work)
