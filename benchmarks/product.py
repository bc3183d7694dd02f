"""The whole product on one league: python -m benchmarks.product real|long|crowded|wide"""

import asyncio
import logging
import random
import subprocess
import sys
import tempfile
import time
from contextlib import AsyncExitStack
from dataclasses import dataclass
from datetime import date
from pathlib import Path

import httpx
import simcord

from benchmarks.commands import time_commands
from benchmarks.leagues import SHARED
from benchmarks.rush import time_rush
from benchmarks.terminal import time_terminal
from benchmarks.timing import report, resident_megabytes, stalls, timed
from pressbox.bot.memory import finish_loading
from pressbox.data.sources.sites import Sources
from pressbox.data.sources.web import Web
from pressbox.data.store import picks
from pressbox.demo.simulated_discord import DemoServer, SimulatedDiscord, open_simulated_discord
from pressbox.engine.calendar import EASTERN, at
from pressbox.engine.models.catalog import MODELS
from pressbox.engine.picks import Pick
from pressbox.jobs.sync import Sync
from pressbox.services.clock import Clock
from pressbox.services.slates import slate_games


@dataclass(frozen=True)
class Scenario:
    title: str
    site: tuple[str, ...]
    servers: int = 10
    members: int = 100
    model: str = "pressbox"


_GENERATED = "-m", "benchmarks.site"
SCENARIOS = {
    "real": Scenario(
        "Ohio, 2023 to 2025",
        (str(SHARED / "replay_site.py"), "--rough", "--as-of=2025-09-15", "--port=0"),
    ),
    "long": Scenario("55 generated seasons", (*_GENERATED, "55", "700")),
    "crowded": Scenario(
        "55 seasons, 100 servers, 1,000 members", (*_GENERATED, "55", "700"), 100, 1000
    ),
    "wide": Scenario(
        "3 seasons of 7,000 teams, under margin", (*_GENERATED, "3", "7000"), model="margin"
    ),
}


class Bench:
    def __init__(self, scenario: Scenario, url: str, folder: Path) -> None:
        self.scenario = scenario
        self.url = url
        self.folder = folder
        self.clock = Clock()
        self.urls = f"{url}/hsfoot", f"{url}/latest", f"{url}/picks.html"

    def move(self, month: int, day: int, hour: int) -> None:
        """Move the site and the bot's clock to an hour in 2025."""
        httpx.get(f"{self.url}/control", params={"as_of": str(date(2025, month, day))})
        self.clock.set(at(date(2025, month, day), hour, EASTERN))

    async def run(self) -> None:
        self.move(9, 15, 9)
        # The site builds its archive now, off the clock.
        await asyncio.to_thread(httpx.get, f"{self.url}/latest/manifest.json", timeout=120)
        models = list({self.scenario.model: MODELS[self.scenario.model], **MODELS}.values())
        database = self.folder / "bench.db"
        sources = Sources(Web(0), *self.urls)
        await finish_loading()
        start = time.perf_counter()
        async with AsyncExitStack() as stack:
            async with stalls("first start"):
                simulated = await stack.enter_async_context(
                    open_simulated_discord(database, self.clock, sources, models)
                )
            report("First start, with loopback downloads", time.perf_counter() - start, "s", 30)
            server, fans = await self._populate(simulated)
            await self._weekends(simulated, server, fans)
            report("Memory at rest, simulated Discord included", resident_megabytes(), "MB", 300)
            await time_commands(simulated, server, fans)
            await time_rush(simulated, server, fans)
            await self._restart(simulated)
            snapshot = simulated.league.snapshot
        names = "SCORES_URL", "HISTORY_URL", "PICKS_URL", "REQUEST_INTERVAL", "DB", "MODEL", "NOW"
        values = *self.urls, "0", str(database), self.scenario.model, "2025-10-06T09:00"
        settings = {f"PRESSBOX_{name}": value for name, value in zip(names, values, strict=True)}
        time_terminal(snapshot, self.folder, settings)

    async def _populate(
        self, simulated: SimulatedDiscord
    ) -> tuple[DemoServer, list[simcord.MemberActor]]:
        for number in range(self.scenario.servers):
            server = await simulated.server(f"Server {number}")
            await server.admin.slash(server.channel, "setup", regions=str(number % 28 + 1))
        return server, [simulated.member(server, f"fan-{n}") for n in range(self.scenario.members)]

    async def _weekends(
        self, simulated: SimulatedDiscord, server: DemoServer, fans: list[simcord.MemberActor]
    ) -> None:
        league = simulated.league
        chance = random.Random(2)
        for sunday, monday in (((9, 21), (9, 22)), ((9, 28), (9, 29)), ((10, 5), (10, 6))):
            games = await slate_games(
                league.store,
                server.guild.id,
                league.snapshot.season,
                league.clock.open_week(league.snapshot.season),
            )
            async with league.store.writing() as db:
                for fan in fans:
                    for game in games:
                        pick = Pick(game.id, chance.choice([game.away, game.home]))
                        await picks.save(
                            db, server.guild.id, 2025, fan.id, fan.name, pick, self.clock.now()
                        )
            self.move(*sunday, 12)
            async with stalls("a weekend's scores and posts"):
                await Sync(league, simulated.bot.sources).scores()
                report("New scores to new ratings", await timed(league.refresh()), "s", 1)
                posting = await timed(simulated.catch_up())
            report(f"Playoff odds, then {self.scenario.servers} servers' posts", posting, "s")
            self.move(*monday, 9)
            await simulated.catch_up()

    async def _restart(self, simulated: SimulatedDiscord) -> None:
        """Time a restart, adding the time that a new process takes to load its libraries."""
        load = [sys.executable, "-c", "import pressbox.cli.main, pressbox.bot.hosting"]
        loading = await timed(asyncio.to_thread(subprocess.check_call, load))
        report(
            "Restart, until all is caught up", loading + await timed(simulated.restart()), "s", 3
        )


def main(name: str) -> None:
    scenario = SCENARIOS[name]
    print(f"\n{scenario.title}", flush=True)
    if name == "real" and not SHARED.is_dir():
        print("  Skipped: the real seasons live in ../shared, which is absent.")
        return
    logging.disable(logging.WARNING)
    command = [sys.executable, *scenario.site]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as site,
        tempfile.TemporaryDirectory() as folder,
    ):
        try:
            assert site.stdout
            asyncio.run(Bench(scenario, site.stdout.readline().strip(), Path(folder)).run())
        finally:
            site.terminate()


if __name__ == "__main__":
    main(sys.argv[1])
