"""Reading each kind of page as a sync would, but storing nothing."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from pressbox.data.sources import addresses, unread
from pressbox.data.sources.fantastic50 import fetch_picks
from pressbox.data.sources.history import fetch_history, fetch_manifest, manifest_url
from pressbox.data.sources.markup import BlankPage
from pressbox.data.sources.regions import RegionTable, fetch_region, region_url
from pressbox.data.sources.scoreboard import fetch_scoreboard, scoreboard_url
from pressbox.data.sources.sites import Sources, season_year
from pressbox.data.sources.team_page import fetch_team_page, team_page_url
from pressbox.data.store import programs
from pressbox.engine.errors import BadInput, PageMissing, SourceError
from pressbox.engine.league import REGULAR_WEEKS
from pressbox.engine.playoffs.formats import REGIONS, has_harbin
from pressbox.engine.playoffs.harbin import ROUNDING, harbin
from pressbox.services import unread_lines
from pressbox.services.findings import LISTED, Finding, Verdict
from pressbox.services.league import LeagueService
from pressbox.services.published import published_draft, unread_picks

T = TypeVar("T")
MOST_FAILED = 2  # pages of one kind, before the rest are left alone
TEAMS_TRIED = 5  # some teams' pages are always blank
MOST_TEAMS_REREAD = 10


@dataclass(frozen=True)
class ProblemPage:
    """A page that could not be read wholly."""

    name: str
    url: str
    error: str = ""
    unread: Sequence[str] = ()
    body: bytes | None = None  # None if the site sent no page


@dataclass
class _PageGroup:
    """The reading of one kind of page."""

    subject: str
    on_failure: Verdict = Verdict.FAILED
    problems: list[ProblemPage] = field(default_factory=list)

    @property
    def errors(self) -> list[str]:
        return [page.error for page in self.problems if page.error]

    def finding(self, text: str, notes: Sequence[str] = ()) -> Finding:
        """Return the first error, or else what was read, with some of the unread lines."""
        lines = [
            f"Not read on {page.name}: {line}" for page in self.problems for line in page.unread
        ]
        more = [f"And {len(lines) - LISTED:,} more not read"] if len(lines) > LISTED else []
        details = (*self.errors[1:], *lines[:LISTED], *more, *notes)
        if self.errors:
            return Finding(self.subject, self.on_failure, self.errors[0], details)
        return Finding(self.subject, Verdict.NOTE if details else Verdict.OK, text, details)


class SourceChecks:
    """Reads a sample of each kind of page, or with `every_page` all the weeks and regions."""

    def __init__(self, league: LeagueService, sources: Sources, every_page: bool) -> None:
        self._league = league
        self._sources = sources
        self._web = sources.web
        self._every_page = every_page
        self._today = league.clock.today()
        self._season = league.latest.season if league.latest else None
        self._year = self._season.year if self._season else season_year(self._today)
        self._bodies: dict[str, bytes] = {}
        self._groups: list[_PageGroup] = []

    @property
    def problems(self) -> list[ProblemPage]:
        """Return the pages that could not be read wholly."""
        return [page for group in self._groups for page in group.problems]

    async def run(self) -> list[Finding]:
        """Return a finding for each kind of page."""
        with self._web.keeping_pages(self._bodies):
            history, scores, teams, picks = await asyncio.gather(
                self._history(), self._scoreboards(), self._tables_and_team_pages(), self._picks()
            )
        return [history, scores, *teams, picks]

    async def _history(self) -> Finding:
        group = self._group("History")
        base = self._sources.history_url
        # The manifest is saved in place of the archive, which is large and which it identifies.
        url = manifest_url(base)

        async def read() -> tuple[str, Sequence[str]]:
            manifest = await fetch_manifest(self._web, base)
            history = await fetch_history(self._web, base, manifest)
            return f"{len(history.games):,} games, built on {manifest.as_of}", history.unread

        text = await self._read(group, unread.HISTORY_FILE, url, read)
        return group.finding(text or "")

    async def _scoreboards(self) -> Finding:
        group = self._group("Scoreboard")
        weeks = self._weeks()
        games = 0
        for count, week in enumerate(weeks, 1):
            if len(group.errors) < MOST_FAILED:
                games += await self._scoreboard(group, week) or 0
            if self._every_page:
                self._league.progress("Reading scoreboards", count, len(weeks))
        span = f"weeks {weeks[0]} to {weeks[-1]}" if len(weeks) > 1 else f"week {weeks[0]}"
        return group.finding(f"{games:,} games in {span} of {self._year}")

    def _weeks(self) -> list[int]:
        """List the weeks to read. A sample is last week's scores and this week's schedule."""
        listed = [week for week in self._season.weeks if week > 0] if self._season else []
        weeks = list(range(1, max([REGULAR_WEEKS, *listed]) + 1))
        if self._every_page:
            return weeks
        this_week = self._league.clock.open_week(self._season) if self._season else 1
        return weeks[: max(1, this_week)][-2:]

    async def _scoreboard(self, group: _PageGroup, week: int) -> int | None:
        """Read a week's page, and return how many games it lists."""
        base = self._sources.scores_url

        async def read() -> tuple[int, Sequence[str]]:
            page = await fetch_scoreboard(self._web, base, self._year, week)
            return len(page.games), page.unread

        name = unread.scoreboard_name(self._year, week)
        return await self._read(group, name, scoreboard_url(base, self._year, week), read)

    async def _tables_and_team_pages(self) -> list[Finding]:
        group = self._group("Region tables")
        regions = range(1, REGIONS + 1 if self._every_page else 2)
        tables = []
        for region in regions:
            if len(group.errors) < MOST_FAILED and (table := await self._table(group, region)):
                tables.append(table)
            if self._every_page:
                self._league.progress("Reading region tables", region, len(regions))
        ids = [team.label.source_id for table in tables for team in table.teams]
        where = f"{len(tables)} regions" if self._every_page else "region 1"
        finding = group.finding(f"{len(ids):,} teams in {where}", self._harbin_gaps(tables))
        return [finding, await self._team_pages(ids)]

    async def _table(self, group: _PageGroup, region: int) -> RegionTable | None:
        base = self._sources.scores_url
        teams = self._season.teams.values() if self._season else ()
        is_expected = region == 1 or any(team.region == region for team in teams)

        async def read() -> tuple[RegionTable | None, Sequence[str]]:
            try:
                table = await fetch_region(self._web, base, self._year, region)
            except PageMissing:
                if is_expected:
                    raise
                return None, ()
            return table, table.unread

        name = unread.region_table_name(self._year, region)
        return await self._read(group, name, region_url(base, self._year, region), read)

    def _harbin_gaps(self, tables: Iterable[RegionTable]) -> list[str]:
        season = self._season
        if not season or not has_harbin(season):
            return []
        ours = {season.teams[id].label: own for id, own in harbin(season, self._today).items()}
        gaps = [
            f"{team.label}: ours {own.average:.4f}, the source's {team.published.average:.4f}"
            for table in tables
            for team in table.teams
            if table.scored and team.published and (own := ours.get(str(team.label)))
            if not own.estimated and abs(own.average - team.published.average) > ROUNDING
        ]
        return gaps[:LISTED]

    async def _team_pages(self, listed_ids: Sequence[str]) -> Finding:
        """Read the first team page that is not blank, and those that the bot had trouble with."""
        # Without team pages the odds still work, from estimates.
        group = self._group("Team pages", on_failure=Verdict.NOTE)
        stored_ids = await self._stored_ids()
        candidates = (listed_ids or stored_ids)[:TEAMS_TRIED]
        if not candidates:
            return Finding(group.subject, Verdict.NOTE, "not read: no region table named a team")
        counts = {}
        for id in candidates:
            counts[id] = await self._team_page(group, id, may_be_blank=id != candidates[-1])
            if counts[id] is not None or group.errors:
                break
        troubled = {page.page for page in await unread_lines.kept(self._league.store)}
        again = [id for id in stored_ids if unread.team_page_name(self._year, id) in troubled]
        for id in again[:MOST_TEAMS_REREAD]:
            if id not in counts and len(group.errors) < MOST_FAILED:
                counts[id] = await self._team_page(group, id, may_be_blank=True)
        read = [count for count in counts.values() if count is not None]
        where = "1 team's page" if len(read) == 1 else f"{len(read)} teams' pages"
        return group.finding(f"{sum(read)} games on {where}")

    async def _stored_ids(self) -> list[str]:
        """Return the source's ids for the season's rated teams."""
        teams = self._season.teams.values() if self._season else ()
        rated = {team.id for team in teams if team.division}
        ids = await programs.source_ids(self._league.store)
        return [id for id, program in ids.items() if id.isdigit() and program in rated]

    async def _team_page(self, group: _PageGroup, id: str, may_be_blank: bool) -> int | None:
        """Read a team's page, and return how many games it lists."""
        base = self._sources.scores_url

        async def read() -> tuple[int | None, Sequence[str]]:
            try:
                page = await fetch_team_page(self._web, base, self._year, id)
            except BlankPage:
                if not may_be_blank:
                    raise
                return None, ()
            return len(page.opponents), page.unread

        name = unread.team_page_name(self._year, id)
        return await self._read(group, name, team_page_url(base, self._year, id), read)

    async def _picks(self) -> Finding:
        forecaster = self._sources.picks_by
        group = self._group(forecaster)
        url = self._sources.picks_url

        async def read() -> tuple[str, Sequence[str]]:
            page = await fetch_picks(self._web, url)
            if page.week is None:
                return "no picks just now", ()
            draft = await published_draft(self._league, forecaster, page) if self._season else None
            return f"{len(page.lines)} picks for week {page.week}", unread_picks(page, draft)

        text = await self._read(group, unread.PICKS_PAGE, url, read)
        return group.finding(text or "")

    def _group(self, subject: str, on_failure: Verdict = Verdict.FAILED) -> _PageGroup:
        self._groups.append(_PageGroup(subject, on_failure))
        return self._groups[-1]

    async def _read(
        self,
        group: _PageGroup,
        name: str,
        url: str,
        read: Callable[[], Awaitable[tuple[T, Sequence[str]]]],
    ) -> T | None:
        """Return what a page gave, or None if it failed. Keep it unless it was read wholly."""
        shown = addresses.public(url)
        try:
            found, lines = await read()
        except (SourceError, BadInput) as error:
            group.problems.append(ProblemPage(name, shown, str(error), (), self._bodies.get(url)))
            return None
        if lines:
            group.problems.append(ProblemPage(name, shown, "", lines, self._bodies.get(url)))
        return found
