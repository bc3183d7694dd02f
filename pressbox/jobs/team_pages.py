"""Out-of-state opponents' assigned divisions, which only the team pages show."""

from pressbox.data.identity import fold
from pressbox.data.sources.team_page import TeamPage, fetch_team_page
from pressbox.data.store import programs, runs
from pressbox.engine.calendar import at
from pressbox.engine.league import Season
from pressbox.jobs.newsroom import Newsroom
from pressbox.jobs.reading import Sources
from pressbox.jobs.timetable import Job, Timetable, part

PAGES_A_RUN = 40
SECOND_LOOK = 9  # the week in which a page that showed no division is read once more


async def read_team_pages(
    room: Newsroom, sources: Sources, season: Season, timetable: Timetable
) -> list[str]:
    """Read the page of one Ohio opponent of each outsider. Gives the rows that were unreadable."""
    ids = {p: id for id, p in (await programs.source_ids(room.store)).items() if id.isdigit()}
    second_look = at(season.week_start(SECOND_LOOK), 0, timetable.zone)

    def unread(host: int) -> bool:
        last = timetable.last(part(Job.TEAM_PAGES, season.year, host))
        return last is None or last < second_look <= timetable.now

    hosts: dict[int, None] = {}
    for outsider in season.teams.values():
        if outsider.outside and not outsider.club and outsider.assigned_division is None:
            opponents = (
                season.teams[g.opponent(outsider.id)] for g in season.schedules[outsider.id]
            )
            host = next((team.id for team in opponents if team.division and team.id in ids), None)
            if host and unread(host):
                hosts[host] = None
    notes = []
    for host in list(hosts)[:PAGES_A_RUN]:
        page = await fetch_team_page(sources.web, sources.scores_url, season.year, ids[host])
        async with room.store.writing() as db:
            await programs.assign_divisions(db, season.year, _divisions(season, host, page))
            await programs.dress(db, {host: (page.mascot, page.color)})
            await runs.succeeded(db, part(Job.TEAM_PAGES, season.year, host), timetable.now)
        notes += page.unread
    return notes


def _divisions(season: Season, host: int, page: TeamPage) -> dict[int, int]:
    schedule = [(season.teams[game.opponent(host)], game.day) for game in season.schedules[host]]
    return {
        team.id: row.division
        for row in page.opponents
        for team, day in schedule
        if row.division and team.outside and team.state == row.state
        if fold(team.name) == fold(row.name) or day == row.day
    }
