"""Outside forecasters' picks."""

from collections.abc import Iterable

from pressbox.data.store.sql import Sql
from pressbox.engine.pickem.picks import Pick

EVERY_SERVER = 0


async def save(
    db: Sql, server: int, season: int, picks: Iterable[tuple[str, Pick]], fetched: bool
) -> None:
    """A pick made in time stays on time when it is entered again unchanged."""
    rehearsal = db.rehearsal * (1 + fetched)
    await db.many(
        "INSERT INTO outside_picks VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET"
        " program = excluded.program, probability = excluded.probability,"
        " late = excluded.late, rehearsal = excluded.rehearsal"
        " WHERE excluded.rehearsal <= rehearsal AND (excluded.rehearsal < rehearsal"
        "  OR program <> excluded.program OR probability IS NOT excluded.probability)",
        [
            (server, season, name, pick.game, pick.team, pick.confidence, pick.late, rehearsal)
            for name, pick in picks
        ],
    )


async def of_season(db: Sql, server: int, season: int) -> dict[str, list[Pick]]:
    """The picks that belong to one server, or to every server, by forecaster."""
    rows = await db.rows(
        "SELECT forecaster, game, program, probability, late OR (rehearsal AND NOT ?1)"
        " FROM outside_picks WHERE server = ?2 AND season = ?3 AND (?1 OR rehearsal < 2)",
        *(db.rehearsal, server, season),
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
    return len(
        await db.run(
            "DELETE FROM outside_picks WHERE server = ? AND season = ? AND forecaster = ?"
            " RETURNING 1",
            *(server, season, forecaster),
        )
    )


async def version(db: Sql) -> int:
    """Changes whenever any outside pick does."""
    [(stamp,)] = await db.rows("SELECT stamp FROM outside_stamp")
    return int(stamp)
