"""When a site may next be asked for a page."""

import asyncio
import math
from dataclasses import dataclass, field
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

import httpx

from pressbox.engine.errors import SourceError

LONGEST_WAIT = 10.0  # seconds; told to wait longer, a request fails instead
LONGEST_CLOSURE = 24 * 3600.0  # seconds; a wrong Retry-After must not end a season


@dataclass
class Pace:
    """One site's queue. `patience` scales every wait."""

    patience: float
    _queue: asyncio.Lock = field(default_factory=asyncio.Lock)
    _last_sent: float = -math.inf
    _held_until: float = -math.inf
    _closed_until: float = -math.inf

    async def take_turn(self, interval: float) -> None:
        """Wait until the site may be asked again, or fail if it has asked for a long pause."""
        clock = asyncio.get_running_loop().time
        async with self._queue:
            # Look again after each sleep: another request's answer may have asked for more time.
            while True:
                if (closed := self._closed_until - clock()) > 0:
                    raise _closed(closed / self.patience)
                wait = max(self._last_sent + interval * self.patience, self._held_until) - clock()
                if wait <= 0:
                    break
                await asyncio.sleep(wait)
            self._last_sent = clock()

    def honor(self, headers: httpx.Headers) -> None:
        """Hold the site's queue for as long as Retry-After asks, and fail now if that is long."""
        seconds = min(_retry_after(headers), LONGEST_CLOSURE)
        until = asyncio.get_running_loop().time() + seconds * self.patience
        if seconds > LONGEST_WAIT:
            self._closed_until = max(self._closed_until, until)
            raise _closed(seconds)
        self._held_until = max(self._held_until, until)


def _closed(seconds: float) -> SourceError:
    wait = f"{math.ceil(seconds)} s" if seconds < 120 else f"{math.ceil(seconds / 60)} minutes"
    return SourceError(f"the site is busy and asked for no requests for another {wait}")


def _retry_after(headers: httpx.Headers) -> float:
    value = headers.get("Retry-After", "").strip()
    if value.isascii() and value.isdigit():
        return float(value)
    until = _instant(value)
    # The site's own clock is the fair one to measure its date against.
    now = _instant(headers.get("Date", "")) or datetime.now(UTC)
    return (until - now).total_seconds() if until else 0.0


def _instant(text: str) -> datetime | None:
    try:
        instant = parsedate_to_datetime(text)
    except (ValueError, OverflowError):
        return None
    return instant if instant.tzinfo else instant.replace(tzinfo=UTC)
