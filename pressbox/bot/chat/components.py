"""Buttons and menus. Each holds all its state in its id, so it works after any restart."""

import json
from itertools import islice
from typing import Any, TypeVar

import discord

from pressbox.views.cards.card import Card, clipped
from pressbox.views.cards.links import Link, Menu, Tone

Button = discord.ui.Button[Any]
V = TypeVar("V", bound=discord.ui.View | discord.ui.LayoutView | discord.ui.Modal)
MENU_OPTIONS = 25
OPTION_LENGTH = 100
LABEL_LENGTH = 80
_STYLES = {
    Tone.PLAIN: discord.ButtonStyle.secondary,
    Tone.MAIN: discord.ButtonStyle.primary,
    Tone.DANGER: discord.ButtonStyle.danger,
}


def stateless(view: V) -> V:
    """Stop discord.py from keeping controls that carry their state in their ids."""
    view.stop()
    return view


def controls(card: Card) -> discord.ui.View:
    """Return a card's page buttons, its menu and its links, in that order."""
    view = discord.ui.View()
    if card.source and card.pages > 1:
        for button in _page_buttons(card.source, card.page, card.pages):
            view.add_item(button)
    if card.menu and card.menu.links:
        view.add_item(_menu(card.menu))
    first_row = len({type(item) for item in view.children})
    for slot, link in enumerate(card.links):
        button = link_button(link, slot)
        button.row = first_row + slot // 5
        view.add_item(button)
    return stateless(view)


def link_button(link: Link, slot: int = 0) -> Button:
    """Return a link as a button. `slot` keeps two links to one screen apart."""
    return Button(
        label=clipped(link.label, LABEL_LENGTH),
        style=_STYLES[link.tone],
        custom_id=f"go:{slot}:{link.screen}:{_question(link)}",
    )


def chosen_values(interaction: discord.Interaction[Any]) -> list[str]:
    """Return what was chosen in a menu."""
    data: Any = interaction.data
    return list(data.get("values", ()))


def _question(link: Link) -> str:
    return json.dumps(link.args, separators=(",", ":"), ensure_ascii=False)


def _menu(menu: Menu) -> discord.ui.Select[Any]:
    labels = {f"{link.screen}:{_question(link)}": link.label for link in menu.links}
    options = [
        discord.SelectOption(label=clipped(label, OPTION_LENGTH), value=value)
        for value, label in islice(labels.items(), MENU_OPTIONS)
    ]
    return discord.ui.Select(placeholder=menu.prompt, options=options, custom_id="go")


def _page_buttons(source: Link, page: int, pages: int) -> list[Button]:
    turns = {"⏮": 0, "◀": page - 1, "▶": page + 1, "⏭": pages - 1}
    return [
        Button(
            label=label,
            custom_id=f"page:{source.screen}:{slot}:{max(0, to)}:{_question(source)}",
            disabled=to == page or not 0 <= to < pages,
        )
        for slot, (label, to) in enumerate(turns.items())
        if pages > 3 or label in "◀▶"
    ]
