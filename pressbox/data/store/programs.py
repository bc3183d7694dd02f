"""Programs, their labels, and their line in each season."""

import asyncio
import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from pressbox.data.identity import Mention, Roster
from pressbox.data.listings import Changes, TeamListing
from pressbox.data.store.sql import Sql
from pressbox.engine.labels import Label

_PROGRAM_COLUMNS = {
    "games": ("away", "home"),
    "links": ("predecessor", "successor"),
    **dict.fromkeys(("teams", "labels", "source_ids", "corrections", "aliases"), ("program",)),
    **dict.fromkeys(("follows", "forecasts", "picks", "outside_picks"), ("program",)),
}


class _TeamRow(NamedTuple):
    season: int
    program: int
    name: str
    city: str
    division: int | None = None
    region: int | None = None
    published_rank: int | None = None
    published_average: float | None = None


async def labels(db: Sql) -> list[tuple[int, Label]]:
    rows = await db.rows(
        "SELECT program, name, city, state FROM labels JOIN programs ON id = program"
    )
    return [(program, Label(*label)) for program, *label in rows]


async def source_ids(db: Sql) -> dict[str, int]:
    return dict(await db.rows("SELECT source_id, program FROM source_ids ORDER BY rowid"))


async def load_roster(db: Sql, years: Collection[int]) -> Roster:
    seasons = await db.rows(
        "SELECT season, program FROM teams WHERE season IN (SELECT value FROM json_each(?))"
        " UNION SELECT max(season), program FROM teams GROUP BY program",
        json.dumps(list(years)),
    )
    [(last_id,)] = await db.rows("SELECT coalesce(max(id), 0) FROM programs")
    return await asyncio.to_thread(
        Roster, await labels(db), await source_ids(db), seasons, last_id + 1
    )


async def identify(db: Sql, roster: Roster, mentions: Iterable[Mention]) -> dict[Mention, int]:
    """Find or create each label's program."""
    found = await asyncio.to_thread(roster.identify, mentions)
    await db.many("INSERT INTO programs (id, state) VALUES (?, ?)", roster.new_programs.items())
    await db.many("INSERT OR IGNORE INTO labels VALUES (?, ?, ?)", roster.new_labels)
    await db.many("INSERT INTO source_ids VALUES (?, ?)", roster.new_ids.items())
    for twin, program in roster.twins.items():
        await _merge(db, twin, program)
    return found


async def enrol(db: Sql, programs: Mapping[Mention, int]) -> None:
    """Give each program a line in its season, if it has none or only a bare name."""
    await db.many(
        "INSERT INTO teams (season, program, name, city) VALUES (?, ?, ?, ?) ON CONFLICT"
        " DO UPDATE SET name = excluded.name, city = excluded.city"
        " WHERE city = '' AND excluded.city <> ''",
        ((season, id, label.name, label.city) for (season, label), id in programs.items()),
    )


async def save_teams(
    db: Sql, listings: Sequence[tuple[int, TeamListing]], *, only_gaps: bool = False
) -> Changes:
    """Store each (season, team). A blank never erases; with `only_gaps` nothing is replaced."""
    years = {season for season, _ in listings}
    roster = await load_roster(db, years)
    programs = await identify(db, roster, ((season, team.label) for season, team in listings))
    rows = await db.rows(
        "SELECT * FROM teams WHERE season IN (SELECT value FROM json_each(?))",
        json.dumps(list(years)),
    )

    def differing() -> tuple[dict[tuple[int, int], _TeamRow], int]:
        stored = {(row[0], row[1]): _TeamRow(*row) for row in rows}
        merged = dict(stored)
        for season, team in listings:
            program = programs[season, team.label]
            published = (team.published.rank, team.published.average) if team.published else ()
            label = team.label.name, team.label.city
            new = _TeamRow(season, program, *label, team.division, team.region, *published)
            old = merged.get((season, program), new)
            first, second = (old, new) if only_gaps else (new, old)
            values = (b if a in (None, "") else a for a, b in zip(first, second, strict=True))
            merged[season, program] = _TeamRow._make(values)
        changed = {key: row for key, row in merged.items() if stored.get(key) != row}
        return changed, len(merged) - len(stored)

    changed, added = await asyncio.to_thread(differing)
    await db.many("INSERT OR REPLACE INTO teams VALUES (?, ?, ?, ?, ?, ?, ?, ?)", changed.values())
    dressed = sorted((s for s in listings if s[1].mascot or s[1].color), key=lambda s: s[0])
    await dress(db, {programs[s, team.label]: (team.mascot, team.color) for s, team in dressed})
    return Changes(added, len(changed) - added)


async def dress(db: Sql, looks: Mapping[int, tuple[str, int | None]]) -> None:
    """Set programs' mascots and colours."""
    await db.many(
        "UPDATE programs SET mascot = iif(?2 = '', mascot, ?2), color = coalesce(?3, color)"
        " WHERE id = ?1 AND (?2 NOT IN ('', mascot) OR coalesce(?3, color) IS NOT color)",
        [(program, *look) for program, look in looks.items()],
    )


async def assign_divisions(db: Sql, season: int, divisions: Mapping[int, int]) -> None:
    await db.many(
        "UPDATE teams SET division = ?3 WHERE season = ?1 AND program = ?2 AND division IS NOT ?3",
        [(season, *item) for item in divisions.items()],
    )


async def _merge(db: Sql, twin: int, program: int) -> None:
    met = "SELECT 1 FROM games WHERE (home, away) IN (VALUES (?1, ?2), (?2, ?1))"
    if await db.rows(met, twin, program):
        return
    for table, columns in _PROGRAM_COLUMNS.items():
        for column in columns:
            move = f"UPDATE OR IGNORE {table} SET {column} = ? WHERE {column} = ?"
            await db.run(move, program, twin)
            await db.run(f"DELETE FROM {table} WHERE {column} = ?", twin)
    # A game that was stored under both labels stays once, with its result if it has one.
    await db.run(
        "UPDATE games SET status = 'withdrawn', away_score = NULL, home_score = NULL WHERE id IN ("
        " SELECT id FROM (SELECT id, row_number() OVER (PARTITION BY day, away + home"
        "  ORDER BY home_score IS NULL, id) AS copy"
        "  FROM games WHERE ?1 IN (away, home) AND status <> 'withdrawn') WHERE copy > 1)",
        program,
    )
