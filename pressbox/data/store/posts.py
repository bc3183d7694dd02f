"""The ledger that makes each post go out once, and keeps what it told."""

import asyncio
import json
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import Any

from pressbox.data.store.post_facts import PostFacts, decode, encode
from pressbox.data.store.sql import Sql, instant, seconds


class PostKind(StrEnum):
    ACCURACY = "accuracy"
    RANKINGS = "rankings"
    SLATE = "slate"
    PREVIEW = "preview"
    FINALS = "finals"
    REMINDER = "reminder"
    CORRECTION = "correction"  # of a game's winner
    WINNER = "winner"  # a correction of the week's pick'em winner
    SCHEDULE = "schedule"  # a followed game moved, was called off or is back on
    SHEET = "sheet"  # who has clinched, and what the rest need
    BERTH = "berth"  # a followed team has clinched or is out
    BRACKET = "bracket"
    SEEDS = "seeds"
    ROUND = "round"
    WRAP_UP = "wrap-up"
    TITLE = "title"  # a followed team has clinched its conference
    DROPPED_PICK = "dropped pick"  # a member's game was taken off the slate
    OUTAGE = "outage"
    RECOVERY = "recovery"
    FORMAT = "format"  # the playoff format is unknown
    UNREAD = "unread"  # lines of a source that could not be read


OWNER_ALERTS = frozenset({PostKind.OUTAGE, PostKind.RECOVERY, PostKind.FORMAT, PostKind.UNREAD})


class PostState(StrEnum):
    UNSURE = "unsure"  # being sent, or sent with no answer: it may have posted
    REFUSED = "refused"  # certainly not posted
    SENT = "sent"
    DROPPED = "dropped"  # the audience cannot be reached
    NOTED = "noted"  # facts that are kept with no message
    CARRIED = "carried"  # sent from a database that a backup has since replaced


@dataclass(frozen=True, slots=True)
class PostKey:
    season: int
    week: int
    audience: int  # a server or a person
    kind: PostKind
    part: int = 0  # its number in the week, or the server, game, region or outage that it is about


@dataclass(frozen=True, slots=True)
class Attempt:
    games: tuple[int, ...]
    state: PostState
    tried_at: datetime
    tries: int = 1
    channel: int = 0
    title: str = ""
    after_message: int = 0  # once it is sent, the post itself
    facts: PostFacts | None = None  # None if it was sent before facts were kept
    shown: str | None = None  # a fingerprint of its results; None if it is never edited
    failed_edits: int = 0
    edit_failed_at: datetime = field(default=instant(0))
    unchecked: int = 0  # not 0 if it may disagree with the games

    @property
    def finished(self) -> bool:
        return self.state in (PostState.SENT, PostState.DROPPED, PostState.NOTED)


OUTDATED = ""  # as a fingerprint, it matches no results
Posts = Mapping[PostKey, Attempt]

# Whether the audience in parameter 1 still wants anything, so that a post in hand at the moment
# of /forget does not write the member back.
IS_SUBSCRIBED = (
    "(EXISTS (SELECT 1 FROM servers WHERE id = ?1)"
    " OR EXISTS (SELECT 1 FROM follows WHERE follower = ?1)"
    " OR EXISTS (SELECT 1 FROM area_follows WHERE follower = ?1)"
    " OR EXISTS (SELECT 1 FROM reminders WHERE member = ?1)"
    " OR EXISTS (SELECT 1 FROM picks WHERE member = ?1))"
)
_SELECT = (
    "SELECT season, week, audience, kind, part, games, state, tried_at, tries, channel, title,"
    " after_message, facts, shown, failed_edits, edit_failed_at, unchecked"
    " FROM posts WHERE rehearsal = mode() AND season = ?1"
)
_KEY = (
    "rehearsal = mode() AND audience = ?1 AND kind = ?2 AND season = ?3 AND week = ?4 AND part = ?5"
)
_NEW_MARK = "random() | 1"
_INSERT = (
    "INSERT OR REPLACE INTO posts (rehearsal, audience, kind, season, week, part, games, state,"
    " tried_at, tries, channel, title, after_message, facts, shown, unchecked)"
    f" SELECT mode(), ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, {_NEW_MARK}"
    f" WHERE ?15 OR {IS_SUBSCRIBED}"
)


async def attempts(db: Sql, season: int, weeks: Collection[int]) -> Posts:
    """Return the rows from the first of the weeks to the last."""
    query = f"{_SELECT} AND week BETWEEN ?2 AND ?3"
    rows = await db.rows(query, season, min(weeks), max(weeks))
    return await asyncio.to_thread(_parse, rows)


async def attempt(db: Sql, key: PostKey) -> Attempt | None:
    """Return one post's row, if it has one."""
    query = f"{_SELECT} AND week = ?2 AND audience = ?3"
    return _parse(await db.rows(query, key.season, key.week, key.audience)).get(key)


