"""/team, /history and /compare"""

from typing import Literal

from discord import app_commands
from discord.ext import commands

from pressbox.bot.chat.answering import Outcome, answers
from pressbox.bot.chat.options import CHARTS_A_MINUTE, ModelName, TeamName, Year, per_minute
from pressbox.bot.chat.paging import paged
from pressbox.bot.chat.request import Request
from pressbox.engine.answers.team import team_report
from pressbox.services import questions
from pressbox.views.cards.card import Card, Page
from pressbox.views.cards.history import comparison_card, history_card
from pressbox.views.cards.team import team_card


@paged("seasons")
async def seasons(request: Request, page: int, program: int) -> Card:
    """Return a page of a program's season-by-season history."""
    history = await questions.history(request.league, request.league.snapshot.directory[program])
    return history_card(history, Page(page, 12))


class TeamCommands(commands.Cog):
    @app_commands.command()
    @per_minute(CHARTS_A_MINUTE)
    @answers()
    async def team(
        self,
        request: Request,
        team: TeamName,
        season: Year | None = None,
        model: ModelName | None = None,
    ) -> Card:
        """A team's ranks, results and remaining games

        Args:
            team: A school, as you would say it
            season: An earlier season
            model: Another rating model
        """
        program = request.team(team, season)
        rated = await request.league.rated_with(program, season, model)
        return team_card(team_report(rated, program, request.league.clock.today()))

    @app_commands.command()
    @per_minute(CHARTS_A_MINUTE)
    @answers()
    async def history(self, request: Request, team: TeamName) -> Outcome:
        """A program season by season, with its best teams

        Args:
            team: A school, as you would say it
        """
        return await seasons(request, 0, request.team(team).id)

    @app_commands.command()
    @per_minute(CHARTS_A_MINUTE)
    @answers()
    async def compare(
        self,
        request: Request,
        team_a: TeamName,
        team_b: TeamName,
        over: Literal["one season", "all seasons"] = "one season",
        season: Year | None = None,
    ) -> Card:
        """Two teams over time, on one chart

        Args:
            team_a: A school, as you would say it
            team_b: The school to compare it with
            over: Week by week, or season by season
            season: An earlier season, for week by week
        """
        a = request.team(team_a, season)
        b = request.team(team_b, season)
        year = season or request.league.snapshot.season.year if over == "one season" else None
        return comparison_card(*await questions.compare(request.league, a, b, year), year)
