"""When a night's scoreboard and its upset alerts are posted, and when its reports are deleted."""

from collections.abc import Collection
from datetime import date, timedelta

from pressbox.data.store import live_messages, score_reports
from pressbox.data.store.database import Store
from pressbox.data.store.live_messages import SCOREBOARD
from pressbox.jobs.posting.quiet_hours import is_quiet
from pressbox.services.live.scoreboard import LiveBoard

REPORTS_KEPT = timedelta(days=7)  # for so long, late finals still reach the scoreboard
FRESH_FOR_ALERT = timedelta(minutes=15)
MOST_ALERTS = 10  # a night
ALERTS_AT_ONCE = 2  # with the scoreboard, within the five messages in 5 s that a channel takes


def due_messages(board: LiveBoard, sent: Collection[int], with_alerts: bool) -> list[int]:
    """List the new messages that a board calls for: itself, then the games that earn an alert."""
    if board.is_over or is_quiet(board.now, board.zone) or not board.has_reports:
        return []
    brewing = [
        each.game.id
        for each in board.games
        if with_alerts and each.upset_is_brewing and each.game.id not in sent
        if board.now - each.reports[-1].reported_at <= FRESH_FOR_ALERT
    ]
    room = MOST_ALERTS - sum(game != SCOREBOARD for game in sent)
    alerts = brewing[: min(room, ALERTS_AT_ONCE)]
    return alerts if SCOREBOARD in sent else [SCOREBOARD, *alerts]


async def delete_if_old(store: Store, server: int, night: date, today: date) -> None:
    """Delete a night's record of messages and then its reports, once neither is needed."""
    if today - night >= REPORTS_KEPT:
        await live_messages.remove_night(store, server, night)
        await score_reports.remove_night(store, server, night)
