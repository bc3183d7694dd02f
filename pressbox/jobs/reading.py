"""Reading the Ohio sources into the store. A page is parsed whole before anything is written."""

from collections.abc import Collection, Sequence

from pressbox.data.identity import fold
from pressbox.data.intake.history import save_history, split_history
from pressbox.data.intake.scoreboard import WeekPage, save_pages
from pressbox.data.intake.teams import TablePage, save_tables
from pressbox.data.intake.watching import SeasonWatcher
from pressbox.data.listings import Changes
from pressbox.data.sources import addresses
from pressbox.data.sources.history import History, fetch_history, fetch_manifest
from pressbox.data.sources.regions import fetch_region
from pressbox.data.sources.scoreboard import Scoreboard, fetch_scoreboard
from pressbox.data.sources.sites import Sources
from pressbox.data.sources.unread import (
    HISTORY_FILE,
    UnreadLines,
    region_table_name,
    scoreboard_name,
)
from pressbox.data.store import facts, programs, runs, seasons, teams
from pressbox.data.store.database import Store
from pressbox.data.store.facts import Fact, Feed
from pressbox.data.store.games import WriteTime, newest_game
from pressbox.data.store.rebuild import Rebuilt
from pressbox.data.store.runs import Job
from pressbox.data.store.sql import Sql
from pressbox.data.store.teams import TableState
from pressbox.engine.errors import PageMissing, PressboxError, SourceError
from pressbox.engine.playoffs.formats import REGIONS
from pressbox.jobs.timetable import part
from pressbox.services.clock import Clock
from pressbox.services.importing import OHIO
from pressbox.services.progress import Progress

MOST_FAILURES = 2  # in one run, before the site is left alone


class NotOhio(PressboxError):
    def __init__(self) -> None:
        super().__init__(
            "This database holds a league imported from files, so Ohio's scores were not added."
            " Update it with `pressbox import games`, or set PRESSBOX_DB to a new file for Ohio."
        )


