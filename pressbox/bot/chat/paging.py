"""The one paginator. A button's id holds its question, so it outlives a restart."""

import json
import re
from collections.abc import Awaitable, Callable
from typing import Concatenate, ParamSpec

import discord

from pressbox.bot.chat.answering import Outcome, Reply, answer
from pressbox.bot.chat.buttons import Button, on_press
from pressbox.bot.chat.embeds import stateless
from pressbox.bot.chat.request import Interaction, Request
from pressbox.views.cards.card import Card

P = ParamSpec("P")

_PAGERS: dict[str, Callable[..., Awaitable[Outcome]]] = {}


def paged(
    build: Callable[Concatenate[Request, int, P], Awaitable[Card]],
) -> Callable[Concatenate[Request, int, P], Awaitable[Outcome]]:
    """Add buttons to a card of several pages. Pass only short JSON values, by position."""

    async def with_buttons(
        request: Request, page: int, /, *args: P.args, **kwargs: P.kwargs
    ) -> Outcome:
        card = await build(request, page, *args, **kwargs)
        if card.pages == 1:
            return card
        page, view = min(page, card.pages - 1), discord.ui.View()
        question = json.dumps(args, separators=(",", ":"))
        turns = {"⏮": 0, "◀": page - 1, "▶": page + 1, "⏭": card.pages - 1}
        for slot, (label, to) in enumerate(turns.items()):
            if card.pages > 3 or label in "◀▶":
                id = f"page:{build.__name__}:{slot}:{max(0, to)}:{question}"
                closed = to == page or not 0 <= to < card.pages
                view.add_item(Button(label=label, custom_id=id, disabled=closed))
        return Reply(card, stateless(view), page)

    _PAGERS[build.__name__] = with_buttons
    return with_buttons


@on_press(r"page:(\w+):\d:(\d+):(\[.*\])")
async def _turn(interaction: Interaction, id: re.Match[str]) -> None:
    """Anyone but the asker gets a private copy, and does not turn the asker's page."""
    pager, page, args, message = _PAGERS[id[1]], int(id[2]), json.loads(id[3]), interaction.message
    asker = message and message.interaction_metadata and message.interaction_metadata.user
    own = bool(message and message.flags.ephemeral) or asker == interaction.user
    await answer(interaction, lambda request: pager(request, page, *args), private=True, edit=own)
