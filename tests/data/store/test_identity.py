import pytest

from pressbox.data.store import follows
from pressbox.data.store.follows import Follow
from pressbox.engine.errors import BadInput
from tests.data.store.conftest import listing, school

LODI, SEVILLE = "Cloverleaf (Lodi)", "Cloverleaf (Seville)"
AVON, EDON, ADA = "Avon (Avon)", "Edon (Edon)", "Ada (Ada)"
MOUNT = "Mount Vernon (Mount Vernon)"


async def test_a_program_keeps_its_identity_when_its_label_changes(shelf):
    await shelf.table(school(LODI, 390, 2024))
    await shelf.table(school(SEVILLE, 390))
    await shelf.board(listing(5, SEVILLE, AVON))
    assert (await shelf.ids(2024))[LODI] == (await shelf.ids(2025))[SEVILLE]


async def test_a_label_seen_before_its_id_is_merged_into_the_program(shelf):
    await shelf.table(school(LODI, 390, 2024))
    await shelf.board(listing(5, "Medina West (Seville)", AVON, (7, 0)))
    await shelf.table(school("Medina West (Seville)", 390))
    [game] = (await shelf.season()).games
    assert game.away == (await shelf.ids(2024))[LODI]
    assert len(await shelf.ids()) == 2


async def test_a_label_that_changes_in_midseason_keeps_its_games(shelf):
    await shelf.board(listing(5, LODI, AVON))
    saved = await shelf.board(listing(5, SEVILLE, AVON, (7, 0)))
    assert (saved.rebuilt.games_added, saved.rebuilt.games_changed) == (0, {1})


@pytest.mark.parametrize(
    "respelled",
    ["Mt Vernon (Mount Vernon)", "Mt. Vernon (Mt. Vernon)", "Mount Vernon ()", "Knox (Gambier)"],
)
async def test_a_respelled_school_keeps_its_region_its_record_and_its_picks(shelf, respelled):
    await shelf.table(school(MOUNT, 1), school(AVON, 2), school(EDON, 3), school(ADA, 4))
    first = listing(5, MOUNT, AVON, (7, 0))
    await shelf.board(first, listing(12, MOUNT, EDON), listing(19, ADA, MOUNT))
    team = (await shelf.ids())[MOUNT]
    games = (await shelf.season()).games
    await shelf.pick(games[1], team)
    await shelf.board(listing(12, respelled, EDON, (14, 0)), listing(19, ADA, respelled))
    season = await shelf.season()
    assert [game.id for game in season.schedules[team]] == [game.id for game in games]
    assert (season.teams[team].region, len(season.teams)) == (9, 4)
    assert (await shelf.picks())[games[1].id].team == season.games[1].winner


@pytest.mark.parametrize(
    ("respelled", "days"),
    [
        ("Mount Vernon (Gambier)", [12]),
        ("Mount Vernon ()", [12]),
        ("Mount Vernon (Gambier)", [5, 12, 19]),
        ("Mount Vernen (Mount Vernen)", [12, 19]),
    ],
)
async def test_a_respelling_with_an_id_of_its_own_in_the_history_file_is_still_the_school(
    shelf, respelled, days
):
    schools = [school(MOUNT, 1), school(AVON, 2), school(EDON, 3), school(ADA, 4)]
    games = [
        listing(day, respelled if day in days else MOUNT, opponent, (7, 0))
        for day, opponent in {5: AVON, 12: EDON, 19: ADA}.items()
    ]
    await shelf.table(*schools)
    await shelf.history(teams=[*schools, school(respelled, 99, division=None, region=None)])
    await shelf.board(*games)
    season = await shelf.season()
    assert [season.teams[game.winner].region for game in season.games] == [9, 9, 9]


@pytest.mark.parametrize("history_first", [True, False])
async def test_a_game_between_two_respelled_schools_counts_once(shelf, history_first):
    respelled = [
        school(label, id, division=None, region=None)
        for id, label in enumerate(["Mount Vernon (Gambier)", "Avon ()"], 98)
    ]
    schools = [school(MOUNT, 1), school(AVON, 2)]
    game = listing(5, "Mount Vernon (Gambier)", "Avon ()", (7, 0))
    await shelf.table(*schools)
    if not history_first:
        await shelf.board(game)
    with_ids = game._replace(away=respelled[0].label, home=respelled[1].label)
    await shelf.history(with_ids, teams=[*schools, *respelled])
    [before] = (await shelf.season()).games
    await shelf.pick(before, before.away)
    await shelf.board(game)
    [after] = (await shelf.season()).games
    ids = await shelf.ids()
    assert set(ids) == {MOUNT, AVON}
    assert (await shelf.picks())[after.id].team == after.winner == ids[MOUNT]


async def test_an_unrated_namesake_that_plays_on_the_same_weekend_is_another_school(shelf):
    namesake = "Mount Vernon (Gambier)"
    await shelf.table(school(MOUNT, 1), school(AVON, 2), school(EDON, 3))
    await shelf.board(
        listing(5, MOUNT, AVON), listing(5, namesake, EDON), listing(12, namesake, AVON)
    )
    season = await shelf.season()
    assert len(season.schedules[(await shelf.ids())[namesake]]) == 2


