"""The pick card: a private message with a pair of buttons for each game."""

import re
from typing import Any

import discord

from pressbox.bot.chat.answering import answer, refuse
from pressbox.bot.chat.buttons import on_press
from pressbox.bot.chat.components import Button, stateless
from pressbox.bot.chat.embeds import COLOR
from pressbox.bot.chat.request import Interaction, Request
from pressbox.engine.league import Game
from pressbox.engine.picks import Grade, Pick
from pressbox.services import pickem
from pressbox.services.pickem import PickCard
from pressbox.views.cards.card import Page
from pressbox.views.cards.pick_card import FOOTING, heading, side_label

GAMES_A_PAGE = 10  # three components each, of the 40 that a message can hold
Style = discord.ButtonStyle


async def pick_card(
    request: Request, week: int | None = None, number: int = 0, tapped: int | None = None
) -> discord.ui.LayoutView:
    """Build one page of a member's pick card, with a button for each team."""
    card = await pickem.pick_card(request.league, request.player, week)
    page = Page(number, GAMES_A_PAGE)
    rows = [
        discord.ui.ActionRow[Any](*(_side(card, number, game, id) for id in (game.away, game.home)))
        for game in page.of(card.games)
    ]
    if page.count(card.games) > 1:
        other = 1 - number
        id = f"slate:{card.season.year}:{card.week}:{other}"
        rows.append(
            discord.ui.ActionRow(Button(label="More ▶" if other else "◀ Back", custom_id=id))
        )
    top = discord.ui.TextDisplay[Any](heading(card, tapped, request.league.clock.zone))
    bottom = discord.ui.TextDisplay[Any](FOOTING)
    container = discord.ui.Container(top, *rows, bottom, accent_color=COLOR)
    return stateless(discord.ui.LayoutView().add_item(container))


def _side(card: PickCard, page: int, game: Game, team: int) -> Button:
    pick = card.picks.get(game.id)
    grade = pick.grade(game) if pick and pick.team == team else None
    style = (
        Style.secondary
        if grade is None
        else Style.danger
        if grade is Grade.WRONG
        else Style.success
    )
    return Button(
        label=side_label(card, game, team, grade),
        style=style,
        disabled=game.id not in card.open,
        custom_id=f"pick:{card.week}:{page}:{game.id}:{team}",
    )


@on_press(r"slate:(\d+):(\d+):(\d)")
async def _open(interaction: Interaction, id: re.Match[str]) -> None:
    year, week, page = map(int, id.groups())
    latest = interaction.client.league.latest
    if latest and latest.season.year != year:
        await refuse(interaction, f"The {year} season is over. Use /pickem for this week's games.")
        return
    on_card = bool(interaction.message and interaction.message.flags.components_v2)
    await answer(
        interaction, lambda request: pick_card(request, week, page), private=True, edit=on_card
    )


@on_press(r"pick:(\d+):(\d):(\d+):(\d+)")
async def _pick(interaction: Interaction, id: re.Match[str]) -> None:
    week, page, game, team = map(int, id.groups())

    async def work(request: Request) -> discord.ui.LayoutView:
        league = request.league
        await pickem.save_pick(
            league.store,
            league.clock.zone,
            league.snapshot.season,
            request.player,
            Pick(game, team),
            request.arrived,
        )
        return await pick_card(request, week, page, tapped=game)

    await answer(interaction, work, private=True, edit=True)
