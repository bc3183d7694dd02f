"""The one paginator. A button's id holds its question, so it outlives a restart."""

import json
import re
from collections.abc import Awaitable, Callable
from typing import Concatenate, ParamSpec

import discord

from pressbox.bot.chat.answering import Outcome, Reply, answer, refuse
from pressbox.bot.chat.buttons import UNKNOWN_CONTROL, on_press
from pressbox.bot.chat.components import Button, stateless
from pressbox.bot.chat.request import Interaction, Request
from pressbox.views.cards.card import Card

P = ParamSpec("P")
Builder = Callable[Concatenate[Request, int, P], Awaitable[Card]]
Pager = Callable[Concatenate[Request, int, P], Awaitable[Outcome]]

_PAGERS: dict[str, Callable[..., Awaitable[Outcome]]] = {}


def paged(name: str) -> Callable[[Builder[P]], Pager[P]]:
    """Add buttons to a card of several pages. Pass only short JSON values, by position.

    `name` goes into the buttons' ids. Change it only when the arguments change their meaning.
    """

    def decorate(build: Builder[P]) -> Pager[P]:
        async def pager(request: Request, page: int, /, *args: P.args, **kw: P.kwargs) -> Outcome:
            card = await build(request, page, *args, **kw)
            if card.pages == 1:
                return card
            page = min(page, card.pages - 1)
            question = json.dumps(args, separators=(",", ":"))
            return Reply(card, _page_buttons(name, question, page, card.pages), page)

        _PAGERS[name] = pager
        return pager

    return decorate


def _page_buttons(name: str, question: str, page: int, pages: int) -> discord.ui.View:
    view = discord.ui.View()
    turns = {"⏮": 0, "◀": page - 1, "▶": page + 1, "⏭": pages - 1}
    for slot, (label, to) in enumerate(turns.items()):
        if pages > 3 or label in "◀▶":
            id = f"page:{name}:{slot}:{max(0, to)}:{question}"
            closed = to == page or not 0 <= to < pages
            view.add_item(Button(label=label, custom_id=id, disabled=closed))
    return stateless(view)


@on_press(r"page:([\w-]+):\d:(\d+):(\[.*\])")
async def _turn(interaction: Interaction, id: re.Match[str]) -> None:
    """Turn the page. Anyone but the asker gets a private copy, and leaves the asker's alone."""
    pager = _PAGERS.get(id[1])
    if pager is None:
        await refuse(interaction, UNKNOWN_CONTROL)
        return
    page = int(id[2])
    args = json.loads(id[3])
    message = interaction.message
    asker = message and message.interaction_metadata and message.interaction_metadata.user
    own = bool(message and message.flags.ephemeral) or asker == interaction.user
    await answer(interaction, lambda request: pager(request, page, *args), private=True, edit=own)
