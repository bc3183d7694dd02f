"""Opening the league and its sources from the settings."""

from collections.abc import AsyncIterator, Iterator
from contextlib import aclosing, asynccontextmanager, closing, contextmanager
from typing import TYPE_CHECKING

from pressbox.data.files.parameters import read_parameters
from pressbox.data.store.database import open_store
from pressbox.engine.errors import PressboxError
from pressbox.engine.models.catalog import MODELS, with_parameters
from pressbox.engine.models.interface import Model
from pressbox.services.clock import Clock
from pressbox.services.league import LeagueService
from pressbox.services.progress import Progress, silent
from pressbox.settings import Settings

if TYPE_CHECKING:
    from pressbox.data.sources.sites import Sources


def chosen_models(settings: Settings) -> list[Model]:
    """Return every model, the default first, with any tuned parameters applied."""
    default = with_parameters(settings.model.lower(), {})
    models = {default.name: default, **MODELS}
    if settings.parameters:
        tuned = read_parameters(settings.parameters)
        models[tuned.name] = tuned
    return list(models.values())


@asynccontextmanager
async def open_league(
    settings: Settings, progress: Progress = silent
) -> AsyncIterator[LeagueService]:
    """Open the database, and yield the league that the settings describe."""
    models = chosen_models(settings)
    clock = Clock(settings.timezone, settings.now)
    async with open_store(settings.db, rehearsal=settings.now is not None) as store:
        league = LeagueService(store, clock, models, progress)
        with closing(league.ratings):
            yield league


@asynccontextmanager
async def open_sources(settings: Settings) -> AsyncIterator["Sources"]:
    """Yield the sources at the addresses in the settings, and close them afterward."""
    from pressbox.data.sources.sites import Sources
    from pressbox.data.sources.web import Web

    async with aclosing(Web(settings.request_interval)) as web:
        yield Sources(web, settings.scores_url, settings.history_url, settings.picks_url)


@contextmanager
def sole_bot(settings: Settings) -> Iterator[None]:
    """Hold the lock that keeps a second bot off the database.

    The system drops this lock when its process dies, however that happens.
    """
    from filelock import FileLock, Timeout

    database = settings.db.resolve()
    database.parent.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(f"{database}.lock").acquire(blocking=False)
    except Timeout:
        raise PressboxError(f"A bot is already running on {database}. Stop it first.") from None
    with lock:
        yield
