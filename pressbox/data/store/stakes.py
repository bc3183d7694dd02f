"""What hangs on a game: its picks, slates, forecasts, corrections and locks."""

import json
from collections.abc import Iterable, Mapping

from pressbox.data.store.sql import Sql

_NEVER = 2**62  # a slate has no time of its own
_NAMING_A_SIDE = "picks", "outside_picks", "forecasts", "corrections"


async def picked_at(db: Sql, year: int) -> dict[int, int]:
    """List a season's games that are picked, corrected or on a slate, with when that began."""
    rows = await db.rows(
        "SELECT game, min(since) FROM ("
        " SELECT game, picked_at AS since FROM picks WHERE season = ?1"
        " UNION ALL SELECT game, ?2 FROM slates WHERE season = ?1"
        " UNION ALL SELECT game, made_at FROM corrections JOIN games ON games.id = game"
        "  WHERE season = ?1"
        ") GROUP BY game",
        year,
        _NEVER,
    )
    return dict(rows)


async def forecast(db: Sql, year: int) -> set[int]:
    """List a season's games on which the model or a forecaster is on record."""
    rows = await db.rows(
        "SELECT game FROM outside_picks WHERE season = ?1 UNION SELECT game FROM games"
        " JOIN forecasts ON rehearsal IN (0, 1) AND game = id WHERE season = ?1",
        year,
    )
    return {game for (game,) in rows}


async def change_sides(db: Sql, new_sides: Mapping[int, Mapping[int, int]]) -> None:
    """Point all that named one of a game's teams at the program that it turned out to be."""
    # One statement changes both sides, as two programs may trade places.
    changes = [
        (game, json.dumps({str(old): new for old, new in sides.items()}))
        for game, sides in new_sides.items()
    ]
    for table in _NAMING_A_SIDE:
        await db.many(
            f"UPDATE {table} SET program = coalesce(json_extract(?2, '$.' || program), program)"
            " WHERE game = ?1",
            changes,
        )


async def hand_over(db: Sql, originals: Mapping[int, int]) -> None:
    """Move what hangs on each second copy of a game to the game itself."""
    moves = list(originals.items())
    for table in ("picks", "outside_picks", "slates", "corrections"):
        await db.many(f"UPDATE OR IGNORE {table} SET game = ?2 WHERE game = ?1", moves)
    await db.many("UPDATE slates SET removed = 1 WHERE game = ?", [(copy,) for copy in originals])
    await db.many(
        "INSERT OR IGNORE INTO forecasts"
        " (rehearsal, game, program, probability, scored, allowed, model, frozen_at)"
        " SELECT rehearsal, ?2, program, probability, scored, allowed, model, frozen_at"
        " FROM forecasts WHERE rehearsal IN (0, 1) AND game = ?1",
        moves,
    )


async def keep_locks(db: Sql, rehearsal: bool, locks: Iterable[tuple[int, int]]) -> None:
    """Keep each (game, instant) as a lock that no later move undoes."""
    await db.many(
        "INSERT OR IGNORE INTO locks (rehearsal, game, locked_at) VALUES (?, ?, ?)",
        [(rehearsal, game, locked_at) for game, locked_at in locks],
    )
