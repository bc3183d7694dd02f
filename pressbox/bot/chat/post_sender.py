"""Sending each post once, across restarts, retries and time-outs, and editing it afterward."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

import aiohttp
import discord

from pressbox.bot.chat import finding
from pressbox.bot.chat.components import controls
from pressbox.bot.chat.direct import DirectMessages
from pressbox.bot.chat.embeds import Rendered, render
from pressbox.bot.chat.post_messages import PostMessage, as_message
from pressbox.data.store import posts, restores
from pressbox.data.store.posts import OUTDATED, OWNER_ALERTS, Attempt, PostKey, PostKind, PostState
from pressbox.jobs.guard import log_errors
from pressbox.jobs.posting import retries
from pressbox.jobs.posting.composing import compose
from pressbox.jobs.posting.due import fingerprints_of
from pressbox.jobs.posting.followers import DIGEST_GAP
from pressbox.jobs.posting.tasks import Due, PostAction
from pressbox.services.league import LeagueService
from pressbox.services.odds import PlayoffOdds

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,  # to see whether a send that timed out did post
)
NO_ANSWER = (discord.HTTPException, aiohttp.ClientError, OSError, TimeoutError)


def missing_permissions(channel: discord.abc.GuildChannel) -> list[str]:
    """Return the names of the permissions that posts need and a channel lacks."""
    has = channel.permissions_for(channel.guild.me)
    needed = {"view_channel" if n == "read_messages" else n for n, on in PERMISSIONS if on}
    return [name.replace("_", " ").title() for name in sorted(needed) if not getattr(has, name)]


class PostSender:
    """Sets no time-outs: discord.py never recovers if canceled during a global rate limit."""

    def __init__(self, client: discord.Client, league: LeagueService, odds: PlayoffOdds) -> None:
        self.direct = DirectMessages(client, league.store)
        self._client = client
        self._league = league
        self._odds = odds
        self._rounds: dict[int, asyncio.Task[None]] = {}  # by audience
        self._writing = asyncio.Semaphore(1)  # members' charts never queue behind many posts'

    @property
    def busy(self) -> frozenset[int]:
        """Return the audiences whose posts are being sent now."""
        return frozenset(self._rounds)

    def dispatch(self, due: Iterable[Due]) -> None:
        """Start the work. Each audience's goes in order, and never waits for another's."""
        queues = defaultdict(list)
        for post in due:
            queues[post.key.audience].append(post)
        for audience, queue in queues.items():
            self._rounds[audience] = asyncio.create_task(self._round(audience, queue))

    async def amend_slate(self, server: int) -> None:
        """Bring this week's slate post, if it has gone out, into line with the slate."""
        key = PostKey(
            self._league.snapshot.season.year,
            self._league.clock.open_week(self._league.snapshot.season),
            server,
            PostKind.SLATE,
        )
        post = await posts.attempt(self._league.store, key)
        settings = self._league.audiences.servers.get(server)
        if settings and settings.posts and post and post.state is PostState.SENT:
            post = replace(post, shown=OUTDATED)  # so that a failure is retried
            await self._edit(Due(key, post.channel, earlier=post, action=PostAction.EDIT), post)

    async def finish(self, seconds: float | None = None) -> None:
        """Wait for the posts in hand. Any cut short are looked for at the next start."""
        if rounds := list(self._rounds.values()):
            for unfinished in (await asyncio.wait(rounds, timeout=seconds))[1]:
                unfinished.cancel()
            await asyncio.gather(*rounds, return_exceptions=True)

    async def _round(self, audience: int, queue: list[Due]) -> None:
        try:
            for due in queue:
                with log_errors(f"The {due.key.kind} post for {_addressee(due)}"):
                    if due.earlier and due.action is PostAction.EDIT:
                        await self._edit(due, due.earlier)
                    else:
                        await self._deliver(due)
        finally:
            del self._rounds[audience]

    async def _deliver(self, due: Due) -> None:
        earlier = due.earlier
        now = self._league.clock.now()
        tries = earlier.tries + 1 if earlier else 1
        if earlier and earlier.state is PostState.UNSURE:
            unsure = replace(earlier, tried_at=now, tries=tries)
            if await self._settle(due, unsure):
                return
        refused = Attempt(due.games, PostState.REFUSED, now, tries)
        if due.action is PostAction.FIND:
            await self._record(due, refused)
            return
        post_message = None
        try:
            if earlier and earlier.state is PostState.CARRIED:
                found = finding.as_sent(due, await self._compose(due), earlier.after_message)
                await self._adopt(due, earlier.channel, found)
                return
            channel = await self._channel(due)
            post_message = await self._compose(due)
            if unrecorded := await self._find_unrecorded(due, channel, post_message):
                await self._adopt(due, channel, unrecorded)
                return
        except NO_ANSWER as error:
            # A post that is given up counts as told, so it needs its facts.
            post_message = post_message or await self._compose(due)
            await self._failed(due, replace(refused, facts=post_message.facts), error)
            return
        await self._send(due, channel, post_message, replace(refused, facts=post_message.facts))

    async def _settle(self, due: Due, unsure: Attempt) -> bool:
        """Look for a send that got no answer. Return False if it certainly did not post."""
        try:
            if not self._can_search(due, unsure.channel):
                return False
            message = await finding.find_unanswered(self._client, unsure)
        except NO_ANSWER as error:
            await self._failed(due, unsure, error)
            return True
        if message:
            await self._record(due, replace(unsure, state=PostState.SENT, after_message=message))
        return message is not None

    async def _find_unrecorded(
        self, due: Due, channel: int, post_message: PostMessage
    ) -> finding.FoundPost | None:
        gap = await restores.recent_gap(self._league.store, discord.utils.utcnow())
        if gap is None or not self._can_search(due, channel):
            return None
        zone = self._league.clock.zone
        return await finding.find_unrecorded(self._client, channel, gap, due, post_message, zone)

    def _can_search(self, due: Due, channel: int) -> bool:
        """Return False for a closed channel that the server has left, and raise for its own."""
        known = self._client.get_channel(channel)
        # Without permission Discord answers with an empty history, which proves nothing.
        if isinstance(known, discord.TextChannel) and (missing := missing_permissions(known)):
            if due.channel != channel:
                return False
            raise PermissionError(f"#{known.name} needs {', '.join(missing)}")
        return True

    async def _adopt(self, due: Due, channel: int, found: finding.FoundPost) -> None:
        shown: str | None = OUTDATED if found.outdated else None
        if not found.outdated and self._league.latest:
            fingerprints = await fingerprints_of(self._league, self._league.latest.rated)
            shown = fingerprints.of(due.key, found.facts)
        # It went out before the restore, so the next digest need not wait for it.
        sent_at = self._league.clock.now() - DIGEST_GAP
        sent = Attempt(
            games=tuple(game.id for game in found.facts.games),
            state=PostState.SENT,
            tried_at=sent_at,
            channel=channel,
            title=found.title,
            after_message=found.message,
            facts=found.facts,
            shown=shown,
        )
        await self._record(due, sent)

    async def _send(
        self, due: Due, channel: int, post_message: PostMessage, refused: Attempt
    ) -> None:
        rendered = await self._render(post_message)
        unsure = replace(
            refused,
            state=PostState.UNSURE,
            channel=channel,
            title=rendered.embed.title or "",
            after_message=discord.utils.time_snowflake(discord.utils.utcnow() - finding.CLOCK_SKEW),
            shown=post_message.shown,
        )
        if not await self._record(due, unsure):
            return  # the audience left while this waited its turn
        try:
            sent = await self._client.get_partial_messageable(channel).send(
                embed=rendered.embed,
                files=rendered.files,
                view=controls(post_message.card),
            )
        except NO_ANSWER as error:
            answered = isinstance(error, discord.HTTPException) and error.status < 500
            if due.channel is None and await self.direct.drop_if_gone(due.key.audience, error):
                await self._record(due, refused)  # the next try opens a new channel
            else:
                await self._failed(due, refused if answered else unsure, error)
        else:
            await self._record(due, replace(unsure, state=PostState.SENT, after_message=sent.id))

    async def _edit(self, due: Due, post: Attempt) -> None:
        if due.channel is None:
            await self.direct.wait_for_turn()
        try:
            post_message = await self._compose(due)
            rendered = await self._render(post_message)
        except Exception:
            # Counted as a failure, or it would take one of every minute's edits for good.
            failed = retries.after_failed_edit(post, None, False, self._league.clock.now())
            await posts.record_edit(self._league.store, due.key, failed)
            raise
        rendered.embed.title = post.title
        channel = self._client.get_partial_messageable(post.channel)
        try:
            message = channel.get_partial_message(post.after_message)
            view = controls(post_message.card)
            await message.edit(embed=rendered.embed, attachments=rendered.files, view=view)
        except NO_ANSWER as error:
            log.warning("The %s edit for %s failed: %r", due.key.kind, _addressee(due), error)
            deleted = isinstance(error, discord.NotFound)
            post = retries.after_failed_edit(
                post, post_message.shown, deleted, self._league.clock.now()
            )
        else:
            post = replace(post, facts=post_message.facts, shown=post_message.shown, failed_edits=0)
        await posts.record_edit(self._league.store, due.key, post)

    async def _failed(self, due: Due, attempt: Attempt, error: BaseException) -> None:
        log.warning("The %s post for %s failed: %r", due.key.kind, _addressee(due), error)
        forbidden = isinstance(error, discord.Forbidden | discord.NotFound)
        await self._record(due, retries.after_failed_send(due, attempt, forbidden))

    async def _record(self, due: Due, attempt: Attempt) -> bool:
        return await posts.record(self._league.store, due.key, attempt)

    async def _channel(self, due: Due) -> int:
        if due.channel:
            return due.channel
        key = due.key
        if server := self._client.get_guild(due.server):
            await server.fetch_member(key.audience)  # not found, if they have left
        return await self.direct.channel_for_post(key.audience, key.kind in OWNER_ALERTS)

    async def _compose(self, due: Due) -> PostMessage:
        server = self._client.get_guild(due.server)
        async with self._writing:
            post = await compose(self._league, self._odds, due, server.name if server else "")
        return as_message(due.key, post, self._league.clock.zone)

    async def _render(self, post_message: PostMessage) -> Rendered:
        async with self._writing:
            return await render(post_message.card, self._league.freshness)


def _addressee(due: Due) -> str:
    """Return who a post is for, as the log may say it: it outlasts /forget."""
    return str(due.key.audience) if due.channel else "a person"
