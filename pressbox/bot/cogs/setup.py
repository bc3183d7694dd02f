"""/setup, for admins"""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, Literal

import discord
from discord import app_commands
from discord.ext import commands

from pressbox.bot.chat.answering import Reply, answer, answers
from pressbox.bot.chat.buttons import on_press
from pressbox.bot.chat.components import chosen_values
from pressbox.bot.chat.options import for_admins
from pressbox.bot.chat.post_sender import missing_permissions
from pressbox.bot.chat.request import Interaction, Request
from pressbox.bot.chat.setup_menus import (
    DAYS,
    HOURS,
    Choices,
    area_panel,
    main_panel,
    menu_share,
    time_panel,
)
from pressbox.data.store.servers import Server
from pressbox.engine.answers.rankings import check_scope
from pressbox.engine.conferences.counties import UnknownCounty, county_sizes
from pressbox.engine.errors import BadInput
from pressbox.engine.interests import Interests
from pressbox.engine.playoffs.formats import DIVISIONS, REGIONS
from pressbox.views.cards import words
from pressbox.views.cards.setup import setup_card

MOST_SCOPES = 10
NONE = "all", "none", "any", "state"
Names = app_commands.Range[str, 1, 400]
Numbers = app_commands.Range[str, 1, 100]
_DAYS = [app_commands.Choice(name=name, value=day) for day, name in DAYS.items()]
_HOURS = [app_commands.Choice(name=name, value=hour) for hour, name in HOURS.items()]
_NUMERALS = {numeral.lower(): number for number, numeral in words.ROMAN.items()}


def numbers(text: str, kind: str) -> frozenset[int]:
    """Read numbers from text such as "3, 4", "III and IV", "D3", "13-16" or "all"."""
    cleaned = re.sub(r"divisions?|regions?|\bdiv\b|\band\b|\b[dr]-?(?=[\div])", " ", text.lower())
    found: set[int] = set()
    for part in re.findall(r"[^\s,;&/.]+", re.sub(r"\s*(?:[-–]|\bto\b)\s*", "-", cleaned)):
        ends = [int(end) if end.isdecimal() else _NUMERALS.get(end, 0) for end in part.split("-")]
        if part not in NONE:
            if not all(0 < end < 100 for end in ends) or len(ends) > 2:
                raise BadInput(f"“{part}” is not a {kind}. Give numbers such as 3, 4, or “all”.")
            found |= set(range(min(ends), max(ends) + 1))
    return frozenset(found)


def _names(text: str, separators: str) -> list[str]:
    names = (name.strip() for name in re.split(separators, text, flags=re.IGNORECASE))
    return [name for name in names if name and name.lower() not in NONE][: MOST_SCOPES + 1]


async def _counties(request: Request, text: str) -> frozenset[str]:
    """Read counties from a list, which may have only spaces between them."""
    county = request.league.conferences.county
    found = set()
    for name in _names(text, r"[,;&/+]|\band\b|\bcount(?:y|ies)\b"):
        try:
            found.add(await county(name))
        except UnknownCounty:
            if " " not in name:
                raise
            found |= {await county(word) for word in name.split()}
    return frozenset(found)


async def _conferences(request: Request, text: str) -> frozenset[str]:
    resolve = request.league.conferences.resolve
    names = _names(text, r"[,;]|\band\b")
    return frozenset([(await resolve(name, request.server)).key for name in names])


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
        counties: Names | None = None,
        conferences: Names | None = None,
        day: int | None = None,
        hour: int | None = None,
        pickem: Literal["on", "off"] | None = None,
        posts: Literal["on", "off"] | None = None,
    ) -> Reply:
        """Choose where and when I post, by menus or with options. Those left out stay

        Args:
            channel: Where I post. At first, this channel
            divisions: Divisions of interest, such as 3, 4, or all
            regions: Regions of interest, such as 13, 17, or all
            counties: Counties of interest, such as Mahoning, Trumbull, or none
            conferences: Conferences of interest, such as MAC, Federal League, or none
            day: The day of the weekly rankings. At first, Sunday
            hour: Their hour. At first, 12 pm
            pickem: The weekly pick'em. At first, on
            posts: Off stops every post in the channel. The settings are kept
        """
        old = _settings(request)
        server = replace(
            old,
            channel=channel.id if channel else old.channel,
            divisions=numbers(divisions, "division") if divisions else old.divisions,
            regions=numbers(regions, "region") if regions else old.regions,
            counties=await _counties(request, counties) if counties else old.counties,
            conferences=await _conferences(request, conferences)
            if conferences
            else old.conferences,
            weekday=old.weekday if day is None else day,
            hour=old.hour if hour is None else hour,
            pickem=pickem == "on" if pickem else old.pickem,
            posts=posts == "on" if posts else old.posts,
        )
        return await _panel(request, "main", await _save(request, server))


