"""When a send or an edit that failed is tried again, and when it is given up."""

from dataclasses import replace
from datetime import datetime, timedelta

from pressbox.data.store.posts import Attempt, PostKind, PostState
from pressbox.jobs.posting.tasks import Due, PostAction

LONGEST_WAIT = timedelta(hours=1)
MOST_TRIES = 30  # about a day
MOST_EDIT_TRIES = 8  # about two hours
# Any other post stops being due when its week is over.
_NEVER_STALE = PostKind.CORRECTION, PostKind.WINNER, PostKind.TITLE


def is_time_to_try(earlier: Attempt | None, now: datetime) -> bool:
    """Return whether a post is unsent, and has waited long enough since its last try."""
    if earlier is None:
        return True
    return not earlier.finished and _has_waited(earlier.tries, earlier.tried_at, now)


def is_ready(due: Due, now: datetime) -> bool:
    """Return whether a send, a search or an edit may be tried now."""
    earlier = due.earlier
    if earlier and due.action is PostAction.EDIT:
        failures = earlier.failed_edits
        return not failures or _has_waited(failures, earlier.edit_failed_at, now)
    return is_time_to_try(earlier, now)


def after_failed_send(due: Due, attempt: Attempt, forbidden: bool) -> Attempt:
    """Return the row for a failed try. A server's admin can mend a refusal, so that is retried."""
    closed_inbox = forbidden and due.channel is None and attempt.state is PostState.REFUSED
    unending = due.key.kind in _NEVER_STALE or due.action is PostAction.FIND
    if closed_inbox or (unending and attempt.tries >= MOST_TRIES):
        return replace(attempt, state=PostState.DROPPED)
    return attempt


def after_failed_edit(post: Attempt, wanted: str | None, deleted: bool, now: datetime) -> Attempt:
    """Return the row for a failed edit. One that is given up waits for the next change."""
    if deleted:
        return replace(post, shown=None)
    if post.failed_edits + 1 >= MOST_EDIT_TRIES:
        return replace(post, shown=wanted, failed_edits=0)
    return replace(post, failed_edits=post.failed_edits + 1, edit_failed_at=now)


def _has_waited(failures: int, last: datetime, now: datetime) -> bool:
    wait = min(timedelta(minutes=2 ** min(failures - 1, 6)), LONGEST_WAIT)
    return not last <= now < last + wait
