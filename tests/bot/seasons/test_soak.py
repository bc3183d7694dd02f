"""A season of faults. `make soak` runs all of 2025; the short form crosses the clock change."""

import os
import random
import re
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta

import discord
import numpy as np

from pressbox.data.store import forecasts, picks
from pressbox.data.store.database import open_store
from pressbox.demo.simulated_discord import open_simulated_discord
from pressbox.demo.transcript import text_of
from pressbox.engine.models.catalog import MODELS
from pressbox.jobs.sync import Sync
from pressbox.services.clock import Clock
from pressbox.services.league import LeagueService
from pressbox.services.slates import slate_games
from tests.bot.seasons.mistakes import KINDS, Mistakes, respell
from tests.playing import posts, tap_id, titles
from tests.replaying import eastern

FULL = "SOAK_SEED" in os.environ
WEEKS = range(1, 17) if FULL else range(8, 14)
KIRTLAND = "Kirtland (Kirtland)"
MOUNT, MT = "Mount Vernon (Mount Vernon)", "Mt Vernon (Mount Vernon)"
SITE_FAULTS = ["503", "429", "slow", "blank", "truncated", "redesign", "correction"]
DISCORD_FAULTS = [403, 404, 429, 500, 503, "lost answer"]
# Days after Monday, and the hour. Faults strike before the last tick of each group.
TICKS = [(0, 9), (0, 13)], [(2, 5), (4, 10), (4, 16)], [(4, 22), (5, 9)], [(6, 12), (6, 16)]


class Soak:
    def __init__(self, simulated, replay, chance, monkeypatch):
        self.simulated, self.replay, self.chance = simulated, replay, chance
        self.faults, self.struck = [], Counter()
        self.picks, self.frozen = {}, {}
        self.lose_answer = False
        send = discord.abc.Messageable.send

        async def send_then_time_out(channel, **message):
            sent = await send(channel, **message)
            if self.lose_answer:
                self.lose_answer = False
                self.struck["answer lost"] += 1
                raise TimeoutError
            return sent

        monkeypatch.setattr(discord.abc.Messageable, "send", send_then_time_out)

    def strike(self):
        """Faults are dealt from a shuffled deck, so that each one comes up."""
        if not self.faults:
            self.faults = [*SITE_FAULTS, *DISCORD_FAULTS, "restart", "restart"]
            self.chance.shuffle(self.faults)
        fault = self.faults.pop()
        self.struck[fault] += 1
        if fault in SITE_FAULTS:
            self.replay.site.fault = fault
        elif fault == "lost answer":
            self.lose_answer = True
        elif fault != "restart":
            self.simulated.env.inject_error("POST", "/channels/*/messages", status=fault, times=2)
        return fault

    async def tick(self, day, hour, faulty):
        moment = eastern(day.month, day.day, hour, year=day.year)
        self.replay.site.as_of = (moment + timedelta(hours=2)).date()
        fault = self.strike() if faulty else None
        self.simulated.bot.sources.web._patience = 0.01 if fault in ("slow", "503") else 1
        await (self.simulated.restart if fault == "restart" else self.simulated.go_to)(moment)
        self.replay.site.fault = "none"
        now = await forecasts.frozen(self.simulated.league.store, 2025)
        assert {game: now[game] for game in self.frozen} == self.frozen
        self.frozen = now

    async def calm(self, day, hour):
        await self.tick(day, hour, faulty=False)
        while self.simulated.env.backend.faults and self.chance.random() < 0.5:
            self.simulated.env.backend.faults.pop()
        for minutes in (5, 15, 40):
            if await self.unfinished():
                await self.simulated.go_to(self.simulated.clock.now() + timedelta(minutes=minutes))

    async def unfinished(self):
        return await self.simulated.league.store.rows(
            "SELECT 1 FROM posts WHERE state IN ('unsure', 'refused')"
        )

    async def pick(self, server, channel, fan, week):
        league = self.simulated.league
        card = (await fan.slash(channel, "pickem")).response
        for game in (
            await slate_games(league.store, server.guild.id, league.snapshot.season, week)
        )[:4]:
            team = self.chance.choice([game.away, game.home])
            await fan.click(card, custom_id=tap_id(card, game, team))
            self.picks[server.guild.id, fan.id, game.id] = team
        season = league.snapshot.season
        [vernon] = [id for id, team in season.teams.items() if team.label in (MOUNT, MT)]
        for game in (game for game in season.schedules[vernon] if game.week == week):
            await fan.slash(channel, "pick", winner=season.teams[vernon].label)
            self.picks[server.guild.id, fan.id, game.id] = vernon


async def clean_run(replay, path, clock):
    async with open_store(path) as store:
        league, sources = LeagueService(store, clock, list(MODELS.values())), replay.sources()
        await Sync(league, sources, asked=True).scores()
        await sources.web.aclose()
        await league.refresh()
        return games(league), ratings(league)


def name_in_post(label):
    """A pattern for a team's name, with or without its city and its state."""
    return re.escape(re.split(r" [(\[]", label)[0]) + r"( \([^)]*\))?( \[\w+\])?"


def games(league):
    season = league.snapshot.season
    labels = {id: team.label for id, team in season.teams.items()}
    return Counter(
        replace(game, id=0, away=labels[game.away], home=labels[game.home], locked_at=None)
        for game in season.games
    )


def ratings(league):
    rated = league.snapshot.rated
    return {team.label: rated.trace.latest[id].overall for id, team in rated.ranked.items()}


