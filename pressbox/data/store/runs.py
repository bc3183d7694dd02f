"""When each job last ran, and how it went."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from pressbox.data.store.sql import Sql, instant, instant_or_none, seconds


class Job(StrEnum):
    HISTORY = "history"
    NEW_SEASON = "new season"
    REGIONS = "region tables"
    SWEEP = "correction sweep"
    RESULTS = "results"
    LIVE = "game night"
    TEAM_PAGES = "team pages"
    PICKS = "Fantastic 50"
    BACKUP = "backup"


SCORE_JOBS = Job.SWEEP, Job.RESULTS, Job.LIVE


@dataclass(frozen=True, slots=True)
class Run:
    tried_at: datetime
    succeeded_at: datetime | None
    failing_since: datetime | None
    error: str


async def all_runs(db: Sql) -> dict[str, Run]:
    """Return each job's latest run, by the job's name."""
    columns = "job, tried_at, succeeded_at, failing_since, error"
    rows = await db.rows(f"SELECT {columns} FROM runs WHERE rehearsal = mode()")
    return {
        job: Run(instant(tried), instant_or_none(succeeded), instant_or_none(failing), error)
        for job, tried, succeeded, failing, error in rows
    }


async def succeeded(db: Sql, job: str, now: datetime) -> None:
    """Record that a job succeeded, and clear its error."""
    await db.run(
        "INSERT OR REPLACE INTO runs (rehearsal, job, tried_at, succeeded_at, failing_since, error)"
        " VALUES (mode(), ?1, ?2, ?2, NULL, '')",
        job,
        seconds(now),
    )


async def failed(db: Sql, job: str, now: datetime, error: str) -> None:
    """Record that a job failed, keeping the time when it began to fail."""
    await db.run(
        "INSERT INTO runs (rehearsal, job, tried_at, succeeded_at, failing_since, error)"
        " VALUES (mode(), ?1, ?2, NULL, ?2, ?3) ON CONFLICT DO UPDATE"
        " SET tried_at = ?2, failing_since = coalesce(failing_since, ?2), error = ?3",
        job,
        seconds(now),
        error,
    )
