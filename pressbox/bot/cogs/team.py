"""/team, /history and /compare"""

from dataclasses import replace
from typing import Literal

from discord import app_commands
from discord.ext import commands

from pressbox.bot.chat.answering import Outcome, answers
from pressbox.bot.chat.limits import CHARTS_A_MINUTE
from pressbox.bot.chat.options import ModelName, TeamName, Year
from pressbox.bot.chat.request import Request
from pressbox.bot.chat.screens import screen
from pressbox.engine.answers.team import team_report
from pressbox.services import questions
from pressbox.views.cards.card import Card, Page
from pressbox.views.cards.history import comparison_card, history_card
from pressbox.views.cards.links import Link, Screen, Tone
from pressbox.views.cards.team import team_card


@screen(Screen.TEAM, per_minute=CHARTS_A_MINUTE)
async def show_team(
    request: Request, _: int, team: int, season: int | None, model: str | None
) -> Card:
    """Return a team's season. This season's leads to its playoff picture and to following it."""
    league = request.league
    program = request.program(team)
    rated = await league.rated_with(program, season, model)
    report = team_report(rated, program, league.clock.today())
    card = team_card(report)
    if rated.year != league.snapshot.season.year:
        return card
    onward = [*card.links]
    if request.odds.available and report.team.region:
        onward.append(Link("Playoff picture", Screen.OUTLOOK, (team,)))
    return replace(card, links=[*onward, Link("Follow", Screen.FOLLOW, (team,), Tone.MAIN)])


@screen(Screen.COMPARE, per_minute=CHARTS_A_MINUTE)
async def comparison(request: Request, _: int, a: int, b: int, season: int | None) -> Card:
    """Compare two teams through a season, or with none, season by season."""
    histories = await questions.compare(
        request.league, request.program(a), request.program(b), season
    )
    return comparison_card(*histories, season)


@screen(Screen.HISTORY, per_minute=CHARTS_A_MINUTE)
async def seasons(request: Request, page: int, program: int) -> Card:
    """Return a page of a program's season-by-season history."""
    history = await questions.history(request.league, request.program(program))
    league = request.league
    playing = None if league.freshness.ended else league.snapshot.season.year
    return history_card(history, Page(page, 10), playing)


class TeamCommands(commands.Cog):
    @app_commands.command()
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
        return await show_team(request, 0, request.team(team, season).id, season, model)

    @app_commands.command()
    @answers()
    async def history(self, request: Request, team: TeamName) -> Outcome:
        """A program season by season, with its best teams

        Args:
            team: A school, as you would say it
        """
        return await seasons(request, 0, request.team(team).id)

    @app_commands.command()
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
        return await comparison(request, 0, a.id, b.id, year)
