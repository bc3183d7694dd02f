"""The lines that the running bot could not read, kept so that the owner hears of each once.

The job log has an entry for each such page. Its error is JSON: the page's address, and each line
with the number of the batch that first had it. An alert's key holds the last batch that it told.
"""

import json
import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import datetime

from pressbox.data.sources.unread import UnreadLines
from pressbox.data.store import posts, runs
from pressbox.data.store.database import Store
from pressbox.data.store.posts import PostKind, Posts
from pressbox.data.store.sql import Sql

MOST_LINES = 500  # from one reading of a page
MOST_KEPT = 2 * MOST_LINES  # for a page
_JOB = "unread/"
_FIGURES = re.compile(r"\b\w*\d\w*|\W")


@dataclass(frozen=True)
class _Entry:
    url: str
    batches: dict[str, int]  # by line, oldest first


async def record(store: Store, pages: Sequence[UnreadLines], now: datetime) -> None:
    """Keep the lines that are new, as one batch."""
    if not pages:
        return
    async with store.writing() as db:
        entries = await _entries(db)
        batch = await newest_batch(db) + 1
        for page in pages:
            known = entries[page.page].batches if page.page in entries else {}
            wordings = {_wording(line) for line in known}
            new = [line for line in page.lines[:MOST_LINES] if _wording(line) not in wordings]
            if new:
                batches = known | dict.fromkeys(new, batch)
                entry = _Entry(page.url, dict(list(batches.items())[-MOST_KEPT:]))
                await runs.failed(db, _JOB + page.page, now, json.dumps(asdict(entry)))


async def newest_batch(db: Sql) -> int:
    """Return the number of the last batch, or 0 if every line has been read."""
    entries = (await _entries(db)).values()
    return max((max(entry.batches.values()) for entry in entries), default=0)


async def alerts(db: Sql) -> Posts:
    """Return the ledger's alerts about unread lines, which have no season or week."""
    return await posts.of_kinds(db, 0, 0, [PostKind.UNREAD])


def last_told(ledger: Posts) -> int:
    """Return the number of the last batch that the owner has been told of, or 0."""
    return max((key.part for key, attempt in ledger.items() if attempt.finished), default=0)


async def untold(db: Sql, last_batch: int) -> list[UnreadLines]:
    """Return the lines that no alert has told, up to the end of a batch."""
    return await _in_batches(db, range(last_told(await alerts(db)) + 1, last_batch + 1))


async def kept(db: Sql) -> list[UnreadLines]:
    """Return every line that is kept, told or not."""
    return await _in_batches(db, range(1, await newest_batch(db) + 1))


async def _in_batches(db: Sql, wanted: range) -> list[UnreadLines]:
    return [
        UnreadLines(page, entry.url, lines)
        for page, entry in (await _entries(db)).items()
        if (lines := [line for line, batch in entry.batches.items() if batch in wanted])
    ]


async def _entries(db: Sql) -> dict[str, _Entry]:
    return {
        job.removeprefix(_JOB): _Entry(**json.loads(run.error))
        for job, run in (await runs.all_runs(db)).items()
        if job.startswith(_JOB)
    }


def _wording(line: str) -> str:
    """Return a line without its figures: with a new score or record, it is still the same line."""
    return _FIGURES.sub("", line)
