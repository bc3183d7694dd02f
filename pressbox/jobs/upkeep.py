"""What the bot does on each tick, short of posting."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta

from pressbox.data.store import erasure, forecasts, retention, runs
from pressbox.data.store.database import Store
from pressbox.engine.errors import PressboxError
from pressbox.engine.league import REGULAR_WEEKS
from pressbox.engine.playoffs.odds import region_odds
from pressbox.engine.playoffs.simulation import Simulation
from pressbox.jobs.freezing import freeze_open_games
from pressbox.jobs.reading import NotOhio, Sources
from pressbox.jobs.sync import Sync
from pressbox.jobs.timetable import Job
from pressbox.services.clock import Clock
from pressbox.services.league import LeagueService
from pressbox.services.odds import PlayoffOdds
from pressbox.services.slates import current_week, deal_slates

log = logging.getLogger(__name__)


_last_errors: dict[str, str] = {}


@contextmanager
def log_errors(task: str) -> Iterator[None]:
    """Log a failure and go on: the next tick tries again, and other work must not wait."""
    try:
        yield
    except Exception as error:
        if _last_errors.get(task) != repr(error):  # once, not on every tick
            expected = isinstance(error, PressboxError | OSError)
            log.error("%s failed: %s", task, error, exc_info=not expected)
        _last_errors[task] = repr(error)
    else:
        _last_errors.pop(task, None)


async def follow_store(league: LeagueService, odds: PlayoffOdds) -> None:
    """Take in whatever has changed in the store, from a sync or from the command line."""
    await rerate(league)
    with log_errors("Simulating the playoffs"):
        if odds.available:
            await odds.fresh()


async def rerate(league: LeagueService) -> None:
    with log_errors("Rating"):
        if await league.refresh(warm=True) and league.latest:
            await league.audiences.load()  # a sync can merge two programs
            await league.finishes()


async def sync_and_open_week(league: LeagueService, odds: PlayoffOdds, sources: Sources) -> None:
    """Read the scores, then open the week, so that forecasts rest on everything known."""
    await rerate(league)  # after a restart, answer from the store while the sources are read
    sync = Sync(league, sources)
    with log_errors("Reading scores"), suppress(NotOhio):
        await sync.scores()
    _report(sync)
    await rerate(league)
    if league.latest is None:
        league.activity = (
            "They could not be loaded, and I will keep trying. The owner's log says why."
        )
        return
    with log_errors("Opening the week"):
        if await freeze_open_games(league):
            await deal_slates(league)
            if odds.available:
                await _keep_opening_odds(league, await odds.fresh())


async def run_background_jobs(league: LeagueService, sources: Sources) -> None:
    """Do the work that no post waits for."""
    sync = Sync(league, sources)
    with log_errors("Reading picks and team pages"):
        await sync.extras(with_team_pages=True)
    _report(sync)
    with log_errors("Seeing whether a backup is due"):
        if await _is_backup_due(league):
            # Guarded apart, or a tick on which none is due would count as a recovery.
            with log_errors("Backing up"):
                await _back_up(league.store, league.clock)
    with log_errors("Deleting old backups"):
        if not league.store.rehearsal:  # its clock says nothing of their age
            await retention.expire(league.store.path, league.clock.today())
    with log_errors("Erasing deleted data"):
        await erasure.finish(league.store)


def _report(sync: Sync) -> None:
    changes = sync.outcome.changes
    if changes.added or changes.changed:
        log.info("Games added: %d. Games changed: %d.", changes.added, changes.changed)
    for note in changes.notes:
        log.warning("%s", note)
    for job, error in sync.outcome.failures.items():
        log.warning("%s: %s", job.capitalize(), error)


async def _keep_opening_odds(league: LeagueService, simulation: Simulation) -> None:
    year, week = league.snapshot.season.year, current_week(league)
    if 1 <= week <= REGULAR_WEEKS and not await forecasts.opening_odds(league.store, year, week):
        berths = {line.team.id: line.chances.berth for line in region_odds(simulation)}
        chances = {team: (chance.value, chance.certain) for team, chance in berths.items()}
        async with league.store.writing() as db:
            await forecasts.keep_opening_odds(db, year, week, chances)


async def _is_backup_due(league: LeagueService) -> bool:
    """Return whether to back up now: daily, and weekly out of season."""
    if league.latest is None or league.store.rehearsal:  # which must not rotate real backups away
        return False
    timetable = await league.timetable()
    in_season = current_week(league) in league.latest.season.weeks
    interval = timedelta(days=1 if in_season else 7)
    return timetable.older_than(Job.BACKUP, interval) and not timetable.resting(Job.BACKUP)


async def _back_up(store: Store, clock: Clock) -> None:
    now = clock.now()
    try:
        await retention.rotate(store.path, clock.today())
    except Exception as error:
        await runs.failed(store, Job.BACKUP, now, str(error))
        raise
    await runs.succeeded(store, Job.BACKUP, now)
