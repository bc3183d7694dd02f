"""The owner's health check."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, tzinfo

from pressbox.data.sources.sites import Sources
from pressbox.data.sources.unread import UnreadLines
from pressbox.data.store import backups, facts, runs
from pressbox.data.store.runs import Job
from pressbox.data.store.sql import Sql
from pressbox.engine.league import Season
from pressbox.engine.names.lookalikes import likely_links
from pressbox.engine.playoffs.formats import has_harbin
from pressbox.engine.playoffs.harbin import differences
from pressbox.services import unread_lines
from pressbox.services.findings import LISTED, Finding, Verdict, check
from pressbox.services.league import LeagueService
from pressbox.services.source_checks import ProblemPage, SourceChecks

RECENT_SEASONS = 6  # an older link no longer moves today's ratings


@dataclass(frozen=True)
class Checkup:
    findings: Sequence[Finding]
    problems: Sequence[ProblemPage] = ()
    unread_by_the_bot: Sequence[UnreadLines] = ()  # the source may since have mended them


async def examine(league: LeagueService, sources: Sources, every_page: bool) -> Checkup:
    """Check the database, the sources and the jobs."""
    findings = [await check("Database", lambda: _database(league))]
    source_checks = SourceChecks(league, sources, every_page)
    if await facts.feed(league.store) is facts.Feed.FILES:
        findings.append(Finding("Sources", Verdict.OK, "not used: this league comes from files"))
    else:
        findings += await source_checks.run()
    findings += await _jobs(league.store, league.clock.zone)
    if league.latest:
        findings.append(await _links(league))
        if has_harbin(league.latest.season):
            findings.append(_final_tables(league.latest.season, league.clock.today()))
    return Checkup(findings, source_checks.problems, await unread_lines.kept(league.store))


async def _database(league: LeagueService) -> str | Finding:
    await backups.check(league.store.path)
    await league.refresh()
    if league.latest is None:
        return Finding("Database", Verdict.NOTE, f"{league.store.path} has no games yet")
    years = list(league.latest.keys)
    return f"{league.store.path} is sound, with seasons {years[0]} to {years[-1]}"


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
