"""Turning a visitor into a member of the league."""

from pressbox.data.store import programs
from pressbox.data.store.sql import Sql


async def admit(db: Sql, program: int, city: str) -> None:
    """Take away a program's state, and give it this city wherever it has none."""
    await programs.set_states(db, {program: ""})
    for table in ("labels", "team_listings", "teams"):
        await db.run(
            f"UPDATE OR IGNORE {table} SET city = ? WHERE program = ? AND city = ''", city, program
        )
