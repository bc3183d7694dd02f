"""Programs' counties. A file outranks the history file, and a team page only fills a blank."""

from collections.abc import Mapping

from pressbox.data.store.sql import Sql

COUNTY = "coalesce(imported_county, county)"


async def set_from_history(db: Sql, counties: Mapping[int, str]) -> None:
    statement = "UPDATE programs SET county = ?2 WHERE id = ?1 AND ?2 NOT IN ('', county)"
    await db.many(statement, counties.items())


async def set_from_team_pages(db: Sql, counties: Mapping[int, str]) -> None:
    statement = "UPDATE programs SET county = ?2 WHERE id = ?1 AND ?2 <> '' AND county = ''"
    await db.many(statement, counties.items())


async def set_from_file(db: Sql, counties: Mapping[int, str]) -> set[int]:
    """Store a file's counties, and return the programs whose county this changes."""
    stored = dict(await db.rows(f"SELECT id, {COUNTY} FROM programs WHERE state = ''"))
    changed = {id: county for id, county in counties.items() if stored.get(id, county) != county}
    await db.many("UPDATE programs SET imported_county = ?2 WHERE id = ?1", changed.items())
    return set(changed)
