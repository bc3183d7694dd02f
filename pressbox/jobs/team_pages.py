"""Team pages, for outsiders' assigned divisions and for counties that the history file lacks."""

from collections.abc import Callable, Sequence
from datetime import timedelta

from pressbox.data.identity import fold
from pressbox.data.intake.teams import save_assigned_divisions
from pressbox.data.sources.markup import BlankPage
from pressbox.data.sources.sites import Sources
from pressbox.data.sources.team_page import TeamPage, fetch_team_page, team_page_url
from pressbox.data.sources.unread import team_page_name
from pressbox.data.store import counties, programs, runs
from pressbox.data.store.database import Store
from pressbox.data.store.runs import Job
from pressbox.engine.calendar import at
from pressbox.engine.errors import PageMissing, SourceError
from pressbox.engine.league import Season
from pressbox.jobs.reading import MOST_FAILURES
from pressbox.jobs.timetable import Timetable, part
from pressbox.services.clock import Clock

PAGES_A_RUN = 40
SECOND_LOOK = 9  # the week in which a page that showed no division is read once more
FAILED_PAGE_REST = timedelta(days=6)


async def read_team_pages(
    store: Store,
    clock: Clock,
    sources: Sources,
    season: Season,
    timetable: Timetable,
    all_at_once: bool,
    note_unread: Callable[[str, str, Sequence[str]], None],
) -> None:
    """Read the page of one Ohio opponent of each outsider, and note its unreadable rows.

    Some teams' pages are always blank, so another opponent's is tried in its place. Then come
    the pages of schools that have no county.
    """
    ids = {p: id for id, p in (await programs.source_ids(store)).items() if id.isdigit()}
    pages: dict[int, TeamPage] = {}
    failures: dict[int, SourceError] = {}
    faults: list[SourceError] = []

    def job(host: int) -> str:
        return part(Job.TEAM_PAGES, season.year, host)

    for hosts in _hosts(season) + _without_county(season):
        if any(host in pages or _is_read(job(host), season, timetable) for host in hosts):
            continue
        for host in hosts:
            enough = len(pages) + len(failures) >= PAGES_A_RUN and not all_at_once
            if enough or len(faults) >= MOST_FAILURES:
                break
            if host not in ids or host in failures or _failed_lately(job(host), timetable):
                continue
            try:
                url = sources.scores_url
                pages[host] = await fetch_team_page(sources.web, url, season.year, ids[host])
                break
            except SourceError as error:
                failures[host] = error
                if not isinstance(error, BlankPage | PageMissing):
                    faults.append(error)
    for host, page in pages.items():
        url = team_page_url(sources.scores_url, season.year, ids[host])
        note_unread(team_page_name(season.year, ids[host]), url, page.unread)
    divisions = {
        outsider: division
        for host, page in pages.items()
        for outsider, division in _divisions(season, host, page).items()
    }
    async with store.writing() as db:
        if divisions:
            await save_assigned_divisions(db, season.year, divisions, clock.moment(db.rehearsal))
        await programs.set_mascots_and_colors(
            db, {host: (page.mascot, page.color) for host, page in pages.items()}
        )
        await counties.set_from_team_pages(db, {host: page.county for host, page in pages.items()})
        for host in pages:
            await runs.succeeded(db, job(host), timetable.now)
        for host, failure in failures.items():
            await runs.failed(db, job(host), timetable.now, str(failure))
    if faults:
        raise faults[0]


def _hosts(season: Season) -> list[list[int]]:
    """List the rated opponents of each outsider whose division is not known."""
    unassigned = (t for t in season.teams.values() if t.outside and t.assigned_division is None)
    opponents = ([game.opponent(t.id) for game in season.schedules[t.id]] for t in unassigned)
    return [[id for id in each if season.teams[id].division] for each in opponents]


def _without_county(season: Season) -> list[list[int]]:
    """List the rated schools that lack a county, unless there are too many to ask for each."""
    missing = [[team.id] for team in season.teams.values() if team.division and not team.county]
    return missing if len(missing) <= PAGES_A_RUN else []


def _is_read(job: str, season: Season, timetable: Timetable) -> bool:
    last = timetable.last(job)
    second_look = at(season.week_start(SECOND_LOOK), 0, timetable.zone)
    return last is not None and not last < second_look <= timetable.now


def _failed_lately(job: str, timetable: Timetable) -> bool:
    run = timetable.runs.get(job)
    return bool(run and run.failing_since and timetable.now - run.tried_at < FAILED_PAGE_REST)


def _divisions(season: Season, host: int, page: TeamPage) -> dict[int, int]:
    schedule = [(season.teams[game.opponent(host)], game.day) for game in season.schedules[host]]
    return {
        team.id: row.division
        for row in page.opponents
        for team, day in schedule
        if row.division and team.outside and team.state == row.state
        if fold(team.name) == fold(row.name) or day == row.day
    }
