"""The automatic backups. A rehearsal makes and deletes none, as its clock is not the real one."""

from datetime import timedelta

from pressbox.data.store import retention, runs
from pressbox.data.store.database import Store
from pressbox.data.store.runs import Job
from pressbox.engine.league import Season
from pressbox.jobs.guard import log_errors
from pressbox.jobs.timetable import load_timetable
from pressbox.services.clock import Clock


async def keep_backups(store: Store, clock: Clock, season: Season | None) -> None:
    """Make a backup if one is due, and delete those that have expired."""
    if store.rehearsal:
        return
    with log_errors("Seeing whether a backup is due"):
        if season and await _is_due(store, clock, season):
            # Guarded apart, or a tick on which none is due would count as a recovery.
            with log_errors("Backing up"):
                await _back_up(store, clock)
    with log_errors("Deleting old backups"):
        await retention.expire(store.path, clock.today())


async def _is_due(store: Store, clock: Clock, season: Season) -> bool:
    """Say whether to back up now: daily, and weekly out of season."""
    timetable = await load_timetable(store, clock)
    interval = timedelta(days=1 if clock.open_week(season) in season.weeks else 7)
    return timetable.older_than(Job.BACKUP, interval) and not timetable.resting(Job.BACKUP)


async def _back_up(store: Store, clock: Clock) -> None:
    now = clock.now()
    try:
        await retention.rotate(store.path, clock.today())
    except Exception as error:
        await runs.failed(store, Job.BACKUP, now, str(error))
        raise
    await runs.succeeded(store, Job.BACKUP, now)
