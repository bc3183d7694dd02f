"""Reading the Ohio sources into the store. A page is parsed whole before anything is written."""

import asyncio
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from pressbox.data.identity import fold
from pressbox.data.listings import Changes, GameListing, TeamListing
from pressbox.data.reconcile import Origin
from pressbox.data.sources.history import History, fetch_history, fetch_manifest
from pressbox.data.sources.regions import fetch_region
from pressbox.data.sources.scoreboard import Scoreboard, fetch_scoreboard
from pressbox.data.sources.web import Web
from pressbox.data.store import facts, programs, runs, seasons
from pressbox.data.store.facts import Fact, Feed
from pressbox.data.store.games import Batch, Saved, newest_game, save_games
from pressbox.data.store.sql import Sql
from pressbox.engine.errors import PageMissing, PressboxError, SourceError
from pressbox.engine.playoffs.formats import REGIONS
from pressbox.jobs.forecasters import FANTASTIC_50
from pressbox.jobs.importing import OHIO
from pressbox.jobs.newsroom import Newsroom
from pressbox.jobs.timetable import Job, part

MOST_FAILURES = 2  # in one run, before the site is left alone


class NotOhio(PressboxError):
    def __init__(self) -> None:
        super().__init__(
            "This database holds a league imported from files, so Ohio's scores were not added."
            " Update it with `pressbox import games`, or set PRESSBOX_DB to a new file for Ohio."
        )


@dataclass(frozen=True)
class Sources:
    web: Web
    scores_url: str
    history_url: str
    picks_url: str
    picks_by: str = FANTASTIC_50


class Reader:
    """One sync's reading. `changes` adds up what it stored, even if a later page fails."""

    def __init__(self, room: Newsroom, sources: Sources) -> None:
        self.changes = Changes()
        self._newest: int | None = None
        self._room, self._store, self._sources = room, room.store, sources

    async def history(self) -> None:
        web, url, progress = self._sources.web, self._sources.history_url, self._room.progress
        progress("Loading history", 0, 3)
        manifest = await fetch_manifest(web, url)
        if manifest.sha256 != await facts.get(self._store, Fact.HISTORY):
            progress("Loading history", 1, 3)
            history = await fetch_history(web, url, manifest)
            progress("Loading history", 2, 3)
            await self._check_league(history)
            await self._save_history(history, manifest.sha256)
            self.note(url, history.unread)
        progress("Loading history", 3, 3)

    async def has_season(self, year: int) -> bool:
        try:
            return bool((await self._scoreboard(year, 1)).games)
        except PageMissing:
            return False

    async def regions(self, year: int, final: bool, expected: Collection[int]) -> None:
        """A table that is not there is an error only if its region is `expected`."""
        teams: list[TeamListing] = []
        for region in range(1, REGIONS + 1):
            try:
                table = await fetch_region(
                    self._sources.web, self._sources.scores_url, year, region
                )
            except PageMissing:
                if region in expected:
                    raise
                if region >= max(expected, default=1):
                    break
                continue
            self.note(table.url, table.unread)
            settled = final and table.scored
            teams += (t if settled else replace(t, published=None) for t in table.teams)
            self._room.progress(f"Reading {year} regions", region - 1, REGIONS)
        self._room.progress(f"Reading {year} regions", REGIONS, REGIONS)
        async with self._store.writing() as db:
            await programs.save_teams(db, [(year, team) for team in teams])

    async def weeks(self, year: int, weeks: Sequence[int]) -> None:
        """Store the pages that could be read, then raise for the first that could not."""
        pages: dict[int, Scoreboard] = {}
        failures: dict[int, SourceError] = {}
        wanted = list(weeks)
        while wanted:
            for count, week in enumerate(wanted, 1):
                if len(failures) < MOST_FAILURES:
                    try:
                        pages[week] = await self._scoreboard(year, week)
                        self.note(pages[week].url, pages[week].unread)
                    except SourceError as error:
                        failures[week] = error
                    if len(wanted) > 3:
                        self._room.progress(f"Reading {year} scores", count, len(wanted))
            needed = await self._save_pages(year, pages)
            unread = sorted(needed - pages.keys() - failures.keys())
            wanted = unread if len(failures) < MOST_FAILURES else []
        if failures:
            raise next(iter(failures.values()))

    def note(self, url: str, unread: Sequence[str]) -> None:
        self.changes += Changes(notes=tuple(f"Could not read a line of {url}: {u}" for u in unread))

    async def _scoreboard(self, year: int, week: int) -> Scoreboard:
        return await fetch_scoreboard(self._sources.web, self._sources.scores_url, year, week)

    async def _save_pages(self, year: int, pages: dict[int, Scoreboard]) -> frozenset[int]:
        games = [game for page in pages.values() for game in page.games]
        # An empty page, or an unread line, is no evidence that a fixture has gone.
        whole = [week for week, page in pages.items() if page.games and not page.unread]
        batch = Batch(Origin.SCOREBOARD, {year: games}, list(pages), whole)
        async with self._store.writing() as db:
            saved = await self._save(db, batch)
            for week in pages:
                await runs.succeeded(db, part(Job.SWEEP, year, week), self._room.clock.now())
        self.changes += saved.changes
        return saved.weeks_needed

    async def _save_history(self, history: History, digest: str) -> None:
        def by_season() -> dict[int, list[GameListing]]:
            grouped = defaultdict(list)
            for game in history.games:
                grouped[game.season or game.day.year].append(game)
            return grouped

        batch = Batch(Origin.HISTORY, await asyncio.to_thread(by_season))
        teams = [(team.season, team) for team in history.teams if team.season]
        async with self._store.writing() as db:
            await programs.save_teams(db, teams, only_gaps=True)
            saved = await self._save(db, batch)
            await facts.put(db, Fact.STATE, OHIO)
            await facts.put(db, Fact.FEED, Feed.OHIO)
            await facts.put(db, Fact.HISTORY, digest)
        self.changes += saved.changes

    async def _save(self, db: Sql, batch: Batch) -> Saved:
        if self._newest is None:
            self._newest = await newest_game(db)
        batch, clock = replace(batch, newest_before=self._newest), self._room.clock
        return await save_games(db, batch, clock.now(), clock.zone)

    async def _check_league(self, history: History) -> None:
        """Imported files may be synced only if they turn out to be Ohio football."""
        if await facts.feed(self._store) is Feed.OHIO:
            return
        names = {fold(team.label.name) for team in history.teams}
        stored = [label for _, label in await programs.labels(self._store) if not label.state]
        evidence = [[fold(label.name) in names for label in stored]]
        covered = {game.season for game in history.games}
        for year in [y for y in await seasons.stamps(self._store) if y in covered][:1]:
            season = await seasons.load_season(self._store, year)
            played = {
                (frozenset((fold(game.away.name), fold(game.home.name))), game.day.month)
                for game in history.games
                if game.season == year
            }
            sides = ((g, (season.teams[g.away], season.teams[g.home])) for g in season.games)
            evidence.append(
                [
                    (frozenset(fold(t.name) for t in pair), g.day.month) in played
                    for g, pair in sides
                ]
            )
        if any(2 * sum(matches) < len(matches) for matches in evidence):
            await facts.put(self._store, Fact.FEED, Feed.FILES)
            raise NotOhio
