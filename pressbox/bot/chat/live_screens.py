"""The scoreboard on request, and what would follow if its scores held."""

from datetime import date

from pressbox.bot.chat.request import Request
from pressbox.bot.chat.screens import screen
from pressbox.engine.errors import BadInput
from pressbox.engine.live.reports import night_of
from pressbox.services.live import holding
from pressbox.services.live.scoreboard import LiveBoard, board_in_play, load_board
from pressbox.views.cards.card import Card
from pressbox.views.cards.links import Screen
from pressbox.views.cards.live.holding import held_region_card, held_standings_card
from pressbox.views.cards.live.scoreboard import scoreboard_card


async def tonights_board(request: Request) -> Card | None:
    """Return the server's scoreboard while its games are on, or else None."""
    interaction = request.interaction
    if interaction.guild_id is None:
        return None
    board = await board_in_play(request.league, interaction.guild_id)
    return await _card(request, board, 0) if board else None


def tonight(request: Request) -> date:
    return night_of(request.arrived, request.league.clock.zone)


@screen(Screen.LIVE_BOARD, private=True)
async def show_board(request: Request, page: int, night: str | None) -> Card:
    """Return a page of a night's scoreboard, by default tonight's."""
    return await _card(request, await _board(request, night), page)


@screen(Screen.LIVE_REGION, private=True)
async def show_region(request: Request, _: int, night: str, region: int) -> Card:
    """Return a region's table if the scores hold, or the server's first if it has no such one."""
    board = await _board(request, night)
    regions = await holding.held_regions(request.league, board)
    if not regions:
        raise BadInput("No reported score stands now. /playoffs region has the picture.")
    held = next((each for each in regions if each.region == region), regions[0])
    others = [each for each in regions if each is not held]
    followed = request.league.audiences.followed(board.server, request.interaction.user.id)
    return held_region_card(board.night, held, others, followed)


@screen(Screen.LIVE_PICKEM, private=True)
async def show_pickem(request: Request, page: int, night: str) -> Card:
    """Return a page of the provisional pick'em table."""
    board = await _board(request, night)
    held = await holding.held_standings(request.league, board)
    return held_standings_card(board.night, held, page, request.interaction.user.id)


async def _board(request: Request, night: str | None) -> LiveBoard:
    day = date.fromisoformat(night) if night else tonight(request)
    return await load_board(request.league, request.server, day)


async def _card(request: Request, board: LiveBoard, page: int) -> Card:
    regions = await holding.held_regions(request.league, board)
    return scoreboard_card(board, regions, page)
