"""The bot through some weeks of 2025: python -m benchmarks.product URL_OF_THE_REPLAY_SITE"""

import asyncio
import logging
import random
import sys
import tempfile
import time
from contextlib import AsyncExitStack
from datetime import date, timedelta
from pathlib import Path

from benchmarks import questions
from benchmarks.commands import Asker
from benchmarks.figures import Headline, report, resident_megabytes
from benchmarks.releases import IS_CURRENT, new_server, part
from benchmarks.rush import time_rush
from benchmarks.scene import Scene, show_until
from benchmarks.site import FIRST_DAY, addresses
from benchmarks.timing import stalls, timed
from pressbox.data.sources.web import Web
from pressbox.data.store import picks, slates
from pressbox.engine.calendar import EASTERN, at
from pressbox.jobs.sync import Sync

SERVERS = 10
MEMBERS = 100
WEEKENDS = 3
WATCHES = 60  # what a running bot makes in five minutes, and the simulator skips
FRIDAY = date(2025, 10, 10)  # of week 8, when clinching begins
BRACKETS_SET = date(2025, 10, 27)


async def run(url: str, folder: Path) -> None:
    """Start the bot on an empty database, and time it from September to the playoffs."""
    await show_until(url, FIRST_DAY)
    clock = part("Clock")(start=at(FIRST_DAY, 9, EASTERN))
    sources = part("Sources")(Web(0), *addresses(url).values())
    await part("finish_loading")()
    async with AsyncExitStack() as stack:
        async with stalls("first start"):
            opening = part("open_simulated_discord")(folder / "bench.db", clock, sources)
            simulated = await stack.enter_async_context(opening)
        for number in range(SERVERS):
            server = await new_server(simulated, f"Server {number}")
            await server.admin.slash(server.channel, "setup", regions=str(number + 1))
        simulated.bot.owner_id = server.admin.id
        fans = [simulated.member(server, f"fan-{number}") for number in range(MEMBERS)]
        scene = Scene(simulated, url, server, fans)
        await _play_weekends(scene)
        for _ in range(WATCHES):
            await simulated.bot.watch()
        draw = questions.Inputs(scene)
        asker = Asker(scene, draw)
        report("Memory before the questions, simulator included", resident_megabytes(), "MB")
        await _ask_as_members(asker, draw)
        await simulated.go_to(clock.now())
        report("Memory after the questions, simulator included", resident_megabytes(), "MB")
        await time_rush(scene)
        if IS_CURRENT:
            await _ask_as_admin(scene, asker, draw)
            await scene.go_to(FRIDAY, 20)
            await asker.time_each(questions.friday_night(scene, draw), Headline.TEXT)
            await _time_finals(scene)
            await scene.go_to(BRACKETS_SET, 9)
            await asker.time_each(questions.playoffs(draw), Headline.TEXT)
            await asker.time_setup()
            asker.finish()
            report("Restart, until all is caught up", await timed(simulated.restart()), "s")


async def _slate(scene: Scene) -> list[int]:
    """List the games of the server's latest slate."""
    weeks = await slates.weeks(scene.league.store, scene.server.guild.id, scene.season.year)
    return [game for game, week in weeks.items() if week == max(weeks.values())]


async def _play_weekends(scene: Scene) -> None:
    chance = random.Random(2)
    server = scene.server.guild.id
    for weekend in range(1, WEEKENDS + 1):
        games = [scene.season.by_id[game] for game in await _slate(scene)]
        now = scene.simulated.clock.now()
        async with scene.league.store.writing() as db:
            for fan in scene.fans:
                for game in games:
                    pick = part("Pick")(game.id, chance.choice([game.away, game.home]))
                    await picks.save(db, server, scene.season.year, fan.id, fan.name, pick, now)
        monday = FIRST_DAY + timedelta(weeks=weekend)
        async with stalls(f"weekend {weekend}'s scores and posts"):
            await scene.go_to(monday - timedelta(days=1), 12)
        await scene.go_to(monday, 9)


async def _ask_as_members(asker: Asker, draw: questions.Inputs) -> None:
    await asker.time_each(questions.this_season(draw), Headline.TEXT)
    await asker.time_each(questions.past_seasons(draw), Headline.PAST_TEXT)
    await asker.time_autocomplete()


async def _ask_as_admin(scene: Scene, asker: Asker, draw: questions.Inputs) -> None:
    await asker.time_each(questions.admins(draw), None, scene.server.admin)
    games = [scene.season.by_id[game] for game in await _slate(scene)]
    on_slate = {scene.season.teams[game.home].label for game in games}
    for name, options in questions.changes(scene, draw, on_slate):
        await asker.time_once(name, options)


async def _time_finals(scene: Scene) -> None:
    """Time a Friday's finals, from the request for the page until all that follows is ready."""
    from pressbox.engine.playoffs.status import team_status
    from pressbox.services.races import title_races

    league = scene.league
    bot = scene.simulated.bot
    before = league.snapshot
    await show_until(scene.url, FRIDAY + timedelta(days=1))
    league.clock.set(at(FRIDAY, 23, EASTERN))
    start = time.perf_counter()

    def lap(work: str, target: float | None = None, under: Headline | None = None) -> None:
        report(f"Finals, until {work}", time.perf_counter() - start, "s", target, under)

    await Sync(league, bot.sources).scores()
    lap("stored")
    await league.refresh()
    lap("rated")
    simulation = await bot.odds.fresh()
    lap("simulated")
    teams = [team for team in scene.season.teams.values() if team.id in simulation]
    await asyncio.to_thread(lambda: [team_status(simulation, team) for team in teams])
    lap("every clinch is known")
    await title_races(league, bot.odds, (await league.conferences.of()).conferences)
    lap("every conference's race is known", 2, Headline.FINAL)
    if league.snapshot is before:
        raise RuntimeError("The finals were not read.")


if __name__ == "__main__":
    logging.disable(logging.WARNING)
    if IS_CURRENT:
        from pressbox.bot.memory import share_one_heap

        share_one_heap()  # as `pressbox run` does
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(run(sys.argv[1], Path(scratch)))
