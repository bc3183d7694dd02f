"""/slate, for admins"""

from discord import app_commands
from discord.ext import commands

from pressbox.bot.chat.answering import Reply, answers
from pressbox.bot.chat.ask import Ask
from pressbox.bot.chat.ballot import open_button
from pressbox.bot.chat.options import TeamName, for_admins
from pressbox.services.slates import current_week, edit_slate, slate_games
from pressbox.views.cards.pickem import slate_card


async def _edit(ask: Ask, remove: str | None, add: str | None) -> Reply:
    server, room = ask.admin_server(), ask.room
    old, new = (ask.team(text) if text else None for text in (remove, add))
    await edit_slate(room, server, old, new)
    await ask.interaction.client.courier.amend_slate(server)
    season, week = room.snapshot.season, current_week(room)
    games = await slate_games(room, server, season, week)
    return Reply(slate_card(season, week, games, room.clock.zone), open_button(season.year, week))


@for_admins
class Slate(commands.GroupCog, name="slate", description="Change this week's pick'em games"):
    @app_commands.command()
    @app_commands.describe(team="Either team in the game")
    @answers(private=True)
    async def add(self, ask: Ask, team: TeamName) -> Reply:
        """Put a game on this week's slate"""
        return await _edit(ask, None, team)

    @app_commands.command()
    @app_commands.describe(team="Either team in the game")
    @answers(private=True)
    async def remove(self, ask: Ask, team: TeamName) -> Reply:
        """Take a game off this week's slate"""
        return await _edit(ask, team, None)

    @app_commands.command()
    @app_commands.describe(old="A team in the game to take off", new="A team in the game to put on")
    @answers(private=True)
    async def replace(self, ask: Ask, old: TeamName, new: TeamName) -> Reply:
        """Swap one game for another"""
        return await _edit(ask, old, new)
