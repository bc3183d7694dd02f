"""The owner's alerts: a source that fails or recovers, and a playoff format that is unknown."""

from datetime import datetime, timedelta

from pressbox.data.store import posts, runs
from pressbox.data.store.posts import PostKey, PostKind
from pressbox.data.store.sql import Sql, seconds
from pressbox.engine.league import Season
from pressbox.engine.playoffs.formats import format_problem
from pressbox.jobs.posting.retries import is_time_to_try
from pressbox.jobs.posting.tasks import Due
from pressbox.jobs.timetable import SOURCES

PATIENCE = timedelta(hours=1)


async def due_alerts(db: Sql, season: Season | None, owner: int, now: datetime) -> list[Due]:
    """Return the alerts that the owner has not had."""
    found = await outage_alerts(db, owner, now)
    if season:
        found += await format_alerts(db, season, owner, now)
    return found


async def format_alerts(db: Sql, season: Season, owner: int, now: datetime) -> list[Due]:
    """Return the season's one alert about its playoff format, if that is due."""
    problem = format_problem(season)
    if problem is None:
        return []
    key = PostKey(season.year, 0, owner, PostKind.FORMAT)
    earlier = await posts.attempt(db, key)
    return [Due(key, earlier=earlier, error=problem)] if is_time_to_try(earlier, now) else []


async def outage_alerts(db: Sql, owner: int, now: datetime) -> list[Due]:
    """Return one alert when a source has been failing, and one when it recovers."""
    log = await runs.all_runs(db)
    # In the ledger an outage has no season, and its source's number stands for the week.
    ledger = await posts.attempts(db, 0, range(len(SOURCES)))
    found = []
    for number, (source, jobs) in enumerate(SOURCES.items()):
        failing = [(since, log[j]) for j in jobs if j in log and (since := log[j].failing_since)]
        sent = [key for key, attempt in ledger.items() if key.week == number and attempt.finished]
        told = {key.part for key in sent if key.kind is PostKind.OUTAGE}
        unresolved = told - {key.part for key in sent if key.kind is PostKind.RECOVERY}
        lasting = [(since, run) for since, run in failing if run.tried_at - since >= PATIENCE]
        if unresolved and not failing:
            key = PostKey(0, number, owner, PostKind.RECOVERY, max(unresolved))
            error = ""
        elif lasting and not unresolved:
            since, run = min(lasting, key=lambda pair: pair[0])
            key = PostKey(0, number, owner, PostKind.OUTAGE, seconds(since))
            error = run.error
        else:
            continue
        if is_time_to_try(ledger.get(key), now):
            found.append(Due(key, None, earlier=ledger.get(key), source=source, error=error))
    return found
