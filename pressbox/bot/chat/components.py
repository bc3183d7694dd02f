"""The two kinds of controls: those whose ids hold all their state, and those held in memory."""

from typing import Any, ClassVar, TypeVar
from weakref import WeakSet

import discord

Button = discord.ui.Button[Any]
V = TypeVar("V", discord.ui.View, discord.ui.LayoutView)


class TemporaryView(discord.ui.View):
    """Controls that work until they time out or the bot restarts."""

    _live: ClassVar[WeakSet["TemporaryView"]] = WeakSet()

    def __init__(self, timeout: float) -> None:
        super().__init__(timeout=timeout)
        self._live.add(self)

    async def on_timeout(self) -> None:
        self._live.discard(self)

    @classmethod
    def handles(cls, custom_id: str) -> bool:
        """Say whether a control belongs to a view that is still live."""
        items = (item for view in cls._live for item in view.children)
        return any(getattr(item, "custom_id", None) == custom_id for item in items)


def stateless(view: V) -> V:
    """Stop discord.py from keeping a view whose buttons carry their state in their ids."""
    view.stop()
    return view


def open_button(year: int, week: int) -> discord.ui.View:
    """Make the button that opens a member's pick card."""
    style = discord.ButtonStyle.primary
    button = Button(label="Make your picks", style=style, custom_id=f"slate:{year}:{week}:0")
    return stateless(discord.ui.View().add_item(button))
