"""The one clock that everything is given."""

from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

from pressbox.engine.calendar import EASTERN


class Clock:
    """Real time, or time running on from a chosen start."""

    def __init__(self, zone: ZoneInfo = EASTERN, start: datetime | None = None) -> None:
        self.zone = zone
        self._offset = timedelta()
        if start:
            self.set(start)

    def set(self, start: datetime) -> None:
        """A time with no offset is read on the league's clock."""
        self._offset = start.replace(tzinfo=start.tzinfo or self.zone) - datetime.now(UTC)

    def now(self) -> datetime:
        return datetime.now(UTC) + self._offset

    def today(self) -> date:
        return self.now().astimezone(self.zone).date()
