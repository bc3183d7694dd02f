"""Write this format's fixture from a generated league: python -m tests.data.store.make_fixture"""

import asyncio
import tempfile
from datetime import timedelta
from pathlib import Path

from pressbox.data.store import backups, corrections, restores, schema
from pressbox.data.store.bracket_picks import StoredEntry, replace_entry
from pressbox.engine.contest.entries import BracketPick
from pressbox.services.corrections import correct
from pressbox.services.pickem import Player, save_guess
from tests.playing import moment, open_world


async def main():
    with tempfile.TemporaryDirectory() as folder:
        async with open_world(Path(folder), moment(6, "Mon", 9)) as world:
            await world.admin("setup", regions="1")
            game = (await world.slate(6))[0]
            home, away = (world.season.teams[side] for side in (game.home, game.away))
            await world.ask("pick", winner=home.label, confidence=70)
            await world.ask("remind", reminders="on")
            await world.ask("follow", team=home.label)
            await world.admin("alias add", alias="us", team=home.label)
            await world.ask("follow", county=home.county)
            await world.admin("conference-edit rename", conference=home.label, name="Ours")
            await world.admin("forecaster add", name="Paper", file=("p.txt", home.label.encode()))
            await world.admin("reporting", reports="on")
            league = world.league
            player = Player(world.server.guild.id, world.fan.id, "fan")
            await save_guess(league, player, game.id, "45", league.clock.now())
            entry = StoredEntry("fan", (BracketPick(1, 1, 1, home.id),))
            async with league.store.writing() as db:
                await replace_entry(db, player.server, 2025, player.id, entry, league.clock.now())
            await world.simulated.go_to(game.kickoff + timedelta(hours=1))
            await world.ask("report", score=f"{home.label} 7 {away.label} 3 half")
            await world.simulated.update_scoreboards()
            await world.go(6, "Sat", 9)
            world.site.edit(world.listed(game).id, day=game.day + timedelta(days=3))
            await world.go(6, "Sun", 12)
            await world.go(7, "Tue", 12)
            await correct(world.league, (home, away), (21, 20), reason="A typing slip")
            await corrections.link(
                world.league.store, corrections.SchoolLink(away.id, home.id, 2025)
            )
            await restores.carry_over(None, world.league.store.path)
            name = f"format-{len(schema.MIGRATIONS):03}.sqlite"
            await backups.copy(world.league.store.path, Path(__file__).with_name(name))


if __name__ == "__main__":
    asyncio.run(main())