async def test_a_season_of_faults_loses_and_doubles_nothing(rough, tmp_path, monkeypatch):
    replay = rough
    chance = random.Random(int(os.environ.get("SOAK_SEED", 1)))
    mondays = {week: date(2025, 8, 18) + timedelta(weeks=week - 1) for week in range(1, 19)}
    start = mondays[WEEKS[0]] - timedelta(days=1)
    replay.site.as_of, clock = start, Clock(start=eastern(start.month, start.day))
    # The bot is down from one Friday until the Monday after next, so one weekend is old news.
    lost = chance.choice(WEEKS[1:-2]) if FULL else 10
    deleted, removed = (
        chance.choice([w for w in WEEKS if w not in (lost, lost + 1)]) for _ in "ab"
    )

    async with open_simulated_discord(
        tmp_path / "bot.db", clock, replay.sources(), runs=100
    ) as simulated:
        soak = Soak(simulated, replay, chance, monkeypatch)
        steady, moving, leaving = servers = [await simulated.server(name) for name in "ABC"]
        channels = {server: server.channel for server in servers}
        fans = {server: simulated.member(server, "fan") for server in servers}
        for server in servers:
            await server.admin.slash(server.channel, "setup")
        await steady.admin.slash(
            steady.channel, "follow", team="Kirtland", **{"for": "this server"}
        )
        gone, mistakes = [], Mistakes(replay, KIRTLAND, chance)

        for week in WEEKS:
            mistakes.mend()
            if week == 9:
                respell(replay, MOUNT, MT, week)
            for number, group in enumerate(TICKS):
                if (week == lost and number >= 2) or week == lost + 1:
                    continue
                if (week, number) == (lost + 2, 0):
                    replay.site.as_of = day = mondays[week]
                    await simulated.restart(eastern(day.month, day.day, 7))
                if (week, number) == (deleted, 3):
                    gone = titles(moving.channel)
                    simulated.env.backend.delete_channel(moving.channel.id)
                    await simulated.env.settle()
                if number == 3:
                    mistakes.on_sunday()
                for days, hour in group[:-1]:
                    if days == 2 and week != lost:
                        mistakes.on_wednesday(week)
                    if (days, hour) == (4, 10):
                        mistakes.on_friday_morning()
                    await soak.tick(mondays[week] + timedelta(days=days), hour, faulty=True)
                if (week, number) == (deleted, 3):
                    channels[moving] = moving.guild.create_text_channel("new")
                    await moving.admin.slash(channels[moving], "setup", channel=channels[moving])
                await soak.calm(mondays[week] + timedelta(days=group[-1][0]), group[-1][1])
                for server in list(channels) * (number == 0):
                    await soak.pick(server, channels[server], fans[server], week)
            if week == removed:
                await simulated.bot.get_guild(leaving.guild.id).leave()
                del channels[leaving]
                left_at = clock.now()
        last = WEEKS[-1]
        mistakes.mend()
        if FULL:
            for day in (mondays[17], mondays[18], date(2025, 12, 31), date(2026, 1, 15)):
                await soak.calm(day, 9)
            replay.take_requests()
            for day in range(0, 120, 3):
                await soak.tick(date(2026, 1, 16) + timedelta(days=day), 9, faulty=False)
            assert replay.take_requests() == []
        else:
            await soak.calm(mondays[last + 1] + timedelta(days=2), 9)  # the next sweep

        assert set(soak.struck) >= {*SITE_FAULTS, *DISCORD_FAULTS, "restart", "answer lost"}
        assert set(mistakes.made) == set(KINDS)
        kept = {
            (server.guild.id, member.id, pick.game): pick.team
            for server in servers
            for member in await picks.of_server(simulated.league.store, server.guild.id, 2025)
            for pick in member.picks
        }
        # A server's data goes 30 days after the bot leaves it.
        deleted_server = leaving.guild.id if clock.now() - left_at > timedelta(days=30) else None
        assert kept == {key: team for key, team in soak.picks.items() if key[0] != deleted_server}
        season = simulated.league.snapshot.season
        for (_, _, id), team in kept.items():
            game = season.by_id[id]
            assert (game.has_result or game.week > last) and team in (game.away, game.home)
        for seen in (titles(steady.channel), gone + titles(channels[moving])):
            assert len(seen) == len(set(seen))
            ranked = [w for w in range(max(1, WEEKS[0] - 1), last + 1) if w != lost]
            assert [t for t in seen if "rankings" in t] == [
                f"2025 week {w} rankings" for w in ranked
            ]
            # Nothing was frozen for the week that the bot slept through.
            graded = [w for w in WEEKS if w not in (lost, lost + 1)]
            assert [int(t.split()[-1]) for t in seen if "people" in t] == graded
            slates = [w for w in range(WEEKS[0], min(16, last + 1) + 1) if w != lost + 1]
            assert [t for t in seen if "pick'em" in t] == [f"Week {w} pick'em" for w in slates]
        # However each final was first told, its post now has the true score.
        finals = [" ".join(text_of(post).split()) for post in posts(steady.channel, "finals")]
        for week in set(WEEKS) - {lost, lost + 1}:
            for row in (row for row in replay.week(week) if KIRTLAND in row.values()):
                sides = [(int(row[f"{s}_score"]), name_in_post(row[s])) for s in ("away", "home")]
                (high, winner), (low, loser) = sorted(sides, reverse=True)
                line = rf"{winner} {high}, {loser} {low}\b"
                assert sum(bool(re.search(line, text)) for text in finals) == 1, (line, finals)
        assert len(titles(steady.channel, "correction")) >= mistakes.made["reversed"]

        clean_games, clean = await clean_run(replay, tmp_path / "clean.db", clock)
        assert games(simulated.league) == clean_games
        soaked = ratings(simulated.league)
        assert soaked.keys() == clean.keys()
        # Games are counted in order of their ids, which only changes the rounding.
        np.testing.assert_allclose([soaked[t] for t in clean], list(clean.values()), atol=0.01)
