"""A thousand picks arriving in the same instant, while the league is being re-rated."""

import asyncio
import time
from collections.abc import Sequence
from typing import Any
from unittest.mock import patch

import discord
import simcord

from benchmarks.timing import report
from pressbox.bot.demo.stage import Hall, Stage
from pressbox.bot.demo.transcript import buttons
from pressbox.data.store import picks
from pressbox.jobs.corrections import correct


async def time_rush(stage: Stage, hall: Hall, fans: Sequence[simcord.MemberActor]) -> None:
    backend, room, held, wanted = stage.env.backend, stage.room, [], {}
    for fan in fans:
        card = (await fan.slash(hall.channel, "pickem")).response
        assert card
        id = buttons(card.components)[-1]["custom_id"]
        wanted[fan.id] = tuple(map(int, id.split(":")[-2:]))
        with patch.object(backend, "emit", lambda *event: held.append(event)):
            await fan.click(card, custom_id=id)

    answered: list[float] = []
    everyone = asyncio.Event()

    def stamped(name: str) -> Any:
        method = getattr(discord.InteractionResponse, name)

        async def respond(*arguments: Any, **options: Any) -> None:
            await method(*arguments, **options)
            answered.append(time.perf_counter())
            if len(answered) == len(fans):
                everyone.set()

        return patch.object(discord.InteractionResponse, name, respond)

    season = room.snapshot.season
    game = next(game for game in season.weeks[1] if game.decided)
    pair = season.teams[game.home], season.teams[game.away]

    async def refresh() -> None:
        await correct(room, pair, (50, 0), game.day)
        await stage.bot.watch()

    with stamped("defer"), stamped("edit_message"):
        refreshing = asyncio.create_task(refresh())
        await asyncio.sleep(0.02)
        start = time.perf_counter()
        for _, payload in held:
            # Straight into discord.py: simcord's own tracking of tasks cannot keep up.
            stage.bot._connection.parse_interaction_create(payload)
        await everyone.wait()
        await refreshing
        await asyncio.gather(*(t for t in asyncio.all_tasks() if "discord-ui" in t.get_name()))
    members = await picks.of_server(room.store, hall.guild.id, season.year)
    kept = sum(wanted.get(m.id) == (pick.game, pick.team) for m in members for pick in m.picks)
    report(f"{len(fans):,} picks at once: last acknowledged", max(answered) - start, "s", 3)
    report(f"{len(fans):,} picks at once: lost", len(fans) - kept, "", 0)
