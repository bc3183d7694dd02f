"""The owner's direct message about lines that the running bot could not read."""

import discord
import httpx
import pytest

from pressbox.demo import pages
from pressbox.demo.transcript import text_of
from pressbox.services.doctor import examine
from tests.playing import moment, titles

ONE_LINE = "I could not read 1 line on the 2025 week 6 scoreboard"


@pytest.fixture
def odd_lines(monkeypatch):
    """Lines that the site adds to its scoreboards, by week."""
    added = {}
    scoreboard = pages.scoreboard

    def with_odd_lines(season, week):
        extra = "".join(f"<br>{line}" for line in added.get(week, ()))
        page = scoreboard(season, week).text
        return httpx.Response(200, text=page.replace("</pre>", f"{extra}</pre>"))

    monkeypatch.setattr(pages, "scoreboard", with_odd_lines)
    return added


async def test_the_owner_hears_of_a_line_once_and_of_new_ones_a_day_later(world, odd_lines):
    async with world(6, "Thu", 9) as w:
        owner = w.fan.user
        w.simulated.bot.owner_id = owner.id
        odd_lines[6] = ["7pm **Carey** *** hosts @everyone [x](http://a.example) ***"]
        await w.go(6, "Thu", 13)
        assert titles(owner.dm_channel) == [ONE_LINE]
        message = owner.dm_channel.last_message
        assert odd_lines[6][0] in text_of(message)
        assert "pressbox doctor --report report.zip" in text_of(message)
        assert "\\*\\*Carey\\*\\*" in message.embeds[0].fields[0].value
        assert "@everyone" not in message.embeds[0].fields[0].value

        odd_lines[6] = ["Wynford plays at dawn"]
        await w.go(6, "Thu", 17)
        assert titles(owner.dm_channel) == [ONE_LINE]
        await w.go(6, "Fri", 14)
        assert titles(owner.dm_channel) == [ONE_LINE] * 2
        second = text_of(owner.dm_channel.last_message)
        assert "Wynford" in second
        assert "Carey" not in second

        # The first line is back, with its score.
        odd_lines[6].append("7pm **Carey** 21 hosts @everyone [x](http://a.example) 7")
        await w.simulated.restart(moment(6, "Sat", 15))
        w.simulated.bot.owner_id = owner.id
        await w.go(6, "Sun", 19)
        assert titles(owner.dm_channel) == [ONE_LINE] * 2


async def test_hundreds_of_lines_are_one_short_message_even_if_its_send_times_out(
    world, odd_lines, monkeypatch
):
    send = discord.abc.Messageable.send

    async def unanswered(channel, **message):
        await send(channel, **message)
        raise TimeoutError

    async with world(6, "Tue", 9) as w:
        owner = w.fan.user
        w.simulated.bot.owner_id = owner.id
        for week in range(1, 11):
            odd_lines[week] = [f"{'a' * length} {'b' * 300}" for length in range(1, 31)]
        with monkeypatch.context() as patch:
            patch.setattr(discord.abc.Messageable, "send", unanswered)
            await w.go(6, "Wed", 13)
        odd_lines[6].append("Wynford plays at dawn")
        await w.go(6, "Thu", 9)
        assert titles(owner.dm_channel) == ["I could not read over 100 lines on 10 pages"]
        assert len(text_of(owner.dm_channel.last_message)) < 2000
        await w.go(6, "Fri", 10)
        assert titles(owner.dm_channel)[1:] == [ONE_LINE]


async def test_the_doctor_reads_again_the_team_pages_that_the_owner_heard_of(world, monkeypatch):
    team_page = pages.team_page

    def with_odd_row(season, team):
        row = "<tr><td>someday</td><td>H</td><td>Wynford</td><td></td></tr>"
        page = team_page(season, team).text
        return httpx.Response(200, text=page.replace("</tbody>", f"{row}</tbody>"))

    monkeypatch.setattr(pages, "team_page", with_odd_row)
    async with world(6, "Tue", 9) as w:
        checkup = await examine(w.league, w.simulated.bot.sources, every_page=False)
    heard_of = {page.page for page in checkup.unread_by_the_bot}
    saved = {page.name for page in checkup.problems if b"someday" in page.body}
    assert len(heard_of) > 1
    assert len(heard_of & saved) >= min(len(heard_of), 10)
