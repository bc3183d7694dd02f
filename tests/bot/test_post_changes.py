"""Edits, corrections, restores and direct messages, through the real bot."""

import sqlite3
import time
from contextlib import closing
from datetime import date, timedelta

import discord
import pytest

from pressbox.data.store import backups, picks, restores, schema
from pressbox.data.store.database import open_store
from pressbox.data.store.posts import PostKey, PostKind, PostState, attempts
from pressbox.demo.simulated_discord import open_simulated_discord
from pressbox.demo.transcript import text_of
from pressbox.engine.league import Status
from pressbox.engine.picks import Pick
from pressbox.jobs.posting.composing import compose
from pressbox.jobs.posting.tasks import Due
from pressbox.services import corrections, forgetting
from pressbox.services.clock import Clock
from tests.playing import moment, posts, said, titles
from tests.replaying import eastern

SERVER = {"for": "this server"}


@pytest.fixture
def edited(monkeypatch):
    """The title of each post that the bot tries to edit."""
    edit = discord.PartialMessage.edit
    seen = []

    async def counted(message, **fields):
        seen.append(fields["embed"].title)
        return await edit(message, **fields)

    monkeypatch.setattr(discord.PartialMessage, "edit", counted)
    return seen


def friday_games(w, games):
    """Those of the games that a home team of the league will play on Friday at 7."""
    night = (g for g in games if g.kickoff == moment(6, "Fri", 19) and w.listed(g).decided)
    return [game for game in night if game.home in w.league.snapshot.rated.ranked]


async def correct(w, game, score):
    """Give a game a score, the home team's first, or void it. Then let the bot act."""
    pair = w.season.teams[game.home], w.season.teams[game.away]
    made = await corrections.correct(w.league, pair, score, game.day)
    await later(w)
    return made


async def later(w, minutes=1):
    await w.simulated.go_to(w.simulated.clock.now() + timedelta(minutes=minutes))


def text(channel, title):
    [post] = [post for post in posts(channel) if post.embeds[0].title == title]
    return text_of(post)


def is_news(post):
    """Whether it is anything but the accuracy post, which waits for the whole slate."""
    return "against people" not in post.embeds[0].title


def record_through(w, team, week):
    games = [g for g in w.season.schedules[team] if g.week <= week and g.has_result]
    wins = sum(game.winner == team for game in games)
    return f"{wins}-{len(games) - wins}"


async def test_a_result_that_changes_weeks_later_is_edited_and_corrected_once(world, edited):
    async with world() as w:
        await w.admin("setup", pickem="off")
        ranks = w.league.snapshot.rated.ranks(5)
        won = (g for g in friday_games(w, w.season.weeks[6]) if w.listed(g).margin > 0)
        game = min(won, key=lambda each: ranks[each.home])
        home, away = (w.season.teams[side].short for side in (game.home, game.away))
        await w.admin("follow", team=w.label(game.home), **SERVER)
        channel = w.server.channel
        await w.go(6, "Sun", 13)
        await w.simulated.restart(moment(8, "Sun", 13))
        assert edited == []

        await correct(w, game, (77, 2))
        assert f"{home} 77, {away} 2" in text(channel, "Week 6 finals")
        assert titles(channel, "correction") == []
        assert all("week 6" in title.lower() for title in edited)

        await correct(w, game, (20, 21))
        standing = f"{home} {record_through(w, game.home, 6)}"
        assert f"{away} 21, {home} 20" in text(channel, "Week 6 finals")
        assert standing in text(channel, "Week 6 finals")
        assert standing in text(channel, "2025 week 6 rankings")
        assert "playoffs" not in text(channel, "Week 6 finals")
        assert text(channel, "Week 6 correction").splitlines()[1] == f"{away} 21, {home} 20"

        voided = await correct(w, game, None)
        assert "called off" in text(channel, "Week 6 finals")
        await corrections.undo(w.league, voided.number)
        await later(w)
        assert "called off" not in text(channel, "Week 6 finals")
        edited.clear()
        await w.simulated.restart(moment(8, "Sun", 20))
        assert edited == []
        assert titles(channel, "correction") == [
            "Week 6 correction",
            "Week 6 correction, part 2",
            "Week 6 correction, part 3",
        ]


