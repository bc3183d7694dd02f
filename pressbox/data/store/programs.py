"""Programs, which last across seasons, and the labels and ids by which they are known."""

import asyncio
import json
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from pressbox.data.identity import KnownPrograms, Mention
from pressbox.data.store.sql import Sql
from pressbox.engine.labels import Label

_FOLLOWING = "follows", "aliases", "conference_edits"
_PROGRAM_COLUMNS = {
    **dict.fromkeys(("games", "game_listings"), ("away", "home")),
    "links": ("predecessor", "successor"),
    **dict.fromkeys(("teams", "team_listings", "labels", "spellings", "source_ids"), ("program",)),
    **dict.fromkeys(("corrections", "forecasts", "picks", "outside_picks"), ("program",)),
    "score_reports": ("program",),
    "bracket_picks": ("program",),
    **dict.fromkeys(_FOLLOWING, ("program",)),
}


@dataclass(frozen=True)
class Identified:
    programs: Mapping[Mention, int]
    merged_seasons: frozenset[int]  # those of any program that turned out to be another


async def labels(db: Sql) -> list[tuple[int, Label]]:
    """List every way in which each program has been written."""
    rows = await db.rows(
        "SELECT program, name, city, state FROM ("
        " SELECT program, name, city FROM labels"
        " UNION SELECT program, name, city FROM spellings"
        "  WHERE city <> '' OR program NOT IN (SELECT program FROM labels)"
        ") JOIN programs ON id = program"
    )
    return [(program, Label(*label)) for program, *label in rows]


async def source_ids(db: Sql) -> dict[str, int]:
    return dict(await db.rows("SELECT source_id, program FROM source_ids ORDER BY rowid"))


async def states(db: Sql) -> dict[int, str]:
    return dict(await db.rows("SELECT id, state FROM programs"))


async def set_states(db: Sql, states: Mapping[int, str]) -> None:
    """Create each program, or move it to the state given."""
    await db.many(
        "INSERT INTO programs (id, state) VALUES (?1, ?2)"
        " ON CONFLICT DO UPDATE SET state = ?2 WHERE state <> ?2",
        states.items(),
    )


async def load_roster(db: Sql, years: Collection[int]) -> KnownPrograms:
    """Load the known programs, with their labels in these seasons and in their latest."""
    seasons = await db.rows(
        "SELECT season, program, name, city FROM teams"
        " WHERE season IN (SELECT value FROM json_each(?))"
        " UNION SELECT max(season), program, name, city FROM teams GROUP BY program",
        json.dumps(list(years)),
    )
    [(last_id,)] = await db.rows("SELECT coalesce(max(id), 0) FROM programs")
    return await asyncio.to_thread(
        KnownPrograms, await labels(db), await source_ids(db), seasons, last_id + 1
    )


async def identify(db: Sql, roster: KnownPrograms, mentions: Iterable[Mention]) -> Identified:
    """Find or create each label's program."""
    found = await asyncio.to_thread(roster.identify, mentions)
    await set_states(db, roster.new_programs)
    await db.many(
        "INSERT OR IGNORE INTO labels (program, name, city) VALUES (?, ?, ?)", roster.new_labels
    )
    await db.many(
        "INSERT INTO source_ids (source_id, program) VALUES (?, ?)", roster.new_ids.items()
    )
    merged = set()
    for twin, program in roster.twins.items():
        merged |= await _merge(db, twin, program)
    return Identified(found, frozenset(merged))


async def set_mascots_and_colors(db: Sql, looks: Mapping[int, tuple[str, int | None]]) -> None:
    """Set programs' mascots and colors."""
    await db.many(
        "UPDATE programs SET mascot = iif(?2 = '', mascot, ?2), color = coalesce(?3, color)"
        " WHERE id = ?1 AND (?2 NOT IN ('', mascot) OR coalesce(?3, color) IS NOT color)",
        [(program, *look) for program, look in looks.items()],
    )


async def follow_successors(db: Sql, successors: Collection[tuple[int, int]]) -> None:
    """Move what servers and people chose from each program that was another's misspelling."""
    for table in _FOLLOWING:
        await db.many(
            f"UPDATE OR IGNORE {table} SET program = ?2 WHERE program = ?1"
            " AND NOT EXISTS (SELECT 1 FROM teams WHERE program = ?1)",
            successors,
        )


async def _merge(db: Sql, twin: int, program: int) -> set[int]:
    """Make one program of two that have never met. Gives the seasons that this touches."""
    met = "SELECT 1 FROM games WHERE (home, away) IN (VALUES (?1, ?2), (?2, ?1))"
    if await db.rows(met, twin, program):
        return set()
    seasons = await db.rows("SELECT season FROM teams WHERE program = ?", twin)
    for table, columns in _PROGRAM_COLUMNS.items():
        for column in columns:
            move = f"UPDATE OR IGNORE {table} SET {column} = ? WHERE {column} = ?"
            await db.run(move, program, twin)
            await db.run(f"DELETE FROM {table} WHERE {column} = ?", twin)
    return {season for (season,) in seasons}