async def test_a_like_named_team_that_plays_the_same_weekends_is_another_team(shelf):
    await shelf.table(school(MOUNT, 1), school(AVON, 2), school(EDON, 3))
    await shelf.board(listing(5, MOUNT, AVON))
    await shelf.board(listing(5, MOUNT, EDON), listing(5, "Mount Vernon Prep (Mount Vernon)", AVON))
    assert len(await shelf.ids()) == 4


@pytest.mark.parametrize("table_first", [True, False])
async def test_two_schools_that_swap_labels_between_seasons_keep_their_own_games(
    shelf, table_first
):
    east, west = "East (Akron)", "Ellet (Akron)"
    await shelf.table(school(east, 1, 2024), school(west, 2, 2024))
    before = await shelf.ids(2024)
    if table_first:
        await shelf.table(school(west, 1), school(east, 2))
    await shelf.board(listing(5, east, AVON), listing(5, west, EDON))
    game = (await shelf.season()).games[0]
    await shelf.pick(game, game.away)
    await shelf.table(school(west, 1), school(east, 2))
    await shelf.file(listing(12, east, ADA), listing(19, west, ADA))
    season = await shelf.season()
    opponents = {
        label: [season.teams[g.home].label for g in season.schedules[program]]
        for label, program in before.items()
    }
    assert opponents == {west: [AVON, ADA], east: [EDON, ADA]}
    assert (await shelf.picks())[game.id].team == season.by_id[game.id].away == before[west]


async def test_a_follow_of_a_misspelling_moves_to_the_school(shelf):
    await shelf.board(listing(5, "Morenic (Morenci) [MI]", EDON))
    typo = (await shelf.ids())["Morenic (Morenci) [MI]"]
    await follows.add(shelf.store, Follow(7, True, typo, shelf.now))
    await shelf.board(listing(5, "Morenci (Morenci) [MI]", EDON))
    [follow] = await follows.all_follows(shelf.store)
    assert follow.team == (await shelf.ids())["Morenci (Morenci) [MI]"]


async def test_an_outsider_of_no_known_state_takes_the_scoreboards(shelf):
    await shelf.history(listing(5, "Bellevue [??]", EDON, (7, 0)))
    await shelf.board(listing(5, "Bellevue [KY]", EDON, (7, 0)))
    assert set(await shelf.ids()) == {"Bellevue [KY]", EDON}


async def test_namesakes_in_other_towns_and_states_stay_apart(shelf):
    await shelf.board(
        listing(5, "Salem (Salem)", "Salem (Salem) [NJ]"),
        listing(5, "Perry (Lima)", "Perry (Perry)"),
    )
    await shelf.board(listing(12, "Perry (Massillon)", "Salem (Salem)"))
    assert len(set((await shelf.ids()).values())) == 5


async def test_two_ids_with_one_label_in_different_years_are_two_schools(shelf):
    await shelf.table(school("Central (Columbus)", 11, 1980))
    await shelf.table(school("Central (Columbus)", 12))
    assert await shelf.ids(1980) != await shelf.ids(2025)


@pytest.mark.parametrize("order", [1, -1])
async def test_an_outsider_with_and_without_its_city_is_one_team(shelf, order):
    for day, label in [(5, "Morenci [MI]"), (12, "Morenci (Morenci) [MI]")][::order]:
        await shelf.board(listing(day, label, EDON))
    assert set(await shelf.ids()) == {"Morenci (Morenci) [MI]", EDON}


async def test_a_bare_outsider_with_two_namesakes_is_not_guessed(shelf):
    labels = "Liberty (Bedford) [VA]", "Liberty (Bealeton) [VA]", "Liberty [VA]"
    await shelf.board(*(listing(5 + 7 * n, label, EDON) for n, label in enumerate(labels)))
    assert len(await shelf.ids()) == 4


async def test_a_file_may_leave_out_the_city_unless_the_name_is_shared(shelf):
    await shelf.board(listing(5, "Perry (Lima)", AVON), listing(5, "Perry (Perry)", ADA))
    await shelf.file(listing(12, "AVON", "ada", (7, 0)))
    assert set(await shelf.ids()) == {"Perry (Lima)", "Perry (Perry)", AVON, ADA}
    with pytest.raises(BadInput, match=r"Line 9: Perry could be Perry \(Lima\) or Perry \(Perry\)"):
        await shelf.file(listing(19, "Perry", "Avon", line=9))
    assert len((await shelf.season()).games) == 3


async def test_a_table_that_changes_its_mind_leaves_nothing_behind(shelf):
    await shelf.table(school(AVON, 1, ineligible=True), school(EDON, 2), qualifiers=14)
    wrong = await shelf.season()
    assert (wrong.teams[1].ineligible, wrong.qualifiers) == (True, {14})
    await shelf.table(school(AVON, 1))
    right = await shelf.season()
    assert ([(t.label, t.ineligible) for t in right.teams.values()], right.qualifiers) == (
        [(AVON, False)],
        {12},
    )


async def test_a_table_with_an_unread_row_drops_no_school(shelf):
    await shelf.table(school(AVON, 1), school(EDON, 2))
    await shelf.table(school(AVON, 1), whole=False)
    assert [team.region for team in (await shelf.season()).teams.values()] == [9, 9]


async def test_a_school_that_its_table_leaves_out_has_no_region(shelf):
    await shelf.history(teams=[school(AVON, 1), school(EDON, 2)])
    await shelf.table(school(AVON, 1))
    edon = (await shelf.season()).teams[(await shelf.ids())[EDON]]
    assert (edon.division, edon.region) == (3, None)
