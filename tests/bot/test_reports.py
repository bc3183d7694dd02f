"""Reporting a score, updating it and taking it back."""

import re

import pytest

from tests.bot.reporting import choose, open_friday, reply
from tests.playing import moment, posts


async def test_a_report_is_shown_back_in_private_and_two_taps_update_it(world):
    async with open_friday(world) as f:
        game = f.games[-1]
        low, high = f.names(game)
        first = await f.report(game, 7, 13, "half")
        assert first.response.ephemeral
        assert f"{high} 13, {low} 7\nHalf" in reply(first)
        assert "Half · fan, just now" in await f.board()

        await f.simulated.restart()
        [posted] = posts(f.channel, "scoreboard")
        dana, eli = f.member("Dana"), f.member("Eli")
        panels = [await choose(each, posted, low) for each in (dana, eli)]
        for member, panel in zip((dana, eli), panels, strict=True):
            tapped = await member.click(panel.response, label=f"{low} +7")
        # Both saw the same touchdown, which counts once, and play has resumed.
        assert f"{low} 14, {high} 13\n3rd" in reply(tapped)
        await f.at(20, 4)
        assert re.search("3rd · Eli, [34] min ago", await f.board())


async def test_the_form_and_a_missing_quarter(world):
    async with open_friday(world) as f:
        game = f.games[0]
        fan = f.world.fan
        asked = await f.report(game, 0, 7, time="")
        assert "Which quarter?" in reply(asked)
        assert posts(f.channel, "scoreboard") == []
        panel = await fan.click(asked.response, label="2nd")
        assert "2nd · fan" in await f.board()

        async def submit(away, home, time):
            form = await fan.click(panel.response, label="Type the score")
            return reply(await fan.submit_modal(form, {"away": away, "home": home, "time": time}))

        assert "“ten” is not a number" in await submit("ten", "7", "3rd")
        assert "at most 150" in await submit("210", "7", "3rd")
        assert "is not a quarter" in await submit("21", "7", "9th")
        away = f.world.season.teams[game.away].short
        assert f"{away} 21" in await submit("21", "10", "4:10 3")
        assert "4:10 3rd · fan" in await f.board()


@pytest.mark.parametrize(
    ("before", "after", "asks"),
    [
        ((14, 21, "3rd"), (7, 21, "3rd"), True),
        ((14, 21, "3rd"), (14, 21, "2nd"), True),
        ((14, 21, "final"), (14, 28, "final"), True),
        ((14, 21, "final"), (14, 21, "4th"), True),
        ((14, 21, "2:00 3rd"), (14, 28, "3:00 3rd"), False),
        ((21, 21, "2OT"), (21, 28, "final"), False),
    ],
)
async def test_a_score_that_goes_backward_asks_first(world, before, after, asks):
    async with open_friday(world) as f:
        await f.report(f.games[0], *before, by=f.member("Dana"))
        second = await f.report(f.games[0], *after)
        assert ("goes backward" in reply(second)) == asks
        assert ("Dana" in await f.board()) == asks
        if asks:
            await f.world.fan.click(second.response, label="Yes, replace it")
            assert "Dana" not in await f.board()


async def test_a_reporter_takes_back_their_own_and_an_admin_anyones(world):
    async with open_friday(world) as f:
        game, other = f.games[:2]
        admin, troll = f.world.server.admin, f.member("Troll")
        await f.report(game, 7, 14)
        slip = await f.report(game, 7, 41)
        await f.world.fan.click(slip.response, label="Take mine back")
        assert "41 " not in await f.board()

        panel = await f.report(game, 99, 14, by=troll)
        assert "Take one back" not in reply(panel)
        await f.report(other, 98, 0, by=troll)
        assert (await f.board()).count("Troll") == 2
        opened = await choose(admin, posts(f.channel, "scoreboard")[0], f.names(game)[0])
        listed = await admin.click(opened.response, label="Take one back")
        assert "Took back 2 reports" in reply(
            await choose(admin, listed.response, "All from Troll")
        )
        assert "Troll" not in await f.board()
        assert "3rd · fan" in await f.board()
        assert "already been" in reply(await troll.click(panel.response, label="Take mine back"))


async def test_an_admin_limits_reports_to_a_role_or_turns_them_off(world):
    async with open_friday(world) as f:
        w, game = f.world, f.games[0]
        role = w.server.guild.create_role("Spotters")
        spotter = w.server.guild.add_member(f.simulated.env.create_user("Sam"), roles=[role])
        panel = await f.report(game, 0, 7)
        await w.admin("reporting", role=role)
        assert "the Spotters role" in reply(await f.report(game, 0, 14))
        tap = f"{f.names(game)[0]} +7"
        assert "the Spotters role" in reply(await w.fan.click(panel.response, label=tap))
        assert "✅" in reply(await f.report(game, 0, 14, by=spotter))
        assert "✅" in reply(await f.report(f.games[1], 0, 14, by=w.server.admin))

        await w.admin("reporting", reports="off")
        await f.simulated.restart()
        assert "turned score reports off" in reply(await f.report(game, 0, 21, by=spotter))
        assert "Sam" not in await f.board()
        await w.admin("reporting", reports="on")
        assert "Sam" in await f.board()
        assert "the Spotters role" in reply(await f.report(game, 0, 21))
        await w.admin("reporting", role=w.server.guild.default_role)
        assert "✅" in reply(await f.report(game, 0, 21))


async def test_reports_are_limited_and_keep_no_typed_words(world):
    async with open_friday(world) as f:
        for points in range(10):
            assert "✅" in reply(await f.report(f.games[0], 0, points, "3rd, zzyzx was robbed"))
        assert "limited to 10 a minute" in reply(await f.report(f.games[0], 0, 10))
        kept = await f.world.league.store.rows("SELECT * FROM score_reports")
        assert len(kept) == 10
        assert "zzyzx" not in f"{kept} {await f.board()}"
        await f.at(20, 2)
        assert "✅" in reply(await f.report(f.games[0], 0, 10))


async def test_a_game_takes_reports_only_from_kickoff_until_its_result(world):
    async with open_friday(world) as f:
        game = next(game for game in f.games if game.kickoff == moment(6, "Fri", 19))
        await f.at(18, 59)
        assert "Reports open on Friday at 7:00 pm" in reply(await f.report(game, 0, 7))
        await f.at(1, day="Sat")
        panel = await f.report(game, 0, 7)
        assert "✅" in reply(panel)
        assert posts(f.channel, "scoreboard") == []  # nothing new is posted at that hour
        await f.at(5, day="Sat")
        tap = f"{f.names(game)[0]} +7"
        assert "have closed" in reply(await f.world.fan.click(panel.response, label=tap))
        await f.world.go(6, "Fri", 23)
        assert "official result" in reply(await f.report(game, 0, 14))
