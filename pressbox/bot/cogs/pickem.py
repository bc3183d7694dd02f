"""/pickem, /pick, /picks, /leaderboard and /remind"""

from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from pressbox.bot.chat.answering import Outcome, answers
from pressbox.bot.chat.options import TeamName, Week, Year, in_servers
from pressbox.bot.chat.pick_card import pick_card
from pressbox.bot.chat.request import Request
from pressbox.bot.chat.screens import screen
from pressbox.engine.picks import Pick
from pressbox.services import pickem
from pressbox.services.slates import open_game, slate_games
from pressbox.views.cards import links
from pressbox.views.cards.card import Card, Page
from pressbox.views.cards.leaderboard import STANDINGS_A_PAGE, leaderboard_card
from pressbox.views.cards.links import Screen
from pressbox.views.cards.pickem import picked_card, picks_card

Confidence = app_commands.Range[int, 50, 100]


@screen(Screen.PICKS, private=True)
async def picks(request: Request, page: int, member: int | None, season: int | None) -> Card:
    """Return a page of a member's picks, by default the asker's own."""
    player = request.player
    history = await pickem.history(request.league, player, member or player.id, season)
    return picks_card(history, Page(page))


@screen(Screen.LEADERBOARD)
async def board(request: Request, page: int, season: int | None, week: int | None) -> Card:
    """Return a page of the server's leaderboard."""
    standings = await pickem.standings(request.league, request.server, season, week)
    return leaderboard_card(standings, Page(page, STANDINGS_A_PAGE), request.player.id)


@screen(Screen.LEADERS)
async def latest_board(request: Request, _: int, season: int | None = None) -> Card:
    """Return the leaderboard of the latest week with a decided game."""
    played = (await request.league.rated(season)).season
    week = await pickem.latest_graded_week(request.league.store, request.server, played)
    return await board(request, 0, season, week)


@screen(Screen.PICK, private=True)
async def make_pick(
    request: Request, _: int, game: int, team: int, confidence: int | None = None
) -> Card:
    """Save one pick, and confirm it."""
    league = request.league
    season = league.snapshot.season
    pick = Pick(game, team, confidence and confidence / 100)
    picked = await pickem.save_pick(league, request.player, pick, request.arrived)
    on_slate = picked in await slate_games(league.store, request.server, season, None)
    return picked_card(season, picked, pick, on_slate, league.clock.zone)


class PickemCommands(commands.Cog):
    @app_commands.command()
    @in_servers
    @answers(private=True)
    async def pickem(self, request: Request) -> Outcome:
        """Pick this week's slate, a tap for each game"""
        return await pick_card(request, 0)

    @app_commands.command()
    @in_servers
    @answers(private=True)
    async def pick(
        self, request: Request, winner: TeamName, confidence: Confidence | None = None
    ) -> Card:
        """Pick a team to win its game this week, on the slate or off it

        Args:
            winner: The team that you think will win
            confidence: Your chance of being right, from 50 to 100
        """
        league = request.league
        league.audiences.require_pickem(request.server)
        league.require_in_season()
        team = request.team(winner)
        game = open_game(league.snapshot.season, team, league.clock)
        return await make_pick(request, 0, game.id, team.id, confidence)

    @app_commands.command()
    @in_servers
    @answers(private=True)
    async def picks(
        self, request: Request, member: discord.User | None = None, season: Year | None = None
    ) -> Outcome:
        """Your picks, and your record against the model

        Args:
            member: Someone else's picks, on the games that have locked
            season: An earlier season
        """
        return await picks(request, 0, member.id if member else request.player.id, season)

    @app_commands.command()
    @in_servers
    @answers()
    async def leaderboard(
        self,
        request: Request,
        over: Literal["week", "season"] | None = None,
        week: Week | None = None,
        season: Year | None = None,
    ) -> Outcome:
        """The pick'em standings

        Args:
            over: The latest week, or the whole season
            week: Another week
            season: An earlier season
        """
        usual = "season" if request.league.freshness.ended else "week"
        if week is None and (over or usual) == "week":
            return await latest_board(request, 0, season)
        return await board(request, 0, season, week)

    @app_commands.command()
    @in_servers
    @answers(private=True)
    async def remind(self, request: Request, reminders: Literal["on", "off"]) -> Card:
        """A direct message before the games, if you have picks missing

        Args:
            reminders: On or off, for this server
        """
        if reminders == "on":
            request.league.audiences.require_pickem(request.server)
        await request.league.audiences.set_reminder(
            request.server, request.player.id, reminders == "on"
        )
        how = "You get one message a week at most, four hours before a missing pick locks."
        lead = [how, "Allow direct messages from this server."] if reminders == "on" else []
        return Card(f"Reminders are {reminders}", lead, dated=False, links=[links.MAKE_PICKS])
