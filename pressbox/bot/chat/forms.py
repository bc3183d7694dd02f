"""Forms that, like buttons, hold their state in their ids."""

from collections.abc import Iterator
from typing import Any

import discord

from pressbox.bot.chat.components import stateless
from pressbox.bot.chat.request import Interaction

Field = discord.ui.TextInput[Any]


async def show_form(interaction: Interaction, title: str, id: str, *fields: Field) -> None:
    """Open a form. Its answers go to the `on_press` handler of its id."""
    form = discord.ui.Modal(title=title, custom_id=id)
    for field in fields:
        form.add_item(field)
    await interaction.response.send_modal(stateless(form))


def form_values(interaction: Interaction) -> dict[str, str]:
    """Return what was typed in a form, by each field's id."""
    return dict(_fields(interaction.data))


def _fields(component: Any) -> Iterator[tuple[str, str]]:
    if "value" in component:
        yield component["custom_id"], component["value"] or ""
    for child in filter(None, [*component.get("components", ()), component.get("component")]):
        yield from _fields(child)
