"""Sending each post once, across restarts, retries and time-outs."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from typing import Any

import aiohttp
import discord

from pressbox.bot.chat.embeds import render
from pressbox.bot.chat.letters import write
from pressbox.data.store import posts
from pressbox.data.store.posts import Attempt, Kind, PostKey, State
from pressbox.jobs.due import Due
from pressbox.jobs.newsroom import Newsroom
from pressbox.jobs.odds import OddsDesk
from pressbox.jobs.slates import current_week
from pressbox.jobs.upkeep import contained

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,  # to see whether a send that timed out did post
)
CLOCK_SKEW = timedelta(minutes=5)
MESSAGES_SEARCHED = 500
_NO_ANSWER = (discord.HTTPException, aiohttp.ClientError, OSError, TimeoutError)


def missing_permissions(channel: discord.abc.GuildChannel) -> list[str]:
    has = channel.permissions_for(channel.guild.me)
    needed = {"view_channel" if n == "read_messages" else n for n, on in PERMISSIONS if on}
    return [name.replace("_", " ").title() for name in sorted(needed) if not getattr(has, name)]


class Courier:
    def __init__(self, client: discord.Client, room: Newsroom, odds: OddsDesk) -> None:
        self._client, self._room, self._odds = client, room, odds
        self._rounds: dict[int, asyncio.Task[None]] = {}  # by audience
        self._desk = asyncio.Semaphore(1)  # members' charts never queue behind many posts'

    @property
    def busy(self) -> frozenset[int]:
        return frozenset(self._rounds)

    def dispatch(self, due: Iterable[Due]) -> None:
        """Each audience's posts go in order, and never wait for another audience's."""
        bags = defaultdict(list)
        for post in due:
            bags[post.key.audience].append(post)
        for audience, bag in bags.items():
            self._rounds[audience] = asyncio.create_task(self._round(audience, bag))

    async def amend_slate(self, server: int) -> None:
        """Bring this week's slate post, if it has gone out, into line with the slate."""
        year, week = self._room.snapshot.season.year, current_week(self._room)
        key = PostKey(year, week, server, Kind.SLATE)
        attempt = (await posts.attempts(self._room.store, year, [week])).get(key)
        if attempt and attempt.state is State.SENT:
            letter = await self._message(Due(key, attempt.channel))
            channel = self._client.get_partial_messageable(attempt.channel)
            with suppress(*_NO_ANSWER):  # its button opens the current slate all the same
                await channel.get_partial_message(attempt.after_message).edit(embed=letter["embed"])

    async def finish(self, seconds: float | None = None) -> None:
        """Wait for the posts in hand. Any cut short are looked for at the next start."""
        if rounds := list(self._rounds.values()):
            for unfinished in (await asyncio.wait(rounds, timeout=seconds))[1]:
                unfinished.cancel()
            await asyncio.gather(*rounds, return_exceptions=True)

    async def _round(self, audience: int, bag: list[Due]) -> None:
        try:
            for due in bag:
                with contained(f"The {due.key.kind} post for {audience}"):
                    await self._deliver(due)
        finally:
            del self._rounds[audience]

    async def _deliver(self, due: Due) -> None:
        """It sets no time-out of its own: discord.py never recovers from being cancelled
        while it waits out a global rate limit."""
        earlier, now = due.earlier, self._room.clock.now()
        tries = earlier.tries + 1 if earlier else 1
        refused = attempt = Attempt(due.games, State.REFUSED, now, tries, 0, "", 0)
        try:
            if earlier and earlier.state is State.UNSURE:
                attempt = replace(earlier, tried_at=now, tries=tries)
                if message := await self._find(due, earlier):
                    await self._record(
                        due, replace(attempt, state=State.SENT, after_message=message)
                    )
                    return
                attempt = refused
            channel = await self._channel(due)
            async with self._desk:
                letter = await self._message(due)
            after = discord.utils.time_snowflake(discord.utils.utcnow() - CLOCK_SKEW)
            trail = channel.id, letter["embed"].title, after
            attempt = Attempt(due.games, State.UNSURE, now, tries, *trail)
            await self._record(due, attempt)
            try:
                sent = await channel.send(**letter)
            except discord.HTTPException as error:
                attempt = refused if error.status < 500 else attempt
                raise
            attempt = replace(attempt, state=State.SENT, after_message=sent.id)
        except _NO_ANSWER as error:
            log.warning("The %s post for %d failed: %r", due.key.kind, due.key.audience, error)
            unreachable = isinstance(error, discord.Forbidden | discord.NotFound)
            if unreachable and due.channel is None and attempt is refused:
                attempt = replace(attempt, state=State.DROPPED)
        await self._record(due, attempt)

    async def _record(self, due: Due, attempt: Attempt) -> None:
        await posts.record(self._room.store, due.key, attempt)

    async def _channel(self, due: Due) -> discord.PartialMessageable | discord.DMChannel:
        if due.channel:
            return self._client.get_partial_messageable(due.channel)
        if due.key.kind is Kind.REMINDER and (server := self._client.get_guild(due.key.part)):
            await server.fetch_member(due.key.audience)  # not found, if they have left
        return await self._client.create_dm(discord.Object(due.key.audience))

    async def _message(self, due: Due) -> dict[str, Any]:
        server = self._client.get_guild(due.key.part)
        letter = await write(self._room, self._odds, due, server.name if server else "")
        rendered = await render(letter.card, self._room.freshness)
        return {"embed": rendered.embed, "files": rendered.files, "view": letter.view}

    async def _find(self, due: Due, attempt: Attempt) -> int | None:
        """The message that an unanswered send left, if it left one."""
        known = self._client.get_channel(attempt.channel)
        # Without permission Discord answers with an empty history, which proves nothing.
        if isinstance(known, discord.TextChannel) and (missing := missing_permissions(known)):
            if due.channel != attempt.channel:
                return None  # the server has moved to another channel
            raise PermissionError(f"#{known.name} needs {', '.join(missing)}")
        channel = self._client.get_partial_messageable(attempt.channel)
        after = discord.Object(attempt.after_message)
        with suppress(discord.NotFound):  # the channel has gone, and any post with it
            async for message in channel.history(limit=MESSAGES_SEARCHED, after=after):
                ours = message.author == self._client.user and not message.interaction_metadata
                if ours and any(embed.title == attempt.title for embed in message.embeds):
                    return message.id
        return None
