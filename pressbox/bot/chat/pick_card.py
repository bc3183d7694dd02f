"""The pick card: a private ballot, with a button on a line of its own for each team."""

import re
from typing import Any

import discord

from pressbox.bot.chat.answering import answer
from pressbox.bot.chat.buttons import on_press
from pressbox.bot.chat.components import LABEL_LENGTH, Button, link_button, stateless
from pressbox.bot.chat.embeds import COLOR
from pressbox.bot.chat.forms import Field, form_values, show_form
from pressbox.bot.chat.request import Interaction, Request
from pressbox.bot.chat.screens import screen
from pressbox.engine.errors import BadInput
from pressbox.engine.league import Game
from pressbox.engine.picks import Grade, Pick
from pressbox.services import pickem
from pressbox.services.pickem import PickCard, Tiebreaker
from pressbox.services.slates import game_name
from pressbox.views.cards import links
from pressbox.views.cards.card import Page, clipped
from pressbox.views.cards.links import Screen
from pressbox.views.cards.pick_card import box, game_heading, heading, side_label

GAMES_A_PAGE = 5  # six components each, of the 40 that a message can hold
Style = discord.ButtonStyle
Item = discord.ui.Item[Any]


@screen(Screen.PICK_CARD, private=True)
async def pick_card(
    request: Request, page: int, year: int | None = None, week: int | None = None
) -> discord.ui.LayoutView:
    """Return a page of a member's pick card, by default for the open week."""
    if year and year != request.league.snapshot.season.year:
        raise BadInput(f"The {year} season is over. Use /pickem for this week's games.")
    return await _ballot(
        request, await pickem.pick_card(request.league, request.player, week), page
    )


async def _ballot(request: Request, card: PickCard, number: int) -> discord.ui.LayoutView:
    zone = request.league.clock.zone
    pages = Page(size=GAMES_A_PAGE).count(card.games)
    page = Page(min(number, pages - 1), GAMES_A_PAGE)
    is_last = page.number == pages - 1
    decider = (
        await pickem.tiebreaker(request.league, request.player, card.week) if is_last else None
    )
    items: list[Item] = [discord.ui.TextDisplay(heading(card, page, decider))]
    for game in page.of(card.games):
        items += [discord.ui.Separator(), discord.ui.TextDisplay(game_heading(card, game, zone))]
        sides = (_side(card, page.number, game, team) for team in (game.away, game.home))
        items += map(discord.ui.ActionRow, sides)
    items.append(discord.ui.Separator())
    items.append(discord.ui.ActionRow(*_turns(card, page.number, pages, decider)))
    container = discord.ui.Container(*items, accent_color=COLOR)
    return stateless(discord.ui.LayoutView().add_item(container))


def _side(card: PickCard, page: int, game: Game, team: int) -> Button:
    pick = card.picks.get(game.id)
    grade = pick.grade(game) if pick and pick.team == team else None
    style = Style.danger if grade is Grade.WRONG else Style.success
    return Button(
        label=clipped(side_label(card, game, team), LABEL_LENGTH),
        emoji=box(grade),
        style=Style.secondary if grade is None else style,
        disabled=game.id not in card.open,
        custom_id=f"pick:{card.week}:{page}:{game.id}:{team}",
    )


def _turns(card: PickCard, page: int, pages: int, decider: Tiebreaker | None) -> list[Button]:
    id = f"slate:{card.season.year}:{card.week}"
    back = [Button(label="◀ Back", custom_id=f"{id}:{page - 1}")] if page else []
    if page < pages - 1:
        return [*back, Button(label="Next ▶", style=Style.primary, custom_id=f"{id}:{page + 1}")]
    guess = [_guess_button(card, page, decider)] if decider else []
    return [*back, *guess, link_button(links.LEADERBOARD)]


def _guess_button(card: PickCard, page: int, decider: Tiebreaker) -> Button:
    unset = decider.guess is None
    return Button(
        label="Tiebreaker" if unset else f"Tiebreaker: {decider.guess}",
        style=Style.primary if unset else Style.secondary,
        disabled=decider.game.id not in card.open,
        custom_id=f"guess:{card.week}:{page}:{decider.game.id}",
    )


@on_press(r"slate:(\d+):(\d+):(\d)")
async def _turn(interaction: Interaction, id: re.Match[str]) -> None:
    year, week, page = map(int, id.groups())
    on_card = bool(interaction.message and interaction.message.flags.components_v2)
    await answer(
        interaction,
        lambda request: pick_card(request, page, year, week),
        private=True,
        edit=on_card,
    )


@on_press(r"pick:(\d+):(\d):(\d+):(\d+)")
async def _pick(interaction: Interaction, id: re.Match[str]) -> None:
    week, page, game, team = map(int, id.groups())

    async def work(request: Request) -> discord.ui.LayoutView:
        await pickem.save_pick(request.league, request.player, Pick(game, team), request.arrived)
        return await pick_card(request, page, None, week)

    await answer(interaction, work, private=True, edit=True)


@on_press(r"guess:(\d+:\d:(\d+))")
async def _ask_for_guess(interaction: Interaction, id: re.Match[str]) -> None:
    season = interaction.client.league.snapshot.season
    game = season.by_id.get(int(id[2]))
    if game is None:
        raise BadInput(pickem.NOT_OPEN)
    points = Field(
        label="Total points, both teams together",
        custom_id="points",
        placeholder=clipped(game_name(season, game), 100),
        max_length=12,
    )
    await show_form(interaction, "Tiebreaker", f"guessed:{id[1]}", points)


@on_press(r"guessed:(\d+):(\d):(\d+)")
async def _guess(interaction: Interaction, id: re.Match[str]) -> None:
    week, page, game = map(int, id.groups())
    typed = form_values(interaction)["points"]

    async def work(request: Request) -> discord.ui.LayoutView:
        await pickem.save_guess(request.league, request.player, game, typed, request.arrived)
        return await pick_card(request, page, None, week)

    await answer(interaction, work, private=True, edit=True)
