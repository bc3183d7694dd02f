"""The owner's corrections and links. They sit over the sources' rows and outlast any sync."""

from dataclasses import dataclass
from datetime import date, datetime

from pressbox.data.store.sql import Sql, instant, instant_or_none, seconds
from pressbox.engine.league import Status


@dataclass(frozen=True)
class Correction:
    number: int
    day: date
    team: str
    opponent: str
    scored: int | None
    allowed: int | None
    status: Status
    reason: str
    made_at: datetime
    undone_at: datetime | None


@dataclass(frozen=True)
class Override:
    """A correction in force, from one team's side."""

    program: int
    scored: int | None
    allowed: int | None
    status: str


@dataclass(frozen=True)
class SchoolLink:
    predecessor: int
    successor: int
    season: int  # the first in which the successor inherits


async def add(
    db: Sql,
    game: int,
    team: int,
    score: tuple[int, int] | None,
    status: Status,
    reason: str,
    now: datetime,
) -> int:
    """Replace any standing correction of the game, and give the new one's number."""
    await db.run(
        "UPDATE corrections SET undone_at = ? WHERE game = ? AND undone_at IS NULL",
        seconds(now),
        game,
    )
    scored, allowed = score or (None, None)
    [(number,)] = await db.run(
        "INSERT INTO corrections (game, program, scored, allowed, status, reason, made_at)"
        " VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id",
        game,
        team,
        scored,
        allowed,
        status,
        reason,
        seconds(now),
    )
    return int(number)


async def undo(db: Sql, number: int, now: datetime) -> bool:
    """Undo a correction, and return whether it was in force."""
    statement = (
        "UPDATE corrections SET undone_at = ? WHERE id = ? AND undone_at IS NULL RETURNING 1"
    )
    return bool(await db.run(statement, seconds(now), number))


async def overrides(db: Sql, year: int) -> dict[int, Override]:
    """Read a season's corrections in force, by game."""
    rows = await db.rows(
        "SELECT game, program, scored, allowed, c.status FROM corrections c"
        " JOIN games g ON g.id = game WHERE season = ? AND undone_at IS NULL",
        year,
    )
    return {game: Override(*override) for game, *override in rows}


async def log(db: Sql) -> list[Correction]:
    """List every correction, newest first."""
    rows = await db.rows(
        "SELECT c.id, day, a.name, b.name, scored, allowed, c.status, reason, made_at, undone_at"
        " FROM corrections c JOIN games g ON g.id = game"
        " JOIN teams a ON a.season = g.season AND a.program = c.program"
        " JOIN teams b ON b.season = g.season AND b.program = away + home - c.program"
        " ORDER BY c.id DESC"
    )
    return [
        Correction(
            number,
            date.fromisoformat(day),
            team,
            opponent,
            scored,
            allowed,
            Status(status),
            reason,
            instant(made),
            instant_or_none(undone),
        )
        for number, day, team, opponent, scored, allowed, status, reason, made, undone in rows
    ]


async def link(db: Sql, link: SchoolLink) -> None:
    await unlink(db, link.predecessor, link.successor)
    await db.run(
        "INSERT INTO links (predecessor, successor, season) VALUES (?, ?, ?)",
        link.predecessor,
        link.successor,
        link.season,
    )


async def unlink(db: Sql, predecessor: int, successor: int) -> bool:
    """Remove a link, and return whether there was one."""
    statement = "DELETE FROM links WHERE predecessor = ? AND successor = ? RETURNING 1"
    return bool(await db.run(statement, predecessor, successor))


async def seasons_played(db: Sql, program: int) -> list[int]:
    rows = await db.rows("SELECT season FROM teams WHERE program = ? ORDER BY season", program)
    return [season for (season,) in rows]
