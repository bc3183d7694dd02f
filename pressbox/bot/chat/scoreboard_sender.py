"""Posting each night's scoreboard and upset alerts once, and editing them in batches."""

import asyncio
import hashlib
from collections.abc import Hashable
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta

import discord

from pressbox.bot.chat import finding
from pressbox.bot.chat.components import controls
from pressbox.bot.chat.embeds import render
from pressbox.bot.chat.post_sender import missing_permissions
from pressbox.data.store import live_messages, restores, score_reports
from pressbox.data.store.live_messages import SCOREBOARD, Delivery, LiveMessage
from pressbox.data.store.posts import Attempt, PostState
from pressbox.engine.live.reports import night_of
from pressbox.jobs import scoreboards
from pressbox.jobs.guard import log_errors
from pressbox.jobs.posting.quiet_hours import is_quiet
from pressbox.services.league import LeagueService
from pressbox.services.live.holding import held_regions
from pressbox.services.live.scoreboard import load_board
from pressbox.views.cards.card import Card
from pressbox.views.cards.live.scoreboard import alert_card, scoreboard_card

EDIT_GAP = timedelta(seconds=5)
BOARDS_AT_ONCE = 50  # every 5 s, of the 50 requests a second that Discord allows


@dataclass
class _Night:
    """What is known here of one server's night. None of it needs to outlive a restart."""

    server: int
    day: date
    asked_in: int | None = None  # the channel of its first report
    version: Hashable = None  # of all that its messages were last made from
    started_at: datetime | None = None
    unfinished: bool = False
    task: asyncio.Task[None] | None = None

    @property
    def busy(self) -> bool:
        return self.task is not None and not self.task.done()


