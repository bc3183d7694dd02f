"""/follow, /unfollow and /forget"""

import re
from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from pressbox.bot.chat.answering import Reply, answer, answers
from pressbox.bot.chat.buttons import on_press
from pressbox.bot.chat.components import Button, stateless
from pressbox.bot.chat.embeds import render
from pressbox.bot.chat.options import ConferenceName, CountyName, TeamName
from pressbox.bot.chat.post_sender import NO_ANSWER
from pressbox.bot.chat.request import Interaction, Request
from pressbox.bot.chat.screens import screen
from pressbox.data.store.follows import AreaFollow
from pressbox.engine.conferences.areas import area_scope
from pressbox.engine.errors import BadInput
from pressbox.engine.league import Team
from pressbox.services import forgetting
from pressbox.views.cards import links, words
from pressbox.views.cards.card import Card, Section, plain
from pressbox.views.cards.links import Link, Screen
from pressbox.views.cards.setup import SLATE_STAYS

Who = Literal["me", "this server"]
_OPTIONS = {
    "team": "A school, as you would say it",
    "who": "Just you, or (admins) this server",
    "county": "Or every team in a county",
    "conference": "Or every team in a conference",
}
FOLLOWED_GAMES = Link("Their games", Screen.GAMES, (False, None, None, "followed", None, None))
ONE_THING = "Give one of a team, a county and a conference."


def _follower(request: Request, who: Who) -> int:
    return request.interaction.user.id if who == "me" else request.admin_server()


def _following(request: Request, program: Team | None, title: str, *lead: str) -> Card:
    directory = request.league.snapshot.directory

    def teams(follower: int | None) -> list[str]:
        followed = (
            team for team in request.league.audiences.followed(follower) if team in directory
        )
        areas = request.league.audiences.areas.get(follower or 0, ())
        whole = [plain(words.scope(area.scope)) for area in areas]
        return sorted(whole) + sorted(words.full_name(directory[team]) for team in followed)

    own = teams(request.interaction.user.id)
    servers = teams(request.interaction.guild_id)
    sections = [Section("You follow", own), Section("This server follows", servers)]
    if program is None:
        return Card(title, lead, sections, dated=False, links=[FOLLOWED_GAMES])
    follows = program.id in request.league.audiences.followed(request.interaction.user.id)
    undo = [Link("Unfollow", Screen.UNFOLLOW, (program.id,))] if follows else []
    onward = [links.to_team(program, label="Team page"), *undo]
    return Card(title, lead, sections, dated=False, links=onward)


async def _confirm_by_message(request: Request, title: str) -> str:
    """Send a direct message, and return what the member should know about those to come."""
    lead = ["Previews, finals and schedule changes will come here. /unfollow stops them."]
    rendered = await render(Card(title, lead, dated=False), request.league.freshness)
    direct = request.interaction.client.sender.direct
    try:
        await direct.send_now(request.interaction.user.id, rendered.embed)
    except discord.Forbidden:
        return (
            "**I cannot send you direct messages.** In a server that I am in, tap its name, open"
            " Privacy Settings and switch on Direct Messages. Unblock me if I am blocked."
            " Your follow is saved: use /follow again to check."
        )
    except NO_ANSWER:
        return (
            "Previews and finals come by direct message, but my test message did not get through."
            " Use /follow again to check."
        )
    return "Previews and finals come by direct message."


async def _where_news_comes(request: Request, who: Who, title: str) -> list[str]:
    """Confirm a new follow, and say where its previews and finals will come."""
    if who == "me":
        return [await _confirm_by_message(request, title)]
    server = request.league.audiences.servers[request.server]
    lead = [f"Previews and finals come in <#{server.channel}>."]
    if not server.posts:
        lead = ["Posts are off, so nothing comes until /setup turns them on."]
    return lead


def _not_followed(request: Request, who: Who, name: str, by_server: bool) -> BadInput:
    if who == "me" and by_server:
        return BadInput(
            f"It is this server that follows {name}, not you. An admin can stop that with"
            " /unfollow for: this server."
        )
    return BadInput(f"{'You do' if who == 'me' else 'This server does'} not follow {name}.")


@screen(Screen.FOLLOW, private=True)
async def follow_team(request: Request, _: int, team: int, who: Who = "me") -> Card:
    """Follow a team, by default for the person who asks."""
    program = request.program(team)
    follower = _follower(request, who)
    await request.league.audiences.follow(follower, who == "me", program, request.arrived)
    title = f"Following {words.name(program)}"
    lead = await _where_news_comes(request, who, title)
    if who != "me" and await request.interests_changed():
        lead.append(SLATE_STAYS)
    return _following(request, program, title, *lead)


