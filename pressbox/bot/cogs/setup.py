"""/setup, for admins"""

import calendar
import re
from dataclasses import replace
from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from pressbox.bot.chat.answering import answers
from pressbox.bot.chat.options import for_admins
from pressbox.bot.chat.post_sender import missing_permissions
from pressbox.bot.chat.request import Request
from pressbox.data.store.servers import Server
from pressbox.engine.answers.rankings import check_scope
from pressbox.engine.errors import BadInput
from pressbox.engine.interests import Interests
from pressbox.engine.playoffs.formats import DIVISIONS, REGIONS
from pressbox.views.cards import words
from pressbox.views.cards.card import Card

MOST_SCOPES = 10
Numbers = app_commands.Range[str, 1, 100]
_DAYS = [app_commands.Choice(name=name, value=day) for day, name in enumerate(calendar.day_name)]
_HOURS = [app_commands.Choice(name=words.hour(hour), value=hour) for hour in range(24)]
_NUMERALS = {numeral.lower(): number for number, numeral in words.ROMAN.items()}


def numbers(text: str, kind: str) -> frozenset[int]:
    """Read numbers from text such as "3, 4", "III and IV", "D3", "13-16" or "all"."""
    cleaned = re.sub(r"divisions?|regions?|\bdiv\b|\band\b|\b[dr]-?(?=[\div])", " ", text.lower())
    found: set[int] = set()
    for part in re.findall(r"[^\s,;&/.]+", re.sub(r"\s*(?:[-–]|\bto\b)\s*", "-", cleaned)):
        ends = [int(end) if end.isdecimal() else _NUMERALS.get(end, 0) for end in part.split("-")]
        if part not in ("all", "none", "any", "state"):
            if not all(0 < end < 100 for end in ends) or len(ends) > 2:
                raise BadInput(f"“{part}” is not a {kind}. Give numbers such as 3, 4, or “all”.")
            found |= set(range(min(ends), max(ends) + 1))
    return frozenset(found)


class SetupCommands(commands.Cog):
    @app_commands.command()
    @for_admins
    @app_commands.choices(day=_DAYS, hour=_HOURS)
    @answers(private=True)
    async def setup(
        self,
        request: Request,
        channel: discord.TextChannel | None = None,
        divisions: Numbers | None = None,
        regions: Numbers | None = None,
        day: int | None = None,
        hour: int | None = None,
        pickem: Literal["on", "off"] | None = None,
        posts: Literal["on", "off"] = "on",
    ) -> Card:
        """Choose where and when I post. Options left out stay as they are

        Args:
            channel: Where I post. At first, this channel
            divisions: Divisions of interest, such as 3, 4, or all
            regions: Regions of interest, such as 13, 17, or all
            day: The day of the weekly rankings. At first, Sunday
            hour: Their hour. At first, 12 pm
            pickem: The weekly pick'em. At first, on
            posts: Off stops every post and clears these settings. Picks are kept
        """
        id = request.admin_server()
        league = request.league
        if posts == "off":
            await league.audiences.stop_posts(id)
            return Card(
                "Posts are off", ["Commands still work. /setup starts them again."], dated=False
            )
        old = league.audiences.servers.get(id) or Server(id, request.interaction.channel_id or 0)
        server = replace(
            old,
            channel=channel.id if channel else old.channel,
            divisions=numbers(divisions, "division") if divisions else old.divisions,
            regions=numbers(regions, "region") if regions else old.regions,
            weekday=old.weekday if day is None else day,
            hour=old.hour if hour is None else hour,
            pickem=pickem == "on" if pickem else old.pickem,
        )
        _check(request, server)
        await league.audiences.set_up(server)
        await request.interests_changed()
        return _summary(request, server)


def _check(request: Request, server: Server) -> None:
    if len(server.divisions) + len(server.regions) > MOST_SCOPES:
        raise BadInput(f"Choose at most {MOST_SCOPES} divisions and regions, or “all”.")
    if request.league.latest:
        check_scope(
            request.league.latest.rated.participants, Interests(server.divisions, server.regions)
        )
    elif max(server.divisions, default=1) > DIVISIONS or max(server.regions, default=1) > REGIONS:
        raise BadInput(f"Ohio has {DIVISIONS} divisions and {REGIONS} regions.")
    channel = request.interaction.guild and request.interaction.guild.get_channel(server.channel)
    if not isinstance(channel, discord.TextChannel):
        raise BadInput("I need a text channel to post in. Choose one with the channel option.")
    if missing := missing_permissions(channel):
        raise BadInput(
            f"In #{channel.name} I am missing {', '.join(missing)}. Allow that in the channel's"
            " permissions, then run /setup again. Nothing was changed."
        )


def _summary(request: Request, server: Server) -> Card:
    when = f"{calendar.day_name[server.weekday]}s at {words.hour(server.hour)}"
    zone = request.league.clock.zone.key.rpartition("/")[2].replace("_", " ")
    lead = [
        f"**Channel** <#{server.channel}>",
        f"**Covering** {words.scope(Interests(server.divisions, server.regions))}",
        f"**Rankings** {when}, {zone} time",
        f"**Pick'em** {'a new slate each week' if server.pickem else 'off'}",
        "",
        "Anything due this week arrives in a minute. Next, /follow your school for this server."
        if request.league.latest
        else "The scores are still loading. Posts begin once they are in.",
    ]
    return Card("Pressbox is set up", lead, dated=False)
