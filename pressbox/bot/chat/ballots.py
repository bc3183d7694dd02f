"""A private card of games to pick, with a button on a line of its own for each team."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

import discord

from pressbox.bot.chat.components import LABEL_LENGTH, Button, stateless
from pressbox.bot.chat.embeds import COLOR
from pressbox.engine.picks import Grade
from pressbox.views.cards.card import clipped
from pressbox.views.cards.pick_card import box

Style = discord.ButtonStyle
_BOXES = {grade: discord.PartialEmoji.from_str(box(grade)) for grade in (None, *Grade)}


def ballot(
    heading: str, games: Iterable[tuple[str, Sequence[Button]]], foot: Sequence[Button]
) -> discord.ui.LayoutView:
    """Lay out up to five games, each a caption and two teams, of the 40 components allowed."""
    items: list[discord.ui.Item[Any]] = [discord.ui.TextDisplay(heading)]
    for caption, sides in games:
        items += [discord.ui.Separator(), discord.ui.TextDisplay(caption)]
        items += map(discord.ui.ActionRow, sides)
    items += [discord.ui.Separator(), discord.ui.ActionRow(*foot)]
    container = discord.ui.Container(*items, accent_color=COLOR)
    return stateless(discord.ui.LayoutView().add_item(container))


def team_button(label: str, id: str, grade: Grade | None, is_open: bool) -> Button:
    """Return a team's button. `grade` is that of the member's pick, if it is of this team."""
    style = Style.danger if grade is Grade.WRONG else Style.success
    return discord.ui.Button(
        label=_fitted(label),
        emoji=_BOXES[grade],
        style=Style.secondary if grade is None else style,
        disabled=not is_open,
        custom_id=id,
    )


@lru_cache(maxsize=1024)
def _fitted(label: str) -> str:
    """Return a label cut to fit. A rush of picks asks for the same few over and over."""
    return clipped(label, LABEL_LENGTH)


def turn_buttons(id: str, page: int, pages: int) -> list[Button]:
    """Return Back and Next, where there is such a page. The page's number is added to `id`."""
    back = Button(label="◀ Back", custom_id=f"{id}:{page - 1}")
    onward = Button(label="Next ▶", style=Style.primary, custom_id=f"{id}:{page + 1}")
    return [button for button, shown in ((back, page > 0), (onward, page < pages - 1)) if shown]
