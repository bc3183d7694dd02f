"""The owner's alerts: a source that fails or recovers, unread lines, and an unknown format."""

from datetime import datetime, timedelta

from pressbox.data.store import posts, runs
from pressbox.data.store.posts import PostKey, PostKind
from pressbox.data.store.sql import Sql, seconds
from pressbox.engine.league import Season
from pressbox.engine.playoffs.formats import format_problem
from pressbox.jobs.posting.retries import is_time_to_try
from pressbox.jobs.posting.tasks import Due
from pressbox.jobs.timetable import SOURCES
from pressbox.services import unread_lines

PATIENCE = timedelta(hours=1)
UNREAD_GAP = timedelta(days=1)  # between alerts about unread lines


async def due_alerts(db: Sql, season: Season | None, owner: int, now: datetime) -> list[Due]:
    """Return the alerts that the owner has not had."""
    found = await outage_alerts(db, owner, now)
    found += await unread_alerts(db, owner, now)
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


async def unread_alerts(db: Sql, owner: int, now: datetime) -> list[Due]:
    """Return one alert for all the unread lines that the owner has not heard of, if that is due."""
    newest = await unread_lines.newest_batch(db)
    ledger = await unread_lines.alerts(db)
    told = unread_lines.last_told(ledger)
    sent_at = [attempt.tried_at for attempt in ledger.values() if attempt.finished]
    if newest <= told or any(at <= now < at + UNREAD_GAP for at in sent_at):
        return []
    # An alert that was tried may have posted, so it is settled before any newer lines join it.
    batch = min((key.part for key in ledger if key.part > told), default=newest)
    key = PostKey(0, 0, owner, PostKind.UNREAD, batch)
    earlier = ledger.get(key)
    return [Due(key, earlier=earlier)] if is_time_to_try(earlier, now) else []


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
