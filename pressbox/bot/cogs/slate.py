"""/slate, for admins"""

from discord import app_commands
from discord.ext import commands

from pressbox.bot.chat.answering import answers
from pressbox.bot.chat.options import TeamName, for_admins
from pressbox.bot.chat.request import Request
from pressbox.engine.errors import BadInput
from pressbox.jobs.opening import open_the_week
from pressbox.services.slates import edit_slate, slate_games
from pressbox.views.cards.card import Card
from pressbox.views.cards.pickem import slate_edit_card


async def _edit(request: Request, remove: str | None, add: str | None) -> Card:
    server = request.admin_server()
    league = request.league
    league.audiences.require_pickem(server)
    league.require_in_season()
    old, new = (request.team(text) if text else None for text in (remove, add))
    if not await open_the_week(league):
        raise BadInput("This week opens once last weekend's scores are in. Try again soon.")
    edit = await edit_slate(league.store, league.clock, league.snapshot.season, server, old, new)
    await request.interaction.client.sender.amend_slate(server)
    season = league.snapshot.season
    week = league.clock.open_week(league.snapshot.season)
    games = await slate_games(league.store, server, season, week)
    return slate_edit_card(league.snapshot.rated, week, edit, games, league.clock.zone)


@for_admins
class SlateCommands(
    commands.GroupCog, name="slate", description="Change this week's pick'em games"
):
    @app_commands.command()
    @app_commands.describe(team="Either team in the game")
    @answers(private=True)
    async def add(self, request: Request, team: TeamName) -> Card:
        """Put a game on this week's slate"""
        return await _edit(request, None, team)

    @app_commands.command()
    @app_commands.describe(team="Either team in the game")
    @answers(private=True)
    async def remove(self, request: Request, team: TeamName) -> Card:
        """Take a game off this week's slate"""
        return await _edit(request, team, None)

    @app_commands.command()
    @app_commands.describe(old="A team in the game to take off", new="A team in the game to put on")
    @answers(private=True)
    async def replace(self, request: Request, old: TeamName, new: TeamName) -> Card:
        """Swap one game for another"""
        return await _edit(request, old, new)
