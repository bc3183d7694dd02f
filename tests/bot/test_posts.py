"""What the bot does with nobody touching it."""

import asyncio
import os
import subprocess
import sys
from datetime import timedelta

import discord
import httpx

from pressbox.bot.ticker import Ticker
from pressbox.data.store import backups
from pressbox.demo import pages
from pressbox.demo.transcript import text_of
from tests.playing import generated_seasons, moment, posts, said, titles


async def test_rankings_wait_for_the_servers_hour_and_go_out_once_if_it_changes(world):
    async with world(6, "Sat", 9) as w:
        await w.admin("setup", day=0, hour=19, regions="2")
        await w.go(7, "Mon", 18, 59)
        assert titles(w.server.channel, "rankings") == []
        await w.go(7, "Mon", 19)
        await w.admin("setup", day=1)
        await w.go(7, "Tue", 20)
        [post] = posts(w.server.channel, "rankings")
        parts = "2025 week 6 rankings", "Region 2", "Biggest moves", "Region 2 playoff bubble"
        assert all(part in text_of(post) for part in parts)


async def test_rankings_wait_for_the_weekends_scores(world):
    async with world(6, "Fri", 9) as w:
        await w.admin("setup")
        w.site.broken = True
        await w.go(6, "Sun", 13)
        assert titles(w.server.channel, "week 6") == []
        w.site.broken = False
        await w.go(6, "Sun", 17)
        assert len(titles(w.server.channel, "week 6")) == 2


async def test_long_downtime_brings_the_current_week_and_no_backlog(world):
    async with world(3, "Sat", 9) as w:
        await w.admin("setup")
        await w.simulated.restart(moment(8, "Tue", 9))
        assert titles(w.server.channel) == ["2025 week 7 rankings", "Week 8 pick'em"]


async def test_a_send_that_posts_and_then_times_out_is_not_repeated(world, monkeypatch):
    send = discord.abc.Messageable.send

    async def lossy(channel, **message):
        await send(channel, **message)
        raise TimeoutError

    async with world() as w:
        await w.admin("setup")
        with monkeypatch.context() as patch:
            patch.setattr(discord.abc.Messageable, "send", lossy)
            await w.go(6, "Mon", 10)
        w.simulated.env.inject_error("GET", "/channels/*/messages", status=500)
        await w.simulated.restart(moment(6, "Mon", 11))
        await w.go(6, "Mon", 12)
        assert titles(w.server.channel) == ["2025 week 5 rankings", "Week 6 pick'em"]
        assert await w.league.store.rows("SELECT DISTINCT state FROM posts") == [("sent",)]


async def test_one_servers_hung_send_does_not_hold_up_another(world, monkeypatch):
    send, release = discord.abc.Messageable.send, asyncio.Event()
    async with world() as w:
        other = await w.simulated.server("Other")

        async def hanging(channel, **message):
            if channel.id == w.server.channel.id:
                await release.wait()
            return await send(channel, **message)

        monkeypatch.setattr(discord.abc.Messageable, "send", hanging)
        for server in (w.server, other):
            await server.admin.slash(server.channel, "setup")
        for _ in range(2):
            await w.simulated.bot.tick()
        async with asyncio.timeout(30):
            while other.guild.id in w.simulated.bot.sender.busy:  # noqa: ASYNC110
                await asyncio.sleep(0.01)
        assert (len(posts(w.server.channel)), len(posts(other.channel))) == (0, 2)
        release.set()
        await w.go(6, "Mon", 10)
        assert titles(w.server.channel) == titles(other.channel)


async def test_a_busy_night_is_polled_gently_and_arrives_as_a_few_digests(world):
    async with world(6, "Fri", 18) as w:
        await w.admin("setup", pickem="off")
        ranked = w.league.snapshot.rated.ranked
        night = [
            g
            for g in w.season.weeks[6]
            if g.kickoff == moment(6, "Fri", 19) and g.home in ranked and w.listed(g).played
        ][:12]
        for turn, game in enumerate(night):
            await w.admin("follow", team=w.label(game.home), **{"for": "this server"})
            w.site.edit(w.listed(game).id, kickoff=game.kickoff + timedelta(minutes=7 * turn))
        w.site.requests.clear()
        for minute in range(0, 180, 3):
            await w.go(6, "Fri", 21, minute)
            overdue = w.simulated.clock.now() - timedelta(hours=2.5, minutes=15)
            assert all(w.season.by_id[g.id].played for g in night if w.listed(g).kickoff <= overdue)
        assert len(w.site.requests) <= 25
        digests = [text_of(post) for post in posts(w.server.channel, "finals")]
        assert 2 <= len(digests) <= 4
        for game in night:
            name = w.season.teams[game.home].short
            [line] = [
                x
                for text in digests
                for x in text.splitlines()
                if x.startswith(f"{name} ") and "#" in x
            ]
            assert "playoffs" in line


