"""The model's frozen forecasts. The table refuses any change to one."""

import asyncio
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime

from pressbox.data.store.seasons import STARTED
from pressbox.data.store.sql import Sql, instant, seconds
from pressbox.engine.picks import Call
from pressbox.engine.ratings import Forecast

_SEASON = "FROM games JOIN forecasts ON rehearsal = mode() AND game = id WHERE season = ?"


@dataclass(frozen=True, slots=True)
class Provenance:
    model: str
    frozen_at: datetime


async def freeze(db: Sql, calls: Iterable[Call], model: str, now: datetime) -> None:
    """Store forecasts. A game that already has one keeps it."""
    await db.many(
        "INSERT OR IGNORE INTO forecasts"
        " (rehearsal, game, program, probability, scored, allowed, model, frozen_at)"
        " VALUES (mode(), ?, ?, ?, ?, ?, ?, ?)",
        [
            (
                call.game,
                call.team,
                call.forecast.probability,
                call.forecast.score_a,
                call.forecast.score_b,
                model,
                seconds(now),
            )
            for call in calls
        ],
    )


async def unfrozen(db: Sql, games: Iterable[int]) -> set[int]:
    """Return those of the games that have no forecast."""
    rows = await db.rows(
        "SELECT value FROM json_each(?) WHERE NOT EXISTS"
        " (SELECT 1 FROM forecasts WHERE rehearsal = mode() AND game = value)",
        json.dumps(list(games)),
    )
    return {game for (game,) in rows}


async def frozen(db: Sql, season: int) -> dict[int, Call]:
    """Read a season's forecasts, less any that were frozen after their game began."""
    query = (
        f"SELECT game, program, probability, scored, allowed {_SEASON} AND frozen_at < {STARTED}"
    )
    rows = await db.rows(query, season)
    return await asyncio.to_thread(
        lambda: {game: Call(game, team, Forecast(*rest), True) for game, team, *rest in rows}
    )


async def provenance(db: Sql, season: int) -> dict[int, Provenance]:
    """Read which model made each game's forecast, and when."""
    rows = await db.rows(f"SELECT game, model, frozen_at {_SEASON}", season)
    return {game: Provenance(model, instant(frozen_at)) for game, model, frozen_at in rows}


async def opening_odds(db: Sql, season: int, week: int) -> dict[int, tuple[float, bool]]:
    """Read each team's chance of a berth as the week opened, and whether that was proven."""
    rows = await db.rows(
        "SELECT program, berth, certain FROM opening_odds"
        " WHERE rehearsal = mode() AND season = ? AND week = ?",
        season,
        week,
    )
    return {team: (berth, bool(certain)) for team, berth, certain in rows}


async def keep_opening_odds(
    db: Sql, season: int, week: int, odds: Mapping[int, tuple[float, bool]]
) -> None:
    """Store a week's opening odds. A team that already has them keeps them."""
    await db.many(
        "INSERT OR IGNORE INTO opening_odds (rehearsal, season, week, program, berth, certain)"
        " VALUES (mode(), ?, ?, ?, ?, ?)",
        [(season, week, team, *chance) for team, chance in odds.items()],
    )
