"""The real seasons in ../shared, read by the product's own importer."""

import asyncio
import tempfile
from pathlib import Path

from pressbox.data.store import seasons
from pressbox.data.store.database import open_store
from pressbox.engine.league import Season
from pressbox.services.clock import Clock
from pressbox.services.importing import import_games, import_teams

SHARED = Path(__file__).resolve().parents[2] / "shared"


def ohio() -> dict[int, Season]:
    return asyncio.run(_load(SHARED / "ohio/games.csv", SHARED / "ohio/teams.csv"))


def wv() -> dict[int, Season]:
    return asyncio.run(_load(SHARED / "wv/scores.csv"))


async def _load(games: Path, teams: Path | None = None) -> dict[int, Season]:
    with tempfile.TemporaryDirectory() as folder:
        async with open_store(Path(folder) / "league.db") as store:
            if teams:
                await import_teams(store, Clock(), teams)
            await import_games(store, Clock(), games)
            return {y: await seasons.load_season(store, y) for y in await seasons.stamps(store)}
