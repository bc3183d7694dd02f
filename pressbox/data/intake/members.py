"""Taking into a league with no home state the teams that earlier files showed only as visitors."""

from collections.abc import Collection

from pressbox.data.files.home_state import as_member
from pressbox.data.store import members, programs
from pressbox.data.store.sql import Sql
from pressbox.engine.labels import Label


async def admit_members(db: Sql, tagged: Collection[Label]) -> None:
    """Make a member of each stored visitor with one of these labels, so that it keeps its games."""
    if not tagged:
        return
    known = await programs.load_roster(db, ())
    for label in tagged:
        if len(visitors := known.namesakes(label)) == 1:
            await members.admit(db, visitors[0], as_member(label).city)
