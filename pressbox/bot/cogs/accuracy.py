"""/accuracy and /model"""

from dataclasses import replace
from typing import Literal

from discord import app_commands
from discord.ext import commands

from pressbox.bot.chat.answering import Outcome, answers
from pressbox.bot.chat.limits import CHARTS_A_MINUTE
from pressbox.bot.chat.options import ModelName, Week, Year
from pressbox.bot.chat.request import Request
from pressbox.bot.chat.screens import screen
from pressbox.services import evaluation
from pressbox.services.accuracy import accuracy
from pressbox.views.cards.accuracy import accuracy_card, race
from pressbox.views.cards.card import Card, Page
from pressbox.views.cards.evaluation import diagnosis_card, models_card
from pressbox.views.cards.links import Screen

Show = Literal["comparison", "calibration", "leave-one-out", "residuals"]


@screen(Screen.ACCURACY, per_minute=CHARTS_A_MINUTE)
async def duels(request: Request, page: int, season: int | None, week: int | None) -> Card:
    """Return a page of the model's record against each forecaster."""
    found = await accuracy(request.league, request.interaction.guild_id, season, week)
    return replace(accuracy_card(found, Page(page, 4)), plot=None if week else race(found))


@screen(Screen.MODEL, per_minute=CHARTS_A_MINUTE)
async def model_check(
    request: Request, _: int, show: str, model: str | None, season: int | None
) -> Card:
    """Return the models side by side, or one of the checks on a model."""
    if show == "comparison":
        return models_card(await evaluation.season_backtest(request.league, season, model))
    return diagnosis_card(
        await evaluation.diagnose(request.league, season, model, evaluation.Check(show))
    )


class AccuracyCommands(commands.Cog):
    @app_commands.command()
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
        return await model_check(request, 0, show, model, season)
