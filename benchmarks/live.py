"""Friday night: 200 members report at once, and the live chance is checked.

python -m benchmarks.live
"""

import asyncio
import logging
import statistics
import tempfile
import time
from datetime import timedelta
from pathlib import Path
from typing import Any
from unittest.mock import patch

from benchmarks import leagues
from benchmarks.bursts import deliver
from benchmarks.drives import calibration
from benchmarks.figures import report
from benchmarks.paths import SHARED
from pressbox.bot.memory import finish_loading
from pressbox.data.store import score_reports
from pressbox.demo.generator import generate
from pressbox.demo.simulated_discord import DemoServer, SimulatedDiscord, open_simulated_discord
from pressbox.demo.site import GeneratedSite
from pressbox.engine.calendar import EASTERN, at, kickoff_of
from pressbox.engine.evaluation.backtest import backtest
from pressbox.engine.live.reports import games_of_night
from pressbox.engine.models.catalog import MODELS
from pressbox.services.clock import Clock

MEMBERS = 200
GAMES = 40
WEEK = 9  # so that the board has a playoff picture to work out
SIMULATED_GAMES = 200_000
MEASURED_SEASON = 2024


async def time_reports(simulated: SimulatedDiscord, server: DemoServer) -> None:
    """Time every member's report, all arriving in the same instant."""
    league = simulated.league
    snapshot = league.snapshot
    teams = snapshot.season.teams
    night = league.clock.today()
    games = games_of_night(snapshot.season, night)
    games = [g for g in games if g.pending and kickoff_of(g, EASTERN) < league.clock.now()][:GAMES]
    held: list[Any] = []
    for number in range(MEMBERS):
        game = games[number % GAMES]
        score = f"{teams[game.away].short} 14 {teams[game.home].short} {game.id % 28}, 4:10 3rd"
        fan = simulated.member(server, f"fan-{number}")
        with patch.object(simulated.env.backend, "emit", lambda _, event: held.append(event)):
            await fan.slash(server.channel, "report", score=score)
    earlier = len(simulated.env.http_requests)
    cpu = time.process_time()
    acknowledged, answered = await deliver(simulated.bot, held)
    await simulated.update_scoreboards()
    cpu = time.process_time() - cpu
    stored, _ = (await score_reports.versions(league.store))[server.guild.id, night]
    path = f"/channels/{server.channel.id}/messages"
    writes = [request for request in simulated.env.http_requests[earlier:] if path in request.path]
    title = f"{MEMBERS} reports at once"
    report(f"{title}: last acknowledged", acknowledged, "s", 3)
    report(f"{title}: last answered", answered, "s", 3)
    report(f"{title}: CPU, with the board", cpu, "s")
    report(f"{title}: lost", MEMBERS - stored, "", 0)
    report(f"{title}: posts and edits", len(writes), "", 2)
    await simulated.bot.watch()
    report(f"{title}: re-ratings", int(league.snapshot is not snapshot), "", 0)


async def friday_rush(folder: Path) -> None:
    generated = generate(seasons=3, teams=700, seed=3)
    friday = generated[-1].saturday(WEEK) - timedelta(days=1)
    clock = Clock(start=at(friday, 9, EASTERN))
    sources = GeneratedSite(generated, clock.now).sources()
    await finish_loading()
    async with open_simulated_discord(folder / "live.db", clock, sources) as simulated:
        server = await simulated.server("Server")
        await server.admin.slash(server.channel, "setup")
        await simulated.go_to(at(friday, 20, EASTERN))
        await time_reports(simulated, server)


def check_chance() -> None:
    """Report how far the live chance is from simulated games, and the spread of real finals."""
    for title, quarters in (("any quarter", range(1, 5)), ("fourth quarter", range(4, 5))):
        bins = calibration(SIMULATED_GAMES, seed=1, quarters=quarters)
        gap = max(abs(each.said - each.happened) for each in bins)
        report(f"Live chance, {title}: widest gap", 100 * gap, "pts")
    if (SHARED / "ohio").is_dir():
        seasons = list(leagues.ohio().values())
        graded = backtest([MODELS["pressbox"]], seasons, MEASURED_SEASON, MEASURED_SEASON)
        misses = [row.game.margin - row.home_margin for row in graded.rows(graded.reports[0])]
        report(
            f"Spread of {len(misses):,} finals around forecasts", statistics.stdev(misses), "pts"
        )


if __name__ == "__main__":
    logging.disable(logging.WARNING)
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(friday_rush(Path(scratch)))
    check_chance()
