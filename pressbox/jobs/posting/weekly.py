"""When a server's weekly posts and its members' reminders are due."""

from collections.abc import Sequence
from datetime import datetime, timedelta, tzinfo

from pressbox.data.store.servers import Server
from pressbox.engine.calendar import at
from pressbox.engine.league import SATURDAY, Game, Season, week_number
from pressbox.engine.pickem.locks import is_pickable, locks_at

SUNDAY = 1  # days after a week's Saturday
TUESDAY = 3
MORNING = 9
PRESEASON_WEEK = -1
REMINDER_LEAD = timedelta(hours=4)
RANKINGS_SHARE = 0.8  # of the week's games that must have a result
ACCURACY_SHARE = 0.9
TUESDAY_SHARE = 0.5


class WeeklyRules:
    def __init__(self, season: Season, now: datetime, zone: tzinfo) -> None:
        self._season = season
        self._now = now
        self._zone = zone
        today = now.astimezone(zone).date()
        # The latest week whose Friday is over.
        self.finished = week_number(season.saturday(1), today)
        week = season.weeks.get(self.finished, ())
        games = [game for game in week if game.pending or game.has_result]
        self._games = len(games) if any(game.played for game in games) else 0
        self._scored = sum(game.has_result for game in games)
        self._to_play = sum(game.pending and game.day >= today for game in games)

    @property
    def is_mostly_in(self) -> bool:
        """Say whether the finished week has enough scores to write about."""
        return self._has_scores(ACCURACY_SHARE)

    def preseason_due(self, server: Server) -> bool:
        """Return whether the server's hour has come, about 12 days before any game."""
        day = self._season.saturday(PRESEASON_WEEK) + timedelta(
            days=(server.weekday - SATURDAY) % 7
        )
        first_friday = at(self._season.saturday(1) - timedelta(days=1), 0, self._zone)
        due = at(day, server.hour, self._zone) <= self._now < first_friday
        return due and self._season.last_played is None

    def rankings_due(self, server: Server) -> bool:
        """Return whether the server's hour has come, and enough of the week is in."""
        days = (server.weekday - SATURDAY) % 7
        return self._reached(days, server.hour) and self._has_scores(RANKINGS_SHARE)

    def accuracy_due(self, slate: Sequence[int]) -> bool:
        """Return whether enough of the week is in, and the slate is in or overdue."""
        games = self._listed(slate)
        waiting = [game for game in games if game.pending and game.week == self.finished]
        today = self._now.astimezone(self._zone).date()
        overdue = self._reached(TUESDAY, MORNING) and all(game.day < today for game in waiting)
        return (
            self._reached(SUNDAY, MORNING)
            and self._has_scores(ACCURACY_SHARE)
            and (overdue or not waiting)
        )

    def pickable(self, ids: Sequence[int]) -> list[Game]:
        """Return those of the games that can still be picked."""
        return [game for game in self._listed(ids) if is_pickable(game, self._now, self._zone)]

    def to_remind_of(self, unpicked: Sequence[int]) -> tuple[int, ...]:
        """Return a member's open games once one of them is about to lock, and until then none."""
        games = self.pickable(unpicked)
        soon = any(locks_at(game, self._zone) - REMINDER_LEAD <= self._now for game in games)
        return tuple(game.id for game in games) if soon else ()

    def _listed(self, ids: Sequence[int]) -> list[Game]:
        return [self._season.by_id[id] for id in ids if id in self._season.by_id]

    def _reached(self, days: int, hour: int) -> bool:
        day = self._season.saturday(self.finished) + timedelta(days=days)
        return at(day, hour, self._zone) <= self._now

    def _has_scores(self, share: float) -> bool:
        """Return whether the share is in. From Tuesday, only unplayed games are waited for."""
        if not self._games:
            return False
        if self._scored / self._games >= share:
            return True
        within_reach = (self._scored + self._to_play) / self._games >= share
        half_in = self._scored / self._games >= TUESDAY_SHARE
        return half_in and not within_reach and self._reached(TUESDAY, MORNING)
