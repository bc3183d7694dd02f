"""Many interactions in the same instant."""

import asyncio
import time
from collections.abc import Sequence
from typing import Any
from unittest.mock import patch

import discord

LONGEST_SECONDS = 60


async def deliver(bot: discord.Client, events: Sequence[Any]) -> tuple[float, float]:
    """Return the seconds until the last interaction is acknowledged, and until it is answered."""
    acknowledged: list[float] = []
    answered: list[float] = []
    everyone = asyncio.Event()

    def stamped(owner: type, name: str, *times: list[float]) -> Any:
        method = getattr(owner, name)

        async def respond(*arguments: Any, **options: Any) -> None:
            await method(*arguments, **options)
            for each in times:
                each.append(time.perf_counter())
            if len(answered) == len(events):
                everyone.set()

        return patch.object(owner, name, respond)

    with (
        stamped(discord.InteractionResponse, "defer", acknowledged),
        stamped(discord.InteractionResponse, "send_message", acknowledged, answered),
        stamped(discord.InteractionResponse, "edit_message", acknowledged, answered),
        stamped(discord.Interaction, "edit_original_response", answered),
    ):
        start = time.perf_counter()
        for event in events:
            # Straight into discord.py: simcord's own tracking of tasks cannot keep up.
            bot._connection.parse_interaction_create(event)
        await asyncio.wait_for(everyone.wait(), LONGEST_SECONDS)
    return max(acknowledged) - start, max(answered) - start
