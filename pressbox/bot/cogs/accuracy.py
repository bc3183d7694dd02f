"""/accuracy and /model"""

from dataclasses import replace
from typing import Literal

from discord import app_commands
from discord.ext import commands

from pressbox.bot.chat.answering import Outcome, answers
from pressbox.bot.chat.options import CHARTS_A_MINUTE, ModelName, Week, Year, per_minute
from pressbox.bot.chat.paging import paged
from pressbox.bot.chat.request import Request
from pressbox.services import evaluation
from pressbox.services.accuracy import accuracy
from pressbox.views.cards.accuracy import accuracy_card, race
from pressbox.views.cards.card import Card, Page
from pressbox.views.cards.evaluation import diagnosis_card, models_card

Show = Literal["comparison", "calibration", "leave-one-out", "residuals"]


@paged("duels")
async def duels(request: Request, page: int, season: int | None, week: int | None) -> Card:
    """Return a page of the model's record against each forecaster."""
    found = await accuracy(request.league, request.interaction.guild_id, season, week)
    return replace(accuracy_card(found, Page(page, 4)), plot=None if week else race(found))


class AccuracyCommands(commands.Cog):
    @app_commands.command()
    @per_minute(CHARTS_A_MINUTE)
    @answers()
    async def accuracy(
        self, request: Request, week: Week | None = None, season: Year | None = None
    ) -> Outcome:
        """The model's record against people, on the same games

        Args:
            week: One week only
            season: An earlier season
        """
        return await duels(request, 0, season, week)

    @app_commands.command()
    @per_minute(CHARTS_A_MINUTE)
    @answers()
    async def model(
        self,
        request: Request,
        show: Show = "comparison",
        model: ModelName | None = None,
        season: Year | None = None,
    ) -> Card:
        """How good the forecasts are

        Args:
            show: The four models side by side, or a chart. Leave-one-out is Andy Dolphin's check
            model: Another rating model
            season: An earlier season
        """
        if show == "comparison":
            return models_card(await evaluation.season_backtest(request.league, season, model))
        return diagnosis_card(
            await evaluation.diagnose(request.league, season, model, evaluation.Check(show))
        )
