"""Deleting what is kept about a person who asks."""

import logging
from collections.abc import Collection

from pressbox.data.store import erasure, private
from pressbox.data.store.database import Store
from pressbox.data.store.sql import StoreError
from pressbox.services.audiences import Audiences
from pressbox.services.league import LeagueService

log = logging.getLogger(__name__)

READER_WAIT_SECONDS = 60.0  # longer than rating every season takes


async def forget(league: LeagueService, person: int) -> int:
    """Erase a person from the store and from memory, and return the number of picks deleted."""
    deleted = await delete_person(league.store, person)
    league.drop_audience(person)
    league.audiences.just_forgotten.add(person)
    await erase_now(league.store)
    return deleted


async def delete_person(store: Store, person: int) -> int:
    """Delete a person's rows in every server, and return the number of picks among them."""
    async with store.writing() as db:
        deleted = await private.delete(db, private.OF_PERSON, person)
        # Even with no rows left, the file may hold ones that were deleted earlier.
        await erasure.request(db)
    return deleted["picks"]


async def erase_now(store: Store) -> None:
    """Erase deleted rows from the files. If that cannot be done yet, each tick tries again."""
    try:
        if not await erasure.finish(store, READER_WAIT_SECONDS):
            log.warning("Deleted data stays in %s until another program stops reading.", store.path)
    except StoreError as error:
        log.error("Deleted data has not been erased yet. %s", error)


async def delete_late_messages(store: Store, audiences: Audiences, busy: Collection[int]) -> None:
    """Delete the record of messages that were on their way when their reader was forgotten.

    `busy` are the people to whom something is still being sent.
    """
    for person in audiences.just_forgotten.difference(busy):
        async with store.writing() as db:
            if (await private.delete(db, private.OF_MESSAGES, person)).total():
                await erasure.request(db)
        audiences.just_forgotten.discard(person)