class SourceReader:
    """One sync's reading. `changes` adds up what it stored, even if a later page fails."""

    def __init__(self, store: Store, clock: Clock, sources: Sources, progress: Progress) -> None:
        self._store = store
        self._clock = clock
        self._sources = sources
        self._progress = progress
        self._rebuilt = Rebuilt()
        self._unread: list[UnreadLines] = []
        self._newest_before: int | None = None

    @property
    def changes(self) -> Changes:
        """Return what this sync changed. A game that it added is not also counted as changed."""
        changed = [id for id in self._rebuilt.games_changed if id <= (self._newest_before or 0)]
        notes = tuple(
            f"Could not read a line of {page.url}: {line}"
            for page in self._unread
            for line in page.lines
        )
        return Changes(self._rebuilt.games_added, len(changed), notes)

    @property
    def unread(self) -> tuple[UnreadLines, ...]:
        """Return the lines that this sync could not read, by page."""
        return tuple(self._unread)

    async def history(self, watcher: SeasonWatcher) -> None:
        """Read and store the past seasons."""
        web = self._sources.web
        url = self._sources.history_url
        progress = self._progress
        progress("Loading history", 0, 3)
        manifest = await fetch_manifest(web, url)
        if manifest.sha256 != await facts.get(self._store, Fact.HISTORY):
            progress("Loading history", 1, 3)
            history = await fetch_history(web, url, manifest)
            progress("Loading history", 2, 3)
            await self._check_league(history)
            await self._save_history(history, manifest.sha256, watcher)
            self.note(HISTORY_FILE, url, history.unread)
        progress("Loading history", 3, 3)

    async def has_season(self, year: int) -> bool:
        """Say whether the source lists any games for a year's first week."""
        try:
            return bool((await self._scoreboard(year, 1)).games)
        except PageMissing:
            return False

    async def tables(
        self,
        year: int,
        regions: Sequence[int],
        expected: Collection[int],
        playoffs_begun: bool = False,
        while_final: bool = False,
    ) -> None:
        """Store the region tables that could be read, then raise for the first that could not.

        A table that is not there is an error only if its region is `expected`. With
        `while_final`, stop at the first that is not final yet.
        """
        stored = await teams.tables(self._store, year)
        pages: dict[int, TablePage] = {}
        failures: dict[int, SourceError] = {}
        absent: set[int] = set()
        wanted = list(regions)
        for count, region in enumerate(wanted):
            if region in absent or len(failures) >= MOST_FAILURES:
                continue
            try:
                page = await self._table(year, region, playoffs_begun)
                pages[region] = page
            except SourceError as error:
                if region in expected or not isinstance(error, PageMissing):
                    failures[region] = error
                else:
                    beyond = region >= max(expected, default=1)
                    absent |= {r for r in wanted if r == region or (beyond and r > region)}
                continue
            if region in stored and page.state.qualifiers != stored[region].qualifiers:
                # A new format is never left half read.
                wanted += [other for other in stored if other not in wanted]
                while_final = False
            if while_final and not page.state.final:
                break
            self._report(f"Reading {year} regions", count, wanted, REGIONS // 2)
        self._report(f"Reading {year} regions", len(wanted), wanted, REGIONS // 2)
        async with self._store.writing() as db:
            moment = await self._begin(db)
            if pages:
                self._rebuilt += await save_tables(db, year, pages, moment)
            for region in (*pages, *absent):
                await runs.succeeded(db, part(Job.REGIONS, year, region), moment.now)
            for region, failure in failures.items():
                await runs.failed(db, part(Job.REGIONS, year, region), moment.now, str(failure))
        if failures:
            raise next(iter(failures.values()))

    async def weeks(self, year: int, weeks: Sequence[int]) -> None:
        """Store the pages that could be read, then raise for the first that could not."""
        pages: dict[int, WeekPage] = {}
        failures: dict[int, SourceError] = {}
        wanted = list(weeks)
        while wanted:
            for count, week in enumerate(wanted, 1):
                if len(failures) < MOST_FAILURES:
                    try:
                        page = await self._scoreboard(year, week)
                        pages[week] = WeekPage(page.games, whole=not page.unread)
                        self.note(scoreboard_name(year, week), page.url, page.unread)
                    except SourceError as error:
                        failures[week] = error
                    self._report(f"Reading {year} scores", count, wanted, 3)
            needed = await self._save_pages(year, pages)
            unread = sorted(needed - pages.keys() - failures.keys())
            wanted = unread if len(failures) < MOST_FAILURES else []
        if failures:
            raise next(iter(failures.values()))

    def note(self, page: str, url: str, unread: Sequence[str]) -> None:
        """Note the lines of a page that could not be read."""
        if unread:
            self._unread.append(UnreadLines(page, addresses.public(url), unread))

    def _report(self, task: str, done: int, pages: Sequence[int], quick: int) -> None:
        """Show progress, unless there are no more pages than `quick`."""
        if len(pages) > quick:
            self._progress(task, done, len(pages))

    async def _scoreboard(self, year: int, week: int) -> Scoreboard:
        return await fetch_scoreboard(self._sources.web, self._sources.scores_url, year, week)

    async def _table(self, year: int, region: int, playoffs_begun: bool) -> TablePage:
        table = await fetch_region(self._sources.web, self._sources.scores_url, year, region)
        self.note(region_table_name(year, region), table.url, table.unread)
        # Older tables have no status line to say that they are final.
        final = table.scored and (playoffs_begun if table.final is None else table.final)
        listed = [team if final else team._replace(published=None) for team in table.teams]
        return TablePage(listed, TableState(table.qualifiers, final, whole=not table.unread))

    async def _save_pages(self, year: int, pages: dict[int, WeekPage]) -> frozenset[int]:
        async with self._store.writing() as db:
            moment = await self._begin(db)
            saved = await save_pages(db, year, pages, moment)
            for week in pages:
                await runs.succeeded(db, part(Job.SWEEP, year, week), moment.now)
        self._rebuilt += saved.rebuilt
        return saved.weeks_needed

    async def _save_history(self, history: History, digest: str, watcher: SeasonWatcher) -> None:
        by_season = split_history(history.teams, history.games)
        async with self._store.writing() as db:
            rebuilt = await save_history(db, by_season, await self._begin(db), watcher)
            await facts.put(db, Fact.STATE, OHIO)
            await facts.put(db, Fact.FEED, Feed.OHIO)
            await facts.put(db, Fact.HISTORY, digest)
        self._rebuilt += rebuilt

    async def _begin(self, db: Sql) -> WriteTime:
        """Note which games there were before this sync's first write, and tell the time."""
        if self._newest_before is None:
            self._newest_before = await newest_game(db)
        return self._clock.moment(db.rehearsal)

    async def _check_league(self, history: History) -> None:
        """Refuse to sync over imported files, unless they turn out to be Ohio football."""
        if await facts.feed(self._store) is Feed.OHIO:
            return
        names = {fold(team.label.name) for team in history.teams}
        stored = [label for _, label in await programs.labels(self._store) if not label.state]
        evidence = [[fold(label.name) in names for label in stored]]
        covered = history.games.seasons
        for year in [y for y in await seasons.stamps(self._store) if y in covered][:1]:
            season = await seasons.load_season(self._store, year)
            played = {
                (frozenset((fold(game.away.name), fold(game.home.name))), game.day.month)
                for game in history.games.of_season(year)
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
