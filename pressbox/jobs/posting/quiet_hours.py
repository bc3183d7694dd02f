"""New posts wait from midnight to 7 am. Edits notify nobody, so they do not."""

from collections.abc import Mapping
from datetime import datetime, tzinfo

from pressbox.data.store.posts import PostKind
from pressbox.data.store.servers import Server
from pressbox.engine.league import Season
from pressbox.engine.pickem.locks import is_pickable, locks_at
from pressbox.jobs.posting.tasks import Due, PostAction
from pressbox.jobs.posting.weekly import REMINDER_LEAD

QUIET_ENDS = 7
_ASK_FOR_PICKS = PostKind.SLATE, PostKind.REMINDER


def is_quiet(now: datetime, zone: tzinfo) -> bool:
    return now.astimezone(zone).hour < QUIET_ENDS


def must_wait(
    due: Due, season: Season, servers: Mapping[int, Server], now: datetime, zone: tzinfo
) -> bool:
    """Say whether a post waits for morning: not if an admin chose the hour or a pick is closing."""
    if due.action is not PostAction.SEND or not is_quiet(now, zone):
        return False
    if due.key.kind is PostKind.RANKINGS:
        server = servers[due.key.audience]
        local = now.astimezone(zone)
        return not (local.weekday() == server.weekday and server.hour <= local.hour)
    if due.key.kind in _ASK_FOR_PICKS:
        games = (season.by_id[game] for game in due.games)
        return not any(
            is_pickable(game, now, zone) and locks_at(game, zone) - REMINDER_LEAD <= now
            for game in games
        )
    return True
