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
from pressbox.bot.chat.options import TeamName
from pressbox.bot.chat.post_sender import NO_ANSWER
from pressbox.bot.chat.request import Interaction, Request
from pressbox.bot.chat.screens import screen
from pressbox.engine.errors import BadInput
from pressbox.engine.league import Team
from pressbox.services import forgetting
from pressbox.views.cards import links, words
from pressbox.views.cards.card import Card, Section
from pressbox.views.cards.links import Link, Screen
from pressbox.views.cards.setup import SLATE_STAYS

Who = Literal["me", "this server"]
_OPTIONS = {"team": "A school, as you would say it", "who": "Just you, or (admins) this server"}


def _follower(request: Request, who: Who) -> int:
    return request.interaction.user.id if who == "me" else request.admin_server()


def _following(request: Request, program: Team, title: str, *lead: str) -> Card:
    directory = request.league.snapshot.directory

    def teams(follower: int | None) -> list[str]:
        followed = (
            team for team in request.league.audiences.followed(follower) if team in directory
        )
        return sorted(words.full_name(directory[team]) for team in followed)

    own = teams(request.interaction.user.id)
    servers = teams(request.interaction.guild_id)
    sections = [Section("You follow", own), Section("This server follows", servers)]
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


@screen(Screen.FOLLOW, private=True)
async def follow_team(request: Request, _: int, team: int) -> Card:
    """Follow a team for the person who asks."""
    program = request.program(team)
    person = request.interaction.user.id
    await request.league.audiences.follow(person, True, program, request.arrived)
    title = f"Following {words.name(program)}"
    return _following(request, program, title, await _confirm_by_message(request, title))


@screen(Screen.UNFOLLOW, private=True, in_place=True)
async def unfollow_team(request: Request, _: int, team: int, who: Who = "me") -> Card:
    """Stop following a team, or say who does follow it."""
    audiences = request.league.audiences
    follower = _follower(request, who)
    program = request.program(team)
    name = program.full_name
    if team not in audiences.followed(follower):
        if who == "me" and team in audiences.followed(request.interaction.guild_id):
            raise BadInput(
                f"It is this server that follows {name}, not you. An admin can stop that with"
                " /unfollow for: this server."
            )
        subject = "You do" if who == "me" else "This server does"
        raise BadInput(f"{subject} not follow {name}.")
    await audiences.unfollow(follower, program)
    stays = [SLATE_STAYS] if who != "me" and await request.interests_changed() else []
    return _following(request, program, f"No longer following {words.name(program)}", *stays)


class FollowCommands(commands.Cog):
    @app_commands.command()
    @app_commands.describe(**_OPTIONS)
    @app_commands.rename(who="for")
    @answers(private=True)
    async def follow(self, request: Request, team: TeamName, who: Who = "me") -> Card:
        """Get a team's preview on game day, and its final"""
        if who == "me":
            return await follow_team(request, 0, request.team(team).id)
        audiences = request.league.audiences
        server = audiences.servers.get(request.admin_server())
        if server is None:
            raise BadInput("Use /setup first, so that I know which channel to post in.")
        program = request.team(team)
        await audiences.follow(server.id, False, program, request.arrived)
        lead = [f"Previews and finals come in <#{server.channel}>."]
        if not server.posts:
            lead = ["Posts are off, so nothing comes until /setup turns them on."]
        if await request.interests_changed():
            lead.append(SLATE_STAYS)
        return _following(request, program, f"Following {words.name(program)}", *lead)

    @app_commands.command()
    @app_commands.describe(**_OPTIONS)
    @app_commands.rename(who="for")
    @answers(private=True)
    async def unfollow(self, request: Request, team: TeamName, who: Who = "me") -> Card:
        """Stop following a team"""
        _follower(request, who)
        return await unfollow_team(request, 0, request.team(team).id, who)

    @app_commands.command()
    @answers(private=True)
    async def forget(self, request: Request) -> Reply:
        """Delete everything that Pressbox keeps about you"""
        lead = ["This deletes your picks, follows and reminders in every server."]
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
        lead = [f"{words.count(deleted, 'pick')}, your follows and your reminders are gone."]
        return Card("Deleted", lead, dated=False)

    await answer(interaction, work, private=True, edit=True)
