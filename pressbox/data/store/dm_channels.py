"""The direct message channel that is open with each person."""

from pressbox.data.store.posts import IS_SUBSCRIBED
from pressbox.data.store.sql import Sql


async def channel_of(db: Sql, person: int) -> int | None:
    """Return the channel's id, if one is kept."""
    rows = await db.rows("SELECT channel FROM dm_channels WHERE person = ?", person)
    return int(rows[0][0]) if rows else None


async def save(db: Sql, person: int, channel: int, is_owner: bool) -> None:
    """Keep the channel of the owner, or of a person who still has a follow or a reminder."""
    await db.run(
        "INSERT OR REPLACE INTO dm_channels (person, channel)"
        f" SELECT ?1, ?2 WHERE ?3 OR {IS_SUBSCRIBED}",
        person,
        channel,
        is_owner,
    )


async def remove(db: Sql, person: int) -> None:
    """Drop a channel that Discord no longer knows."""
    await db.run("DELETE FROM dm_channels WHERE person = ?", person)