async def test_a_personal_follow_comes_by_direct_message_until_unfollowed(world):
    async with world() as w:
        team = w.label(
            next(
                g
                for g in w.season.weeks[6]
                if w.listed(g).played and g.day == moment(6, "Fri", 9).date()
            ).home
        )
        await w.fan.user.slash("follow", team=team)
        for when in (("Thu", 9), ("Fri", 9), ("Fri", 12), ("Fri", 23), ("Sat", 9)):
            await w.go(6, *when)
        await w.ask("unfollow", team=team)
        await w.go(7, "Fri", 12)
        assert titles(w.fan.user.dm_channel, "Week") == ["Week 6 preview", "Week 6 finals"]


async def test_the_owner_hears_once_of_an_outage_and_once_of_its_end(world):
    async with world(6, "Sat", 9) as w:
        owner = w.fan.user
        w.simulated.bot.owner_id, w.site.broken = owner.id, True
        await w.go(6, "Sat", 13)
        assert titles(owner.dm_channel) == []
        for hour in (14, 15, 19, 23):
            await w.go(6, "Sat", hour)
        w.site.broken = False
        for hour in (9, 13):
            await w.go(6, "Sun", hour)
        assert titles(owner.dm_channel) == [
            "joeeitel.com is failing",
            "joeeitel.com is working again",
        ]


async def test_the_owner_hears_of_team_pages_that_fail_two_days_running(world, monkeypatch):
    team_page = pages.team_page
    redesigned = httpx.Response(200, text="<html><p>Our new look</p></html>")
    monkeypatch.setattr(pages, "team_page", lambda *_: redesigned)
    async with world(6, "Mon", 9) as w:
        owner = w.fan.user
        w.simulated.bot.owner_id = owner.id
        await w.go(6, "Mon", 15)
        assert titles(owner.dm_channel) == []
        for hour in (9, 10):
            await w.go(6, "Tue", hour)
        monkeypatch.setattr(pages, "team_page", team_page)
        for hour in (9, 10):
            await w.go(6, "Wed", hour)
        assert titles(owner.dm_channel) == [
            "Reading joeeitel.com's team pages is failing",
            "Reading joeeitel.com's team pages is working again",
        ]


async def test_the_off_season_is_quiet_and_the_next_season_is_picked_up(world):
    def unlist(site):
        for game in generated_seasons()[-1].games:
            site.remove(game.id)

    async with world(-31, "Mon", 9, prepare=unlist) as w:
        w.site.requests.clear()
        for week in range(-30, -12, 2):
            await w.go(week, "Fri", 22)
        assert w.site.requests == []
        for week in range(-10, -6):
            await w.go(week, "Fri", 22)
        assert w.season.year == 2024
        for game in generated_seasons()[-1].games:
            w.site.add(game)
        await w.go(-1, "Fri", 9)
        assert "2025 preseason" in said(await w.ask("rank region", region=2))


async def test_team_pages_give_outsiders_their_divisions_once(world):
    async with world() as w:
        await w.go(6, "Tue", 9)
        listed = {
            t.label: t.assigned_division
            for t in generated_seasons()[-1].teams.values()
            if t.outside
        }
        stored = {
            t.label: t.assigned_division for t in w.season.teams.values() if t.assigned_division
        }
        assert stored
        assert stored.items() <= listed.items()
        w.site.requests.clear()
        await w.go(7, "Tue", 9)
        assert "/hsfoot/teams.jsp" not in w.site.requests


async def test_the_bot_picks_up_a_change_made_on_the_command_line(world):
    async with world() as w:
        game = next(game for game in w.season.weeks[5] if game.decided)
        words = "correct", w.label(game.home), "77", w.label(game.away), "2"
        await asyncio.to_thread(
            subprocess.run,
            [sys.executable, "-m", "pressbox", *words, "--date", str(game.day)],
            env=os.environ | {"PRESSBOX_DB": str(w.league.store.path)},
            cwd=w.league.store.path.parent,
            check=True,
        )
        await w.simulated.bot.watch()
        assert "W 77-2" in said(await w.ask("team", team=w.label(game.home)))


async def test_the_scheduler_ticks_by_itself_and_never_twice_at_once():
    ticker, log, enough = Ticker(), [], asyncio.Event()

    async def slow_tick():
        log.append("start")
        await asyncio.sleep(0.03)
        log.append("end")
        if len(log) >= 6:
            enough.set()

    ticker.every(0.01, slow_tick)
    await asyncio.wait_for(enough.wait(), 30)
    await ticker.stop()
    assert log[:6] == ["start", "end"] * 3


async def test_a_new_channel_gets_the_posts_that_a_deleted_one_missed_at_once(world):
    async with world() as w:
        await w.admin("setup")
        w.simulated.env.backend.delete_channel(w.server.channel.id)
        for minute in (1, 5, 15, 30, 50):
            await w.go(6, "Mon", 9, minute)
        channel = w.server.guild.create_text_channel("new")
        await w.server.admin.slash(channel, "setup", channel=channel)
        await w.go(6, "Mon", 9, 51)
        assert titles(channel) == ["2025 week 5 rankings", "Week 6 pick'em"]


async def test_the_bot_backs_itself_up_once_a_day(world):
    async with world() as w:
        for when in (("Mon", 20), ("Tue", 10), ("Tue", 20)):
            await w.go(6, *when)
        made = sorted(path.name for path in backups.folder(w.league.store.path).iterdir())
        assert made == ["daily-2025-09-22.db", "daily-2025-09-23.db"]
