"""The scoreboard in the channel, and its upset alerts."""

import re
from types import SimpleNamespace
from unittest.mock import patch

import discord
import pytest

from pressbox.bot.chat.live_screens import tonights_board
from pressbox.data.store import backups, restores, score_reports
from pressbox.data.store.database import open_store
from tests.bot.reporting import open_friday, options, read, reply
from tests.playing import moment, posts
from tests.traces import traces


def writes(f, since):
    requests = f.simulated.env.http_requests[since:]
    return [r.method for r in requests if f"/channels/{f.channel.id}/messages" in r.path]


async def test_forty_games_take_few_edits_and_pages_closest_first(world):
    async with open_friday(world) as f:
        games = f.games[:40]
        assert len(games) == 40
        await f.world.admin("follow", team=f.world.label(games[0].home), **{"for": "this server"})
        start = len(f.simulated.env.http_requests)
        for number, game in enumerate(games):
            f.simulated.clock.set(moment(6, "Fri", 20, 1))
            await f.report(game, 0, 50 - number, by=f.member(f"@everyone *{number}* {'x' * 17}"))
        await f.board()
        await f.board()
        assert writes(f, start) == ["POST", "PATCH"]

        [posted] = posts(f.channel, "scoreboard")
        assert not posted.mention_everyone
        assert len(options(posted)) == 25
        second = await f.world.fan.click(posted, label="▶")
        assert second.response.ephemeral
        texts = [read(posted), reply(second)]
        texts += [reply(await f.world.fan.click(second.response, label="▶")) for _ in range(2)]
        leads = [int(n) for text in texts for n in re.findall(r"^([1-5]\d) [A-Z]", text, re.M)]
        # The followed team's rout is the last on the first page.
        assert leads == [*range(11, 20), 50, *range(20, 50)]


async def test_an_upset_in_the_fourth_quarter_earns_one_alert_which_follows_the_game(world):
    async with open_friday(world) as f:
        game = f.games[0]

        async def alerts():
            await f.board()
            return [read(message) for message in posts(f.channel, "Upset alert")]

        await f.report(game, 14, 7, "3rd")
        await f.report(f.games[1], 7, 14, "4th")
        await f.report(f.games[-1], 14, 7, "4th")  # a toss-up
        assert await alerts() == []
        await f.report(game, 14, 7, "9:00 4th")
        [alert] = await alerts()
        assert "9:00 4th" in alert
        assert "not official" in alert
        await f.simulated.restart()
        await f.report(game, 14, 14, "5:00 4th")
        await f.report(game, 21, 14, "1:00 4th")
        [alert] = await alerts()
        assert "1:00 4th" in alert
        await f.world.go(6, "Fri", 23)
        [alert] = await alerts()
        assert "Official: " in alert
        assert "1:00" not in alert


async def test_a_restore_during_the_night_takes_up_the_same_board_and_alert(world, tmp_path):
    async with open_friday(world) as f:
        database = f.world.league.store.path
        await backups.copy(database, tmp_path / "backup.db")
        await f.report(f.games[0], 14, 7, "9:00 4th")
        await f.board()
        await f.simulated.bot.stop_work()
        await backups.restore(tmp_path / "backup.db", database, "test")
        await restores.carry_over(None, database)
        await f.simulated.restart()
        await f.report(f.games[0], 21, 7, "1:00 4th")
        await f.report(f.games[1], 14, 7, "5:00 4th")
        await f.board()
        await f.board()
        [board] = posts(f.channel, "scoreboard")
        earlier, later = posts(f.channel, "Upset alert")
        assert "1:00 4th" in read(board)
        assert "1:00 4th" in read(earlier)
        assert "5:00 4th" in read(later)


async def test_made_up_upsets_earn_ten_alerts_at_most(world):
    async with open_friday(world) as f:
        for game in f.games[:13]:
            await f.report(game, 14, 7, "4th", by=f.member("Troll"))
        for _ in range(9):
            await f.board()
        assert len(posts(f.channel, "Upset alert")) == 10


async def test_forget_takes_a_member_off_the_board_the_alert_and_the_disk(world):
    async with open_friday(world) as f:
        zebulon = f.member("Zebulon")
        await f.report(f.games[1], 0, 7, by=f.member("Dana"))
        await f.report(f.games[1], 0, 14, by=zebulon)
        await f.report(f.games[0], 14, 7, "4th", by=zebulon)
        assert (await f.board()).count("Zebulon") == 2
        asked = await f.world.ask("forget", by=zebulon)
        await zebulon.click(asked.response, label="Delete my data")
        assert traces(f.world.league.store.path, zebulon.id, "Zebulon") == []
        assert "Dana" in await f.board()
        assert not any("Zebulon" in read(message) for message in posts(f.channel))
        assert "taken back" in read(posts(f.channel, "Upset alert")[0])


async def test_names_leave_the_board_overnight_and_reports_go_after_a_week(world):
    async with open_friday(world) as f:
        store = f.world.league.store
        await f.report(f.games[0], 0, 7, by=f.member("Dana"))
        await f.at(9, day="Sat")
        assert "3rd · reported at 8 pm" in await f.board()
        assert "Dana" not in await f.board()
        assert await score_reports.versions(store)
        await f.simulated.restart(moment(7, "Fri", 9))
        assert "reported" not in await f.board()
        assert (
            await store.rows("SELECT 1 FROM score_reports UNION SELECT 1 FROM live_messages") == []
        )


