"""/bracket and /champions"""

from dataclasses import replace

from discord import app_commands
from discord.ext import commands

from pressbox.bot.chat.answering import answers
from pressbox.bot.chat.limits import CHARTS_A_MINUTE
from pressbox.bot.chat.options import Division, Region, TeamName, Year
from pressbox.bot.chat.request import Request
from pressbox.bot.chat.screens import screen
from pressbox.engine.answers.home_regions import home_regions
from pressbox.engine.errors import BadInput
from pressbox.services import brackets
from pressbox.views.cards import links
from pressbox.views.cards.bracket import bracket_card, final_four_card
from pressbox.views.cards.card import Card, Page
from pressbox.views.cards.champions import school_champions_card, season_champions_card
from pressbox.views.cards.links import Screen


@screen(Screen.BRACKET, per_minute=CHARTS_A_MINUTE)
async def show_bracket(request: Request, _: int, region: int, season: int | None) -> Card:
    """Return a region's bracket in any season."""
    rated = await request.league.rated(season)
    found = await brackets.region_bracket(request.league, request.odds, rated, region)
    card = bracket_card(rated.year, found, rated.records())
    if rated.year != request.league.snapshot.season.year:
        return card
    return replace(card, links=[*card.links, links.to_region(region, "Points and odds")])


@screen(Screen.FINAL_FOUR, per_minute=CHARTS_A_MINUTE)
async def show_final_four(request: Request, _: int, division: int, season: int | None) -> Card:
    """Return a division's final four in any season."""
    rated = await request.league.rated(season)
    four = await brackets.division_four(request.league, request.odds, rated, division)
    return final_four_card(four, rated.season.teams, rated.records())


@screen(Screen.CHAMPIONS)
async def show_champions(request: Request, page: int, season: int | None, team: int | None) -> Card:
    """Return a school's state finals, or a season's champions: by default the latest."""
    league = request.league
    if team:
        school = request.program(team)
        titles = await brackets.titles(league, season, school)
        return school_champions_card(school, titles, min(league.snapshot.keys), Page(page, 15))
    years = sorted({title.season for title in await brackets.titles(league)}, reverse=True)
    year = season or max(years, default=league.snapshot.season.year)
    return season_champions_card(year, await brackets.titles(league, year), years)


class BracketCommands(commands.Cog):
    @app_commands.command()
    @answers()
    async def bracket(
        self,
        request: Request,
        region: Region | None = None,
        division: Division | None = None,
        season: Year | None = None,
    ) -> Card:
        """A region's bracket, or a division's final four and title odds

        Args:
            region: The region's number. Usually this server's own
            division: A division, for its final four
            season: An earlier season
        """
        if region:
            brackets.check_one_of(region, division)
            return await show_bracket(request, 0, region, season)
        if division:
            return await show_final_four(request, 0, division, season)
        league = request.league
        interests = league.audiences.interests(request.interaction.guild_id)
        own = [] if interests.statewide else home_regions(await league.rated(season), interests)
        if not own:
            raise BadInput("Give a region for its bracket, or a division for its final four.")
        return await show_bracket(request, 0, own[0], season)

    @app_commands.command()
    @answers()
    async def champions(
        self, request: Request, season: Year | None = None, team: TeamName | None = None
    ) -> Card:
        """State champions, by season or by school

        Args:
            season: A season. Usually the latest to have any
            team: A school, for all its state finals
        """
        school = request.team(team, season).id if team else None
        return await show_champions(request, 0, season, school)
