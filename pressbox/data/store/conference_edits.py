"""The names and members that a server has given to conferences."""

from collections.abc import Iterable

from pressbox.data.store.sql import Sql
from pressbox.engine.conferences.edits import ConferenceEdits, SchoolMove


async def of_server(db: Sql, server: int) -> ConferenceEdits:
    """Read a server's edits, oldest first."""
    rows = await db.rows(
        "SELECT conference, name, program, since FROM conference_edits WHERE server = ?"
        " ORDER BY rowid",
        server,
    )
    return ConferenceEdits(
        names={key: name for key, name, program, _ in rows if program is None},
        moves=tuple(
            SchoolMove(program, key or None, since)
            for key, _, program, since in rows
            if program is not None
        ),
    )


async def rename(db: Sql, server: int, key: str, name: str) -> None:
    await db.run(
        "INSERT OR REPLACE INTO conference_edits (server, conference, name) VALUES (?, ?, ?)",
        server,
        key,
        name,
    )


async def move(db: Sql, server: int, school: SchoolMove) -> None:
    await db.run(
        "INSERT OR REPLACE INTO conference_edits (server, conference, program, since)"
        " VALUES (?, ?, ?, ?)",
        server,
        school.conference or "",
        school.team,
        school.since,
    )


async def remove(db: Sql, server: int, edits: ConferenceEdits) -> None:
    """Delete some of a server's edits."""
    names: Iterable[tuple[int, str | None, int | None]] = ((server, k, None) for k in edits.names)
    moves = ((server, None, each.team) for each in edits.moves)
    await db.many(
        "DELETE FROM conference_edits WHERE server = ?1"
        " AND iif(program IS NULL, conference = ?2, program = ?3)",
        [*names, *moves],
    )
