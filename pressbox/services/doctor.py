"""The owner's health check."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import date, tzinfo
from enum import StrEnum

from pressbox.data.sources.fantastic50 import fetch_picks
from pressbox.data.sources.history import fetch_manifest
from pressbox.data.sources.regions import fetch_region
from pressbox.data.sources.scoreboard import fetch_scoreboard
from pressbox.data.sources.sites import Sources, season_year
from pressbox.data.store import backups, facts, runs
from pressbox.data.store.runs import Job
from pressbox.data.store.sql import Sql
from pressbox.engine.errors import PressboxError
from pressbox.engine.league import REGULAR_WEEKS, Season
from pressbox.engine.names.lookalikes import likely_links
from pressbox.engine.playoffs.formats import has_harbin
from pressbox.engine.playoffs.harbin import ROUNDING, differences, harbin
from pressbox.services.league import LeagueService

LISTED = 10
RECENT_SEASONS = 6  # an older link no longer moves today's ratings


class Verdict(StrEnum):
    OK = "ok"
    NOTE = "note"
    FAILED = "failed"


@dataclass(frozen=True)
class Finding:
    subject: str
    verdict: Verdict
    text: str
    details: tuple[str, ...] = ()


async def check(subject: str, work: Callable[[], Awaitable[str | Finding]]) -> Finding:
    """Run one check, and return its result or its error as a finding."""
    try:
        found = await work()
    except PressboxError as error:
        return Finding(subject, Verdict.FAILED, str(error))
    return found if isinstance(found, Finding) else Finding(subject, Verdict.OK, found)


async def examine(league: LeagueService, sources: Sources) -> list[Finding]:
    """Check the database, the sources and the jobs, and return the findings."""
    findings = [await check("Database", lambda: _database(league))]
    season = league.latest.season if league.latest else None
    if await facts.feed(league.store) is facts.Feed.FILES:
        findings.append(Finding("Sources", Verdict.OK, "not used: this league comes from files"))
    else:
        findings += await _sources(sources, season, league.clock.today())
    findings += await _jobs(league.store, league.clock.zone)
    if league.latest:
        findings.append(await _links(league))
        if has_harbin(league.latest.season):
            findings.append(_final_tables(league.latest.season, league.clock.today()))
    return findings


async def _database(league: LeagueService) -> str | Finding:
    await backups.check(league.store.path)
    await league.refresh()
    if league.latest is None:
        return Finding("Database", Verdict.NOTE, f"{league.store.path} has no games yet")
    years = list(league.latest.keys)
    return f"{league.store.path} is sound, with seasons {years[0]} to {years[-1]}"


async def _sources(sources: Sources, season: Season | None, today: date) -> list[Finding]:
    """Read one page of each kind."""
    web = sources.web
    url = sources.scores_url
    year = season.year if season else season_year(today)
    week = min(max(1, season.week_of(today)), REGULAR_WEEKS) if season else 1

    async def history() -> str:
        return f"built on {(await fetch_manifest(web, sources.history_url)).as_of}"

    async def scoreboard() -> str | Finding:
        page = await fetch_scoreboard(web, url, year, week)
        text = f"{len(page.games)} games in week {week} of {year}"
        unread = tuple(f"Not read: {line}" for line in page.unread[:LISTED])
        return Finding("Scoreboard", Verdict.NOTE, text, unread) if unread else text

    async def regions() -> str | Finding:
        table = await fetch_region(web, url, year, 1)
        ours = {}
        if season and has_harbin(season):
            ours = {season.teams[id].label: points for id, points in harbin(season, today).items()}
        gaps = tuple(
            f"{team.label}: ours {own.average:.4f}, the source's {team.published.average:.4f}"
            for team in table.teams
            if table.scored and team.published and (own := ours.get(str(team.label)))
            if not own.estimated and abs(own.average - team.published.average) > ROUNDING
        )
        text = f"{len(table.teams)} teams in region 1"
        return Finding("Region tables", Verdict.NOTE, text, gaps) if gaps else text

    async def picks() -> str:
        page = await fetch_picks(web, sources.picks_url)
        return f"{len(page.lines)} picks for week {page.week}" if page.week else "no picks just now"

    probes = {"History": history, "Scoreboard": scoreboard, "Region tables": regions}
    return [await check(name, probe) for name, probe in {**probes, "Fantastic 50": picks}.items()]


async def _jobs(db: Sql, zone: tzinfo) -> list[Finding]:
    log = await runs.all_runs(db)
    findings = []
    for job in Job:
        subject = f"Job: {job}"
        run = log.get(job)
        if run is None:
            continue
        last = run.succeeded_at and f"{run.succeeded_at.astimezone(zone):%Y-%m-%d %H:%M}"
        text = f"last succeeded {last}" if last else "has never succeeded"
        if run.failing_since:
            # Without team pages the odds still work, from estimates.
            verdict = Verdict.NOTE if job is Job.TEAM_PAGES else Verdict.FAILED
            findings.append(Finding(subject, verdict, text, (run.error,)))
        else:
            findings.append(Finding(subject, Verdict.OK, text))
    return findings or [Finding("Jobs", Verdict.NOTE, "none has run yet")]


async def _links(league: LeagueService) -> Finding:
    years = list(league.snapshot.keys)[-RECENT_SEASONS - 2 :]
    links = likely_links([(await league.rated(year)).season for year in years])
    if not links:
        return Finding("Renames and mergers", Verdict.OK, "none seen")
    details = tuple(
        f'pressbox link "{link.old.label}" "{link.new.label}"  # {link.season}: {link.reason}'
        for link in links
    )
    return Finding("Renames and mergers", Verdict.NOTE, "link those that are one program", details)


def _final_tables(season: Season, today: date) -> Finding:
    subject = "Harbin points"
    if not any(team.published for team in season.teams.values()):
        return Finding(subject, Verdict.OK, f"no final {season.year} table to compare with yet")
    found = differences(season, today)
    exact = sum(not each.estimated for each in found)
    details = tuple(
        f"{each.team.label}: ours {each.ours:.4f}{' (estimate)' if each.estimated else ''},"
        f" the source's {each.published:.4f}"
        for each in found[: max(LISTED, exact)]
    )
    text = f"{exact} exact figures and {len(found) - exact} estimates differ from the final tables"
    return Finding(subject, Verdict.NOTE if found else Verdict.OK, text, details)
