"""The Discord client: its commands, and the work it does unattended."""

import asyncio
import importlib
import inspect
import pkgutil
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from pressbox.bot import cogs
from pressbox.bot.chat.answering import explain, refuse
from pressbox.bot.chat.base_client import LeagueClient
from pressbox.bot.chat.buttons import handle_press
from pressbox.bot.chat.post_sender import PERMISSIONS
from pressbox.bot.memory import release_freed
from pressbox.bot.ticker import Ticker
from pressbox.data.sources.sites import Sources
from pressbox.jobs import upkeep
from pressbox.jobs.guard import log_errors
from pressbox.jobs.posting.alerts import due_alerts
from pressbox.jobs.posting.due import due_posts
from pressbox.jobs.posting.quiet_hours import is_quiet
from pressbox.jobs.removals import RemovalTracker
from pressbox.services import forgetting
from pressbox.services.league import LeagueService
from pressbox.services.odds import RUNS

CONTROLS = discord.InteractionType.component, discord.InteractionType.modal_submit
TICK_SECONDS = 60.0
WATCHES_A_TICK = 12
GRACE_SECONDS = 5.0  # for posts in hand at shutdown


class Tree(app_commands.CommandTree["PressboxBot"]):
    async def interaction_check(self, interaction: discord.Interaction[Any], /) -> bool:
        """Allow every command, and note a server that has the commands but not the bot's user."""
        bot = self.client
        server = interaction.guild_id
        if server and interaction.is_guild_integration() and not bot.get_guild(server):
            bot.removals.note_seen(server)
        return True

    async def on_error(
        self, interaction: discord.Interaction[Any], error: app_commands.AppCommandError, /
    ) -> None:
        if isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
            text = "That command has changed. Restart Discord and try again."
        elif isinstance(error, app_commands.TransformerError):
            text = "I cannot see that channel or member. Check my permissions, or choose another."
        else:
            text = explain(error.__cause__ or error)
        with log_errors("Sending an error message"):
            await refuse(interaction, text)


class PressboxBot(LeagueClient):
    def __init__(self, league: LeagueService, sources: Sources, runs: int = RUNS) -> None:
        super().__init__(league, runs, Tree)
        self.sources = sources
        self.ticker = Ticker()
        self.removals = RemovalTracker(league.store)

    @property
    def invite_url(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)

    async def setup_hook(self) -> None:
        """Load the audiences and the commands, and register the commands with Discord."""
        self.league.activity = "I am starting up. Try again in a minute."
        await self.league.audiences.load()
        for module in pkgutil.iter_modules(cogs.__path__, f"{cogs.__name__}."):
            for _, cog in inspect.getmembers(importlib.import_module(module.name), inspect.isclass):
                if issubclass(cog, commands.Cog) and cog.__module__ == module.name:
                    await self.add_cog(cog())
        # Commands may declare only the installs that the application allows, and other people's
        # private channels only along with user installs.
        users = self.allows_user_installs
        self.tree.allowed_installs = app_commands.AppInstallationType(guild=True, user=users)
        self.tree.allowed_contexts = app_commands.AppCommandContext(
            guild=True, dm_channel=True, private_channel=users
        )
        await self.tree.sync()

    async def on_interaction(self, interaction: discord.Interaction[Any]) -> None:
        if interaction.type in CONTROLS:
            await handle_press(interaction)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self.removals.note_seen(guild.id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self.removals.note_seen(guild.id)

    def start_work(self, tick_seconds: float = TICK_SECONDS) -> None:
        """Start the unattended work, at intervals."""
        self.ticker.every(tick_seconds, self.tick)
        self.ticker.every(tick_seconds / WATCHES_A_TICK, self.watch)
        self.ticker.every(tick_seconds / WATCHES_A_TICK, self.scoreboards.refresh)

    async def tick(self) -> None:
        """Do one round of unattended work: sync, send the due posts and run the other jobs."""
        await upkeep.sync_and_open_week(self.league, self.odds, self.sources)
        with log_errors("Deleting the data of removed servers"):
            await self._delete_removed_servers()
        with log_errors("Posting"):
            await self._post()
        with log_errors("Deleting the record of messages to forgotten members"):
            busy = self.sender.busy
            await forgetting.delete_late_messages(self.league.store, self.league.audiences, busy)
        await upkeep.run_background_jobs(self.league, self.sources)
        await release_freed()

    async def watch(self) -> None:
        """Notice what the command line has changed, even while a long tick is running."""
        before = self.league.latest
        await upkeep.follow_store(self.league, self.odds)
        if self.league.latest is before:  # or more news may be on its way, and that comes first
            await upkeep.prepare_past_seasons(self.league)

    async def stop_work(self) -> None:
        """Stop the unattended work, and give the posts in hand time to finish."""
        await self.ticker.stop()
        await asyncio.gather(
            self.sender.finish(GRACE_SECONDS), self.scoreboards.finish(GRACE_SECONDS)
        )

    async def close(self) -> None:
        await self.stop_work()
        await super().close()

    async def _delete_removed_servers(self) -> None:
        """Delete the servers whose 30 days are up, before any post to them can be recorded."""
        if not self.is_ready():  # until every shard is, an outage cannot be told from a removal
            return
        for server in await self.removals.check(self._list_servers, self.league.clock.now()):
            self.league.drop_audience(server)

    async def _list_servers(self) -> set[int]:
        """Return every server that the bot is in, those in an outage included."""
        # discord.py's own list keeps a server that removed the bot while a shard was disconnected.
        listed = {guild.id async for guild in self.fetch_guilds(limit=None, with_counts=False)}
        return listed | {guild.id for guild in self.guilds if guild.unavailable}

    async def _post(self) -> None:
        if not self.is_ready():
            return
        # A post in hand is not yet in the ledger, or is there as unsure.
        busy = self.sender.busy
        present = {guild.id for guild in self.guilds if not guild.unavailable}
        due = await due_posts(self.league, self.odds, present) if self.league.latest else []
        clock = self.league.clock
        if (app := self.application) and not is_quiet(clock.now(), clock.zone):
            owner = self.owner_id or (app.team and app.team.owner_id) or app.owner.id
            season = self.league.latest.season if self.league.latest else None
            due += await due_alerts(self.league.store, season, owner, clock.now())
        self.sender.dispatch(post for post in due if post.key.audience not in busy)
