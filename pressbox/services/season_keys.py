"""Which season is the current one, and the keys under which seasons are cached."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from itertools import pairwise

from pressbox.data.installation import installed_digest
from pressbox.data.store import facts, seasons
from pressbox.data.store.sql import Sql
from pressbox.engine.calendar import is_stray
from pressbox.services.cached_seasons import Keys, digest
from pressbox.services.clock import Clock

PRESEASON = timedelta(days=35)


class SeasonKeys:
    """A season's key is a digest of all that shapes its ratings, earlier seasons included."""

    def __init__(self, clock: Clock, rehearsal: bool) -> None:
        self._clock = clock
        self._first_key = digest(installed_digest(), rehearsal, clock.zone)

    async def to_current(self, db: Sql) -> Keys:
        """Return the keys of the seasons up to the current one."""
        stamps = await seasons.stamps(db)
        current = await self._current_year(db, list(stamps))
        return self._chained(stamps, current, self.moment() if db.rehearsal else None)

    async def to_past(self, db: Sql, last: int) -> Keys:
        """Return the keys that the seasons up to some year have once they are past."""
        return self._chained(await seasons.stamps(db), last, None)

    def moment(self) -> datetime:
        """Return the last quarter hour.

        A rehearsal's results appear on the quarter hour, so that its ratings can be cached.
        """
        now = self._clock.now()
        return now.replace(minute=now.minute // 15 * 15, second=0, microsecond=0)

    async def _current_year(self, db: Sql, years: Sequence[int]) -> int:
        """Return the latest season that has begun or is about to."""
        today = self._clock.today()
        for previous, year in reversed(list(pairwise(years))):
            span = await seasons.span(db, year)
            before = await seasons.span(db, previous)
            if span.games == 1 and is_stray(span.games, before.games):
                continue
            if span.first - PRESEASON <= today:
                return year
            if not db.rehearsal:
                # One mistyped year does not start a season.
                begun = span.results > before.results / 10
                # Whoever imports next season's schedule wants it forecast once this one is over.
                next_up = before.last + PRESEASON < today > span.first - timedelta(days=365)
                if begun or (
                    next_up and not span.results and await facts.feed(db) is not facts.Feed.OHIO
                ):
                    return year
        return years[0] if years else 0

    def _chained(self, stamps: Mapping[int, int], last: int, moment: datetime | None) -> Keys:
        """Key each season up to the last, which is known as of `moment`, by all before it."""
        keys = {}
        key = self._first_key
        for year, stamp in stamps.items():
            if year <= last:
                key = digest(key, year, stamp, moment if year == last else None)
                keys[year] = key
        return keys
