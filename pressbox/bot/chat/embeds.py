"""A card as a Discord message, inside Discord's limits."""

import asyncio
import io
import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import discord

from pressbox.services.league import Freshness
from pressbox.views.cards import words
from pressbox.views.cards.card import Card, cut
from pressbox.views.cards.pictures import signed
from pressbox.views.charts.draw import draw, warm

COLOR = 0x2F81F7
TITLE_LIMIT = 256
DESCRIPTION_LIMIT = 4096
FIELD_LIMIT = 1024
MOST_FIELDS = 25
TOTAL_LIMIT = 6000
PICTURE = "pressbox.png"

_chart_thread = ThreadPoolExecutor(1, "charts")  # pictures share their fonts


@dataclass(frozen=True)
class Rendered:
    embed: discord.Embed
    files: list[discord.File]


async def render(card: Card, freshness: Freshness) -> Rendered:
    """Turn a card into an embed within Discord's limits, with its picture as a file."""
    small_print = [f"Page {card.page + 1} of {card.pages}"] if card.pages > 1 else []
    if card.note:
        small_print.append(card.note)
    if card.dated:
        small_print.append(words.freshness(freshness))
    embed = discord.Embed(title=cut(card.title, TITLE_LIMIT), color=card.color or COLOR)
    if small_print:
        embed.set_footer(text=" · ".join(small_print))
    embed.description = _fit(_unquoted(card.lead), DESCRIPTION_LIMIT) or None
    for section in card.sections:
        title = cut(section.title, TITLE_LIMIT)
        lines = _unquoted(section.lines)
        # A long section runs on into further fields while there is room.
        while (
            lines
            and len(embed.fields) < MOST_FIELDS
            and (space := TOTAL_LIMIT - len(embed) - len(title)) > 99
        ):
            last = space <= FIELD_LIMIT + 99 or len(embed.fields) == MOST_FIELDS - 1
            shown = len(lines) if last else max(1, _how_many(lines, FIELD_LIMIT))
            embed.add_field(
                name=title, value=_fit(lines[:shown], min(space, FIELD_LIMIT)), inline=False
            )
            title = "\u200b"
            lines = lines[shown:]
    if card.plot is None:
        files = [discord.File(io.BytesIO(card.file.content), card.file.name)] if card.file else []
        return Rendered(embed, files)
    plot = signed(card.plot, freshness)
    png = await asyncio.get_running_loop().run_in_executor(_chart_thread, draw, plot)
    # Inside the embed, a phone would show it a fifth narrower and no more than 280 px tall.
    return Rendered(embed, [discord.File(io.BytesIO(png), PICTURE, description=plot.alt)])


async def warm_charts() -> None:
    """Load the fonts in their thread, so that the first chart is quick."""
    await asyncio.get_running_loop().run_in_executor(_chart_thread, warm)


def _unquoted(lines: Sequence[str]) -> list[str]:
    """Stop a line that begins with ">99%" from being shown as a quotation."""
    return [re.sub(r"(?m)^>", r"\\>", line) for line in lines]


def _how_many(lines: Sequence[str], limit: int) -> int:
    length = -1
    for count, line in enumerate(lines):
        length += len(line) + 1
        if length > limit:
            return count
    return len(lines)


def _fit(lines: Sequence[str], limit: int) -> str:
    if _how_many(lines, limit) == len(lines):
        return "\n".join(lines).strip()
    shown = _how_many(lines, limit - 24)
    return "\n".join([*lines[:shown], f"…and {len(lines) - shown} more"])
