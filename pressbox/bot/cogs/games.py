"""/games and /scores"""

from dataclasses import replace
from typing import Literal

from discord import app_commands
from discord.ext import commands

from pressbox.bot.chat.answering import Outcome, answers
from pressbox.bot.chat.live_screens import tonights_board
from pressbox.bot.chat.options import ConferenceName, CountyName, Division, Region, Week, Year
from pressbox.bot.chat.request import Request
from pressbox.bot.chat.screens import screen
from pressbox.engine.answers.home_regions import widened
from pressbox.engine.answers.week import coming_week
from pressbox.engine.errors import BadInput
from pressbox.engine.interests import Interests
from pressbox.services import questions
from pressbox.views.cards import links
from pressbox.views.cards.card import Card, Page
from pressbox.views.cards.links import Link, Screen
from pressbox.views.cards.live.live_links import TONIGHT
from pressbox.views.cards.offseason import offseason_card
from pressbox.views.cards.week import games_card, scores_card

Teams = Literal["followed", "whole state"]
_OPTIONS = {
    "division": "Games with a team from this division",
    "region": "Games with a team from this region",
    "county": "Games with a team from this county",
    "conference": "Games with a team from this conference",
    "teams": "Followed teams, or everyone. Usually this server's own",
    "week": "Another week",
    "season": "An earlier season",
}


def _scope(request: Request, asked: Interests, teams: str | None) -> Interests:
    audiences = request.league.audiences
    server = request.interaction.guild_id
    if not asked.statewide or teams == "whole state":
        return asked
    if teams is None:
        return audiences.interests(server).wide
    followers = server or 0, request.interaction.user.id
    areas = (area.teams for follower in followers for area in audiences.areas.get(follower, ()))
    if not (followed := audiences.followed(*followers).union(*areas)):
        raise BadInput("No team is followed here yet. Use /follow first.")
    return Interests(teams=followed)


@screen(Screen.GAMES)
async def games(
    request: Request,
    page: int,
    finals: bool,
    division: int | None,
    region: int | None,
    teams: str | None,
    week: int | None,
    season: int | None,
    area: str | None = None,
) -> Card:
    """Return a page of a week's forecasts, or of its finals."""
    rated = await request.league.rated(season)
    clock = request.league.clock
    if not (finals or week or season) and request.league.freshness.ended:
        return offseason_card(
            rated.year, [title for _, title in sorted(rated.postseason.titles.items())]
        )
    scope = _scope(request, await request.scope(division, region, area, season), teams)
    week = week or (max(1, rated.week) if finals else coming_week(rated, clock.today()))
    if not (division or region or area or teams) and rated.round_in(week):
        scope = widened(rated, scope, rated.season.weeks[week])
    listed = await questions.week(request.league, rated, week, scope)
    card = (
        scores_card(listed, Page(page, 12))
        if finals
        else games_card(listed, Page(page, 8), clock.zone)
    )
    question = not finals, division, region, teams, None, None, area
    if rated.year != request.league.snapshot.season.year:
        back = Link("This season", Screen.GAMES, (finals, *question[1:]))
        return replace(card, title=f"{card.title} · {rated.year}", links=[back])
    onward = [Link("Games to come" if finals else "Scores", Screen.GAMES, question)]
    if not finals:
        onward.append(links.MAKE_PICKS)
    return replace(card, links=onward)


class GamesCommands(commands.Cog):
    @app_commands.command()
    @app_commands.describe(**_OPTIONS)
    @answers()
    async def games(
        self,
        request: Request,
        division: Division | None = None,
        region: Region | None = None,
        county: CountyName | None = None,
        conference: ConferenceName | None = None,
        teams: Teams | None = None,
        week: Week | None = None,
        season: Year | None = None,
    ) -> Outcome:
        """The week's games with forecasts, best matchups first"""
        area = await request.area(county, conference, season)
        return await games(request, 0, False, division, region, teams, week, season, area)

    @app_commands.command()
    @app_commands.describe(**_OPTIONS)
    @answers()
    async def scores(
        self,
        request: Request,
        division: Division | None = None,
        region: Region | None = None,
        county: CountyName | None = None,
        conference: ConferenceName | None = None,
        teams: Teams | None = None,
        week: Week | None = None,
        season: Year | None = None,
    ) -> Outcome:
        """Final scores, with upsets marked"""
        area = await request.area(county, conference, season)
        live = None if week or season else await tonights_board(request)
        if live and not (division or region or area or teams):
            return replace(live, links=[*live.links, links.SCORES])
        card = await games(request, 0, True, division, region, teams, week, season, area)
        return replace(card, links=[*card.links, TONIGHT]) if live else card
