"""Running a request and replying: in time, with a menu for an unclear name, or with the error."""

import asyncio
import functools
import logging
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord

from pressbox.bot.chat.components import TemporaryView
from pressbox.bot.chat.embeds import render
from pressbox.bot.chat.request import Interaction, Request
from pressbox.data.store.sql import StoreError
from pressbox.engine.errors import PressboxError
from pressbox.engine.league import Team
from pressbox.engine.names.directory import AmbiguousTeam, UnknownTeam
from pressbox.views.cards import words
from pressbox.views.cards.card import Card, clipped, cut, plain

log = logging.getLogger(__name__)

PATIENCE = 1.5  # seconds, of the 3 that Discord allows before an answer or a deferral
MENU_SECONDS = 600
MENU_OPTIONS = 25
P = ParamSpec("P")
C = TypeVar("C")


@dataclass(frozen=True)
class Reply:
    card: Card
    view: discord.ui.View
    page: int = 0


Outcome = Card | Reply | discord.ui.LayoutView
Work = Callable[[Request], Awaitable[Outcome]]


def answers(
    private: bool = False,
) -> Callable[
    [Callable[Concatenate[C, Request, P], Awaitable[Outcome]]],
    Callable[Concatenate[C, Interaction, P], Coroutine[Any, Any, None]],
]:
    """Turn a method that takes a `Request` and returns a card into a command's callback."""

    def decorate(
        method: Callable[Concatenate[C, Request, P], Awaitable[Outcome]],
    ) -> Callable[Concatenate[C, Interaction, P], Coroutine[Any, Any, None]]:
        @functools.wraps(method)
        async def callback(cog: C, interaction: Interaction, /, *a: P.args, **k: P.kwargs) -> None:
            await answer(
                interaction, lambda request: method(cog, request, *a, **k), private=private
            )

        return callback

    return decorate


async def answer(
    interaction: Interaction,
    work: Work,
    *,
    private: bool = False,
    edit: bool = False,
    chosen: Sequence[Team] = (),
) -> None:
    """Do the work of an interaction, and reply with its outcome.

    With `edit`, replace the message whose button was pressed.
    """
    request = Request(interaction, chosen)

    async def prepare() -> dict[str, Any]:
        return await _message(request, await work(request))

    task = asyncio.create_task(prepare())
    try:
        if not (await asyncio.wait([task], timeout=PATIENCE))[0]:
            await interaction.response.defer(ephemeral=private, thinking=not edit)
        message = await task
    except (AmbiguousTeam, UnknownTeam) as error:
        await _offer_menu(interaction, error, work, private, chosen)
        return
    except Exception as error:
        await refuse(interaction, explain(error))
        return
    if edit or interaction.response.is_done():
        if "embed" in message:
            message = {
                "view": None,
                "content": None,
                "attachments": message.pop("files"),
                **message,
            }
        response = interaction.response
        await (interaction.edit_original_response if response.is_done() else response.edit_message)(
            **message
        )
    else:
        await interaction.response.send_message(**message, ephemeral=private)


def explain(error: BaseException) -> str:
    """Return what to tell a member about an error, and log one that the owner must see."""
    if isinstance(error, StoreError):
        log.error("%s", error)
        return (
            "My database is not available just now, so nothing was changed. Tell the bot's owner."
        )
    if isinstance(error, PressboxError):
        return plain(str(error))
    log.error("A command failed", exc_info=error)
    return "Something went wrong on my side, and it is in the owner's log. Please try again."


async def refuse(
    interaction: Interaction, text: str, **extras: Any
) -> Callable[[], Awaitable[None]]:
    """Send a private refusal, and return a function that takes it down."""
    text = cut(text, 1900)
    if not interaction.response.is_done():
        await interaction.response.send_message(text, ephemeral=True, **extras)
        return interaction.delete_original_response
    if interaction.response.type is discord.InteractionResponseType.deferred_channel_message:
        # The first follow-up would take the place of a public "thinking" message.
        await interaction.edit_original_response(content="…")
        await interaction.delete_original_response()
    sent = await interaction.followup.send(text, ephemeral=True, wait=True, **extras)
    return sent.delete


async def _message(request: Request, outcome: Outcome) -> dict[str, Any]:
    if isinstance(outcome, discord.ui.LayoutView):
        return {"view": outcome}
    card, page = (outcome.card, outcome.page) if isinstance(outcome, Reply) else (outcome, 0)
    rendered = await render(card, request.league.freshness, page)
    view = {"view": outcome.view} if isinstance(outcome, Reply) else {}
    return {"embed": rendered.embed, "files": rendered.files, **view}


async def _offer_menu(
    interaction: Interaction,
    error: AmbiguousTeam | UnknownTeam,
    work: Work,
    private: bool,
    chosen: Sequence[Team],
) -> None:
    typed = plain(clipped(error.typed, 100))
    if isinstance(error, AmbiguousTeam):
        teams = error.candidates
        text = f"Which “{typed}” do you mean?"
        if len(teams) > MENU_OPTIONS:
            text += " Add the town if it is not listed."
    elif error.suggestions:
        teams = error.suggestions
        text = f"No team matches “{typed}”. Is it one of these?"
    else:
        await refuse(interaction, explain(error))
        return
    options = [
        discord.SelectOption(
            label=clipped(team.label, 100), value=str(row), description=_about(team)
        )
        for row, team in enumerate(teams[:MENU_OPTIONS])
    ]
    menu = discord.ui.Select[discord.ui.View](placeholder="Choose a school", options=options)

    async def on_choice(choice: Interaction) -> None:
        so_far = [*chosen, teams[int(menu.values[0])]]
        view.stop()
        await answer(choice, work, private=private, chosen=so_far)
        with suppress(discord.NotFound):  # the member may have dismissed it
            await take_down()

    menu.callback = on_choice  # type: ignore[method-assign, assignment]
    view = TemporaryView(MENU_SECONDS).add_item(menu)
    take_down = await refuse(interaction, text, view=view)


def _about(team: Team) -> str | None:
    parts = [team.mascot, team.division and words.division(team.division)]
    return clipped(" · ".join(str(part) for part in parts if part), 100) or None
