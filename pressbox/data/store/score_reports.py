"""The scores that members report, each in its own server."""

from datetime import date, datetime

from pressbox.data.store.sql import Sql, instant, seconds
from pressbox.engine.live.game_time import GameTime, Period
from pressbox.engine.live.reports import LiveScore, ScoreReport

_NIGHT = "rehearsal = mode() AND server = ?1 AND night = ?2"


async def add(
    db: Sql, server: int, night: date, member: int, name: str, score: LiveScore, now: datetime
) -> ScoreReport:
    """Store a report, and return it."""
    [(id,)] = await db.run(
        "INSERT INTO score_reports (rehearsal, server, night, game, program, scored, allowed,"
        " period, seconds, overtimes, member, name, reported_at)"
        " VALUES (mode(), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
        server,
        night.isoformat(),
        score.game,
        score.team,
        score.scored,
        score.allowed,
        score.time.period,
        score.time.seconds,
        score.time.overtimes,
        member,
        name,
        seconds(now),
    )
    return ScoreReport(id, member, name, now, score)


async def of_game(db: Sql, server: int, night: date, game: int) -> list[ScoreReport]:
    """Read a game's reports, oldest first."""
    return await _read(db, f"{_NIGHT} AND game = ?3", server, night.isoformat(), game)


async def latest(db: Sql, server: int, night: date) -> list[ScoreReport]:
    """Read the latest report of each game."""
    newest = f"id IN (SELECT max(id) FROM score_reports WHERE {_NIGHT} GROUP BY game)"
    return await _read(db, newest, server, night.isoformat())


async def remove(db: Sql, server: int, night: date, id: int) -> None:
    await db.run(
        f"DELETE FROM score_reports WHERE {_NIGHT} AND id = ?3", server, night.isoformat(), id
    )


async def remove_members(db: Sql, server: int, night: date, member: int) -> int:
    """Delete all of one member's reports of a night, and return their number."""
    statement = f"DELETE FROM score_reports WHERE {_NIGHT} AND member = ?3 RETURNING 1"
    return len(await db.run(statement, server, night.isoformat(), member))


async def remove_night(db: Sql, server: int, night: date) -> None:
    await db.run(f"DELETE FROM score_reports WHERE {_NIGHT}", server, night.isoformat())


async def versions(db: Sql) -> dict[tuple[int, date], tuple[int, int]]:
    """Read, for each server and night, a value that changes whenever its reports do."""
    rows = await db.rows(
        "SELECT server, night, count(*), max(id) FROM score_reports WHERE rehearsal = mode()"
        " GROUP BY server, night"
    )
    return {(server, date.fromisoformat(night)): (n, last) for server, night, n, last in rows}


async def _read(db: Sql, condition: str, *values: object) -> list[ScoreReport]:
    rows = await db.rows(
        "SELECT id, member, name, reported_at, game, program, scored, allowed, period, seconds,"
        f" overtimes FROM score_reports WHERE {condition} ORDER BY id",
        *values,
    )
    return [
        ScoreReport(
            id,
            member,
            name,
            instant(at),
            LiveScore(game, team, scored, allowed, GameTime(Period(period), left, overtimes)),
        )
        for id, member, name, at, game, team, scored, allowed, period, left, overtimes in rows
    ]
