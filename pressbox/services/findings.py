"""What one of the doctor's checks found."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import StrEnum

from pressbox.engine.errors import PressboxError

LISTED = 10  # details of one kind


class Verdict(StrEnum):
    OK = "ok"
    NOTE = "note"
    FAILED = "failed"


@dataclass(frozen=True)
class Finding:
    subject: str
    verdict: Verdict
    text: str
    details: tuple[str, ...] = ()


async def check(subject: str, work: Callable[[], Awaitable[str | Finding]]) -> Finding:
    """Run one check, and return its result or its error as a finding."""
    try:
        found = await work()
    except PressboxError as error:
        return Finding(subject, Verdict.FAILED, str(error))
    return found if isinstance(found, Finding) else Finding(subject, Verdict.OK, found)
