"""The stored games that a batch of listings has replaced or left out."""

import json
from collections.abc import Mapping, Sequence
from datetime import datetime

from pressbox.data.listings import GameListing
from pressbox.data.reconcile import Origin, Plan
from pressbox.data.store.sql import Sql, seconds
from pressbox.engine.league import Status

STRAY_GAMES = 2  # a season of so few may be a mistyped year

# An imported game that has a twin, `new`, in another season.
_WITHDRAW = f"""
    UPDATE games AS old SET status = 'withdrawn', away_score = NULL, home_score = NULL
    WHERE origin = {Origin.FILE.value} AND status <> 'withdrawn' AND {{suspect}} AND EXISTS (
        SELECT 1 FROM games new WHERE new.home = old.home AND new.away = old.away
        AND +new.season <> old.season AND new.status <> 'withdrawn' AND {{twin}}
    ) RETURNING 1
"""


async def withdraw_misfiled(
    db: Sql, seasons: Mapping[int, Sequence[GameListing]], replacing: bool
) -> int:
    """An earlier file's copies of these games: under another season, or a mistyped year."""
    filed = {f"{game.day}/{year}" for year, games in seasons.items() for game in games}
    listed = "IN (SELECT value FROM json_each(?1))"
    refiled = _WITHDRAW.format(
        suspect=f"day || '/' || season NOT {listed}",
        twin=f"new.day = old.day AND new.day || '/' || new.season {listed}",
    )
    withdrawn = await db.run(refiled, json.dumps(list(filed)))
    if replacing:
        mistyped = _WITHDRAW.format(
            suspect=f"season NOT {listed} AND season IN (SELECT season FROM games"
            f" WHERE status <> 'withdrawn' GROUP BY 1 HAVING count(*) <= {STRAY_GAMES})",
            twin=f"+new.season {listed} AND new.home_score = old.home_score"
            " AND new.away_score = old.away_score",
        )
        withdrawn += await db.run(mistyped, json.dumps(list(seasons)))
    return len(withdrawn)


async def retire_corrections(db: Sql, plan: Plan, replacing: bool, now: datetime) -> None:
    """A game that another has replaced must not live on in its correction."""
    await db.many(
        "UPDATE corrections SET undone_at = ? WHERE game = ? AND undone_at IS NULL",
        [
            (seconds(now), old.id)
            for old, new in plan.changed
            if new.status == Status.WITHDRAWN and (old.has_result or replacing)
        ],
    )


async def doubts(db: Sql, origin: Origin, year: int, plan: Plan, listed: int) -> tuple[str, ...]:
    """What was assumed about the stored games that the listings do not match."""
    moved = [old for old, new in plan.changed if old.day != new.day and origin is Origin.FILE]
    # A file of a few games is plainly not meant to be all of them.
    omitted = plan.omitted if len(plan.omitted) <= listed else []
    if not (moved or omitted):
        return ()
    names = dict(await db.rows("SELECT program, name FROM teams WHERE season = ?", year))
    advice = (
        "Import with --replace to drop them"
        if origin is Origin.FILE
        else "`pressbox void` strikes one out"
    )
    return tuple(
        f"{title} ({len(rows)}): "
        + "; ".join(f"{row.day} {names[row.away]} at {names[row.home]}" for row in rows[:3])
        + f". {ending}".rstrip()
        for title, rows, ending in (
            ("Games taken as moved to another day", moved, ""),
            ("Stored games that are no longer listed, and were kept", omitted, f"{advice}."),
        )
        if rows
    )
