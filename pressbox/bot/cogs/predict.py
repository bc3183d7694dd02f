"""/predict"""

from dataclasses import replace
from typing import Literal

from discord import app_commands
from discord.ext import commands

from pressbox.bot.chat.answering import answers
from pressbox.bot.chat.options import ModelName, TeamName, Year
from pressbox.bot.chat.request import Request
from pressbox.bot.chat.screens import screen
from pressbox.engine.answers.matchup import Matchup
from pressbox.engine.league import Site
from pressbox.services import questions
from pressbox.services.slates import is_open
from pressbox.views.cards import words
from pressbox.views.cards.card import Card
from pressbox.views.cards.links import Link, Screen, Tone
from pressbox.views.cards.predict import matchup_card, other_models_card


async def _matchup(
    request: Request,
    pair: tuple[int, int],
    site: str | None,
    model: str | None,
    years: tuple[int | None, int | None],
) -> Matchup:
    a, b = map(request.program, pair)
    where = Site[site.upper()] if site else None
    return await questions.predict(request.league, a, b, where, model, years)


@screen(Screen.PREDICT)
async def show_matchup(
    request: Request,
    _: int,
    a: int,
    b: int,
    site: str | None,
    model: str | None,
    season_a: int | None,
    season_b: int | None,
) -> Card:
    """Return a matchup, with a button to pick each side while its game is open."""
    matchup = await _matchup(request, (a, b), site, model, (season_a, season_b))
    clock = request.league.clock
    game = matchup.next_game
    onward = []
    if game and request.plays_pickem and is_open(request.league.snapshot.season, game, clock):
        onward += [
            Link(f"Pick {words.unescaped_name(team)}", Screen.PICK, (game.id, team.id), Tone.MAIN)
            for team in (matchup.a.team, matchup.b.team)
        ]
    if len(matchup.forecasts) > 1:
        onward.append(Link("Other models", Screen.OTHER_MODELS, (a, b, site)))
    if matchup.a.year == matchup.b.year:
        onward.append(Link("Compare", Screen.COMPARE, (a, b, matchup.a.year)))
    if matchup.meetings:
        onward.append(Link("Series", Screen.SERIES, (a, b)))
    rivalry = (await request.league.conferences.rivalries()).of(game) if game else None
    return replace(matchup_card(matchup, clock.zone, rivalry), links=onward)


@screen(Screen.OTHER_MODELS, private=True)
async def other_models(request: Request, _: int, a: int, b: int, site: str | None) -> Card:
    """Return every model's view of a matchup."""
    return other_models_card(await _matchup(request, (a, b), site, None, (None, None)))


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
        return await show_matchup(request, 0, a.id, b.id, site, model, season_a, season_b)
