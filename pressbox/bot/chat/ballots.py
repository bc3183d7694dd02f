"""A private card of games to pick, with a button on a line of its own for each team."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import discord

from pressbox.bot.chat.components import LABEL_LENGTH, Button, stateless
from pressbox.bot.chat.embeds import COLOR
from pressbox.engine.picks import Grade
from pressbox.views.cards.card import clipped
from pressbox.views.cards.pick_card import box

Style = discord.ButtonStyle
Component = dict[str, Any]


class Side(NamedTuple):
    """A team's button."""

    label: str
    id: str
    grade: Grade | None  # of the member's pick, if it is of this team
    is_open: bool


class _Ballot(discord.ui.Container[Any]):
    """Takes its games ready to send. Building them for each tap would be most of a pick's work."""

    def __init__(self, heading: str, games: Sequence[Component], foot: Sequence[Button]) -> None:
        super().__init__(
            discord.ui.TextDisplay(heading),
            discord.ui.Separator(),
            discord.ui.ActionRow(*foot),
            accent_color=COLOR,
        )
        self._games = games

    def to_components(self) -> list[Component]:
        heading, *foot = super().to_components()
        return [heading, *self._games, *foot]


def ballot(
    heading: str, games: Iterable[tuple[str, Sequence[Side]]], foot: Sequence[Button]
) -> discord.ui.LayoutView:
    """Lay out up to five games, each a caption and two teams, of the 40 components allowed."""
    shown = [each for caption, sides in games for each in _game(caption, *sides)]
    return stateless(discord.ui.LayoutView().add_item(_Ballot(heading, shown, foot)))


@lru_cache(maxsize=512)  # an open game has three looks, whoever is picking
def _game(caption: str, *sides: Side) -> list[Component]:
    """Return a game's components as Discord takes them."""
    items: list[discord.ui.Item[Any]] = [discord.ui.Separator(), discord.ui.TextDisplay(caption)]
    items += (discord.ui.ActionRow(_team_button(side)) for side in sides)
    return [item.to_component_dict() for item in items]


def _team_button(side: Side) -> Button:
    style = Style.danger if side.grade is Grade.WRONG else Style.success
    return Button(
        label=clipped(side.label, LABEL_LENGTH),
        emoji=box(side.grade),
        style=Style.secondary if side.grade is None else style,
        disabled=not side.is_open,
        custom_id=side.id,
    )


def turn_buttons(id: str, page: int, pages: int) -> list[Button]:
    """Return Back and Next, where there is such a page. The page's number is added to `id`."""
    back = Button(label="◀ Back", custom_id=f"{id}:{page - 1}")
    onward = Button(label="Next ▶", style=Style.primary, custom_id=f"{id}:{page + 1}")
    return [button for button, shown in ((back, page > 0), (onward, page < pages - 1)) if shown]
