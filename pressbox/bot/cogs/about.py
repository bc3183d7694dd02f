"""/help and /about"""

from discord import app_commands
from discord.ext import commands

from pressbox.bot.chat.answering import answers
from pressbox.bot.chat.request import Request
from pressbox.bot.chat.screens import screen
from pressbox.views.cards.about import about_card, help_card
from pressbox.views.cards.card import Card
from pressbox.views.cards.links import Screen


@screen(Screen.HELP, private=True)
async def show_help(request: Request, _: int) -> Card:
    """List the commands that can be used here."""
    interaction = request.interaction
    in_server = interaction.client.get_guild(interaction.guild_id or 0) is not None
    admin = in_server and interaction.permissions.manage_guild
    playoffs = request.league.latest is None or request.odds.available
    return help_card(
        playoffs, in_server, request.plays_pickem, admin, interaction.client.allows_user_installs
    )


@screen(Screen.ABOUT)
async def show_about(request: Request, _: int) -> Card:
    """Tell of the model in use, the data, privacy and credits."""
    league = request.league
    model = league.ratings.models[0].name
    return about_card(league.latest, model, league.freshness.imported, league.activity)


@screen(Screen.KEEP, private=True, in_place=True)
async def keep(request: Request, _: int) -> Card:
    """Answer any confirmation that was declined."""
    return Card("Nothing was changed", dated=False)


class AboutCommands(commands.Cog):
    @app_commands.command()
    @answers(private=True)
    async def help(self, request: Request) -> Card:
        """What Pressbox can do"""
        return await show_help(request, 0)

    @app_commands.command()
    @answers()
    async def about(self, request: Request) -> Card:
        """The method, the privacy policy, the credits, and how fresh the scores are"""
        return await show_about(request, 0)
