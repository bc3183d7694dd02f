"""Direct messages: each person's channel is opened once, and both steps are paced."""

import asyncio
import time

import discord

from pressbox.data.store import dm_channels
from pressbox.data.store.sql import Sql

SECONDS_A_CHANNEL = 1.0  # Discord blocks bots that open many at once
SECONDS_A_MESSAGE = 0.2
BURST = 3  # of either, before the pace applies
_MISSING_ACCESS = 50001  # as when the channel was opened under another bot's token


class Throttle:
    """Lets a few callers through at once, and the rest in turn at a steady rate."""

    def __init__(self, interval: float) -> None:
        self._interval = interval
        self._free_at = 0.0

    async def wait(self) -> None:
        """Return when it is the caller's turn."""
        now = time.monotonic()
        self._free_at = max(self._free_at, now) + self._interval
        delay = self._free_at - BURST * self._interval - now
        if delay > 0:
            await asyncio.sleep(delay)


class DirectMessages:
    def __init__(self, client: discord.Client, store: Sql) -> None:
        self._client = client
        self._store = store
        self._openings = Throttle(SECONDS_A_CHANNEL)
        self._messages = Throttle(SECONDS_A_MESSAGE)
        self._waiting_posts = asyncio.Lock()  # so that /follow waits behind one post at most

    async def channel_for_post(self, person: int, is_owner: bool) -> int:
        """Return a person's channel when it is the turn of a post to them."""
        channel = await dm_channels.channel_of(self._store, person)
        if channel is None:
            async with self._waiting_posts:
                await self._openings.wait()
            channel = await self._open(person, is_owner)
        await self.wait_for_turn()
        return channel

    async def wait_for_turn(self) -> None:
        """Return when one more direct message may be sent or edited."""
        await self._messages.wait()

    async def send_now(self, person: int, embed: discord.Embed) -> None:
        """Send a message that a person is waiting for, ahead of any queued posts."""
        if channel := await dm_channels.channel_of(self._store, person):
            try:
                await self._client.get_partial_messageable(channel).send(embed=embed)
                return
            except discord.HTTPException as error:
                if not await self.drop_if_gone(person, error):
                    raise
        await self._openings.wait()
        channel = await self._open(person, is_owner=False)
        await self._client.get_partial_messageable(channel).send(embed=embed)

    async def drop_if_gone(self, person: int, error: BaseException) -> bool:
        """Drop a person's kept channel if an error says that it has gone. Return whether it did."""
        if not isinstance(error, discord.HTTPException):
            return False
        gone = error.status == 404 or error.code == _MISSING_ACCESS
        if gone:
            await dm_channels.remove(self._store, person)
        return gone

    async def _open(self, person: int, is_owner: bool) -> int:
        channel = await self._client.create_dm(discord.Object(person))
        await dm_channels.save(self._store, person, channel.id, is_owner)
        return channel.id
