"""What a rehearsal stores is kept apart from the real record, on every kind of connection."""

import pytest

from pressbox.data.store import outside, picks, slates
from pressbox.data.store.database import open_store
from pressbox.engine.picks import Pick
from tests.data.store.conftest import listing


@pytest.fixture
async def game(shelf):
    await shelf.board(listing(5, "Ada (Ada)", "Bath (Lima)"))
    return (await shelf.season()).games[0]


@pytest.fixture
async def rehearsal(shelf):
    async with open_store(shelf.store.path, rehearsal=True) as store:
        yield store


async def test_each_mode_reads_only_its_own_picks_and_slates(shelf, rehearsal, game):
    await shelf.pick(game, game.home)
    await picks.save(rehearsal, 1, 2025, 1, "Fan", Pick(game.id, game.away), shelf.now)
    async with rehearsal.writing() as db:
        await slates.add(db, 1, 2025, 3, [game.id])
    for store, team, dealt in (shelf.store, game.home, {}), (rehearsal, game.away, {1: [game.id]}):
        assert (await picks.of_member(store, 1, 2025, 1))[game.id].team == team
        async with store.reading() as db:
            assert await slates.dealt(db, 2025, 3) == dealt


async def test_a_rehearsals_outside_picks_are_late_if_entered_and_absent_if_fetched(
    shelf, rehearsal, game
):
    async def late(store):
        by_name = await outside.of_season(store, 1, 2025)
        return {name: pick.late for name, [pick] in by_name.items()}

    pick = Pick(game.id, game.home)
    await outside.save(shelf.store, 1, 2025, [("Real", pick)], fetched=True)
    await outside.save(rehearsal, 1, 2025, [("Entered", pick)], fetched=False)
    await outside.save(rehearsal, 1, 2025, [("Fetched", pick)], fetched=True)
    assert await late(shelf.store) == {"Real": False, "Entered": True}
    assert await late(rehearsal) == {"Real": False, "Entered": False, "Fetched": False}
