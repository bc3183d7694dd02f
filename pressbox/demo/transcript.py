"""A Discord message, printed in a terminal."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import discord
import typer

from pressbox.views.cards.card import FENCE, unmarked

_BESIDE = "\x00"  # joins a section's button to the text that follows
Component = Mapping[str, Any]


def walk(components: Iterable[Component]) -> Iterator[Component]:
    """Yield each component, and those nested in it."""
    for component in components:
        yield component
        yield from walk(component.get("components", ()))
        if "accessory" in component:
            yield component["accessory"]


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
            labels = (
                each.get("label") or f"{each.get('placeholder', '')} ▾"
                for each in component["components"]
            )
            blocks.append(" ".join(f"[{label}]" for label in labels))
        text = component.get("content", "").replace("\n-# ", " · ")
        blocks.append(text.removeprefix("-# "))
        if box := component.get("accessory", {}).get("emoji"):
            blocks.append(f"{box['name']}{_BESIDE}")
    lines = "\n".join(filter(None, blocks)).replace(f"{_BESIDE}\n", " ").split("\n")
    return "\n".join(unmarked(line) for line in lines if line != FENCE)


def print_message(message: discord.Message) -> None:
    for line in text_of(message).split("\n"):
        typer.echo(f"  │ {line}".rstrip())
