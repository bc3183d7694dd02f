"""`pressbox run` with no connection to Discord and no simulator, until it comes to rest."""

import asyncio
import runpy
import sys
import time
from typing import Any
from unittest.mock import AsyncMock, patch

from benchmarks.figures import Headline, report, resident_megabytes
from benchmarks.releases import league_of


def main() -> None:
    """Run the bot as its settings say, and report its first start and its memory."""
    start = time.perf_counter()
    import discord

    ticked = asyncio.Event()

    async def log_in(bot: Any, _: str) -> None:
        tick = bot.tick

        async def tick_and_tell() -> None:
            await tick()
            ticked.set()

        bot.tick = tick_and_tell
        await bot.setup_hook()

    async def connect(bot: Any) -> None:
        await ticked.wait()
        await league_of(bot).refresh()
        await bot.odds.fresh()
        report("First start", time.perf_counter() - start, "s", under=Headline.FIRST_START)
        ready = time.perf_counter()
        await bot.watch()
        report("Preparing the past seasons afterward", time.perf_counter() - ready, "s")
        await bot.tick()
        report("Memory at rest", resident_megabytes(), "MB", 200, Headline.MEMORY)

    with (
        patch.object(discord.Client, "login", log_in),
        patch.object(discord.AutoShardedClient, "connect", connect),
        patch.object(discord.app_commands.CommandTree, "sync", AsyncMock()),
    ):
        sys.argv[1:] = ["run"]
        runpy.run_module("pressbox", run_name="__main__")


if __name__ == "__main__":
    main()
