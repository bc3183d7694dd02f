"""The real bot on a simulated Discord, with a clock that can be moved."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import discord
import simcord

from pressbox.bot.client import PressboxBot
from pressbox.data.sources.sites import Sources
from pressbox.data.store.database import Store, open_store
from pressbox.engine.models.catalog import MODELS
from pressbox.engine.models.interface import Model
from pressbox.services.clock import Clock
from pressbox.services.league import LeagueService
from pressbox.services.odds import RUNS


@dataclass(frozen=True)
class DemoServer:
    """A server with a channel and an admin."""

    guild: simcord.GuildHandle
    channel: simcord.ChannelHandle
    admin: simcord.MemberActor


class SimulatedDiscord:
    env: simcord.Env

    def __init__(
        self, store: Store, clock: Clock, sources: Sources, models: Sequence[Model], runs: int
    ) -> None:
        self.clock = clock
        self._store = store
        self._sources = sources
        self._models = models
        self._runs = runs
        self.bot = self._new_bot()

    @property
    def league(self) -> LeagueService:
        return self.bot.league

    async def server(self, name: str) -> DemoServer:
        """Create a server with one channel and an admin."""
        guild = self.env.create_guild(name)
        role = guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
        admin = guild.add_member(self.env.create_user("admin"), roles=[role])
        server = DemoServer(guild, guild.create_text_channel("football"), admin)
        await self.env.settle()
        return server

    def member(self, server: DemoServer, name: str) -> simcord.MemberActor:
        """Add a new member to a server."""
        return server.guild.add_member(self.env.create_user(name))

    async def go_to(self, moment: datetime) -> None:
        """Move the clock, and let the bot do whatever is then due."""
        self.clock.set(moment)
        await self.catch_up()
        await self.env.settle()

    async def catch_up(self) -> None:
        """Do the bot's unattended work once, and wait until everything due has been sent."""
        await self.bot.tick()
        await self.bot.watch()
        await self.bot.sender.finish()
        await self.update_scoreboards()

    async def update_scoreboards(self) -> None:
        """Bring the live scoreboards up to date, as the running bot does every few seconds."""
        await self.bot.scoreboards.finish()
        await self.bot.scoreboards.refresh()
        await self.bot.scoreboards.finish()

    async def restart(self, moment: datetime | None = None) -> None:
        """Start a new bot with nothing in memory, after being down until `moment`."""
        await self.bot.stop_work()
        if moment:
            self.clock.set(moment)
        self.bot = self._new_bot()
        await self.env.restart_bot(self.bot)
        await self.begin()

    async def begin(self) -> None:
        """Name the bot, and let it do whatever is due now."""
        self.env.backend.bot_user.name = "Pressbox"
        await self.go_to(self.clock.now())

    def _new_bot(self) -> PressboxBot:
        league = LeagueService(self._store, self.clock, self._models)
        return PressboxBot(league, self._sources, self._runs)


@asynccontextmanager
async def open_simulated_discord(
    database: Path,
    clock: Clock,
    sources: Sources,
    models: Sequence[Model] = tuple(MODELS.values()),
    runs: int = RUNS,
) -> AsyncIterator[SimulatedDiscord]:
    """Run the bot on a simulated Discord for the length of the block."""
    async with open_store(database) as store:
        simulated = SimulatedDiscord(store, clock, sources, models, runs)
        try:
            async with simcord.run(
                simulated.bot, shard_count=1, settle_timeout=60
            ) as simulated.env:
                try:
                    await simulated.begin()
                    yield simulated
                finally:
                    await simulated.bot.stop_work()
        finally:
            await sources.web.aclose()
