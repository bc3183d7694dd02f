"""The buttons and menus of /setup. Their ids are `setup:<part>:<number>`."""

import calendar
from collections.abc import Collection, Mapping
from itertools import islice
from typing import Any

import discord

from pressbox.bot.chat.components import MENU_OPTIONS, OPTION_LENGTH, Button, stateless
from pressbox.data.store.servers import Server
from pressbox.views.cards import words
from pressbox.views.cards.card import clipped

MOST_MENUS = 4  # the fifth row of a message is for Done
SPAN_LENGTH = 27
DAYS = dict(enumerate(calendar.day_name))
HOURS = {hour: words.hour(hour) for hour in range(24)}
Choices = Mapping[Any, str]  # each value with its label


def main_panel(server: Server, areas: Collection[str]) -> discord.ui.View:
    """Return the channel menu, a button for each kind of area, and the switches."""
    view = discord.ui.View()
    channels = discord.ui.ChannelSelect[Any](
        custom_id="setup:channel:0",
        placeholder="Post in another channel",
        channel_types=[discord.ChannelType.text, discord.ChannelType.news],
    )
    view.add_item(channels)
    for area in areas:
        view.add_item(Button(label=area.title(), custom_id=f"setup-open:{area}", row=1))
    view.add_item(Button(label="Day and hour", custom_id="setup-open:time", row=2))
    for part, name, on in (("pickem", "pick'em", server.pickem), ("posts", "posts", server.posts)):
        label = f"Turn {name} {'off' if on else 'on'}"
        view.add_item(Button(label=label, custom_id=f"setup:{part}:{int(not on)}", row=2))
    return stateless(view)


def time_panel(server: Server) -> discord.ui.View:
    """Return the menus for the day and the hour of the rankings."""
    day = _menu("setup:weekday:0", "Day", DAYS, [server.weekday])
    return _panel(day, _menu("setup:hour:0", "Hour", HOURS, [server.hour]))


def area_panel(area: str, choices: Choices, chosen: Collection[Any]) -> discord.ui.View:
    """Return menus in which any number of divisions, say, can be ticked."""
    menus = []
    for number in range(MOST_MENUS):
        if share := menu_share(choices, number):
            labels = list(share.values())
            menu = _menu(f"setup:{area}:{number}", _span(labels[0], labels[-1]), share, chosen)
            menu.min_values = 0
            menu.max_values = len(share)
            menus.append(menu)
    return _panel(*menus)


def _span(first: str, last: str) -> str:
    """Name a menu by its ends, or by how they begin if they are too long for a phone."""
    whole = f"{first} to {last}"
    return whole if len(whole) <= SPAN_LENGTH else f"{first[:5].strip()}… to {last[:5].strip()}…"


def menu_share(choices: Choices, number: int) -> Choices:
    """Return the choices that one of an area's menus holds."""
    return dict(islice(choices.items(), number * MENU_OPTIONS, (number + 1) * MENU_OPTIONS))


def _menu(
    id: str, prompt: str, choices: Choices, chosen: Collection[Any]
) -> discord.ui.Select[Any]:
    options = [
        discord.SelectOption(
            label=clipped(label, OPTION_LENGTH), value=str(value), default=value in chosen
        )
        for value, label in choices.items()
    ]
    return discord.ui.Select(custom_id=id, placeholder=clipped(prompt, 150), options=options)


def _panel(*menus: discord.ui.Select[Any]) -> discord.ui.View:
    view = discord.ui.View()
    for menu in menus:
        view.add_item(menu)
    done = Button(label="Done", style=discord.ButtonStyle.primary, custom_id="setup-open:main")
    return stateless(view.add_item(done))
