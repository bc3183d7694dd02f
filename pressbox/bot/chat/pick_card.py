"""The pick card: a private message with a pair of buttons for each game."""

import re
from typing import Any

import discord

from pressbox.bot.chat.answering import answer, refuse
from pressbox.bot.chat.buttons import Button, on_press
from pressbox.bot.chat.embeds import COLOR, stateless
from pressbox.bot.chat.request import Interaction, Request
from pressbox.engine.league import Game
from pressbox.engine.pickem.locks import locks_at
from pressbox.engine.pickem.picks import Pick
from pressbox.services import pickem
from pressbox.services.pickem import PickCard
from pressbox.views.cards import words
from pressbox.views.cards.card import Page, clipped
from pressbox.views.cards.pickem import LOCKS

GAMES_A_PAGE = 10  # three components each, of the 40 that a message can hold
ROW_LETTERS = 24  # for both names, so that a game stays on one line of a phone
Style = discord.ButtonStyle


def open_button(year: int, week: int) -> discord.ui.View:
    button = Button(
        label="Make your picks", style=Style.primary, custom_id=f"slate:{year}:{week}:0"
    )
    return stateless(discord.ui.View().add_item(button))


async def pick_card(
    request: Request, week: int | None = None, number: int = 0, tapped: int | None = None
) -> discord.ui.LayoutView:
    card, page = (
        await pickem.pick_card(request.league, request.player, week),
        Page(number, GAMES_A_PAGE),
    )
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
    heading, footing = (discord.ui.TextDisplay[Any](text) for text in _texts(request, card, tapped))
    container = discord.ui.Container(heading, *rows, footing, accent_color=COLOR)
    return stateless(discord.ui.LayoutView().add_item(container))


def _texts(request: Request, card: PickCard, tapped: int | None) -> tuple[str, str]:
    picked = sum(game.id in card.picks for game in card.games)
    left = [game for game in card.games if game.id in card.open and game.id not in card.picks]
    status = "All in. Tap again to change one." if card.open else "Every game is locked."
    if left:
        zone = request.league.clock.zone
        first = min(left, key=lambda game: locks_at(game, zone))
        status = f"Tap each winner.\nNext lock: {words.lock(first, zone)}"
    if tapped and all(game.id != tapped for game in card.games):
        status = f"The slate has changed, so that pick is off it.\n{status}"
    heading = f"**Week {card.week} · {picked} of {len(card.games)} picked**\n{status}"
    return heading, f"-# @ marks the home team. {LOCKS}."


def _side(card: PickCard, page: int, game: Game, team: int) -> Button:
    picked = game.id in card.picks and card.picks[game.id].team == team
    mark, style = ("✓ ", Style.success) if picked else ("", Style.secondary)
    if picked and game.decided and game.winner != team:
        mark, style = "✗ ", Style.danger
    at = "@ " * (team == game.home and not game.neutral)
    name, other = (card.season.teams[side].short for side in (team, game.opponent(team)))
    return Button(
        label=f"{mark}{at}{clipped(name, max(ROW_LETTERS // 2, ROW_LETTERS - len(other)))}",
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
