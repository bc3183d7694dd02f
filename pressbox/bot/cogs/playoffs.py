"""/playoffs, /whatif and /bracket"""

import asyncio

from discord import app_commands
from discord.ext import commands

from pressbox.bot.chat.answering import answers
from pressbox.bot.chat.options import Region, TeamName
from pressbox.bot.chat.request import Request
from pressbox.engine.errors import BadInput
from pressbox.engine.playoffs.bracket import bracket
from pressbox.engine.playoffs.outlook import outlook
from pressbox.views.cards.bracket import bracket_card
from pressbox.views.cards.card import Card
from pressbox.views.cards.playoffs import ineligible_card, outlook_card, region_card
from pressbox.views.cards.whatif import what_if_card


class PlayoffCommands(commands.Cog):
    playoffs = app_commands.Group(name="playoffs", description="Are we in?")

    @playoffs.command()
    @answers()
    async def region(self, request: Request, region: Region) -> Card:
        """Harbin points and playoff odds for a region

        Args:
            region: The region's number
        """
        return region_card(await request.odds.ready(), region)

    @playoffs.command()
    @answers()
    async def team(self, request: Request, team: TeamName) -> Card:
        """A team's playoff odds, what it needs, and whom to root for

        Args:
            team: A school, as you would say it
        """
        rated = await request.league.rated()
        program = rated.team(request.team(team))
        if program.ineligible:
            return ineligible_card(program, rated.year)
        simulation = await request.odds.ready()
        found = await asyncio.to_thread(outlook, simulation, program.id)
        return outlook_card(simulation, found)

    @app_commands.command()
    @answers()
    async def whatif(
        self,
        request: Request,
        wins: TeamName | None = None,
        loses: TeamName | None = None,
        also_wins: TeamName | None = None,
        also_loses: TeamName | None = None,
        and_wins: TeamName | None = None,
        and_loses: TeamName | None = None,
        wins_out: TeamName | None = None,
    ) -> Card:
        """Fix some results and see how the playoff odds move

        Args:
            wins: A team that wins its next game
            loses: A team that loses its next game
            also_wins: Another winner. Name a team again for its game after that
            also_loses: Another loser
            and_wins: Another winner
            and_loses: Another loser
            wins_out: A team that wins every game left on its schedule
        """
        named = wins, loses, also_wins, also_loses, and_wins, and_loses
        results = [(request.team(text), turn % 2 == 0) for turn, text in enumerate(named) if text]
        if not (results or wins_out):
            raise BadInput("Name at least one team that wins or loses, such as wins: Avon.")
        return what_if_card(
            await request.odds.suppose(results, request.team(wins_out) if wins_out else None)
        )

    @app_commands.command()
    @answers()
    async def bracket(self, request: Request, region: Region) -> Card:
        """A region's bracket, projected or actual

        Args:
            region: The region's number
        """
        return bracket_card(bracket(await request.odds.ready(), region))
