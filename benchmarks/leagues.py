"""The real seasons in ../shared, read by the product's own importer."""

import asyncio
import tempfile
from collections.abc import Sequence
from pathlib import Path

from benchmarks.paths import SHARED
from pressbox.data.store import seasons
from pressbox.data.store.database import open_store
from pressbox.engine.league import Season
from pressbox.services.clock import Clock
from pressbox.services.importing import import_games, import_teams

OTHERS = {
    "Missouri football": "leagues/missouri-football.csv",
    "West Virginia football": "wv/scores.csv",
    "Massachusetts football": "leagues/massachusetts-football-2024.csv",
    "Massachusetts soccer": "leagues/massachusetts-soccer-2024.csv",
}


def ohio() -> dict[int, Season]:
    return asyncio.run(_load([SHARED / "ohio/games.csv"], SHARED / "ohio/teams.csv"))


def ohio_full() -> dict[int, Season]:
    """Return Ohio's seasons, with 2025 as the scoreboard listed it: outsiders' own games too."""
    lines = (SHARED / "ohio/games.csv").read_text("utf-8").splitlines(keepends=True)
    with tempfile.TemporaryDirectory() as folder:
        earlier = Path(folder) / "earlier.csv"
        earlier.write_text("".join(each for each in lines if not each.startswith("2025")), "utf-8")
        files = [earlier, SHARED / "ohio-full/games.csv"]
        return asyncio.run(_load(files, SHARED / "ohio/teams.csv"))


def other(name: str) -> dict[int, Season]:
    return asyncio.run(_load([SHARED / OTHERS[name]]))


def wv() -> dict[int, Season]:
    return other("West Virginia football")


async def _load(games: Sequence[Path], teams: Path | None = None) -> dict[int, Season]:
    with tempfile.TemporaryDirectory() as folder:
        async with open_store(Path(folder) / "league.db") as store:
            if teams:
                await import_teams(store, Clock(), teams)
            for path in games:
                await import_games(store, Clock(), path)
            return {y: await seasons.load_season(store, y) for y in await seasons.stamps(store)}
