"""Routing a button, a menu or a form to its handler by its id, so that all outlive a restart.

An id is stored in Discord's messages, so its form never changes.
"""

import re
from collections.abc import Awaitable, Callable

from pressbox.bot.chat.answering import explain, refuse
from pressbox.bot.chat.name_menu import run_again
from pressbox.bot.chat.request import Interaction

UNKNOWN_CONTROL = "That button or menu is no longer in use. Run its command again."
Handler = Callable[[Interaction, re.Match[str]], Awaitable[object]]
_HANDLERS: dict[re.Pattern[str], Handler] = {}


def on_press(pattern: str) -> Callable[[Handler], Handler]:
    """Register a handler for every control whose id matches the pattern."""

    def register(handler: Handler) -> Handler:
        _HANDLERS[re.compile(pattern, re.DOTALL)] = handler
        return handler

    return register


async def handle_press(interaction: Interaction) -> None:
    """Run a control's handler, or say why it cannot be run."""
    custom_id = str(interaction.data.get("custom_id")) if interaction.data else ""
    for pattern, handler in _HANDLERS.items():
        if found := pattern.fullmatch(custom_id):
            try:
                await handler(interaction, found)
            except Exception as error:
                await refuse(interaction, explain(error))
            return
    await refuse(interaction, UNKNOWN_CONTROL)


@on_press(r"which:(\d+)")
async def _choose_school(interaction: Interaction, id: re.Match[str]) -> None:
    if not await run_again(interaction, int(id[1])):
        await refuse(interaction, UNKNOWN_CONTROL)
