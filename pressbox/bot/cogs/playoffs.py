"""/playoffs and /whatif"""

from discord import app_commands
from discord.ext import commands

from pressbox.bot.chat.answering import answers
from pressbox.bot.chat.limits import CHARTS_A_MINUTE, HEAVY_A_MINUTE
from pressbox.bot.chat.options import ConferenceName, CountyName, Division, Region, TeamName
from pressbox.bot.chat.request import Request
from pressbox.bot.chat.screens import screen
from pressbox.engine.answers.home_regions import home_regions
from pressbox.engine.errors import BadInput
from pressbox.engine.league import Team
from pressbox.views.cards.card import Card, Page
from pressbox.views.cards.links import Screen
from pressbox.views.cards.outlook import ineligible_card, outlook_card
from pressbox.views.cards.region import TEAMS_A_PAGE, region_card
from pressbox.views.cards.sheet import field_is_set_card, sheet_card
from pressbox.views.cards.whatif import what_if_card


@screen(Screen.REGION)
async def show_region(request: Request, page: int, region: int) -> Card:
    """Return a page of a region's playoff picture."""
    simulation = await request.odds.ready()
    return region_card(simulation, request.league.snapshot.rated, region, Page(page, TEAMS_A_PAGE))


@screen(Screen.OUTLOOK, per_minute=CHARTS_A_MINUTE)
async def show_outlook(request: Request, _: int, team: int) -> Card:
    """Return a team's playoff picture."""
    rated = request.league.snapshot.rated
    program = rated.team(request.program(team))
    if program.ineligible:
        return ineligible_card(program, rated.year)
    clinching = await request.odds.clinching()
    return outlook_card(rated, await clinching.team(program))


@screen(Screen.SHEET, per_minute=CHARTS_A_MINUTE)
async def show_sheet(
    request: Request, page: int, division: int | None, region: int | None, area: str | None = None
) -> Card:
    """Return a page of the clinching sheet, by default for the server's teams."""
    league = request.league
    league.require_in_season()
    scope = await request.scope(division, region, area)
    if scope.statewide:
        scope = league.audiences.interests(
            request.interaction.guild_id or request.interaction.user.id
        )
    rated = league.snapshot.rated
    fields = rated.postseason.fields
    if fields and all(field.final for field in fields.values()):
        return field_is_set_card(rated.year, sorted(home_regions(rated, scope)))
    clinching = await request.odds.clinching()
    return sheet_card(await clinching.sheet(rated, scope, page))


@screen(Screen.WHAT_IF, per_minute=HEAVY_A_MINUTE)
async def suppose_one(request: Request, _: int, team: int, wins: bool) -> Card:
    """Return the odds if a team wins or loses its next game."""
    return await _what_if(request, [(request.program(team), wins)], None)


async def _what_if(
    request: Request, results: list[tuple[Team, bool]], wins_out: Team | None
) -> Card:
    supposed = await request.odds.suppose(results, wins_out)
    return what_if_card(supposed, request.league.snapshot.rated.postseason)


class PlayoffCommands(commands.Cog):
    playoffs = app_commands.Group(name="playoffs", description="Are we in?")

    @playoffs.command()
    @answers()
    async def region(self, request: Request, region: Region) -> Card:
        """Harbin points and playoff odds for a region

        Args:
            region: The region's number
        """
        return await show_region(request, 0, region)

    @playoffs.command()
    @answers()
    async def team(self, request: Request, team: TeamName) -> Card:
        """A team's playoff odds, what it needs, and whom to root for

        Args:
            team: A school, as you would say it
        """
        return await show_outlook(request, 0, request.team(team).id)

    @playoffs.command()
    @answers()
    async def sheet(
        self,
        request: Request,
        division: Division | None = None,
        region: Region | None = None,
        county: CountyName | None = None,
        conference: ConferenceName | None = None,
    ) -> Card:
        """Who has clinched, who is out, and what the rest need. From week 8

        Args:
            division: A division. Usually this server's own teams
            region: A region
            county: A county
            conference: A conference
        """
        return await show_sheet(
            request, 0, division, region, await request.area(county, conference)
        )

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
        """Suppose some results and see how the playoff odds move

        Args:
            wins: A team that wins its next game
            loses: A team that loses its next game
            also_wins: Another winner. Name a team again for its game after that
            also_loses: Another loser
            and_wins: Another winner
            and_loses: Another loser
            wins_out: A team that wins every game that it has left
        """
        named = wins, loses, also_wins, also_loses, and_wins, and_loses
        results = [(request.team(text), turn % 2 == 0) for turn, text in enumerate(named) if text]
        perfect = request.team(wins_out) if wins_out else None
        request.limit(Screen.WHAT_IF, HEAVY_A_MINUTE)
        if not (results or perfect):
            raise BadInput("Name at least one team that wins or loses, such as wins: Avon.")
        return await _what_if(request, results, perfect)
