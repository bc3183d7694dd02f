"""The ledger that makes each post go out once."""

import json
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from pressbox.data.store.sql import Sql, instant, seconds


class Kind(StrEnum):
    ACCURACY = "accuracy"
    RANKINGS = "rankings"
    SLATE = "slate"
    PREVIEW = "preview"
    FINALS = "finals"
    REMINDER = "reminder"
    OUTAGE = "outage"
    RECOVERY = "recovery"


class State(StrEnum):
    UNSURE = "unsure"  # being sent, or sent with no answer: it may have posted
    REFUSED = "refused"  # certainly not posted
    SENT = "sent"
    DROPPED = "dropped"  # the person cannot be reached


@dataclass(frozen=True, slots=True)
class PostKey:
    season: int
    week: int
    audience: int  # a server or a person
    kind: Kind
    part: int = 0  # a digest's number, a reminder's server, or when an outage began


@dataclass(frozen=True, slots=True)
class Attempt:
    games: tuple[int, ...]
    state: State
    tried_at: datetime
    tries: int
    channel: int
    title: str
    after_message: int  # once it is sent, the post itself

    @property
    def finished(self) -> bool:
        return self.state in (State.SENT, State.DROPPED)


async def attempts(db: Sql, season: int, weeks: Collection[int]) -> dict[PostKey, Attempt]:
    rows = await db.rows(
        "SELECT week, audience, kind, part, games, state, tried_at, tries, channel, title,"
        " after_message FROM posts WHERE rehearsal = ? AND season = ? AND week BETWEEN ? AND ?",
        *(db.rehearsal, season, min(weeks), max(weeks)),
    )
    return {
        PostKey(season, week, audience, Kind(kind), part): Attempt(
            tuple(json.loads(games)), State(state), instant(tried_at), *rest
        )
        for week, audience, kind, part, games, state, tried_at, *rest in rows
    }


async def retry_now(db: Sql, audience: int) -> None:
    await db.run(
        "UPDATE posts SET tries = 1, tried_at = 0"
        " WHERE rehearsal = ? AND audience = ? AND state IN (?, ?)",
        *(db.rehearsal, audience, State.REFUSED, State.UNSURE),
    )


async def record(db: Sql, key: PostKey, attempt: Attempt) -> None:
    await db.run(
        "INSERT OR REPLACE INTO posts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        *(db.rehearsal, key.audience, key.kind, key.season, key.week, key.part),
        *(json.dumps(attempt.games), attempt.state, seconds(attempt.tried_at), attempt.tries),
        *(attempt.channel, attempt.title, attempt.after_message),
    )
