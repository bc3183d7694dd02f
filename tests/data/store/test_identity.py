import pytest

from pressbox.data.reconcile import Origin
from pressbox.engine.errors import BadInput
from tests.data.store.conftest import listing

LODI, SEVILLE = "Cloverleaf (Lodi)", "Cloverleaf (Seville)"


async def test_a_program_keeps_its_identity_when_its_label_changes(shelf):
    await shelf.team(2024, LODI, "390")
    await shelf.team(2025, SEVILLE, "390")
    await shelf.games(listing(5, SEVILLE, "Avon (Avon)"))
    assert (await shelf.ids(2024))[LODI] == (await shelf.ids(2025))[SEVILLE]


async def test_a_label_seen_before_its_id_is_merged_into_the_program(shelf):
    await shelf.team(2024, LODI, "390")
    await shelf.games(listing(5, SEVILLE, "Avon (Avon)", (7, 0)))
    await shelf.team(2025, SEVILLE, "390")
    [game] = (await shelf.season()).games
    assert game.away == (await shelf.ids(2024))[LODI]
    assert len(await shelf.ids()) == 2


async def test_a_label_that_changes_in_midseason_keeps_its_games(shelf):
    await shelf.games(listing(5, LODI, "Avon (Avon)"))
    saved = await shelf.games(listing(5, SEVILLE, "Avon (Avon)", (7, 0)))
    assert (saved.changes.added, saved.changes.changed) == (0, 1)


async def test_namesakes_in_other_towns_and_states_stay_apart(shelf):
    await shelf.games(
        listing(5, "Salem (Salem)", "Salem (Salem) [NJ]"),
        listing(5, "Perry (Lima)", "Perry (Perry)"),
    )
    await shelf.games(listing(12, "Perry (Massillon)", "Salem (Salem)"))
    assert len(set((await shelf.ids()).values())) == 5


async def test_two_ids_with_one_label_in_different_years_are_two_schools(shelf):
    await shelf.team(1980, "Central (Columbus)", "11")
    await shelf.team(2025, "Central (Columbus)", "12")
    assert await shelf.ids(1980) != await shelf.ids(2025)


@pytest.mark.parametrize("order", [1, -1])
async def test_an_outsider_with_and_without_its_city_is_one_team(shelf, order):
    for day, label in [(5, "Morenci [MI]"), (12, "Morenci (Morenci) [MI]")][::order]:
        await shelf.games(listing(day, label, "Edon (Edon)"))
    assert set(await shelf.ids()) == {"Morenci (Morenci) [MI]", "Edon (Edon)"}


async def test_a_bare_outsider_with_two_namesakes_is_not_guessed(shelf):
    labels = "Liberty (Bedford) [VA]", "Liberty (Bealeton) [VA]", "Liberty [VA]"
    await shelf.games(*(listing(5 + 7 * n, label, "Edon (Edon)") for n, label in enumerate(labels)))
    assert len(await shelf.ids()) == 4


async def test_a_file_may_leave_out_the_city_unless_the_name_is_shared(shelf):
    await shelf.games(
        listing(5, "Perry (Lima)", "Avon (Avon)"), listing(5, "Perry (Perry)", "Ada (Ada)")
    )
    await shelf.games(listing(12, "AVON", "ada", (7, 0)), origin=Origin.FILE)
    assert len(await shelf.ids()) == 4
    with pytest.raises(BadInput, match=r"Line 9: Perry could be Perry \(Lima\) or Perry \(Perry\)"):
        await shelf.games(listing(19, "Perry", "Avon", line=9), origin=Origin.FILE)
    assert len((await shelf.season()).games) == 3
