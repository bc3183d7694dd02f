"""/alias, for admins"""

from discord import app_commands
from discord.ext import commands

from pressbox.bot.chat.answering import answers
from pressbox.bot.chat.ask import Ask
from pressbox.bot.chat.options import TeamName, for_admins
from pressbox.views.cards.card import Card, plain

Alias = app_commands.Range[str, 1, 40]


def _aliases(ask: Ask) -> Card:
    directory, aliases = ask.room.snapshot.directory, ask.room.audiences.aliases(ask.admin_server())
    lines = [
        f"{plain(alias)} → {plain(directory[team].label)}"
        for alias, team in sorted(aliases.items())
        if team in directory
    ]
    return Card("This server's aliases", lines or ["None yet. Use /alias add."], dated=False)


@for_admins
class Aliases(commands.GroupCog, name="alias", description="This server's own names for teams"):
    @app_commands.command()
    @app_commands.describe(alias="What people here call it", team="The school that they mean")
    @answers(private=True)
    async def add(self, ask: Ask, alias: Alias, team: TeamName) -> Card:
        """Give a team another name in this server"""
        await ask.room.audiences.add_alias(ask.admin_server(), alias, ask.team(team))
        return _aliases(ask)

    @app_commands.command()
    @app_commands.describe(alias="One from /alias list")
    @answers(private=True)
    async def remove(self, ask: Ask, alias: Alias) -> Card:
        """Remove an alias"""
        await ask.room.audiences.remove_alias(ask.admin_server(), alias)
        return _aliases(ask)

    @app_commands.command(name="list")
    @answers(private=True)
    async def show(self, ask: Ask) -> Card:
        """List this server's aliases"""
        return _aliases(ask)
