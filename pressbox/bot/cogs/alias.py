"""/alias, for admins"""

from discord import app_commands
from discord.ext import commands

from pressbox.bot.chat.answering import answers
from pressbox.bot.chat.options import TeamName, for_admins
from pressbox.bot.chat.request import Request
from pressbox.views.cards.card import Card, plain

Alias = app_commands.Range[str, 1, 40]


def _aliases(request: Request) -> Card:
    directory = request.league.snapshot.directory
    aliases = request.league.audiences.aliases(request.admin_server())
    lines = [
        f"{plain(alias)} → {plain(directory[team].label)}"
        for alias, team in sorted(aliases.items())
        if team in directory
    ]
    return Card("This server's aliases", lines or ["None yet. Use /alias add."], dated=False)


@for_admins
class AliasCommands(
    commands.GroupCog, name="alias", description="This server's own names for teams"
):
    @app_commands.command()
    @app_commands.describe(alias="What people here call it", team="The school that they mean")
    @answers(private=True)
    async def add(self, request: Request, alias: Alias, team: TeamName) -> Card:
        """Give a team another name in this server"""
        await request.league.audiences.add_alias(request.admin_server(), alias, request.team(team))
        return _aliases(request)

    @app_commands.command()
    @app_commands.describe(alias="One from /alias list")
    @answers(private=True)
    async def remove(self, request: Request, alias: Alias) -> Card:
        """Remove an alias"""
        await request.league.audiences.remove_alias(request.admin_server(), alias)
        return _aliases(request)

    @app_commands.command(name="list")
    @answers(private=True)
    async def show(self, request: Request) -> Card:
        """List this server's aliases"""
        return _aliases(request)
