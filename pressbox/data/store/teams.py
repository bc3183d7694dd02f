"""The stored team listings, and the teams table that is derived from them."""

import json
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from pressbox.data.reconcile.teams import ListedTeam, TeamOrigin, TeamRow
from pressbox.data.store.sql import Sql
from pressbox.engine.labels import Label

_COLUMNS = ", ".join(TeamRow._fields)
_ORIGINS = {origin.value: origin for origin in TeamOrigin}


@dataclass(frozen=True, slots=True)
class TableState:
    """What a region's table says of itself."""

    qualifiers: int | None
    final: bool
    whole: bool  # no row of it went unread


async def listings(db: Sql, year: int) -> list[ListedTeam]:
    """Read a season's team listings, best and latest first."""
    query = f"SELECT origin, {_COLUMNS} FROM team_listings WHERE season = ?"
    rows = await db.rows(f"{query} ORDER BY origin DESC, rowid DESC", year)
    return [(_ORIGINS[row[0]], TeamRow._make(row[1:])) for row in rows]


async def put_listings(
    db: Sql, year: int, origin: TeamOrigin, rows: Iterable[TeamRow], page: int = 0
) -> None:
    await db.insert(
        f"INSERT OR REPLACE INTO team_listings (season, origin, page, {_COLUMNS})",
        [(year, origin, page, *row) for row in rows],
    )


async def clear_listings(db: Sql, year: int, origin: TeamOrigin, page: int = 0) -> None:
    statement = "DELETE FROM team_listings WHERE season = ? AND origin = ? AND page = ?"
    await db.run(statement, year, origin, page)


async def outrank_files(db: Sql, year: int, programs: Collection[int]) -> None:
    """Let a newly read table have the last word on these teams."""
    await db.run(
        "UPDATE OR REPLACE team_listings SET origin = ? WHERE season = ? AND origin = ?"
        " AND program IN (SELECT value FROM json_each(?))",
        TeamOrigin.FILE,
        year,
        TeamOrigin.NEWER_FILE,
        json.dumps(list(programs)),
    )


async def name_from_games(db: Sql, mentions: Iterable[tuple[int, int, Label]]) -> None:
    """Name each (season, program) as a games file first writes it, or first gives its city."""
    await db.many(
        "INSERT INTO team_listings (season, origin, page, program, name, city)"
        " VALUES (?, ?, 0, ?, ?, ?) ON CONFLICT"
        " DO UPDATE SET name = excluded.name, city = excluded.city"
        " WHERE city = '' AND excluded.city <> ''",
        [(year, TeamOrigin.GAMES_FILE, id, label.name, label.city) for year, id, label in mentions],
    )


async def set_conferences_from_games(
    db: Sql, year: int, conferences: Mapping[int, str], replacing: bool
) -> None:
    """Store the conferences that a games file states. With `replacing`, drop earlier files'."""
    update = "UPDATE team_listings SET conference = ?3 WHERE season = ?1 AND origin = ?2"
    if replacing:
        await db.run(f"{update} AND conference <> ?3", year, TeamOrigin.GAMES_FILE, "")
    await db.many(
        f"{update} AND program = ?4",
        [(year, TeamOrigin.GAMES_FILE, name, program) for program, name in conferences.items()],
    )


async def tables(db: Sql, year: int) -> dict[int, TableState]:
    """Read the state of each region's table."""
    query = "SELECT region, qualifiers, final, whole FROM region_tables WHERE season = ?"
    return {
        region: TableState(qualifiers, bool(final), bool(whole))
        for region, qualifiers, final, whole in await db.rows(query, year)
    }


async def put_table(db: Sql, year: int, region: int, state: TableState) -> None:
    await db.run(
        "INSERT INTO region_tables (season, region, qualifiers, final, whole)"
        " VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT"
        " DO UPDATE SET qualifiers = ?3, final = ?4, whole = ?5",
        year,
        region,
        state.qualifiers,
        state.final,
        state.whole,
    )


async def of_season(db: Sql, year: int) -> dict[int, TeamRow]:
    rows = await db.rows(f"SELECT {_COLUMNS} FROM teams WHERE season = ?", year)
    return {row[0]: TeamRow._make(row) for row in rows}


async def of_other_seasons(db: Sql, year: int) -> list[tuple[int, Label]]:
    """List every label that a program has had in another season, nearest first."""
    rows = await db.rows(
        "SELECT program, name, city, state FROM teams JOIN programs ON id = program"
        " WHERE season <> ?1 GROUP BY program, name, city"
        " ORDER BY min(abs(season - ?1)), division IS NULL, program",
        year,
    )
    return [(program, Label(*label)) for program, *label in rows]


async def update(
    db: Sql, year: int, stored: Mapping[int, TeamRow], teams: Mapping[int, TeamRow]
) -> None:
    """Bring a season of the teams table into line, touching only the rows that differ."""
    await db.many(
        "DELETE FROM teams WHERE season = ? AND program = ?",
        [(year, program) for program in stored.keys() - teams.keys()],
    )
    await db.insert(
        f"INSERT OR REPLACE INTO teams (season, {_COLUMNS})",
        [(year, *row) for program, row in teams.items() if stored.get(program) != row],
    )