async def test_a_server_never_set_up_gets_a_board_where_it_reports_and_no_alert(world):
    async with open_friday(world, set_up=False) as f:
        elsewhere = f.world.server.guild.create_text_channel("other")
        await f.simulated.env.settle()
        await f.report(f.games[0], 14, 7, "4th")
        await f.simulated.restart()
        low, high = f.names(f.games[1])
        second = await f.world.fan.slash(elsewhere, "report", score=f"{low} 0 {high} 3 half")
        assert f"<#{f.channel.id}>" in reply(second)
        assert "Half · fan" in await f.board()
        assert (len(posts(f.channel)), posts(elsewhere)) == (1, [])


async def test_with_posts_off_the_board_is_only_shown_on_request(world):
    async with open_friday(world) as f:
        await f.world.admin("setup", posts="off")
        before = len(posts(f.channel))
        assert "<#" not in reply(await f.report(f.games[0], 14, 7, "4th"))
        await f.simulated.update_scoreboards()
        assert len(posts(f.channel)) == before
        assert "4th · fan" in reply(await f.world.ask("report"))


@pytest.mark.parametrize("it_posted", [True, False])
async def test_a_send_with_no_answer_leaves_one_board(world, it_posted):
    async with open_friday(world) as f:
        send = discord.PartialMessageable.send

        async def time_out(*arguments, **options):
            if it_posted:
                await send(*arguments, **options)
            raise TimeoutError

        with patch.object(discord.PartialMessageable, "send", time_out):
            await f.report(f.games[0], 0, 7)
            await f.simulated.bot.scoreboards.finish()
        assert len(posts(f.channel, "scoreboard")) == it_posted
        await f.simulated.restart()
        await f.report(f.games[0], 0, 14, "4th")
        assert "4th · fan" in await f.board()


async def test_a_failed_edit_is_tried_again_and_a_deleted_board_stays_deleted(world):
    async with open_friday(world) as f:
        await f.report(f.games[0], 0, 7)
        await f.board()
        f.simulated.env.inject_error("PATCH", "/channels/*/messages/*", status=403)
        f.simulated.clock.set(moment(6, "Fri", 20))
        await f.report(f.games[0], 0, 14, "4th")
        await f.board()
        await f.at(20, 1)
        assert "4th · fan" in await f.board()
        await posts(f.channel, "scoreboard")[0].delete()
        await f.at(20, 2)
        assert "<#" not in reply(await f.report(f.games[0], 0, 21, "4th"))
        await f.at(20, 3)
        assert posts(f.channel, "scoreboard") == []


@pytest.mark.parametrize(("week", "shown"), [(7, False), (8, True), (10, True)])
async def test_the_playoff_picture_is_shown_in_weeks_eight_to_ten(world, week, shown):
    async with open_friday(world, week) as f:
        teams = f.world.season.teams
        game = next(g for g in f.games if teams[g.away].region and teams[g.home].region)
        low = f.names(game)[0]
        await f.world.admin("follow", team=low, **{"for": "this server"})
        averages = []
        for points in ((0, 7), (14, 7)):
            await f.report(game, *points)
            assert ("if these scores hold" in await f.board()) == shown
            if shown:
                [posted] = posts(f.channel, "scoreboard")
                table = reply(await f.world.fan.click(posted, label="Playoff picture"))
                averages.append(float(re.search(rf"{re.escape(low)}.* ([\d.]+) ⭐", table)[1]))
        assert not shown or averages[0] < averages[1]


async def test_the_provisional_table_counts_reports_and_the_leaderboard_does_not(world):
    async with world(6, "Fri", 9) as w:
        await w.admin("setup")
        game = next(g for g in await w.slate(6) if g.kickoff == moment(6, "Fri", 19))
        await w.ask("pick", winner=w.label(game.away))
        await w.ask("pick", by=w.simulated.member(w.server, "Dana"), winner=w.label(game.home))
        await w.go(6, "Fri", 20)
        await w.ask("report", score=f"{w.label(game.away)} up 14-7 half")
        await w.simulated.update_scoreboards()
        [posted] = posts(w.server.channel, "scoreboard")
        table = reply(await w.fan.click(posted, label="Pick'em so far"))
        assert "provisional" in table
        assert "1 fan · 1/1" in table
        assert "2 Dana · 0/1" in table
        assert "fan" not in reply(await w.ask("leaderboard"))


async def test_tonights_board_is_offered_only_in_a_server_while_games_are_on(world):
    async with open_friday(world) as f:

        async def card(server=f.world.server.guild.id):
            interaction = SimpleNamespace(guild_id=server, is_guild_integration=lambda: True)
            return await tonights_board(
                SimpleNamespace(interaction=interaction, league=f.world.league)
            )

        assert (await card()).title.startswith("Friday scoreboard")
        assert await card(server=None) is None
        await f.at(12)
        assert await card() is None
        await f.world.go(6, "Sat", 3)
        assert await card() is None


async def test_a_rehearsal_does_not_see_real_reports(world):
    async with open_friday(world) as f:
        await f.report(f.games[0], 0, 7)
        assert await score_reports.versions(f.world.league.store)
        async with open_store(f.world.league.store.path, rehearsal=True) as rehearsal:
            assert await score_reports.versions(rehearsal) == {}