@on_press(r"setup-open:(\w+)")
async def _open(interaction: Interaction, id: re.Match[str]) -> None:
    async def work(request: Request) -> Reply:
        return await _panel(request, id[1])

    await answer(interaction, work, private=True, edit=True)


@on_press(r"setup:(\w+):(\d)")
async def _change(interaction: Interaction, id: re.Match[str]) -> None:
    part = id[1]
    number = int(id[2])
    values = chosen_values(interaction)

    async def work(request: Request) -> Reply:
        server = _settings(request)
        areas = await _areas(request)
        panel = "time" if part in ("weekday", "hour") else "main"
        value: Any = int(values[0]) if values and part not in areas else bool(number)
        if part in areas:
            offered = menu_share(areas[part], number)
            ticked = {choice for choice in offered if str(choice) in values}
            value = getattr(server, part).difference(offered) | ticked
            panel = part
        return await _panel(request, panel, await _save(request, replace(server, **{part: value})))

    await answer(interaction, work, private=True, edit=True)


def _settings(request: Request) -> Server:
    """Return the server's settings, or else the defaults with this channel."""
    id = request.admin_server()
    audiences = request.league.audiences
    server = audiences.servers.get(id) or Server(id, request.interaction.channel_id or 0)
    if request.league.latest is None:
        return server
    # A key from an earlier season is replaced with today's, which is what the menus hold.
    return replace(
        server, conferences=frozenset(c.key for c in audiences.interests(id).conferences)
    )


async def _areas(request: Request) -> dict[str, Choices]:
    """Return the kinds of area that the league has, each with its choices."""
    divisions: Iterable[int] = range(1, DIVISIONS + 1)
    regions: Iterable[int] = range(1, REGIONS + 1)
    if latest := request.league.latest:
        teams = latest.rated.ranked.values()
        divisions = sorted({team.division for team in teams if team.division})
        regions = sorted({team.region for team in teams if team.region})
    areas: dict[str, Choices] = {
        "divisions": {division: words.division(division) for division in divisions},
        "regions": {region: f"Region {region}" for region in regions},
    }
    if latest:
        found = await request.league.conferences.of(request.server)
        by_name = sorted(found.conferences, key=lambda each: each.name.casefold())
        areas["counties"] = {
            county: county for county in county_sizes(latest.season.teams.values())
        }
        areas["conferences"] = {each.key: each.name for each in by_name}
    return {kind: choices for kind, choices in areas.items() if choices}


async def _panel(request: Request, name: str, slate_stays: bool = False) -> Reply:
    """Return the settings, with the main controls or the menus for one part."""
    server = _settings(request)
    league = request.league
    covering = replace(league.audiences.interests(server.id), teams=frozenset())
    card = setup_card(server, covering, league.clock.zone, league.latest is not None, slate_stays)
    areas = await _areas(request)
    if name in areas:
        card = replace(card, lead=[*card.lead, f"**Tick any {name} below, then tap Done.**"])
        return Reply(card, area_panel(name, areas[name], getattr(server, name)))
    return Reply(card, time_panel(server) if name == "time" else main_panel(server, areas))


async def _save(request: Request, server: Server) -> bool:
    """Check and save the settings. Return whether they cover other teams than the slate does."""
    audiences = request.league.audiences
    before = audiences.interests(server.id)
    _check(request, server)
    await audiences.set_up(server)
    if request.league.latest:
        await request.league.resolve_areas(server.id)
    return await request.interests_changed() and audiences.interests(server.id) != before


def _check(request: Request, server: Server) -> None:
    chosen = server.divisions, server.regions, server.counties, server.conferences
    if sum(map(len, chosen)) > MOST_SCOPES:
        raise BadInput(
            f"Choose at most {MOST_SCOPES} divisions, regions, counties and conferences together."
        )
    if request.league.latest:
        check_scope(
            request.league.latest.rated.participants, Interests(server.divisions, server.regions)
        )
    elif max(server.divisions, default=1) > DIVISIONS or max(server.regions, default=1) > REGIONS:
        raise BadInput(f"Ohio has {DIVISIONS} divisions and {REGIONS} regions.")
    if not server.posts:
        return
    channel = request.interaction.guild and request.interaction.guild.get_channel(server.channel)
    if not isinstance(channel, discord.TextChannel):
        raise BadInput("I need a text channel to post in. Choose one with the channel option.")
    if missing := missing_permissions(channel):
        raise BadInput(
            f"In #{channel.name} I am missing {', '.join(missing)}. Allow that in the channel's"
            " permissions, then run /setup again. Nothing was changed."
        )
