"""The main job, on real scores, with nobody touching it."""

from datetime import date

from pressbox.demo.simulated_discord import open_simulated_discord
from pressbox.services.clock import Clock
from tests.playing import said, titles
from tests.replaying import eastern

AVON = "Avon (Avon)"


def score_line(game):
    own, other = ("home", "away") if game["home"] == AVON else ("away", "home")
    return f"{game[f'{own}_score']}-{game[f'{other}_score']} {'vs' if own == 'home' else 'at'}"


async def test_two_weekends_with_a_restart_give_scores_rankings_and_one_post_a_week(
    rough, tmp_path
):
    clock = Clock(start=eastern(9, 15))
    async with open_simulated_discord(
        tmp_path / "bot.db", clock, rough.sources(), runs=200
    ) as simulated:
        server = await simulated.server("Fans")

        async def ask(command, **options):
            return said(await server.admin.slash(server.channel, command, **options))

        async def go(month, day, hour):
            rough.site.as_of = date(2025, month, day)
            rough.take_requests()
            await simulated.go_to(eastern(month, day, hour))

        await ask("setup", pickem="off")
        await go(9, 15, 13)
        assert titles(server.channel, "rankings") == ["2025 week 4 rankings"]
        tables = [await ask("rank state")]

        for week, friday in ((5, 19), (6, 26)):
            await go(9, friday - 2, 9)
            await go(9, friday, 9)
            assert score_line(rough.game(week, AVON)) not in await ask("team", team="avon")
            await go(9, friday + 1, 9)
            assert 1 <= len(rough.take_requests()) <= 6
            assert score_line(rough.game(week, AVON)) in await ask("team", team="avon")
            tables.append(await ask("rank state"))
            for hour in (11, 12, 13, 18):
                await go(9, friday + 2, hour)
            await simulated.restart(eastern(9, friday + 2, 20))

        orders = [[line.split(" · ")[0][3:-4] for line in t.splitlines()[1:21]] for t in tables]
        assert orders[0] != orders[1] != orders[2]
        assert "▲" in tables[2].splitlines()[0] + "".join(tables[2].splitlines()[1:21])
        assert titles(server.channel, "rankings") == [f"2025 week {n} rankings" for n in (4, 5, 6)]
