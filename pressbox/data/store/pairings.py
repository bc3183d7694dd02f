"""Who has played whom, read without the cost of whole seasons."""

import asyncio
import json
from array import array
from collections.abc import Collection, Sequence
from datetime import date
from typing import Any

from pressbox.data.store.sql import Sql
from pressbox.engine.calendar import find_week_one, game_week
from pressbox.engine.conferences.schedule import ListedPair, Schedule, schedule_from
from pressbox.engine.rivalry import Opponents


async def load_schedule(db: Sql, year: int) -> Schedule:
    """Read a finished season's schedule among the league's own teams."""
    rows = await db.rows(
        "SELECT away, home, day, week, playoff FROM games"
        " JOIN programs a ON a.id = away JOIN programs h ON h.id = home"
        " WHERE season = ? AND status <> 'withdrawn' AND a.state = '' AND h.state = ''",
        year,
    )
    return await asyncio.to_thread(_schedule, year, rows)


async def seasons_met(
    db: Sql, pairs: Collection[Opponents], before: int
) -> dict[Opponents, Collection[int]]:
    """Return the earlier seasons in which each pair has a result. Pairs with none are left out."""
    rows = await db.rows(
        "SELECT min(home, away), max(home, away), json_group_array(DISTINCT season)"
        " FROM json_each(?) AS pair CROSS JOIN games"
        " ON home = json_extract(pair.value, '$[0]') AND away = json_extract(pair.value, '$[1]')"
        " WHERE +season < ? AND status IN ('final', 'forfeit') GROUP BY 1, 2",
        json.dumps([sides for pair in pairs for sides in (pair, pair[::-1])]),
        before,
    )
    # As sets, the seasons of a long history would take 10 MB.
    return {(one, other): array("H", json.loads(years)) for one, other, years in rows}


def _schedule(year: int, rows: Sequence[Any]) -> Schedule:
    if not rows:
        return schedule_from([])
    days = [(date.fromisoformat(day), week) for _, _, day, week, _ in rows]
    week_one = find_week_one(days, year)
    weeks = {(day, week): game_week(week_one, day, week) for day, week in set(days)}
    return schedule_from(
        [
            ListedPair(away, home, weeks[when], bool(playoff))
            for (away, home, _, _, playoff), when in zip(rows, days, strict=True)
        ]
    )
