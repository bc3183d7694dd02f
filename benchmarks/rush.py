"""A thousand picks in the same instant, while the league is re-rated: python -m benchmarks.rush"""

import asyncio
import logging
import tempfile
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from datetime import timedelta
from pathlib import Path
from typing import Any
from unittest.mock import patch

import discord
import simcord

from benchmarks.timing import report
from pressbox.bot.memory import finish_loading
from pressbox.data.store import picks
from pressbox.data.store.database import Store
from pressbox.demo.generator import generate
from pressbox.demo.simulated_discord import DemoServer, SimulatedDiscord, open_simulated_discord
from pressbox.demo.site import GeneratedSite
from pressbox.demo.transcript import buttons
from pressbox.engine.calendar import EASTERN, at
from pressbox.services.clock import Clock
from pressbox.services.corrections import correct

MEMBERS = 1000
SLOW_COMMIT_SECONDS = 0.05


async def time_rush(
    simulated: SimulatedDiscord, server: DemoServer, fans: Sequence[simcord.MemberActor]
) -> None:
    """Time a rush on this disk, then one in which everyone changes sides on a slow disk."""
    await _time_taps(simulated, server, fans, "picks at once", button=-1, score=50)
    async with _slow_commits(simulated.league.store):
        await _time_taps(simulated, server, fans, "picks, slow disk", button=-2, score=51)


@asynccontextmanager
async def _slow_commits(store: Store) -> AsyncIterator[None]:
    def delay(statement: str) -> None:
        if statement == "COMMIT":
            time.sleep(SLOW_COMMIT_SECONDS)

    await store.writer.between_groups(lambda db: db.set_trace_callback(delay))
    yield
    await store.writer.between_groups(lambda db: db.set_trace_callback(None))


async def _time_taps(
    simulated: SimulatedDiscord,
    server: DemoServer,
    fans: Sequence[simcord.MemberActor],
    title: str,
    button: int,
    score: int,
) -> None:
    backend = simulated.env.backend
    league = simulated.league
    held = []
    wanted = {}
    for fan in fans:
        card = (await fan.slash(server.channel, "pickem")).response
        assert card
        id = buttons(card.components)[button]["custom_id"]
        wanted[fan.id] = tuple(map(int, id.split(":")[-2:]))
        with patch.object(backend, "emit", lambda *event: held.append(event)):
            await fan.click(card, custom_id=id)

    acknowledged: list[float] = []
    confirmed: list[float] = []
    everyone = asyncio.Event()

    def stamped(owner: type, name: str, *times: list[float]) -> Any:
        method = getattr(owner, name)

        async def respond(*arguments: Any, **options: Any) -> None:
            await method(*arguments, **options)
            for each in times:
                each.append(time.perf_counter())
            if len(confirmed) == len(fans):
                everyone.set()

        return patch.object(owner, name, respond)

    season = league.snapshot.season
    game = next(game for game in season.weeks[1] if game.decided)
    pair = season.teams[game.home], season.teams[game.away]

    async def refresh() -> None:
        await correct(league, pair, (score, 0), game.day)
        await simulated.bot.watch()

    with (
        stamped(discord.InteractionResponse, "defer", acknowledged),
        stamped(discord.InteractionResponse, "edit_message", acknowledged, confirmed),
        stamped(discord.Interaction, "edit_original_response", confirmed),
    ):
        refreshing = asyncio.create_task(refresh())
        await asyncio.sleep(0.02)
        start = time.perf_counter()
        for _, payload in held:
            # Straight into discord.py: simcord's own tracking of tasks cannot keep up.
            simulated.bot._connection.parse_interaction_create(payload)
        await everyone.wait()
        await refreshing
        await asyncio.gather(*(t for t in asyncio.all_tasks() if "on_interaction" in t.get_name()))
    members = await picks.of_server(league.store, server.guild.id, season.year)
    kept = sum(wanted.get(m.id) == (pick.game, pick.team) for m in members for pick in m.picks)
    report(f"{len(fans):,} {title}: last acknowledged", max(acknowledged) - start, "s", 3)
    report(f"{len(fans):,} {title}: last confirmed", max(confirmed) - start, "s")
    report(f"{len(fans):,} {title}: lost", len(fans) - kept, "", 0)


async def main(folder: Path) -> None:
    generated = generate(seasons=3, teams=700, seed=3)
    monday = generated[-1].week_start(6) - timedelta(days=2)
    clock = Clock(start=at(monday, 9, EASTERN))
    sources = GeneratedSite(generated, clock.now).sources()
    await finish_loading()
    async with open_simulated_discord(folder / "rush.db", clock, sources) as simulated:
        server = await simulated.server("Server")
        await server.admin.slash(server.channel, "setup")
        await time_rush(
            simulated, server, [simulated.member(server, f"fan-{n}") for n in range(MEMBERS)]
        )


if __name__ == "__main__":
    logging.disable(logging.WARNING)
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
