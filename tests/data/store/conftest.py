from datetime import UTC, date, datetime

import pytest

from pressbox.data.intake.games_file import save_games_file
from pressbox.data.intake.history import save_history, split_history
from pressbox.data.intake.scoreboard import WeekPage, save_pages
from pressbox.data.intake.teams import TablePage, save_tables
from pressbox.data.listings import GameListing, PackedGames, TeamListing
from pressbox.data.store import picks, seasons
from pressbox.data.store.database import open_store
from pressbox.data.store.games import WriteTime
from pressbox.data.store.teams import TableState
from pressbox.engine.calendar import EASTERN
from pressbox.engine.labels import parse_label
from pressbox.engine.league import Status
from pressbox.engine.picks import Pick


def listing(day, away, home, score=None, year=2025, **fields):
    """`day` counts from September 1, so the 5th, 12th and 19th are weeks 3, 4 and 5."""
    status = Status.FINAL if score else Status.SCHEDULED
    fields = {"week": (day + 18) // 7, "status": status} | fields
    sides = {"away": parse_label(away), "home": parse_label(home)}
    scores = dict(zip(("away_score", "home_score"), score or (None, None), strict=True))
    return GameListing(season=year, day=date(year, 9, day), **sides, **scores, **fields)


def school(label, source_id, year=2025, division=3, region=9, **fields):
    label = parse_label(label)._replace(source_id=str(source_id))
    return TeamListing(year, label, division, region, **fields)


class Shelf:
    """A store, written to as each source would."""

    def __init__(self, store):
        self.store = store
        self.now = datetime(2025, 9, 1, tzinfo=UTC)

    @property
    def moment(self):
        return WriteTime(self.now, self.now, EASTERN)

    async def board(self, *listings, empty=(), whole=True):
        weeks = {each.week for each in listings}.union(empty)
        pages = {w: WeekPage([g for g in listings if g.week == w], whole) for w in weeks}
        async with self.store.writing() as db:
            return await save_pages(db, 2025, pages, self.moment)

    async def history(self, *listings, teams=()):
        games = [game._replace(week=None, kickoff=None) for game in listings]
        labels = {team.label for team in teams}
        sides = {(g.season, side) for g in games for side in (g.away, g.home) if side not in labels}
        teams = [*teams, *(TeamListing(*side) for side in sorted(sides, key=str))]
        async with self.store.writing() as db:
            return await save_history(db, split_history(teams, PackedGames(games)), self.moment)

    async def file(self, *listings, replacing=False):
        async with self.store.writing() as db:
            return await save_games_file(db, {2025: listings}, self.moment, replacing)

    async def table(self, *teams, qualifiers=12, whole=True):
        page = TablePage(teams, TableState(qualifiers, False, whole))
        async with self.store.writing() as db:
            await save_tables(db, teams[0].season, {teams[0].region: page}, self.moment)

    async def pick(self, game, team, member=1):
        await picks.save(self.store, 1, 2025, member, "Fan", Pick(game.id, team), self.now)

    async def picks(self, member=1):
        return await picks.of_member(self.store, 1, 2025, member)

    async def season(self, year=2025):
        return await seasons.load_season(self.store, year)

    async def ids(self, year=2025):
        return {team.label: id for id, team in (await self.season(year)).teams.items()}


@pytest.fixture
async def shelf(tmp_path):
    async with open_store(tmp_path / "pressbox.db") as store:
        yield Shelf(store)
