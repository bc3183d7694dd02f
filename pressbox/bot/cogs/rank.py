"""/rank"""

from typing import Literal

from discord import app_commands
from discord.ext import commands

from pressbox.bot.chat.answering import Outcome, answers
from pressbox.bot.chat.buttons import UNKNOWN_CONTROL
from pressbox.bot.chat.options import Division, ModelName, Region, Year
from pressbox.bot.chat.paging import paged
from pressbox.bot.chat.request import Request
from pressbox.engine.answers.rankings import rankings
from pressbox.engine.answers.season_rankings import Sort
from pressbox.engine.errors import BadInput
from pressbox.engine.interests import Interests
from pressbox.views.cards.card import Card, Page
from pressbox.views.cards.rank import rankings_card

By = Literal["overall", "offense", "defense", "schedule"]
RankWeek = app_commands.Range[int, 0, 60]
_OPTIONS = {
    "sort": "What to rank by",
    "season": "An earlier season",
    "week": "As things stood after this week; 0 is the preseason",
    "model": "Another rating model",
}


@paged("ranks")
async def ranks(
    request: Request,
    page: int,
    division: int | None,
    region: int | None,
    sort: str,
    season: int | None,
    week: int | None,
    model: str | None,
) -> Card:
    """Return a page of the rankings."""
    if sort not in list(Sort):  # from the button of a message that an earlier release sent
        raise BadInput(UNKNOWN_CONTROL)
    rated = await request.league.season_rankings(season, model)
    scope = Interests.of(division, region)
    return rankings_card(rankings(rated, scope, Sort(sort), week), Page(page))


class RankCommands(commands.GroupCog, name="rank", description="Rankings by strength"):
    @app_commands.command()
    @app_commands.describe(**_OPTIONS)
    @answers()
    async def state(
        self,
        request: Request,
        sort: By = "overall",
        season: Year | None = None,
        week: RankWeek | None = None,
        model: ModelName | None = None,
    ) -> Outcome:
        """Every school in the state"""
        return await ranks(request, 0, None, None, sort, season, week, model)

    @app_commands.command()
    @app_commands.describe(division="1 is the largest schools", **_OPTIONS)
    @answers()
    async def division(
        self,
        request: Request,
        division: Division,
        sort: By = "overall",
        season: Year | None = None,
        week: RankWeek | None = None,
        model: ModelName | None = None,
    ) -> Outcome:
        """One division"""
        return await ranks(request, 0, division, None, sort, season, week, model)

    @app_commands.command()
    @app_commands.describe(region="The region's number", **_OPTIONS)
    @answers()
    async def region(
        self,
        request: Request,
        region: Region,
        sort: By = "overall",
        season: Year | None = None,
        week: RankWeek | None = None,
        model: ModelName | None = None,
    ) -> Outcome:
        """One region"""
        return await ranks(request, 0, None, region, sort, season, week, model)
