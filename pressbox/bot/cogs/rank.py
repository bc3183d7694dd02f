"""/rank"""

from dataclasses import replace
from typing import Literal

from discord import app_commands
from discord.ext import commands

from pressbox.bot.chat.answering import Outcome, answers
from pressbox.bot.chat.buttons import UNKNOWN_CONTROL
from pressbox.bot.chat.options import (
    ConferenceName,
    CountyName,
    Division,
    ModelName,
    Region,
    TeamName,
    Year,
)
from pressbox.bot.chat.request import Request
from pressbox.bot.chat.screens import screen
from pressbox.engine.answers.rankings import rankings
from pressbox.engine.answers.season_rankings import Sort
from pressbox.engine.errors import BadInput
from pressbox.views.cards.card import Card, Page
from pressbox.views.cards.links import Screen
from pressbox.views.cards.rank import RANKS_A_PAGE, rankings_card

By = Literal["overall", "offense", "defense", "schedule"]
RankWeek = app_commands.Range[int, 0, 60]
_OPTIONS = {
    "team": "Jump to this school",
    "sort": "What to rank by",
    "season": "An earlier season",
    "week": "As things stood after this week; 0 is the preseason",
    "model": "Another rating model",
}


@screen(Screen.RANKINGS)
async def ranks(
    request: Request,
    page: int,
    division: int | None,
    region: int | None,
    sort: str,
    season: int | None,
    week: int | None,
    model: str | None,
    sought: int | None = None,
    area: str | None = None,
) -> Card:
    """Return a page of the rankings."""
    if sort not in list(Sort):  # from the button of a message that an earlier release sent
        raise BadInput(UNKNOWN_CONTROL)
    rated = await request.league.season_rankings(season, model)
    scope = await request.scope(division, region, area, season)
    card = rankings_card(rankings(rated, scope, Sort(sort), week), Page(page, RANKS_A_PAGE), sought)
    has_picture = request.odds.available and rated.year == request.league.snapshot.season.year
    return card if has_picture else replace(card, links=())


@screen(Screen.RANK_OF)
async def rank_of(
    request: Request,
    _: int,
    team: int | None,
    division: int | None,
    region: int | None,
    sort: str,
    season: int | None,
    week: int | None,
    model: str | None,
    area: str | None = None,
) -> Card:
    """Return the page of the rankings that has a team, or with no team, the first."""
    if team is None:
        rest = (None, area) if area else ()
        return await ranks(request, 0, division, region, sort, season, week, model, *rest)
    rated = await request.league.season_rankings(season, model)
    found = rankings(rated, await request.scope(division, region, area, season), Sort(sort), week)
    page = Page(size=RANKS_A_PAGE).holding(found.index_of(request.program(team)))
    return await ranks(request, page, division, region, sort, season, week, model, team, area)


def _sought(request: Request, team: str | None, season: int | None) -> int | None:
    return request.team(team, season).id if team else None


class RankCommands(commands.GroupCog, name="rank", description="Rankings by strength"):
    @app_commands.command()
    @app_commands.describe(**_OPTIONS)
    @answers()
    async def state(
        self,
        request: Request,
        team: TeamName | None = None,
        sort: By = "overall",
        season: Year | None = None,
        week: RankWeek | None = None,
        model: ModelName | None = None,
    ) -> Outcome:
        """Every school in the state"""
        sought = _sought(request, team, season)
        return await rank_of(request, 0, sought, None, None, sort, season, week, model)

    @app_commands.command()
    @app_commands.describe(division="1 is the largest schools", **_OPTIONS)
    @answers()
    async def division(
        self,
        request: Request,
        division: Division,
        team: TeamName | None = None,
        sort: By = "overall",
        season: Year | None = None,
        week: RankWeek | None = None,
        model: ModelName | None = None,
    ) -> Outcome:
        """One division"""
        sought = _sought(request, team, season)
        return await rank_of(request, 0, sought, division, None, sort, season, week, model)

    @app_commands.command()
    @app_commands.describe(region="The region's number", **_OPTIONS)
    @answers()
    async def region(
        self,
        request: Request,
        region: Region,
        team: TeamName | None = None,
        sort: By = "overall",
        season: Year | None = None,
        week: RankWeek | None = None,
        model: ModelName | None = None,
    ) -> Outcome:
        """One region"""
        sought = _sought(request, team, season)
        return await rank_of(request, 0, sought, None, region, sort, season, week, model)

    @app_commands.command()
    @app_commands.describe(county="A county, such as Mahoning", **_OPTIONS)
    @answers()
    async def county(
        self,
        request: Request,
        county: CountyName,
        team: TeamName | None = None,
        sort: By = "overall",
        season: Year | None = None,
        week: RankWeek | None = None,
        model: ModelName | None = None,
    ) -> Outcome:
        """One county"""
        area = await request.area(county, None, season)
        sought = _sought(request, team, season)
        return await rank_of(request, 0, sought, None, None, sort, season, week, model, area)

    @app_commands.command()
    @app_commands.describe(conference="Its name, its initials or one of its schools", **_OPTIONS)
    @answers()
    async def conference(
        self,
        request: Request,
        conference: ConferenceName,
        team: TeamName | None = None,
        sort: By = "overall",
        season: Year | None = None,
        week: RankWeek | None = None,
        model: ModelName | None = None,
    ) -> Outcome:
        """One conference"""
        area = await request.area(None, conference, season)
        sought = _sought(request, team, season)
        return await rank_of(request, 0, sought, None, None, sort, season, week, model, area)
