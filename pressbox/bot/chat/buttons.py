"""Buttons whose ids hold all their state, so that they work after a restart."""

import re
from collections.abc import Awaitable, Callable
from typing import Any, Self

import discord

from pressbox.bot.chat.request import Interaction

Button = discord.ui.Button[Any]
Handler = Callable[[Interaction, re.Match[str]], Awaitable[object]]

LASTING: list[type[discord.ui.DynamicItem[Button]]] = []


def on_press(template: str) -> Callable[[Handler], Handler]:
    """Handle every button whose id matches the pattern."""

    def register(handler: Handler) -> Handler:
        class Lasting(discord.ui.DynamicItem[Button], template=template):
            match: re.Match[str]

            @classmethod
            async def from_custom_id(cls, _: Any, item: Any, match: re.Match[str], /) -> Self:
                button = cls(item)
                button.match = match
                return button

            async def callback(self, interaction: Any) -> None:
                await handler(interaction, self.match)

        LASTING.append(Lasting)
        return handler

    return register
