"""Entries in each server's bracket contest."""

from dataclasses import dataclass
from datetime import datetime
from itertools import groupby

from pressbox.data.store.sql import Sql, seconds
from pressbox.engine.contest.entries import BracketPick

MODEL = 0  # in place of a member's id
_CONTEST = "bracket_picks WHERE rehearsal = mode() AND server = ? AND season = ?"


@dataclass(frozen=True)
class StoredEntry:
    name: str
    picks: tuple[BracketPick, ...]


async def regions(db: Sql, server: int, season: int) -> list[int]:
    """List a contest's regions. It has none until it opens."""
    query = f"SELECT DISTINCT region FROM {_CONTEST} AND member = ? ORDER BY region"
    return [region for (region,) in await db.rows(query, server, season, MODEL)]


async def entrants(db: Sql, server: int, season: int) -> int:
    """Count the members who have made a pick."""
    query = f"SELECT count(DISTINCT member) FROM {_CONTEST} AND member <> ?"
    [(count,)] = await db.rows(query, server, season, MODEL)
    return int(count)


async def of_member(db: Sql, server: int, season: int, member: int) -> list[BracketPick]:
    query = f"SELECT region, round, slot, program FROM {_CONTEST} AND member = ?"
    return [BracketPick(*row) for row in await db.rows(query, server, season, member)]


async def of_server(db: Sql, server: int, season: int) -> dict[int, StoredEntry]:
    """Read every entry by member, the model's included."""
    rows = await db.rows(
        f"SELECT member, name, region, round, slot, program FROM {_CONTEST}"
        " ORDER BY member, picked_at",
        server,
        season,
    )
    entries = {}
    for member, group in groupby(rows, key=lambda row: row[0]):
        own = list(group)
        entries[member] = StoredEntry(own[-1][1], tuple(BracketPick(*row[2:]) for row in own))
    return entries


async def replace_entry(
    db: Sql, server: int, season: int, member: int, entry: StoredEntry, now: datetime
) -> None:
    """Store a member's whole entry. Call it inside a transaction."""
    await db.run(f"DELETE FROM {_CONTEST} AND member = ?", server, season, member)
    await db.many(
        "INSERT INTO bracket_picks"
        " (rehearsal, server, season, member, region, round, slot, program, name, picked_at)"
        " VALUES (mode(), ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (server, season, member, p.region, p.round, p.slot, p.team, entry.name, seconds(now))
            for p in entry.picks
        ],
    )
