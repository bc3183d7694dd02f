"""Routing a press to its handler by the button's id, so that buttons work after a restart.

An id is stored in Discord's messages, so its form never changes.
"""

import re
from collections.abc import Awaitable, Callable

from pressbox.bot.chat.answering import refuse
from pressbox.bot.chat.components import TemporaryView
from pressbox.bot.chat.request import Interaction

UNKNOWN_CONTROL = "That button or menu is no longer in use. Run its command again."
Handler = Callable[[Interaction, re.Match[str]], Awaitable[object]]

_HANDLERS: dict[re.Pattern[str], Handler] = {}


def on_press(pattern: str) -> Callable[[Handler], Handler]:
    """Register a handler for every button whose id matches the pattern."""

    def register(handler: Handler) -> Handler:
        _HANDLERS[re.compile(pattern)] = handler
        return handler

    return register


async def handle_press(interaction: Interaction) -> None:
    """Run a control's handler, or say that it has none."""
    custom_id = str(interaction.data.get("custom_id")) if interaction.data else ""
    for pattern, handler in _HANDLERS.items():
        if found := pattern.fullmatch(custom_id):
            await handler(interaction, found)
            return
    if not TemporaryView.handles(custom_id):
        await refuse(interaction, UNKNOWN_CONTROL)
