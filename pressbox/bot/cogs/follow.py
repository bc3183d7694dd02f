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
from pressbox.engine.errors import BadInput
from pressbox.services import forgetting
from pressbox.views.cards import words
from pressbox.views.cards.card import Card, Section, plain

Who = Literal["me", "this server"]
_OPTIONS = {"team": "A school, as you would say it", "who": "Just you, or (admins) this server"}


def _follower(request: Request, who: Who) -> int:
    return request.interaction.user.id if who == "me" else request.admin_server()


def _following(request: Request, title: str, *lead: str) -> Card:
    directory = request.league.snapshot.directory

    def teams(follower: int | None) -> list[str]:
        followed = (
            team for team in request.league.audiences.followed(follower) if team in directory
        )
        return sorted(plain(directory[team].label) for team in followed)

    own = teams(request.interaction.user.id)
    servers = teams(request.interaction.guild_id)
    sections = [Section("You follow", own), Section("This server follows", servers)]
    return Card(title, lead, sections, dated=False)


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


class FollowCommands(commands.Cog):
    @app_commands.command()
    @app_commands.describe(**_OPTIONS)
    @app_commands.rename(who="for")
    @answers(private=True)
    async def follow(self, request: Request, team: TeamName, who: Who = "me") -> Card:
        """Get a team's preview on game day, and its final"""
        follower = _follower(request, who)
        audiences = request.league.audiences
        if who != "me" and follower not in audiences.servers:
            raise BadInput("Use /setup first, so that I know which channel to post in.")
        program = request.team(team)
        await audiences.follow(follower, who == "me", program, request.arrived)
        title = f"Following {words.name(program)}"
        if who == "me":
            return _following(request, title, await _confirm_by_message(request, title))
        await request.interests_changed()
        channel = audiences.servers[follower].channel
        return _following(request, title, f"Previews and finals come in <#{channel}>.")

    @app_commands.command()
    @app_commands.describe(**_OPTIONS)
    @app_commands.rename(who="for")
    @answers(private=True)
    async def unfollow(self, request: Request, team: TeamName, who: Who = "me") -> Card:
        """Stop following a team"""
        follower = _follower(request, who)
        program = request.team(team)
        await request.league.audiences.unfollow(follower, program)
        if who != "me":
            await request.interests_changed()
        return _following(request, f"No longer following {words.name(program)}")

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
