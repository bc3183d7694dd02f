"""A forecaster's picks as an admin pasted them, kept until they are saved or discarded."""

import json
from dataclasses import asdict, dataclass

from pressbox.data.store import drafts
from pressbox.data.store.sql import Sql
from pressbox.engine.errors import BadInput
from pressbox.services.forecasters import Draft, save_draft, understand
from pressbox.services.league import LeagueService


@dataclass(frozen=True)
class Paste:
    name: str
    text: str
    season: int | None
    week: int | None


async def read(league: LeagueService, server: int, paste: Paste) -> Draft:
    """Return the picks in a paste, saving nothing."""
    return await understand(league, server, paste.name, paste.text, paste.season, paste.week)


async def keep(league: LeagueService, server: int, paste: Paste) -> int:
    """Store a paste, and return its id."""
    return await drafts.save(league.store, server, json.dumps(asdict(paste)), league.clock.now())


async def load(db: Sql, server: int, id: int) -> Paste:
    """Return a stored paste, or say why it has gone."""
    content = await drafts.load(db, server, id)
    if content is None:
        raise BadInput(
            f"That paste has been saved or discarded, or is over {drafts.KEPT.days} days old."
            " /forecaster list shows what is saved."
        )
    return Paste(**json.loads(content))


async def save(league: LeagueService, server: int, id: int) -> Draft:
    """Save a stored paste's picks, and return them."""
    draft = await read(league, server, await load(league.store, server, id))
    await save_draft(league, server, draft)
    await drafts.remove(league.store, server, id)
    return draft
