"""The work that the rules hand to whatever talks to Discord."""

from collections import defaultdict
from dataclasses import dataclass
from enum import Enum, auto

from pressbox.data.store.post_facts import GameChange, Proven
from pressbox.data.store.posts import Attempt, PostKey, PostKind, Posts


class PostAction(Enum):
    SEND = auto()
    EDIT = auto()
    FIND = auto()  # see whether a send that got no answer posted


@dataclass(frozen=True)
class Due:
    key: PostKey
    channel: int | None = None  # None for a direct message
    games: tuple[int, ...] = ()
    earlier: Attempt | None = None  # the post to edit or find, or a try that failed
    action: PostAction = PostAction.SEND
    changes: tuple[GameChange, ...] = ()
    teams: tuple[int, ...] = ()
    verdicts: tuple[tuple[int, Proven], ...] = ()  # by team
    server: int = 0  # the one that a direct message is about
    source: str = ""  # these two are for an alert to the owner
    error: str = ""


def next_part(ledger: Posts, season: int, week: int, audience: int, kind: PostKind) -> PostKey:
    """Return the key of the first numbered post of its kind that has not gone out."""
    part = 1
    while (key := PostKey(season, week, audience, kind, part)) in ledger and ledger[key].finished:
        part += 1
    return key


def by_audience(ledger: Posts) -> defaultdict[int, dict[PostKey, Attempt]]:
    """Return each audience's rows."""
    groups: defaultdict[int, dict[PostKey, Attempt]] = defaultdict(dict)
    for key, attempt in ledger.items():
        groups[key.audience][key] = attempt
    return groups
