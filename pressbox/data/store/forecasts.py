"""The model's frozen forecasts. The table refuses any change to one."""

import asyncio
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime

from pressbox.data.store.seasons import STARTED
from pressbox.data.store.sql import Sql, instant, seconds
from pressbox.engine.pickem.picks import Call
from pressbox.engine.ratings import Forecast

_SEASON = "FROM games JOIN forecasts ON rehearsal = ? AND game = id WHERE season = ?"


@dataclass(frozen=True, slots=True)
class Provenance:
    model: str
    frozen_at: datetime


async def freeze(db: Sql, calls: Iterable[Call], model: str, now: datetime) -> None:
    """A game that has a forecast keeps it."""
    await db.many(
        "INSERT OR IGNORE INTO forecasts VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (db.rehearsal, call.game, call.team, *numbers, model, seconds(now))
            for call in calls
            for numbers in [
                (call.forecast.probability, call.forecast.score_a, call.forecast.score_b)
            ]
        ],
    )


async def unfrozen(db: Sql, games: Iterable[int]) -> set[int]:
    rows = await db.rows(
        "SELECT value FROM json_each(?) WHERE NOT EXISTS"
        " (SELECT 1 FROM forecasts WHERE rehearsal = ? AND game = value)",
        *(json.dumps(list(games)), db.rehearsal),
    )
    return {game for (game,) in rows}


async def frozen(db: Sql, season: int) -> dict[int, Call]:
    """All but any that turn out to have been frozen after their game began."""
    query = (
        f"SELECT game, program, probability, scored, allowed {_SEASON} AND frozen_at < {STARTED}"
    )
    rows = await db.rows(query, db.rehearsal, season)
    return await asyncio.to_thread(
        lambda: {game: Call(game, team, Forecast(*rest), True) for game, team, *rest in rows}
    )


async def provenance(db: Sql, season: int) -> dict[int, Provenance]:
    rows = await db.rows(f"SELECT game, model, frozen_at {_SEASON}", db.rehearsal, season)
    return {game: Provenance(model, instant(frozen_at)) for game, model, frozen_at in rows}


async def opening_odds(db: Sql, season: int, week: int) -> dict[int, tuple[float, bool]]:
    """Each team's chance of a berth as the week opened, and whether that was proven."""
    rows = await db.rows(
        "SELECT program, berth, certain FROM opening_odds"
        " WHERE rehearsal = ? AND season = ? AND week = ?",
        *(db.rehearsal, season, week),
    )
    return {team: (berth, bool(certain)) for team, berth, certain in rows}


async def keep_opening_odds(
    db: Sql, season: int, week: int, odds: Mapping[int, tuple[float, bool]]
) -> None:
    await db.many(
        "INSERT OR IGNORE INTO opening_odds VALUES (?, ?, ?, ?, ?, ?)",
        [(db.rehearsal, season, week, team, *chance) for team, chance in odds.items()],
    )
