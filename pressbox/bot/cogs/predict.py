"""/predict"""

from typing import Literal

from discord import app_commands
from discord.ext import commands

from pressbox.bot.chat.answering import answers
from pressbox.bot.chat.options import ModelName, TeamName, Year
from pressbox.bot.chat.request import Request
from pressbox.engine.league import Site
from pressbox.services import questions
from pressbox.views.cards.card import Card
from pressbox.views.cards.predict import matchup_card


class PredictCommands(commands.Cog):
    @app_commands.command()
    @answers()
    async def predict(
        self,
        request: Request,
        team_a: TeamName,
        team_b: TeamName,
        site: Literal["home", "away", "neutral"] | None = None,
        model: ModelName | None = None,
        season_a: Year | None = None,
        season_b: Year | None = None,
    ) -> Card:
        """The projected score, and each side's chance

        Args:
            team_a: A school, as you would say it
            team_b: Its opponent
            site: Where the first team plays. Usually the scheduled venue, else neutral
            model: Another rating model
            season_a: Take the first team from an earlier season
            season_b: Take the second team from an earlier season
        """
        a = request.team(team_a, season_a)
        b = request.team(team_b, season_b)
        where = Site[site.upper()] if site else None
        matchup = await questions.predict(request.league, a, b, where, model, (season_a, season_b))
        return matchup_card(matchup, request.league.clock.zone)
