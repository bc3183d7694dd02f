"""/help and /about"""

from discord import app_commands
from discord.ext import commands

from pressbox.bot.chat.answering import answers
from pressbox.bot.chat.request import Request
from pressbox.views.cards.about import about_card, help_card
from pressbox.views.cards.card import Card


class AboutCommands(commands.Cog):
    @app_commands.command()
    @answers(private=True)
    async def help(self, request: Request) -> Card:
        """What Pressbox can do"""
        interaction = request.interaction
        in_server = interaction.client.get_guild(interaction.guild_id or 0) is not None
        admin = in_server and interaction.permissions.manage_guild
        playoffs = request.league.latest is None or request.odds.available
        return help_card(playoffs, in_server, admin, interaction.client.allows_user_installs)

    @app_commands.command()
    @answers()
    async def about(self, request: Request) -> Card:
        """The method, the privacy policy, the credits, and how fresh the scores are"""
        return about_card(
            request.league.latest, await request.league.imported(), request.league.activity
        )
