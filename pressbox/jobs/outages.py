"""One message to the owner when a source has been failing, and one when it recovers."""

from datetime import timedelta

from pressbox.data.store import posts, runs
from pressbox.data.store.posts import Kind, PostKey
from pressbox.data.store.sql import seconds
from pressbox.jobs.due import Due, is_time_to_try
from pressbox.jobs.newsroom import Newsroom
from pressbox.jobs.timetable import SOURCES

PATIENCE = timedelta(hours=1)


async def due_alerts(room: Newsroom, owner: int) -> list[Due]:
    """In the ledger an alert has no season, and its source's number stands for the week."""
    log, now = await runs.all_runs(room.store), room.clock.now()
    ledger = await posts.attempts(room.store, 0, range(len(SOURCES)))
    found = []
    for number, (source, jobs) in enumerate(SOURCES.items()):
        failing = [(since, log[j]) for j in jobs if j in log and (since := log[j].failing_since)]
        sent = [key for key, attempt in ledger.items() if key.week == number and attempt.finished]
        told = {key.part for key in sent if key.kind is Kind.OUTAGE}
        unresolved = told - {key.part for key in sent if key.kind is Kind.RECOVERY}
        lasting = [(since, run) for since, run in failing if run.tried_at - since >= PATIENCE]
        if unresolved and not failing:
            key, error = PostKey(0, number, owner, Kind.RECOVERY, max(unresolved)), ""
        elif lasting and not unresolved:
            since, run = min(lasting, key=lambda pair: pair[0])
            key, error = PostKey(0, number, owner, Kind.OUTAGE, seconds(since)), run.error
        else:
            continue
        if is_time_to_try(ledger.get(key), now):
            found.append(Due(key, None, earlier=ledger.get(key), source=source, error=error))
    return found
