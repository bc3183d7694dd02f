from datetime import date

from pressbox.demo.simulated_discord import open_simulated_discord
from pressbox.engine.calendar import EASTERN
from pressbox.services.clock import Clock
from pressbox.services.slates import slate_games
from tests.playing import said
from tests.replaying import eastern


async def test_a_first_start_on_friday_morning_opens_ten_games_until_kickoff(rough, tmp_path):
    rough.site.as_of = date(2025, 9, 19)
    clock = Clock(start=eastern(9, 19, 9))
    async with open_simulated_discord(
        tmp_path / "bot.db", clock, rough.sources(), runs=100
    ) as simulated:
        server = await simulated.server("Fans")
        await server.admin.slash(server.channel, "setup", regions="13")
        season = simulated.league.snapshot.season
        slate = await slate_games(simulated.league.store, server.guild.id, season, 5)
        tonight = [g for g in slate if f"{g.kickoff.astimezone(EASTERN):%a %H:%M}" == "Fri 19:00"]
        assert (len(slate), len(tonight) > 5) == (10, True)
        for minute, answer in (((18, 59), "Picked"), ((19, 0), "is locked")):
            await simulated.go_to(eastern(9, 19, *minute))
            team = season.teams[tonight[0].home].label
            assert answer in said(await server.admin.slash(server.channel, "pick", winner=team))
