"""Every place where the id of a person or a server is kept, and deleting by that id."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from pressbox.data.store.sql import Sql


@dataclass(frozen=True)
class IdColumn:
    """A column of Discord ids. No person has the same id as a server."""

    table: str
    name: str
    is_server: str = "TRUE"  # for OF_SERVER: the rows in which the id is certainly a server's


# What sending a direct message leaves behind.
OF_MESSAGES = (IdColumn("posts", "audience"), IdColumn("dm_channels", "person"))

# What /forget deletes.
OF_PERSON = (
    IdColumn("picks", "member"),
    IdColumn("tiebreakers", "member"),
    IdColumn("bracket_picks", "member"),
    IdColumn("reminders", "member"),
    IdColumn("score_reports", "member"),
    IdColumn("follows", "follower"),
    IdColumn("area_follows", "follower"),
    *OF_MESSAGES,
)

# What is deleted after the bot has been removed from a server.
OF_SERVER = (
    IdColumn("servers", "id"),
    IdColumn("known_servers", "server"),
    IdColumn("aliases", "server"),
    IdColumn("conference_edits", "server"),
    IdColumn("follows", "follower", is_server="NOT personal"),
    IdColumn("area_follows", "follower", is_server="NOT personal"),
    IdColumn("drafts", "server", is_server="server <> 0"),
    IdColumn("slates", "server"),
    IdColumn("picks", "server"),
    IdColumn("tiebreakers", "server"),
    IdColumn("bracket_picks", "server"),
    IdColumn("reminders", "server"),
    IdColumn("score_reports", "server"),
    IdColumn("live_messages", "server"),
    IdColumn("reporting_rules", "server"),
    IdColumn("outside_picks", "server", is_server="server <> 0"),
    IdColumn("posts", "audience", is_server="kind IN ('accuracy', 'rankings', 'slate')"),
    IdColumn("posts", "part", is_server="kind = 'reminder'"),
)


async def delete(db: Sql, columns: Iterable[IdColumn], discord_id: int) -> Counter[str]:
    """Delete the rows that hold an id, and return how many each table lost."""
    deleted: Counter[str] = Counter()
    for column in columns:
        statement = f"DELETE FROM {column.table} WHERE {column.name} = ? RETURNING 1"
        deleted[column.table] += len(await db.run(statement, discord_id))
    return deleted


async def delete_everyone(db: Sql) -> None:
    """Delete the rows of every person and server, from a database of any format."""
    tables = {name for (name,) in await db.rows("SELECT name FROM sqlite_schema")}
    for column in (*OF_PERSON, *OF_SERVER):
        if column.table in tables:
            # Rows with the id 0 belong to the whole league.
            await db.run(f"DELETE FROM {column.table} WHERE {column.name} <> 0")


async def servers_with_data(db: Sql) -> set[int]:
    """Return the servers about which anything is kept."""
    queries = (
        f"SELECT DISTINCT {column.name} FROM {column.table} WHERE {column.is_server}"
        for column in OF_SERVER
    )
    return {server for (server,) in await db.rows(" UNION ".join(queries))}