class ScoreboardSender:
    """Works out what is due from the store, so a restart or a /forget needs no path of its own."""

    def __init__(self, client: discord.Client, league: LeagueService) -> None:
        self._client = client
        self._league = league
        self._nights: dict[tuple[int, date], _Night] = {}
        self._composing = asyncio.Semaphore(1)  # so that many boards never crowd out commands

    def note_change(self, server: int, day: date, channel: int | None = None) -> None:
        """Update a board now, or if that was just done, leave it for the next `refresh`."""
        night = self._night(server, day)
        night.version = None
        night.asked_in = night.asked_in or self._usable(channel)
        now = self._league.clock.now()
        rested = night.started_at is None or abs(now - night.started_at) >= EDIT_GAP
        if rested and not night.busy and self._league.latest:
            self._start(night)

    async def refresh(self) -> None:
        """Start updating the boards that may be out of date, those that waited longest first."""
        if not (self._league.latest and self._client.is_ready()):
            return
        with log_errors("Updating the scoreboards"):
            for night, version in (await self._stale())[:BOARDS_AT_ONCE]:
                night.version = version
                self._start(night)

    async def finish(self, seconds: float | None = None) -> None:
        """Wait for the updates in hand. A send that is cut short is looked for next time."""
        if tasks := [night.task for night in self._nights.values() if night.task and night.busy]:
            for unfinished in (await asyncio.wait(tasks, timeout=seconds))[1]:
                unfinished.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    def channel_for(self, server: int, asked_in: int | None) -> int | None:
        """Return where a new message would go. A server never set up gets it where it was asked."""
        settings = self._league.audiences.servers.get(server)
        if settings is None:
            return self._usable(asked_in)
        return self._usable(settings.channel) if settings.posts else None

    def sends_alerts(self, server: int) -> bool:
        """Say whether an admin has asked for posts, which an alert is."""
        settings = self._league.audiences.servers.get(server)
        return settings is not None and settings.posts

    async def whereabouts(self, server: int, day: date) -> int | None:
        """Return the channel in which a night's board is, or is about to be."""
        night = self._night(server, day)
        posted = (await self._messages(night)).get(SCOREBOARD)
        channel = self.channel_for(server, night.asked_in)
        if posted and not _needs_replacing(posted, channel):
            return None if posted.state is Delivery.DELETED else posted.channel
        clock = self._league.clock
        return None if is_quiet(clock.now(), clock.zone) else channel

    async def _stale(self) -> list[tuple[_Night, Hashable]]:
        """List the nights whose version has changed, and let go of those that are deleted."""
        reports = await score_reports.versions(self._league.store)
        kept = reports.keys() | await live_messages.nights(self._league.store)
        tonight = night_of(self._league.clock.now(), self._league.clock.zone)
        for key in self._nights.keys() - kept:
            if self._nights[key].day < tonight and not self._nights[key].busy:
                del self._nights[key]
        nights = [self._night(server, day) for server, day in kept]
        nights.sort(key=lambda night: night.started_at.timestamp() if night.started_at else 0)
        versions = ((n, self._version(n, reports.get((n.server, n.day)))) for n in nights)
        return [(n, version) for n, version in versions if version != n.version and not n.busy]

    def _night(self, server: int, day: date) -> _Night:
        return self._nights.setdefault((server, day), _Night(server, day))

    def _usable(self, id: int | None) -> int | None:
        channel = self._client.get_channel(id or 0)
        can_post = isinstance(channel, discord.TextChannel) and not missing_permissions(channel)
        return id if can_post else None

    def _version(self, night: _Night, reports: Hashable) -> Hashable:
        """Return a value that changes with the reports and scores, and as the reports age."""
        now = self._league.clock.now()
        often = night.unfinished or night.day == night_of(now, self._league.clock.zone)
        return reports, self._league.snapshot.rated.key, now.timestamp() // (60 if often else 3600)

    def _start(self, night: _Night) -> None:
        night.started_at = self._league.clock.now()
        night.task = asyncio.create_task(self._update(night))

    async def _update(self, night: _Night) -> None:
        guild = self._client.get_guild(night.server)
        night.unfinished = True
        with log_errors(f"The scoreboard for {night.server}"):
            if guild and not guild.unavailable:
                await self._update_messages(night)
            night.unfinished = False
        with log_errors("Deleting old score reports"):
            today = self._league.clock.today()
            await scoreboards.delete_if_old(self._league.store, night.server, night.day, today)

    async def _update_messages(self, night: _Night) -> None:
        """Edit the messages that are out of date, then send any that are due."""
        async with self._composing:
            board = await load_board(self._league, night.server, night.day)
            regions = await held_regions(self._league, board)

        def card(game: int) -> Card:
            is_board = game == SCOREBOARD
            return scoreboard_card(board, regions) if is_board else alert_card(board, game)

        channel = self.channel_for(night.server, night.asked_in)
        posted = set()
        for game, known in (await self._messages(night)).items():
            if game == SCOREBOARD or game in board.season.by_id:
                message = await self._bring_up_to_date(known, card(game), channel)
                if message and message != known:
                    await self._record(night, game, message)
                if message and not (game == SCOREBOARD and _needs_replacing(message, channel)):
                    posted.add(game)
        if channel:
            for game in scoreboards.due_messages(board, posted, self.sends_alerts(night.server)):
                if found := await self._find_unrecorded(channel, card(game)):
                    await self._record(night, game, LiveMessage(Delivery.SENT, channel, found))
                else:
                    await self._send(night, game, channel, card(game))
                night.version = None  # more alerts may be waiting, or one found needs an edit

    async def _bring_up_to_date(
        self, known: LiveMessage, card: Card, channel: int | None
    ) -> LiveMessage | None:
        """Make a message say what a card does. Return None if it was never posted."""
        if known.state is Delivery.UNSURE:
            found = await self._find(known, card, channel)
            if found is None:
                return None
            known = LiveMessage(Delivery.SENT, known.channel, found)
        if known.state is Delivery.DELETED or known.shown == _fingerprint(card):
            return known
        place = self._client.get_partial_messageable(known.channel)
        try:
            await place.get_partial_message(known.message).edit(
                embed=await self._embed(card), view=controls(card)
            )
        except discord.NotFound:
            return replace(known, state=Delivery.DELETED)
        return replace(known, shown=_fingerprint(card))

    async def _find(self, unsure: LiveMessage, card: Card, channel: int | None) -> int | None:
        """Return the message that a send with no answer left, if it left one."""
        if not self._usable(unsure.channel):
            if channel is None:
                # Without permission Discord answers with an empty history, which proves nothing.
                raise PermissionError("its channel can no longer be read")
            return None
        attempt = Attempt(
            (),
            PostState.UNSURE,
            self._league.clock.now(),
            channel=unsure.channel,
            title=await self._title(card),
            after_message=unsure.message,
        )
        return await finding.find_unanswered(self._client, attempt)

    async def _find_unrecorded(self, channel: int, card: Card) -> int | None:
        """Return a message that a restored backup has no record of."""
        if gap := await restores.recent_gap(self._league.store, discord.utils.utcnow()):
            title = await self._title(card)
            return await finding.find_unrecorded_live(self._client, channel, gap, title)
        return None

    async def _send(self, night: _Night, game: int, channel: int, card: Card) -> None:
        after = discord.utils.time_snowflake(discord.utils.utcnow() - finding.CLOCK_SKEW)
        await self._record(night, game, LiveMessage(Delivery.UNSURE, channel, after))
        sent = await self._client.get_partial_messageable(channel).send(
            embed=await self._embed(card), view=controls(card)
        )
        message = LiveMessage(Delivery.SENT, channel, sent.id, _fingerprint(card))
        await self._record(night, game, message)

    async def _embed(self, card: Card) -> discord.Embed:
        return (await render(card, self._league.freshness)).embed

    async def _title(self, card: Card) -> str:
        return (await self._embed(card)).title or ""

    async def _messages(self, night: _Night) -> dict[int, LiveMessage]:
        return await live_messages.of_night(self._league.store, night.server, night.day)

    async def _record(self, night: _Night, game: int, message: LiveMessage) -> None:
        await live_messages.save(self._league.store, night.server, night.day, game, message)


def _needs_replacing(board: LiveMessage, channel: int | None) -> bool:
    """Say whether a board is posted anew: only if it was deleted, and the channel has changed."""
    return board.state is Delivery.DELETED and board.channel != channel


def _fingerprint(card: Card) -> str:
    """Return a digest of a card, less its small print, whose time alone is not worth an edit."""
    return hashlib.sha256(repr(replace(card, note="")).encode()).hexdigest()