@screen(Screen.FOLLOW_AREA, private=True)
async def follow_area(request: Request, _: int, area: str, who: Who = "me") -> Card:
    """Follow a whole county or conference, in digests."""
    league = request.league
    follower = _follower(request, who)
    title = f"Following {plain(words.scope(await request.scope(None, None, area)))}"
    if who == "me" and area_scope(area, await league.conferences.of()) is None:
        raise BadInput("That conference is this server's own, so only the server can follow it.")
    await league.audiences.follow_area(AreaFollow(follower, who == "me", area, request.arrived))
    await league.resolve_areas(follower)
    return _following(request, None, title, *await _where_news_comes(request, who, title))


async def _unfollow_area(request: Request, area: str, who: Who) -> Card:
    league = request.league
    follower = _follower(request, who)
    name = words.scope(await request.scope(None, None, area))

    def stored(audience: int | None) -> list[str]:
        followed = league.audiences.areas.get(audience or 0, ())
        return [each.follow.area for each in followed if each.scope.area == area]

    if not stored(follower):
        raise _not_followed(request, who, name, bool(stored(request.interaction.guild_id)))
    for each in stored(follower):
        await league.audiences.unfollow_area(follower, each)
    await league.resolve_areas(follower)
    return _following(request, None, f"No longer following {plain(name)}")


@screen(Screen.UNFOLLOW, private=True, in_place=True)
async def unfollow_team(request: Request, _: int, team: int, who: Who = "me") -> Card:
    """Stop following a team, or say who does follow it."""
    audiences = request.league.audiences
    follower = _follower(request, who)
    program = request.program(team)
    if team not in audiences.followed(follower):
        for area in audiences.areas.get(follower, ()):
            if team in area.teams:
                whole = words.scope(area.scope)
                raise BadInput(f"{program.full_name} comes with {whole}. Unfollow that to stop it.")
        by_server = team in audiences.heard().get(request.interaction.guild_id or 0, ())
        raise _not_followed(request, who, program.full_name, by_server)
    await audiences.unfollow(follower, program)
    stays = [SLATE_STAYS] if who != "me" and await request.interests_changed() else []
    return _following(request, program, f"No longer following {words.name(program)}", *stays)


class FollowCommands(commands.Cog):
    @app_commands.command()
    @app_commands.describe(**_OPTIONS)
    @app_commands.rename(who="for")
    @answers(private=True)
    async def follow(
        self,
        request: Request,
        team: TeamName | None = None,
        who: Who = "me",
        county: CountyName | None = None,
        conference: ConferenceName | None = None,
    ) -> Card:
        """Get previews and finals for a team, a county or a conference"""
        follower = _follower(request, who)
        if who != "me" and follower not in request.league.audiences.servers:
            raise BadInput("Use /setup first, so that I know which channel to post in.")
        area = await request.area(county, conference)
        if team and not area:
            return await follow_team(request, 0, request.team(team).id, who)
        if area and not team:
            return await follow_area(request, 0, area, who)
        raise BadInput(ONE_THING)

    @app_commands.command()
    @app_commands.describe(**_OPTIONS)
    @app_commands.rename(who="for")
    @answers(private=True)
    async def unfollow(
        self,
        request: Request,
        team: TeamName | None = None,
        who: Who = "me",
        county: CountyName | None = None,
        conference: ConferenceName | None = None,
    ) -> Card:
        """Stop following a team, a county or a conference"""
        _follower(request, who)
        area = await request.area(county, conference)
        if team and not area:
            return await unfollow_team(request, 0, request.team(team).id, who)
        if area and not team:
            return await _unfollow_area(request, area, who)
        raise BadInput(ONE_THING)

    @app_commands.command()
    @answers(private=True)
    async def forget(self, request: Request) -> Reply:
        """Delete everything that Pressbox keeps about you"""
        lead = ["This deletes your picks, brackets, follows, reminders and score reports."]
        lead.append("It cannot be undone. The host's automatic backups drop it within 30 days.")
        button = Button(
            label="Delete my data", style=discord.ButtonStyle.danger, custom_id="forget"
        )
        view = stateless(discord.ui.View().add_item(button))
        return Reply(Card("Delete your data?", lead, dated=False), view)


@on_press("forget")
async def _forget(interaction: Interaction, _: re.Match[str]) -> None:
    async def work(request: Request) -> Card:
        deleted = await forgetting.forget(request.league, interaction.user.id)
        lead = [f"{words.count(deleted, 'pick')}, and all else about you, are gone."]
        return Card("Deleted", lead, dated=False)

    await answer(interaction, work, private=True, edit=True)
