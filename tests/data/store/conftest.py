from datetime import UTC, date, datetime

import pytest

from pressbox.data.listings import GameListing, TeamListing
from pressbox.data.reconcile import Origin
from pressbox.data.store import programs, seasons
from pressbox.data.store.database import open_store
from pressbox.data.store.games import Batch, save_games
from pressbox.engine.calendar import EASTERN
from pressbox.engine.labels import Label, parse_label
from pressbox.engine.league import Status


def listing(day, away, home, score=None, year=2025, **fields):
    """`day` counts from September 1, so the 5th, 12th and 19th are weeks 3, 4 and 5."""
    status = Status.FINAL if score else Status.SCHEDULED
    fields = {"week": (day + 18) // 7, "status": status} | fields
    sides = {"away": parse_label(away), "home": parse_label(home)}
    scores = dict(zip(("away_score", "home_score"), score or (None, None), strict=True))
    return GameListing(season=year, day=date(year, 9, day), **sides, **scores, **fields)


class Shelf:
    def __init__(self, store):
        self.store, self.now = store, datetime(2025, 9, 1, tzinfo=UTC)

    async def games(self, *listings, origin=Origin.SCOREBOARD, replacing=False):
        weeks = {each.week for each in listings}
        pages = (weeks, weeks) if origin is Origin.SCOREBOARD else ((), ())
        batch = Batch(origin, {listings[0].season: listings}, *pages, replacing)
        async with self.store.writing() as db:
            return await save_games(db, batch, self.now, EASTERN)

    async def team(self, year, label, source_id):
        parsed = parse_label(label)
        team = TeamListing(year, Label(parsed.name, parsed.city, parsed.state, source_id), 3, 9)
        async with self.store.writing() as db:
            await programs.save_teams(db, [(year, team)])

    async def season(self, year=2025):
        return await seasons.load_season(self.store, year)

    async def ids(self, year=2025):
        return {team.label: id for id, team in (await self.season(year)).teams.items()}


@pytest.fixture
async def shelf(tmp_path):
    async with open_store(tmp_path / "pressbox.db") as store:
        yield Shelf(store)
