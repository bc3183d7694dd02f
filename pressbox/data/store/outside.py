"""Outside forecasters' picks."""

from collections.abc import Iterable

from pressbox.data.store.sql import Sql
from pressbox.engine.picks import Pick

EVERY_SERVER = 0
# How a pick made in a rehearsal is marked. A real pick's mark is 0.
_ENTERED = 1  # it counts as late in the real record
_FETCHED = 2  # it is not in the real record


async def save(
    db: Sql, server: int, season: int, picks: Iterable[tuple[str, Pick]], fetched: bool
) -> None:
    """Store picks. One made in time stays on time when it is entered again unchanged."""
    mark = _FETCHED if fetched else _ENTERED
    await db.many(
        "INSERT INTO outside_picks"
        " (server, season, forecaster, game, program, probability, late, rehearsal)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, iif(mode(), ?, 0)) ON CONFLICT DO UPDATE SET"
        " program = excluded.program, probability = excluded.probability,"
        " late = excluded.late, rehearsal = excluded.rehearsal"
        " WHERE excluded.rehearsal <= rehearsal AND (excluded.rehearsal < rehearsal"
        "  OR program <> excluded.program OR probability IS NOT excluded.probability)",
        [
            (server, season, name, pick.game, pick.team, pick.confidence, pick.late, mark)
            for name, pick in picks
        ],
    )


async def of_season(db: Sql, server: int, season: int) -> dict[str, list[Pick]]:
    """Read the picks that belong to one server, or to every server, by forecaster."""
    rows = await db.rows(
        "SELECT forecaster, game, program, probability, late OR (rehearsal AND NOT mode())"
        " FROM outside_picks WHERE server = ? AND season = ? AND (mode() OR rehearsal <> ?)",
        server,
        season,
        _FETCHED,
    )
    spellings: dict[str, str] = {}
    picks: dict[str, list[Pick]] = {}
    for name, game, team, probability, late in rows:
        spelling = spellings.setdefault(name.casefold(), name)
        picks.setdefault(spelling, []).append(Pick(game, team, probability, bool(late)))
    return picks


async def names(db: Sql, server: int) -> list[str]:
    query = "SELECT DISTINCT forecaster FROM outside_picks WHERE server = ? ORDER BY 1"
    return [name for (name,) in await db.rows(query, server)]


async def remove(db: Sql, server: int, season: int, forecaster: str) -> int:
    """Delete a forecaster's picks for a season, and return how many there were."""
    return len(
        await db.run(
            "DELETE FROM outside_picks WHERE server = ? AND season = ? AND forecaster = ?"
            " RETURNING 1",
            server,
            season,
            forecaster,
        )
    )


async def version(db: Sql) -> int:
    """Return a number that changes whenever any outside pick does."""
    [(stamp,)] = await db.rows("SELECT stamp FROM outside_stamp")
    return int(stamp)
