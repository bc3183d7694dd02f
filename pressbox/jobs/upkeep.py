"""What the bot does on each tick, short of posting."""

import asyncio
import logging
from contextlib import suppress

from pressbox.data.sources.sites import Sources
from pressbox.data.store import drafts, erasure
from pressbox.jobs.backups import keep_backups
from pressbox.jobs.guard import log_errors
from pressbox.jobs.opening import keep_opening_odds, open_the_week
from pressbox.jobs.reading import NotOhio
from pressbox.jobs.sync import Sync
from pressbox.services import unread_lines
from pressbox.services.contest import open_contests
from pressbox.services.league import LeagueService
from pressbox.services.odds import PlayoffOdds

log = logging.getLogger(__name__)


async def follow_store(league: LeagueService, odds: PlayoffOdds) -> None:
    """Take in whatever has changed in the store, from a sync or from the command line."""
    with log_errors("Rating"):
        await league.refresh()
    if league.latest:
        await asyncio.gather(_simulate(odds), _find_conferences(league))


async def _simulate(odds: PlayoffOdds) -> None:
    with log_errors("Simulating the playoffs"):
        if odds.available:
            await odds.fresh()


async def _find_conferences(league: LeagueService) -> None:
    with log_errors("Finding conferences and rivalries"):
        await league.conferences.of()
        await league.conferences.rivalries()


async def prepare_past_seasons(league: LeagueService) -> None:
    """Do a little toward having every past season ready for members."""
    with log_errors("Preparing past seasons"):
        if league.latest:
            await league.finishes()
            await league.conferences.prepare_a_past_season()


async def sync_and_open_week(league: LeagueService, odds: PlayoffOdds, sources: Sources) -> None:
    """Read the scores, then open the week, so that forecasts rest on everything known."""
    with log_errors("Rating"):
        await league.refresh()  # after a restart, answer from the store while the sources are read
    sync = Sync(league, sources)
    is_first_start = league.latest is None
    with log_errors("Reading scores"), suppress(NotOhio):
        await sync.scores()
    if is_first_start and not sync.outcome.failures:
        # The history is still being rated, and what these say would otherwise redo the odds.
        with log_errors("Reading team pages"):
            await sync.first_team_pages()
    await _report(league, sync)
    with log_errors("Rating"):
        await league.refresh()
    if league.latest is None:
        league.activity = (
            "They could not be loaded, and I will keep trying. The owner's log says why."
        )
        return
    with log_errors("Opening the week"):
        if await open_the_week(league) and odds.available:
            await keep_opening_odds(league.store, league.clock, await odds.fresh())
    with log_errors("Opening the bracket contests"):
        await open_contests(league, odds)


async def run_background_jobs(league: LeagueService, sources: Sources) -> None:
    """Do the work that no post waits for."""
    sync = Sync(league, sources)
    with log_errors("Reading picks and team pages"):
        await sync.extras(with_team_pages=True)
    await _report(league, sync)
    await keep_backups(league.store, league.clock, league.latest.season if league.latest else None)
    with log_errors("Erasing deleted data"):
        await drafts.expire(league.store, league.clock.now())
        await erasure.finish(league.store)


async def _report(league: LeagueService, sync: Sync) -> None:
    """Log what a sync did, and keep its unread lines for the owner's alert."""
    changes = sync.outcome.changes
    if changes.added or changes.changed:
        log.info("Games added: %d. Games changed: %d.", changes.added, changes.changed)
    for note in changes.notes:
        log.warning("%s", note)
    for job, error in sync.outcome.failures.items():
        log.warning("%s: %s", job.capitalize(), error)
    with log_errors("Keeping the unread lines"):
        await unread_lines.record(league.store, sync.outcome.unread, league.clock.now())
