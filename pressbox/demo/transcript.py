"""A Discord message, printed in a terminal."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import discord
import typer

from pressbox.views.cards.card import FENCE, unmarked

Component = Mapping[str, Any]


def walk(components: Iterable[Component]) -> Iterator[Component]:
    """Yield each component, and those nested in it."""
    for component in components:
        yield component
        yield from walk(component.get("components", ()))


def buttons(components: Iterable[Component]) -> list[Component]:
    return [each for each in walk(components) if each["type"] == discord.ComponentType.button.value]


def text_of(message: discord.Message) -> str:
    """Return all that a member would read, without the Markdown."""
    blocks = [message.content]
    for embed in message.embeds:
        blocks += [embed.title or "", embed.description or ""]
        for field in embed.fields:
            if field.name != "\u200b":
                blocks.append(f"\n{field.name}")
            blocks.append(field.value or "")
        blocks += [f"[picture: {file.description}]" for file in message.attachments]
        if embed.footer.text:
            blocks.append(f"\n{embed.footer.text}")
    for component in walk([each.to_dict() for each in message.components]):
        if component["type"] == discord.ComponentType.action_row.value:
            blocks.append(" ".join(f"[{_label(each)}]" for each in component["components"]))
        text = component.get("content", "").replace("\n-# ", " · ")
        blocks.append(text.removeprefix("-# "))
    lines = "\n".join(filter(None, blocks)).split("\n")
    return "\n".join(unmarked(line) for line in lines if line != FENCE)


def _label(control: Component) -> str:
    if "label" not in control:
        return f"{control.get('placeholder', '')} ▾"
    return f"{control.get('emoji', {}).get('name', '')} {control['label']}".strip()


def print_message(message: discord.Message) -> None:
    for line in text_of(message).split("\n"):
        typer.echo(f"  │ {line}".rstrip())