async def test_a_new_pickem_winner_is_announced_but_a_forgotten_one_is_not_replaced(world):
    async with world() as w:
        await w.admin("setup")
        first, second = friday_games(w, await w.slate(6))[:2]
        server = w.server.guild.id
        right = {game: w.listed(game).margin > 0 for game in (first, second)}
        ann, bob = (w.simulated.member(w.server, name).id for name in ("Ann", "Bob"))
        cards = {(ann, "Ann"): (True, True), (bob, "Bob"): (False, True)}
        for (id, name), wins in cards.items():
            for game, is_right in zip(right, wins, strict=True):
                pick = Pick(game.id, game.home if right[game] == is_right else game.away)
                await picks.save(
                    w.league.store, server, 2025, id, name, pick, w.simulated.clock.now()
                )
        await w.go(6, "Sun", 13)
        title = "The model against people · 2025 week 6"
        assert "Winning member: Ann" in text(w.server.channel, title)
        await w.go(7, "Mon", 9)
        await w.go(7, "Sun", 13)
        season_so_far = text(w.server.channel, "The model against people · 2025 week 7")
        assert "Its season" in season_so_far

        await correct(w, first, (0, 9) if right[first] else (9, 0))
        assert "Winning member: Bob" in text(w.server.channel, "Week 6 leaderboard correction")
        assert "Winning member: Bob" in text(w.server.channel, title)
        # Week 6 is the first with frozen forecasts, so the season had no more than the week.
        assert "Its season" not in text(w.server.channel, title)
        ledger = str(await w.league.store.rows("SELECT facts, title FROM posts"))
        assert not any(trace in ledger for trace in ("Bob", str(bob)))

        await forgetting.forget(w.league, bob)
        await correct(w, second, (50, 3) if right[second] else (3, 50))
        assert titles(w.server.channel, "leaderboard") == ["Week 6 leaderboard correction"]


async def test_a_move_is_told_once_and_the_preview_and_slate_follow_it(world):
    async with world() as w:
        await w.admin("setup")
        game = friday_games(w, await w.slate(6))[0]
        listed = w.listed(game)
        await w.ask("follow", team=w.label(game.home))
        inbox = w.fan.user.dm_channel
        await later(w)
        w.site.edit(listed.id, kickoff=moment(6, "Fri", 18))
        await w.go(6, "Fri", 9)
        assert "has moved to Fri, Sep 26 at 6 pm" in text(inbox, "Week 6 schedule change")

        w.site.edit(listed.id, kickoff=moment(6, "Sat", 11, 15))
        await w.simulated.restart(moment(6, "Fri", 13))
        assert "Sat 11:15 am" in text(inbox, "Week 6 preview")
        assert "Sat 11:15 am" in text(w.server.channel, "Week 6 pick'em")

        w.site.edit(listed.id, status=Status.CANCELED, away_score=None, home_score=None)
        await w.go(6, "Fri", 17)
        assert "is called off" in text(inbox, "Week 6 schedule change, part 3")
        assert "called off" in text(inbox, "Week 6 preview")
        assert "Called off" in text(w.server.channel, "Week 6 pick'em")
        await later(w)
        assert len(titles(inbox, "schedule change")) == 3
        assert posts(w.server.channel, "pick'em")[0].components


async def test_a_deleted_post_is_not_edited_again_and_is_still_corrected(world, edited):
    async with world(6, "Fri", 12) as w:
        game = friday_games(w, w.season.weeks[6])[0]
        await w.ask("follow", team=w.label(game.home))
        inbox = w.fan.user.dm_channel
        await w.go(6, "Sat", 9)
        [final] = posts(inbox, "finals")
        w.simulated.env.backend.delete_message(inbox.id, final.id)
        await correct(w, game, (7, 7))
        await correct(w, game, (9, 9))
        await later(w, 120)
        assert edited == ["Week 6 finals"]
        assert titles(inbox, "Week") == ["Week 6 correction"]


@pytest.mark.parametrize("replaced", ["sound", "lost"])
async def test_a_restore_repeats_no_post_and_loses_none(world, tmp_path, replaced):
    async with world(6, "Thu", 9) as w:
        await w.admin("setup")
        early, late = friday_games(w, w.season.weeks[6])[:2]
        w.site.edit(w.listed(late).id, kickoff=moment(7, "Mon", 19))
        await w.go(6, "Thu", 13)
        for game in (early, late):
            await w.admin("follow", team=w.label(game.home), **SERVER)
            await w.ask("follow", team=w.label(game.home))
        await later(w)
        database = w.league.store.path
        await backups.copy(database, tmp_path / "backup.db")
        w.site.edit(w.listed(late).id, kickoff=moment(7, "Mon", 18))
        await w.go(6, "Sat", 9)
        listed = w.listed(early)
        w.site.edit(listed.id, away_score=listed.home_score, home_score=listed.away_score)
        await w.go(7, "Mon", 9)
        await later(w)
        channels = w.server.channel, w.fan.user.dm_channel
        if replaced == "sound":
            [rankings] = posts(w.server.channel, "week 6 rankings")
            w.simulated.env.backend.delete_message(w.server.channel.id, rankings.id)
        before = [titles(channel) for channel in channels]
        kinds = {"Week 6 finals", "Week 6 correction", "Week 6 schedule change"}
        assert all(kinds <= set(seen) for seen in before)

        await w.simulated.bot.stop_work()
        kept = await backups.restore(tmp_path / "backup.db", database, "test")
        await restores.carry_over(kept if replaced == "sound" else None, database)
        await w.simulated.restart(moment(7, "Mon", 10))
        await later(w, 60)
        assert [titles(channel) for channel in channels] == before

        await w.go(7, "Mon", 23)
        await correct(w, early, (8, 8))
        for channel, seen in zip(channels, before, strict=True):
            final, correction = [post for post in posts(channel)[len(seen) :] if is_news(post)]
            assert w.season.teams[late.home].short in text_of(final)
            assert "Week 6 correction" in text_of(correction)
            assert " 8, " in text(channel, "Week 6 finals")


