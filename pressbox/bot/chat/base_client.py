"""The part of the client that commands and buttons may use."""

from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from pressbox.bot.chat.limits import Limits
from pressbox.bot.chat.post_sender import NO_ANSWER, PostSender
from pressbox.bot.chat.scoreboard_sender import ScoreboardSender
from pressbox.services.league import LeagueService
from pressbox.services.odds import PlayoffOdds


class LeagueClient(commands.AutoShardedBot):
    def __init__(
        self, league: LeagueService, runs: int, tree: type[app_commands.CommandTree[Any]]
    ) -> None:
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            tree_cls=tree,
            intents=discord.Intents(guilds=True),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
        )
        league.serving = True
        league.presence.has_left = self._has_left
        self.league = league
        self.limits = Limits()
        self.odds = PlayoffOdds(league, runs)
        self.sender = PostSender(self, league, self.odds)
        self.scoreboards = ScoreboardSender(self, league)

    @property
    def allows_user_installs(self) -> bool:
        """Say whether User Install was switched on for the application when the bot logged in."""
        return bool(self.application and self.application.user_integration_config)

    async def _has_left(self, server: int, member: int) -> bool:
        """Ask Discord whether a member has left. With no answer, the member has not."""
        try:
            if guild := self.get_guild(server):
                await guild.fetch_member(member)
        except NO_ANSWER as error:
            return isinstance(error, discord.NotFound)
        return False
