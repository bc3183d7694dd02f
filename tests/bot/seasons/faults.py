"""Moving the bot through time while its sources, Discord and its own process fail."""

import logging
import re
from collections import Counter
from datetime import timedelta
from functools import cache

import discord

from pressbox.data.store import forecasts
from pressbox.data.store.sql import seconds
from tests.replaying import eastern

SITE_FAULTS = ["503", "429", "slow", "blank", "truncated", "redesign", "correction"]
DISCORD_FAULTS = [403, 404, 429, 500, 503, "lost answer"]
CLOSED = 403, 404  # a direct message that meets these is given up, so they strike only servers
_EXPLAINED = re.compile(
    r"Could not read http://127\.0\.0\.1|injected by test|TimeoutError\(\)|Unknown Channel"
    r"|The (outage|recovery) post .* 50007"  # the simulated owner takes no direct messages
)


def unexplained(records):
    """Return every logged error, and the warnings that tell of no staged fault."""
    return [
        f"{record.levelname} {record.getMessage()}"
        for record in records
        if record.levelno > logging.WARNING
        or (record.levelno == logging.WARNING and not _EXPLAINED.search(record.getMessage()))
    ]


class Faults:
    def __init__(self, simulated, replay, community, monkeypatch):
        self.simulated = simulated
        self.replay = replay
        self.community = community
        self.chance = community.chance
        self.struck = Counter()
        self._deck = []
        self._frozen = {}
        self._lose_answer = False
        send = discord.abc.Messageable.send

        async def send_then_time_out(channel, **message):
            sent = await send(channel, **message)
            if self._lose_answer:
                self._lose_answer = False
                self.struck["answer lost"] += 1
                raise TimeoutError
            return sent

        monkeypatch.setattr(discord.abc.Messageable, "send", send_then_time_out)
        # The site works these out for every page, though they cannot change within a tick.
        self._site_answers = []
        for name in ("listed", "records", "dataset"):
            self._site_answers.append(cache(getattr(replay.site, name)))
            monkeypatch.setattr(replay.site, name, self._site_answers[-1])

    async def tick(self, day, hour, fault=None):
        """Run the bot once. From 10 pm, the site has that day's scores."""
        moment = eastern(day.month, day.day, hour, year=day.year)
        self.replay.site.as_of = (moment + timedelta(hours=2)).date()
        for answers in self._site_answers:
            answers.cache_clear()
        self.simulated.bot.sources.web._patience = 0.01 if fault in ("slow", "503") else 1
        await (self.simulated.restart if fault == "restart" else self.simulated.go_to)(moment)
        self.replay.site.fault = "none"
        frozen = await forecasts.frozen(self.simulated.league.store, 2025)
        assert {game: frozen[game] for game in self._frozen} == self._frozen
        self._frozen = frozen
        self.community.read_new_posts()

    async def strike(self, day, hour):
        """Run the bot under a fault. They are dealt from a shuffled deck, so each one comes up."""
        if not self._deck:
            self._deck = [*SITE_FAULTS, *DISCORD_FAULTS, "restart", "restart"]
            self.chance.shuffle(self._deck)
        fault = self._deck.pop()
        self.struck[fault] += 1
        if fault in SITE_FAULTS:
            self.replay.site.fault = fault
        elif fault == "lost answer":
            self._lose_answer = True
        elif fault != "restart":
            server = self.chance.choice(self.community.servers)
            channel = server.channel.id if fault in CLOSED else "*"
            path = f"/channels/{channel}/messages"
            self.simulated.env.inject_error("POST", path, status=fault, times=2)
        await self.tick(day, hour, fault)

    async def calm(self, day, hour):
        """Run the bot with no new fault, and again until the posts that failed have gone out."""
        await self.tick(day, hour)
        clock = self.simulated.clock
        began = clock.now() - timedelta(minutes=1)
        for minutes in (5, 15, 40):
            if not await self._failed_since(began):
                break
            await self.simulated.go_to(clock.now() + timedelta(minutes=minutes))
            self.community.read_new_posts()
            self.simulated.env.backend.faults.clear()

    async def _failed_since(self, moment):
        return await self.simulated.league.store.rows(
            "SELECT 1 FROM posts WHERE state IN ('unsure', 'refused') AND tried_at >= ?",
            seconds(moment),
        )
