"""Running a request and replying: in time, with a menu for an unclear name, or with the error."""

import asyncio
import functools
import logging
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from dataclasses import dataclass, replace
from typing import Any, Concatenate, ParamSpec, TypeGuard, TypeVar

import discord

from pressbox.bot.chat.components import controls
from pressbox.bot.chat.embeds import render
from pressbox.bot.chat.name_menu import name_menu
from pressbox.bot.chat.request import Interaction, Request
from pressbox.data.store.sql import StoreError
from pressbox.engine.conferences.lookup import by_name
from pressbox.engine.conferences.membership import Conference
from pressbox.engine.errors import PressboxError
from pressbox.engine.names.directory import AmbiguousTeam, UnknownTeam
from pressbox.services.league import SeasonOver
from pressbox.views.cards.card import Card, cut, plain
from pressbox.views.cards.conference import to_conference
from pressbox.views.cards.links import Screen
from pressbox.views.cards.offseason import WORTH_A_LOOK

log = logging.getLogger(__name__)

PATIENCE = 1.5  # seconds, of the 3 that Discord allows before an answer or a deferral
P = ParamSpec("P")
C = TypeVar("C")


@dataclass(frozen=True)
class Reply:
    card: Card
    view: discord.ui.View  # in place of the card's own controls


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
                interaction,
                lambda request: method(cog, request, *a, **k),
                private=private,
                options=k,
            )

        return callback

    return decorate


async def answer(
    interaction: Interaction,
    work: Work,
    *,
    private: bool = False,
    edit: bool = False,
    options: Mapping[str, object] | None = None,
) -> None:
    """Do the work of an interaction, and reply with its outcome.

    With `edit`, replace the message whose button was pressed. `options` are a command's, to run
    it again once an unclear name is settled.
    """
    request = Request(interaction)

    async def prepare() -> dict[str, Any]:
        return await _message(request, await work(request))

    task = asyncio.create_task(prepare())
    try:
        if not (await asyncio.wait([task], timeout=PATIENCE))[0]:
            await interaction.response.defer(ephemeral=private, thinking=not edit)
        message = await task
    except Exception as error:
        if conference := await _conference_named(request, error):
            text = f"{plain(conference.name)} is a conference, not a school."
            standings = Card("", links=[to_conference(conference, None, "See its standings")])
            await refuse(interaction, text, view=controls(standings))
        elif options and _has_choices(error):
            text, menu = await name_menu(interaction, error, options)
            await refuse(interaction, text, view=menu)
        elif isinstance(error, SeasonOver):
            await refuse(interaction, explain(error), view=controls(Card("", links=WORTH_A_LOOK)))
        else:
            await refuse(interaction, explain(error))
        return
    if edit or interaction.response.is_done():
        if "embed" in message:
            message = {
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


async def refuse(interaction: Interaction, text: str, **extras: Any) -> None:
    """Send a private refusal."""
    text = cut(text, 1900)
    if not interaction.response.is_done():
        await interaction.response.send_message(text, ephemeral=True, **extras)
        return
    if interaction.response.type is discord.InteractionResponseType.deferred_channel_message:
        # The first follow-up would take the place of a public "thinking" message.
        await interaction.edit_original_response(content="…")
        await interaction.delete_original_response()
    await interaction.followup.send(text, ephemeral=True, **extras)


async def _conference_named(request: Request, error: Exception) -> Conference | None:
    """Return the conference whose name was typed where a school's was wanted, if one was."""
    if not isinstance(error, UnknownTeam):
        return None
    found = await request.league.conferences.of(request.interaction.guild_id)
    return next(iter(by_name(error.typed, found.conferences)), None)


def _has_choices(error: Exception) -> TypeGuard[AmbiguousTeam | UnknownTeam]:
    return isinstance(error, AmbiguousTeam) or (
        isinstance(error, UnknownTeam) and bool(error.suggestions)
    )


async def _message(request: Request, outcome: Outcome) -> dict[str, Any]:
    if isinstance(outcome, discord.ui.LayoutView):
        return {"view": outcome}
    card = outcome.card if isinstance(outcome, Reply) else outcome
    if request.league.freshness.ended or not request.plays_pickem:
        card = replace(card, links=[x for x in card.links if x.screen is not Screen.PICK_CARD])
    rendered = await render(card, request.league.freshness)
    view = outcome.view if isinstance(outcome, Reply) else controls(card)
    return {"embed": rendered.embed, "files": rendered.files, "view": view}
