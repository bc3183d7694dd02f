"""/pickem, /pick, /picks, /leaderboard and /remind"""

from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from pressbox.bot.chat.answering import Outcome, answers
from pressbox.bot.chat.ask import Ask
from pressbox.bot.chat.ballot import pick_card
from pressbox.bot.chat.options import TeamName, Week, Year, in_servers
from pressbox.bot.chat.paging import paged
from pressbox.engine.pickem.picks import Pick
from pressbox.services import pickem
from pressbox.services.slates import open_game, slate_games
from pressbox.views.cards.card import Card, Page
from pressbox.views.cards.pickem import leaderboard_card, picked_card, picks_card

Confidence = app_commands.Range[int, 50, 100]


@paged
async def picks(ask: Ask, page: int, member: int, season: int | None) -> Card:
    history = await pickem.history(ask.room, ask.player, member, season)
    return picks_card(history, Page(page))


@paged
async def board(ask: Ask, page: int, season: int | None, week: int | None) -> Card:
    standings = await pickem.standings(ask.room, ask.server, season, week)
    return leaderboard_card(standings, Page(page, 15), ask.player.id)


class Pickem(commands.Cog):
    @app_commands.command()
    @in_servers
    @answers(private=True)
    async def pickem(self, ask: Ask) -> Outcome:
        """Pick this week's slate, a tap for each game"""
        return await pick_card(ask)

    @app_commands.command()
    @in_servers
    @answers(private=True)
    async def pick(self, ask: Ask, winner: TeamName, confidence: Confidence | None = None) -> Card:
        """Pick a team to win its game this week, on the slate or off it

        Args:
            winner: The team that you think will win
            confidence: Your chance of being right, from 50 to 100
        """
        team, room, season = ask.team(winner), ask.room, ask.room.snapshot.season
        game = open_game(room, team)
        pick = Pick(game.id, team.id, confidence and confidence / 100)
        await pickem.save_pick(room, ask.player, pick, ask.arrived)
        on_slate = game in await slate_games(room, ask.server, season, None)
        return picked_card(season, game, pick, on_slate, room.clock.zone)

    @app_commands.command()
    @in_servers
    @answers(private=True)
    async def picks(
        self, ask: Ask, member: discord.User | None = None, season: Year | None = None
    ) -> Outcome:
        """Your picks, and your record against the model

        Args:
            member: Someone else's picks, on the games that have locked
            season: An earlier season
        """
        return await picks(ask, 0, member.id if member else ask.player.id, season)

    @app_commands.command()
    @in_servers
    @answers()
    async def leaderboard(
        self,
        ask: Ask,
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
            week = await pickem.latest_graded_week(ask.room, ask.server, season)
        return await board(ask, 0, season, week)

    @app_commands.command()
    @in_servers
    @answers(private=True)
    async def remind(self, ask: Ask, reminders: Literal["on", "off"]) -> Card:
        """A direct message before the games, if you have picks missing

        Args:
            reminders: On or off, for this server
        """
        await pickem.set_reminder(ask.room, ask.player, reminders == "on")
        how = "You get one message a week at most, four hours before a missing pick locks."
        lead = [how, "Allow direct messages from this server."] if reminders == "on" else []
        return Card(f"Reminders are {reminders}", lead, dated=False)
