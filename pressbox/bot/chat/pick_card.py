"""The pick card: a week's slate as a ballot, and its tiebreaker."""

import re
from collections.abc import Mapping

import discord

from pressbox.bot.chat.answering import answer
from pressbox.bot.chat.ballots import Side, ballot, turn_buttons
from pressbox.bot.chat.buttons import on_press
from pressbox.bot.chat.components import Button, link_button
from pressbox.bot.chat.forms import Field, form_values, show_form
from pressbox.bot.chat.request import Interaction, Request
from pressbox.bot.chat.screens import screen
from pressbox.engine.errors import BadInput
from pressbox.engine.league import Game
from pressbox.engine.picks import Pick
from pressbox.services import pickem
from pressbox.services.pickem import PickCard, Tiebreaker
from pressbox.services.slates import game_name
from pressbox.views.cards import links
from pressbox.views.cards.card import Page, clipped
from pressbox.views.cards.links import Screen
from pressbox.views.cards.pick_card import game_heading, heading, side_label

GAMES_A_PAGE = 5
Style = discord.ButtonStyle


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
    shown = tuple(page.of(card.games))

    async def write() -> list[tuple[str, dict[int, str]]]:
        """Write each game's caption and its teams' labels, which are the same for every member."""
        return [
            (game_heading(card, g, zone), {t: side_label(card, g, t) for t in (g.away, g.home)})
            for g in shown
        ]

    written = await request.league.answers.get(("ballot", card.rated.key, shown, card.open), write)
    games = (
        (caption, _sides(card, page.number, game, labels))
        for game, (caption, labels) in zip(shown, written, strict=True)
    )
    foot = turn_buttons(f"slate:{card.rated.year}:{card.week}", page.number, pages)
    if decider:
        foot.append(_guess_button(card, page.number, decider))
    if is_last:
        foot.append(link_button(links.LEADERBOARD))
    return ballot(heading(card, page, decider), games, foot)


def _sides(card: PickCard, page: int, game: Game, labels: Mapping[int, str]) -> list[Side]:
    pick = card.picks.get(game.id)
    return [
        Side(
            label,
            f"pick:{card.week}:{page}:{game.id}:{team}",
            pick.grade(game) if pick and pick.team == team else None,
            is_open=game.id in card.open,
        )
        for team, label in labels.items()
    ]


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
