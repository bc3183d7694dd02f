"""What a change to a game does to its lock and to the picks already made."""

from datetime import time

import pytest

from pressbox.data.intake.scoreboard import WeekPage, save_pages
from pressbox.data.store.database import open_store
from pressbox.data.store.games import WriteTime
from pressbox.engine.calendar import EASTERN
from pressbox.engine.pickem.locks import is_pickable
from tests.data.store.conftest import Shelf, listing
from tests.replaying import eastern

A, B = "Ada (Ada)", "Bath (Lima)"
FRIDAY = listing(5, A, B, kickoff=time(19))
SATURDAY = listing(6, A, B, kickoff=time(19))


async def game(shelf):
    [found] = (await shelf.season()).games
    return found


async def is_open(shelf):
    return is_pickable(await game(shelf), shelf.now, EASTERN)


@pytest.mark.parametrize(("hour", "reopens"), [(18, True), (19, False)])
async def test_a_move_keeps_a_lock_only_if_it_had_passed(shelf, hour, reopens):
    await shelf.board(FRIDAY)
    shelf.now = eastern(9, 5, hour, 30)
    await shelf.board(SATURDAY)
    assert await is_open(shelf) == reopens


@pytest.mark.parametrize("source", ["history", "board"])
async def test_learning_tonights_kickoff_on_friday_morning_leaves_the_game_open(shelf, source):
    await getattr(shelf, source)(listing(5, A, B))
    shelf.now = eastern(9, 5, 9)
    await shelf.board(FRIDAY)
    assert await is_open(shelf)


async def test_a_game_whose_picks_have_been_on_show_stays_locked(shelf):
    await shelf.board(listing(5, A, B))
    await shelf.pick(await game(shelf), (await game(shelf)).home)
    shelf.now = eastern(9, 5, 9)
    await shelf.board(FRIDAY)
    assert not await is_open(shelf)


@pytest.mark.parametrize("slip", [listing(5, A, B, (7, 0)), listing(3, A, B, kickoff=time(19))])
async def test_a_slip_that_is_mended_leaves_the_game_open_and_its_picks_standing(shelf, slip):
    await shelf.board(FRIDAY)
    shelf.now = eastern(9, 4, 9)
    before = await game(shelf)
    await shelf.pick(before, before.home)
    await shelf.board(slip)
    assert not await is_open(shelf)
    shelf.now = eastern(9, 4, 13)
    await shelf.board(FRIDAY)
    assert await is_open(shelf)
    assert not (await shelf.picks())[before.id].late


@pytest.mark.parametrize(
    ("picked_at", "listed", "void"),
    [
        (eastern(9, 5, 7), listing(4, A, B), True),
        (eastern(9, 4, 0, 5), listing(4, A, B), True),
        (eastern(9, 3, 23, 55), listing(4, A, B), False),
        (eastern(9, 5, 14), FRIDAY._replace(kickoff=time(13)), True),
        (eastern(9, 5, 14), listing(5, A, B, (7, 0)), False),
    ],
)
async def test_a_pick_is_void_if_its_game_had_already_locked(shelf, picked_at, listed, void):
    await shelf.board(FRIDAY)
    shelf.now = picked_at
    before = await game(shelf)
    await shelf.pick(before, before.home)
    shelf.now = eastern(9, 5, 22)
    await shelf.board(listed)
    assert (await shelf.picks())[before.id].late == void


@pytest.mark.parametrize(("real_hour", "rehearsed_hour"), [(20, 9), (9, 20)])
async def test_a_rehearsals_sync_keeps_each_lock_by_its_own_clock(shelf, real_hour, rehearsed_hour):
    await shelf.board(FRIDAY)
    shelf.now = eastern(9, 5, real_hour)
    async with open_store(shelf.store.path, rehearsal=True) as store:
        rehearsal = Shelf(store)
        rehearsal.now = eastern(9, 5, rehearsed_hour)
        async with store.writing() as db:
            moment = WriteTime(rehearsal.now, shelf.now, EASTERN)
            await save_pages(db, 2025, {3: WeekPage([SATURDAY], whole=True)}, moment)
        assert await is_open(rehearsal) == (rehearsed_hour < 19)
    assert await is_open(shelf) == (real_hour < 19)
