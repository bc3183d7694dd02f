"""The stored game listings: what the history file, the owner's files and the scoreboard say."""

import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from pressbox.data.reconcile.games import Score
from pressbox.data.reconcile.rows import GameRow, Origin
from pressbox.data.reconcile.spellings import WrittenTeam
from pressbox.data.store.sql import Sql
from pressbox.engine.labels import Label

FILE_ORIGINS = Origin.FILE, Origin.NEWER_FILE

GAME_COLUMNS = ", ".join(GameRow._fields)
_LINE_COLUMNS = ", ".join(GameRow._fields[:-1])
_IN_LIST = "IN (SELECT value FROM json_each(?))"


@dataclass(frozen=True)
class WrittenListings:
    """All of a season's listings from some origins."""

    origins: Collection[Origin]
    rows: Sequence[GameRow]


async def every_origin(db: Sql, year: int, last: WrittenListings | None) -> list[GameRow]:
    """List the history file's and the imported listings. The `last` written are not read."""
    last = last or WrittenListings((), ())
    others = [origin for origin in Origin if origin not in last.origins]
    return [*await of_season(db, year, others), *last.rows]


async def of_season(db: Sql, year: int, origins: Collection[Origin]) -> list[GameRow]:
    """Read a season's listings from some origins, in the order that they were written."""
    rows = await db.rows(
        f"SELECT {GAME_COLUMNS} FROM game_listings WHERE season = ? AND origin {_IN_LIST}"
        " ORDER BY rowid",
        year,
        json.dumps(list(origins)),
    )
    return list(map(GameRow._make, rows))


async def replace(
    db: Sql, year: int, origins: Collection[Origin], rows: Sequence[GameRow]
) -> WrittenListings:
    """Put rows in place of a season's listings from these origins."""
    await db.run(
        f"DELETE FROM game_listings WHERE season = ? AND origin {_IN_LIST}",
        year,
        json.dumps(list(origins)),
    )
    await db.insert(f"INSERT INTO game_listings ({GAME_COLUMNS})", rows)
    return WrittenListings(origins, rows)


async def imported_seasons(db: Sql) -> dict[int, int]:
    """Count the imported games of each season."""
    query = f"SELECT season, count(*) FROM game_listings WHERE origin {_IN_LIST} GROUP BY season"
    return dict(await db.rows(query, json.dumps(FILE_ORIGINS)))


async def scoreboard_lines(db: Sql, year: int) -> list[GameRow]:
    """Read the scoreboard's lines, whose teams are the ids of spellings."""
    query = f"SELECT {_LINE_COLUMNS}, ? FROM scoreboard_lines WHERE season = ? ORDER BY week, rowid"
    return list(map(GameRow._make, await db.rows(query, Origin.SCOREBOARD, year)))


async def scoreboard_seasons(db: Sql) -> list[int]:
    query = (
        "SELECT year FROM seasons WHERE EXISTS (SELECT 1 FROM scoreboard_lines WHERE season = year)"
    )
    return [year for (year,) in await db.rows(f"{query} ORDER BY year")]


async def replace_page(db: Sql, year: int, week: int, lines: Sequence[GameRow]) -> None:
    await db.run("DELETE FROM scoreboard_lines WHERE season = ? AND week = ?", year, week)
    await db.insert(
        f"INSERT INTO scoreboard_lines ({_LINE_COLUMNS})", (line[:-1] for line in lines)
    )


async def whole_weeks(db: Sql, year: int) -> set[int]:
    """Read the weeks whose pages were read with no line missed."""
    return {
        week for (week,) in await db.rows("SELECT week FROM whole_weeks WHERE season = ?", year)
    }


async def set_whole_weeks(db: Sql, year: int, weeks: Iterable[int]) -> None:
    await db.run("DELETE FROM whole_weeks WHERE season = ?", year)
    await db.many(
        "INSERT INTO whole_weeks (season, week) VALUES (?, ?)", [(year, week) for week in weeks]
    )


async def retractions(db: Sql, year: int) -> set[Score]:
    query = "SELECT program, opponent, scored, allowed FROM retractions WHERE season = ?"
    return set(await db.rows(query, year))


async def retract(db: Sql, year: int, scores: Iterable[Score]) -> None:
    """Record scores that the scoreboard gave and took back."""
    await db.many(
        "INSERT OR IGNORE INTO retractions (season, program, opponent, scored, allowed)"
        " VALUES (?, ?, ?, ?, ?)",
        [(year, *score) for score in scores],
    )


async def spellings(db: Sql, year: int) -> dict[int, WrittenTeam]:
    query = "SELECT id, name, city, state, program FROM spellings WHERE season = ?"
    return {
        id: WrittenTeam(Label(name, city, state), program)
        for id, name, city, state, program in await db.rows(query, year)
    }


async def add_spellings(db: Sql, year: int, labels: Iterable[Label]) -> dict[Label, int]:
    """Store the labels that are new to a season, and give every spelling's id."""
    known = {each.label for each in (await spellings(db, year)).values()}
    await db.many(
        "INSERT INTO spellings (season, name, city, state) VALUES (?, ?, ?, ?)",
        [
            (year, new.name, new.city, new.state)
            for new in dict.fromkeys(labels)
            if new not in known
        ],
    )
    return {each.label: id for id, each in (await spellings(db, year)).items()}


async def set_programs(db: Sql, programs: Mapping[int, int]) -> None:
    """Record which program each spelling means."""
    await db.many("UPDATE spellings SET program = ?2 WHERE id = ?1", programs.items())


async def history_digests(db: Sql) -> dict[int, str]:
    return dict(await db.rows("SELECT season, digest FROM history_seasons"))


async def set_history_digests(db: Sql, digests: Mapping[int, str]) -> None:
    await db.many(
        "INSERT OR REPLACE INTO history_seasons (season, digest) VALUES (?, ?)", digests.items()
    )
