"""The one clock that everything is given."""

from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

from pressbox.data.store.games import WriteTime
from pressbox.engine.calendar import EASTERN
from pressbox.engine.league import Season
from pressbox.engine.pickem.locks import open_week


class Clock:
    """Real time, or time running on from a chosen start."""

    def __init__(self, zone: ZoneInfo = EASTERN, start: datetime | None = None) -> None:
        self.zone = zone
        self._offset = timedelta()
        if start:
            self.set(start)

    def set(self, start: datetime) -> None:
        """Move the clock to a time, and let it run. One with no offset is in the league's zone."""
        self._offset = start.replace(tzinfo=start.tzinfo or self.zone) - datetime.now(UTC)

    def now(self) -> datetime:
        return datetime.now(UTC) + self._offset

    def moment(self, rehearsal: bool) -> WriteTime:
        """Tell the time for a write that real members will see, even if a rehearsal makes it."""
        return WriteTime(self.now(), datetime.now(UTC) if rehearsal else self.now(), self.zone)

    def today(self) -> date:
        """Return the date in the league's time zone."""
        return self.now().astimezone(self.zone).date()

    def open_week(self, season: Season) -> int:
        """Return the latest week of a season to have opened for picks."""
        return open_week(season, self.now(), self.zone)
