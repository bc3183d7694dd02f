"""Where each night's scoreboard and upset alerts were posted, and what they say."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from pressbox.data.store.sql import Sql

SCOREBOARD = 0  # in place of the game that an alert is about
_NIGHT = "rehearsal = mode() AND server = ? AND night = ?"


class Delivery(StrEnum):
    UNSURE = "unsure"  # about to be sent, or sent with no answer
    SENT = "sent"
    DELETED = "deleted"  # by someone in the server


@dataclass(frozen=True, slots=True)
class LiveMessage:
    state: Delivery
    channel: int
    message: int  # while it is unsure, the id after which to look for it
    shown: str = ""


async def of_night(db: Sql, server: int, night: date) -> dict[int, LiveMessage]:
    """Read a night's messages, by game."""
    rows = await db.rows(
        f"SELECT game, state, channel, message, shown FROM live_messages WHERE {_NIGHT}",
        server,
        night.isoformat(),
    )
    return {game: LiveMessage(Delivery(state), *rest) for game, state, *rest in rows}


async def save(db: Sql, server: int, night: date, game: int, message: LiveMessage) -> None:
    await db.run(
        "INSERT OR REPLACE INTO live_messages"
        " (rehearsal, server, night, game, state, channel, message, shown)"
        " VALUES (mode(), ?, ?, ?, ?, ?, ?, ?)",
        server,
        night.isoformat(),
        game,
        message.state,
        message.channel,
        message.message,
        message.shown,
    )


async def remove_night(db: Sql, server: int, night: date) -> None:
    await db.run(f"DELETE FROM live_messages WHERE {_NIGHT}", server, night.isoformat())


async def nights(db: Sql) -> set[tuple[int, date]]:
    """Read each server and night that has a message."""
    rows = await db.rows(
        "SELECT DISTINCT server, night FROM live_messages WHERE rehearsal = mode()"
    )
    return {(server, date.fromisoformat(night)) for server, night in rows}
