"""One pass over the sources, doing whatever is due."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from pressbox.data.listings import Changes
from pressbox.data.sources import addresses
from pressbox.data.sources.fantastic50 import fetch_picks
from pressbox.data.sources.sites import Sources, season_year
from pressbox.data.sources.unread import PICKS_PAGE, UnreadLines
from pressbox.data.store import facts, listings, runs, seasons, teams
from pressbox.data.store.facts import Fact, Feed
from pressbox.data.store.runs import Job
from pressbox.engine.errors import BadInput, SourceError
from pressbox.engine.league import Season
from pressbox.engine.playoffs.formats import REGIONS
from pressbox.jobs.opening import open_the_week
from pressbox.jobs.published_picks import save_published
from pressbox.jobs.reading import NotOhio, SourceReader
from pressbox.jobs.team_pages import read_team_pages
from pressbox.jobs.timetable import FINAL_TABLES_POLL, LAST_WEEK, Timetable, load_timetable, part
from pressbox.services.league import LeagueService

REGIONS_EXPECTED = timedelta(days=14)  # before week 1


@dataclass(frozen=True)
class Synced:
    changes: Changes
    failures: dict[Job, SourceError]
    unread: tuple[UnreadLines, ...]


class Sync:
    """`asked` is a person's request: it does not wait for the timetable or rest after a failure."""

    def __init__(self, league: LeagueService, sources: Sources, asked: bool = False) -> None:
        self._league = league
        self._store = league.store
        self._sources = sources
        self._asked = asked
        self._reader = SourceReader(league.store, league.clock, sources, league.progress)
        self._failures: dict[Job, SourceError] = {}

    @property
    def outcome(self) -> Synced:
        """Return what has changed and what has failed so far."""
        return Synced(self._reader.changes, self._failures, self._reader.unread)

    async def scores(self, only: int | None = None) -> None:
        """Read the scores that are due. With `only`, read that whole season again."""
        if await facts.feed(self._store) is Feed.FILES:
            raise NotOhio
        due = await load_timetable(self._league.store, self._league.clock)
        if only or due.history() or not await facts.get(self._store, Fact.HISTORY):
            await self._run(
                Job.HISTORY, partial(self._reader.history, self._league.ratings.head_start)
            )
        if await facts.feed(self._store) is not Feed.OHIO:
            return  # without its history, the league would be rated and forecast badly
        year = only or season_year(due.today)
        stored = [each for each in await seasons.stamps(self._store) if each <= year]
        if only and only not in stored:
            await self._new_season(only, over=only < season_year(due.today))
            if not self._failures and only not in await seasons.stamps(self._store):
                raise BadInput(f"The source has no {only} season.")
            return
        # An earlier season may have ended while the bot was down.
        for each in [] if only else await listings.scoreboard_seasons(self._store):
            if each in stored[:-1] and due.unswept(each):
                work = partial(self._reader.weeks, each, range(1, LAST_WEEK + 1))
                await self._run(Job.SWEEP, work, part(Job.SWEEP, each))
        for each in stored[-1:]:
            await self._catch_up(await self._season(each), due, whole=bool(only))
        if year not in stored and (self._asked or due.new_season()):
            await self._run(Job.NEW_SEASON, partial(self._new_season, year))

    async def extras(self, with_team_pages: bool) -> None:
        """Run the jobs that need the week's schedule first. Call it after a refresh."""
        if self._league.latest is None or await facts.feed(self._store) is not Feed.OHIO:
            return
        due = await load_timetable(self._league.store, self._league.clock)
        season = self._league.latest.season

        async def picks() -> None:
            """Read and save the published picks."""
            sources = self._sources
            page = await fetch_picks(sources.web, sources.picks_url)
            try:
                unmatched = await save_published(self._league, sources.picks_by, page)
            except BadInput as error:
                url = addresses.public(sources.picks_url)
                raise SourceError(f"Could not read {url}: {error}") from error
            self._reader.note(PICKS_PAGE, sources.picks_url, unmatched)

        if due.picks(season):
            await self._run(Job.PICKS, picks)
        if with_team_pages:
            await self._team_pages(season, due)

    async def first_team_pages(self) -> None:
        """Read the team pages that are due for a league that has yet to be rated."""
        keys = await self._league.ratings.keys(self._store)
        if keys and await facts.feed(self._store) is Feed.OHIO:
            due = await load_timetable(self._store, self._league.clock)
            await self._team_pages(await self._season(max(keys)), due)

    async def _team_pages(self, season: Season, due: Timetable) -> None:
        """Read team pages for the divisions of teams from outside Ohio, if that is due."""

        async def read() -> None:
            clock = self._league.clock
            note = self._reader.note
            await read_team_pages(self._store, clock, self._sources, season, due, self._asked, note)

        if self._asked or due.team_pages(season):
            await self._run(Job.TEAM_PAGES, read)

    async def _catch_up(self, season: Season, due: Timetable, whole: bool) -> None:
        year = season.year
        read = self._reader.weeks
        polled = await self._tables(season, due, whole)
        # Asked for by hand, a refresh checks a few old weeks in turn in place of the sweep.
        swept = due.last(part(Job.SWEEP, year))
        if whole or not swept or (due.sweep(season) and not self._asked):
            work = partial(read, year, due.sweep_weeks(season))
            if await self._run(Job.SWEEP, work, part(Job.SWEEP, year), Job.RESULTS, Job.LIVE):
                return
        if self._asked and Job.SWEEP not in self._failures:
            weeks = due.result_weeks(season)
            weeks += due.stalest_weeks(season, weeks, spent=int(polled))
            await self._run(Job.RESULTS, partial(read, year, weeks), Job.LIVE)
        elif not self._asked:
            work = partial(read, year, due.result_weeks(season))
            refreshed = due.results(season) and await self._run(Job.RESULTS, work, Job.LIVE)
            if not refreshed and (weeks := due.live_weeks(season)):
                await self._run(Job.LIVE, partial(read, year, weeks))

    async def _tables(self, season: Season, due: Timetable, whole: bool) -> bool:
        """Read the region tables that are due. Return whether it looked for final ones."""
        expected = {team.region for team in season.teams.values() if team.region}
        if due.today >= season.week_one - REGIONS_EXPECTED:
            expected.add(1)
        stored = await teams.tables(self._store, season.year)
        final = [region for region, table in stored.items() if table.final]
        read = partial(self._reader.tables, season.year)
        if regions := range(1, REGIONS + 1) if whole else due.tables(season, final):
            await self._run(
                Job.REGIONS, partial(read, regions, expected, due.playoffs_begun(season))
            )
            return False
        awaited = due.awaited_tables(season, final)
        if awaited and (self._asked or due.older_than(Job.REGIONS, FINAL_TABLES_POLL)):
            await self._run(Job.REGIONS, partial(read, awaited, expected, while_final=True))
            return True
        return False

    async def _new_season(self, year: int, over: bool = False) -> None:
        if await self._reader.has_season(year):
            work = partial(self._reader.tables, year, range(1, REGIONS + 1), (), over)
            await self._run(Job.REGIONS, work)
            sweep = partial(self._reader.weeks, year, range(1, LAST_WEEK + 1))
            await self._run(Job.SWEEP, sweep, part(Job.SWEEP, year), Job.RESULTS)

    async def _season(self, year: int) -> Season:
        latest = self._league.latest
        unchanged = latest and latest.keys == await self._league.ratings.keys(self._store)
        if latest and unchanged and latest.season.year == year:
            return latest.season
        return await seasons.load_season(self._store, year)

    async def _run(self, job: Job, work: Callable[[], Awaitable[None]], *covers: str) -> bool:
        """Run and log a job, and log the jobs that it `covers`. Return whether it succeeded."""
        due = await load_timetable(self._league.store, self._league.clock)
        if not self._asked and due.resting(job):
            return False
        try:
            await work()
        except SourceError as error:
            self._failures[job] = error
            await runs.failed(self._store, job, due.now, str(error))
            return False
        for name in (job, *covers):
            await runs.succeeded(self._store, name, due.now)
        return True


async def sync_on_request(league: LeagueService, sources: Sources, year: int | None) -> Synced:
    """Sync now, as the owner asks, and open the week. With `year`, read that whole season.

    A failure to read picks or team pages is only a note.
    """
    sync = Sync(league, sources, asked=True)
    await sync.scores(year)
    failures = dict(sync.outcome.failures)
    await league.refresh()
    if league.latest and not failures:
        await open_the_week(league)
        await sync.extras(with_team_pages=year == league.latest.season.year)
    notes = tuple(str(error) for job, error in sync.outcome.failures.items() if job not in failures)
    return Synced(sync.outcome.changes + Changes(notes=notes), failures, sync.outcome.unread)