async def test_a_ledger_of_an_older_format_is_carried_over_and_a_damaged_one_is_not(tmp_path):
    def first_release(path, *rows):
        with closing(sqlite3.connect(path)) as db, db:
            for script in schema.MIGRATIONS[:3]:
                db.executescript(script.read_text("utf-8"))
            db.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")
            db.execute("PRAGMA user_version = 3")
            insert = "INSERT INTO posts VALUES (0, 9, ?, 2025, 6, 0, '[4]', ?, 1, 1, 8, 'T', 55)"
            db.executemany(insert, rows)
        return path

    old = first_release(tmp_path / "old.db", ("rankings", "sent"), ("slate", "refused"))
    restored = first_release(tmp_path / "restored.db")
    (tmp_path / "damaged.db").write_bytes(b"ruined" * 999)
    await restores.carry_over(tmp_path / "damaged.db", restored)
    await restores.carry_over(old, restored)
    async with open_store(restored) as store:
        [(key, post)] = (await attempts(store, 2025, [6])).items()
    assert (key.kind, post.state, post.after_message) == (PostKind.RANKINGS, PostState.CARRIED, 55)


async def test_posts_that_kept_no_facts_are_not_repeated_or_corrected(world):
    async with world(6, "Fri", 12) as w:
        await w.admin("setup")
        game = friday_games(w, w.season.weeks[6])[0]
        await w.admin("follow", team=w.label(game.home), **SERVER)
        await w.go(6, "Sun", 13)
        before = titles(w.server.channel)
        assert "Week 6 finals" in before
        await w.league.store.run("UPDATE posts SET facts = NULL, shown = NULL WHERE state = 'sent'")
        await w.league.store.run("DELETE FROM post_checks")
        await w.simulated.restart(moment(6, "Sun", 15))
        assert titles(w.server.channel) == before
        with pytest.raises(AssertionError, match="gossip"):
            await compose(w.league, w.simulated.bot.odds, Due(PostKey(2025, 6, 1, "gossip")), "")


async def test_follow_says_when_it_cannot_reach_you_and_the_channel_outlasts_a_restart(world):
    async with world() as w:
        env = w.simulated.env
        team = w.label(friday_games(w, w.season.weeks[6])[0].home)
        env.inject_error("POST", "/channels/*/messages", status=403, code=50007)
        assert "switch on Direct Messages" in said(await w.ask("follow", team=team))
        assert "come by direct message." in said(await w.ask("follow", team=team))
        env.inject_error("POST", "/users/@me/channels", status=500, times=None)
        await w.simulated.restart(moment(6, "Fri", 9))
        assert titles(w.fan.user.dm_channel)[1:] == ["Week 6 preview"]

        env.backend.faults.clear()
        await w.league.store.run("UPDATE dm_channels SET channel = 12345")
        await w.go(6, "Sat", 9)
        await later(w, 2)
        assert titles(w.fan.user.dm_channel)[2:] == ["Week 6 finals"]


async def test_new_direct_message_channels_are_opened_one_a_second(world, monkeypatch):
    create_dm = discord.Client.create_dm
    opened = []

    async def timed(client, user):
        opened.append(time.perf_counter())
        return await create_dm(client, user)

    monkeypatch.setattr(discord.Client, "create_dm", timed)
    async with world() as w:
        team = w.season.teams[friday_games(w, w.season.weeks[6])[0].home]
        fans = [w.simulated.member(w.server, f"fan {number}") for number in range(6)]
        for fan in fans:
            await w.league.audiences.follow(fan.id, True, team, w.simulated.clock.now())
        await w.go(6, "Fri", 9)
        assert all(titles(fan.user.dm_channel) == ["Week 6 preview"] for fan in fans)
        assert len(opened) == 6
        assert opened[-1] - opened[0] > 2.5  # three at once, then three in turn


async def test_rankings_wait_when_a_real_friday_moves_to_monday(rough, tmp_path):
    for game in rough.week(5):
        if game["date"] == "2025-09-19":
            game["date"] = "2025-09-22"
    for game in rough.week(5)[::15]:  # never reported
        game["home_score"] = game["away_score"] = ""
    rough.site.as_of = date(2025, 9, 18)
    clock = Clock(start=eastern(9, 18))
    async with open_simulated_discord(
        tmp_path / "bot.db", clock, rough.sources(), runs=100
    ) as simulated:
        server = await simulated.server("Fans")
        await server.admin.slash(server.channel, "setup")
        for day, count in ((21, 0), (23, 2)):
            rough.site.as_of = date(2025, 9, day)
            await simulated.go_to(eastern(9, day, 13))
            assert len(titles(server.channel, "2025 week 5")) == count
