"""/pickem, /pick, /picks, /leaderboard and /remind"""

from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from pressbox.bot.chat.answering import Outcome, answers
from pressbox.bot.chat.options import TeamName, Week, Year, in_servers
from pressbox.bot.chat.paging import paged
from pressbox.bot.chat.pick_card import pick_card
from pressbox.bot.chat.request import Request
from pressbox.engine.picks import Pick
from pressbox.services import pickem
from pressbox.services.slates import open_game, slate_games
from pressbox.views.cards.card import Card, Page
from pressbox.views.cards.pickem import leaderboard_card, picked_card, picks_card

Confidence = app_commands.Range[int, 50, 100]


@paged("picks")
async def picks(request: Request, page: int, member: int, season: int | None) -> Card:
    """Return a page of a member's picks."""
    history = await pickem.history(request.league, request.player, member, season)
    return picks_card(history, Page(page))


@paged("board")
async def board(request: Request, page: int, season: int | None, week: int | None) -> Card:
    """Return a page of the server's leaderboard."""
    standings = await pickem.standings(request.league, request.server, season, week)
    return leaderboard_card(standings, Page(page, 15), request.player.id)


class PickemCommands(commands.Cog):
    @app_commands.command()
    @in_servers
    @answers(private=True)
    async def pickem(self, request: Request) -> Outcome:
        """Pick this week's slate, a tap for each game"""
        return await pick_card(request)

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
        team = request.team(winner)
        league = request.league
        season = request.league.snapshot.season
        game = open_game(season, team, league.clock)
        pick = Pick(game.id, team.id, confidence and confidence / 100)
        await pickem.save_pick(
            league.store, league.clock.zone, season, request.player, pick, request.arrived
        )
        on_slate = game in await slate_games(league.store, request.server, season, None)
        return picked_card(season, game, pick, on_slate, league.clock.zone)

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
        over: Literal["week", "season"] = "week",
        week: Week | None = None,
        season: Year | None = None,
    ) -> Outcome:
        """The pick'em standings

        Args:
            over: The latest week, or the whole season
            week: Another week
            season: An earlier season
        """
        if week is None and over == "week":
            played = (await request.league.rated(season)).season
            week = await pickem.latest_graded_week(request.league.store, request.server, played)
        return await board(request, 0, season, week)

    @app_commands.command()
    @in_servers
    @answers(private=True)
    async def remind(self, request: Request, reminders: Literal["on", "off"]) -> Card:
        """A direct message before the games, if you have picks missing

        Args:
            reminders: On or off, for this server
        """
        await request.league.audiences.set_reminder(
            request.server, request.player.id, reminders == "on"
        )
        how = "You get one message a week at most, four hours before a missing pick locks."
        lead = [how, "Allow direct messages from this server."] if reminders == "on" else []
        return Card(f"Reminders are {reminders}", lead, dated=False)
