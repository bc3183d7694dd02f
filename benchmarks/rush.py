"""A thousand picks in the same instant, while the league is re-rated: python -m benchmarks.rush"""

import asyncio
import json
import logging
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import AbstractContextManager, asynccontextmanager
from datetime import timedelta
from pathlib import Path
from statistics import median
from typing import Any
from unittest.mock import patch

import discord
from discord.webhook.async_ import async_context

from benchmarks.bursts import deliver
from benchmarks.figures import Headline, report
from benchmarks.releases import IS_CURRENT, part
from benchmarks.scene import Scene
from pressbox.data.store import picks
from pressbox.engine.calendar import EASTERN, at

MEMBERS = 1000
SLOW_COMMIT_SECONDS = 0.05


async def time_rush(scene: Scene) -> None:
    """Time three rushes on this disk and one on a slow disk. Everyone changes sides in each."""
    seconds = [await _time_taps(scene, "picks at once", side) for side in (0, 1, 0)]
    report(f"{MEMBERS:,} picks at once: median", median(seconds), "s", under=Headline.PICKS)
    if IS_CURRENT:
        async with _slow_commits(scene.league.store):
            await _time_taps(scene, "picks, slow disk", side=1)


@asynccontextmanager
async def _slow_commits(store: Any) -> AsyncIterator[None]:
    def delay(statement: str) -> None:
        if statement == "COMMIT":
            time.sleep(SLOW_COMMIT_SECONDS)

    await store.writer.between_groups(lambda db: db.set_trace_callback(delay))
    yield
    await store.writer.between_groups(lambda db: db.set_trace_callback(None))


def _instant_discord(card: object) -> AbstractContextManager[object]:
    """Answer each reply with a card, unchecked. The simulator's checks outweigh the bot's work."""
    edited = json.dumps(card)
    interaction = {"id": "1", "type": discord.InteractionType.component.value}
    update = discord.InteractionResponseType.message_update.value
    updated = json.dumps(
        {"interaction": interaction, "resource": {"type": update, "message": card}}
    )

    async def request(_: object, route: Any, *__: object, payload: Any, **___: object) -> Any:
        json.dumps(payload)
        if route.method == "PATCH":
            return json.loads(edited)
        return json.loads(updated) if payload["type"] == update else {"interaction": interaction}

    return patch.object(type(async_context.get()), "request", request)


async def _taps(scene: Scene, side: int) -> list[Any]:
    """Return Discord's event for a tap on a team of the first game, once for each member."""
    fan = scene.simulated.member(scene.server, "picker")
    card = (await fan.slash(scene.server.channel, "pickem")).response
    ids = (each.get("custom_id", "") for each in part("walk")(card.components))
    held: list[Any] = []
    with patch.object(scene.simulated.env.backend, "emit", lambda _, event: held.append(event)):
        await fan.click(card, custom_id=[id for id in ids if id.startswith("pick:")][side])
    events = [json.loads(json.dumps(held[0])) for _ in range(MEMBERS)]
    for member, event in enumerate(events, 1):
        event["member"]["user"]["id"] = str(member)
    return events


async def _time_taps(scene: Scene, title: str, side: int) -> float:
    """Report on one rush, and return the seconds until its last pick was confirmed."""
    bot = scene.simulated.bot
    held = await _taps(scene, side)
    wanted = tuple(map(int, held[0]["data"]["custom_id"].split(":")[-2:]))
    season = scene.season
    game = next(game for game in season.weeks[1] if game.decided)
    pair = season.teams[game.home], season.teams[game.away]

    async def refresh() -> None:
        await part("correct")(scene.league, pair, (50 + side, 0), game.day)
        await bot.watch()

    refreshing = asyncio.create_task(refresh())
    await asyncio.sleep(0.02)
    cpu = time.process_time()
    with _instant_discord(held[0]["message"]):
        acknowledged, confirmed = await deliver(bot, held)
    await refreshing
    cpu = time.process_time() - cpu
    await scene.simulated.env.settle()
    members = await picks.of_server(scene.league.store, scene.server.guild.id, season.year)
    made = (pick for member in members if member.id <= MEMBERS for pick in member.picks)
    kept = sum((pick.game, pick.team) == wanted for pick in made)
    report(f"{MEMBERS:,} {title}: last acknowledged", acknowledged, "s", 3)
    report(f"{MEMBERS:,} {title}: last confirmed", confirmed, "s")
    report(f"{MEMBERS:,} {title}: CPU, with the refresh", cpu, "s")
    report(f"{MEMBERS:,} {title}: lost", MEMBERS - kept, "", 0)
    return confirmed


async def main(folder: Path) -> None:
    """Time the rush alone, on a generated league."""
    from pressbox.demo.generator import generate
    from pressbox.demo.site import GeneratedSite

    generated = generate(seasons=3, teams=700, seed=3)
    monday = generated[-1].week_start(6) - timedelta(days=2)
    clock = part("Clock")(start=at(monday, 9, EASTERN))
    sources = GeneratedSite(generated, clock.now).sources()
    await part("finish_loading")()
    async with part("open_simulated_discord")(folder / "rush.db", clock, sources) as simulated:
        server = await simulated.server("Server")
        await server.admin.slash(server.channel, "setup")
        await time_rush(Scene(simulated, url="", server=server, fans=[]))


if __name__ == "__main__":
    logging.disable(logging.WARNING)
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