async def unchecked(db: Sql, season: int, week: int) -> Posts:
    """Return all of a week's rows for each audience that has an unchecked one."""
    rows = await db.rows(
        f"{_SELECT} AND week = ?2 AND audience IN (SELECT audience FROM posts"
        " INDEXED BY unchecked_posts"
        " WHERE rehearsal = mode() AND season = ?1 AND week = ?2 AND unchecked <> 0)",
        season,
        week,
    )
    return await asyncio.to_thread(_parse, rows) if rows else {}


async def checked_versions(db: Sql) -> dict[int, str]:
    """Return the version of the games with which each week's posts were last compared."""
    query = "SELECT week, version FROM post_checks WHERE rehearsal = mode()"
    return dict(await db.rows(query))


async def record_check(
    db: Sql, week: int, version: str, settled: Posts, pending: Iterable[PostKey]
) -> None:
    """Store the outcome of a comparison. A row written since it was read stays unchecked."""
    await db.many(
        f"UPDATE posts SET unchecked = 0 WHERE {_KEY} AND unchecked = ?6",
        [(*_key_values(key), row.unchecked) for key, row in settled.items()],
    )
    await db.many(
        f"UPDATE posts SET unchecked = {_NEW_MARK} WHERE {_KEY}",
        [_key_values(key) for key in pending],
    )
    await db.run(
        "INSERT OR REPLACE INTO post_checks (rehearsal, week, version) VALUES (mode(), ?, ?)",
        week,
        version,
    )


async def retry_now(db: Sql, audience: int) -> None:
    """End the wait before the next try at each of an audience's unsent posts."""
    await db.run(
        "UPDATE posts SET tries = 1, tried_at = 0"
        " WHERE rehearsal = mode() AND audience = ? AND state IN (?, ?)",
        audience,
        PostState.REFUSED,
        PostState.UNSURE,
    )


async def record(db: Sql, key: PostKey, attempt: Attempt) -> bool:
    """Store a try at a post, unless its audience has left. Return whether it was stored."""
    return bool(await db.run(f"{_INSERT} RETURNING 1", *_row_values(key, attempt)))


async def note_facts(db: Sql, noted: Mapping[PostKey, PostFacts], now: datetime) -> None:
    """Replace some rows' facts, adding a row with no message where there is none."""
    insert = _INSERT.replace("OR REPLACE ", "", 1)
    await db.many(
        f"{insert} ON CONFLICT DO UPDATE SET facts = excluded.facts",
        [
            _row_values(key, Attempt((), PostState.NOTED, now, facts=facts))
            for key, facts in noted.items()
        ],
    )


async def outdate(db: Sql, key: PostKey) -> None:
    """Have a post edited, if it has been sent."""
    await db.run(
        f"UPDATE posts SET shown = ?6, unchecked = {_NEW_MARK} WHERE {_KEY} AND shown IS NOT NULL",
        *_key_values(key),
        OUTDATED,
    )


async def of_kinds(db: Sql, season: int, first_week: int, kinds: Collection[PostKind]) -> Posts:
    """Return the rows of some kinds, from a week on."""
    query = f"{_SELECT} AND week >= ?2 AND kind IN (SELECT value FROM json_each(?3))"
    rows = await db.rows(query, season, first_week, json.dumps(list(kinds)))
    return await asyncio.to_thread(_parse, rows)


async def record_edit(db: Sql, key: PostKey, attempt: Attempt) -> None:
    """Store what a sent post shows after a try at editing it."""
    await db.run(
        "UPDATE posts SET facts = ?6, shown = ?7, failed_edits = ?8, edit_failed_at = ?9,"
        f" unchecked = {_NEW_MARK} WHERE {_KEY}",
        *_key_values(key),
        encode(attempt.facts) if attempt.facts else None,
        attempt.shown,
        attempt.failed_edits,
        seconds(attempt.edit_failed_at),
    )


def _key_values(key: PostKey) -> tuple[object, ...]:
    return key.audience, key.kind, key.season, key.week, key.part


def _row_values(key: PostKey, attempt: Attempt) -> tuple[object, ...]:
    return (
        *_key_values(key),
        json.dumps(attempt.games),
        attempt.state,
        seconds(attempt.tried_at),
        attempt.tries,
        attempt.channel,
        attempt.title,
        attempt.after_message,
        encode(attempt.facts) if attempt.facts else None,
        attempt.shown,
        key.kind in OWNER_ALERTS,
    )


def _parse(rows: list[Any]) -> Posts:
    parsed = {}
    for season, week, audience, kind, part, games, state, tried_at, *rest in rows:
        tries, channel, title, message, facts, shown, failed_edits, failed_at, mark = rest
        parsed[PostKey(season, week, audience, PostKind(kind), part)] = Attempt(
            games=tuple(json.loads(games)),
            state=PostState(state),
            tried_at=instant(tried_at),
            tries=tries,
            channel=channel,
            title=title,
            after_message=message,
            facts=decode(facts) if facts else None,
            shown=shown,
            failed_edits=failed_edits,
            edit_failed_at=instant(failed_at),
            unchecked=mark,
        )
    return parsed
