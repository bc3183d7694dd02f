from dataclasses import replace
from datetime import time

import pytest

from pressbox.data.store import corrections, seasons
from pressbox.engine.league import Status
from tests.data.store.conftest import listing

A, B, C, D = "Ada (Ada)", "Bath (Lima)", "Clay (Oregon)", "Dover (Dover)"
OTHER = listing(5, C, D)


async def only(shelf):
    season = await shelf.season()
    [game] = season.schedules[(await shelf.ids())[A]]
    return game


async def test_the_same_game_from_both_sources_is_one_game(shelf):
    await shelf.history(listing(6, B, A, (0, 7), week=None, neutral=True))
    await shelf.board(listing(5, A, B, (7, 0), kickoff=time(19)))
    game = await only(shelf)
    assert (game.day.day, game.away_score, game.kickoff.hour) == (5, 7, 23)


async def test_the_scoreboard_outranks_the_history_file(shelf):
    await shelf.board(listing(5, A, B, (0, 1), status=Status.FORFEIT))
    saved = await shelf.history(listing(5, A, B, (22, 21)))
    assert not saved.games_changed
    assert (await only(shelf)).status is Status.FORFEIT


async def test_history_fills_a_score_that_the_scoreboard_never_gave(shelf):
    await shelf.board(listing(5, A, B))
    await shelf.history(listing(5, B, A, (3, 28)))
    assert (await only(shelf)).away_score == 28


@pytest.mark.parametrize("source", ["history", "file"])
async def test_a_blank_in_another_source_never_erases_the_scoreboards_result(shelf, source):
    await shelf.board(listing(5, A, B, (7, 0)))
    await getattr(shelf, source)(listing(5, B, A))
    assert (await only(shelf)).winner == (await shelf.ids())[A]


async def test_a_blank_in_a_later_file_erases_a_result_only_when_replacing(shelf):
    await shelf.file(listing(5, A, B, (7, 0)))
    await shelf.file(listing(5, A, B))
    assert (await only(shelf)).away_score == 7
    await shelf.file(listing(5, A, B), replacing=True)
    assert (await only(shelf)).pending


async def test_a_file_outranks_the_scoreboard_until_its_page_is_read_again(shelf):
    await shelf.board(listing(5, A, B, (7, 0)), listing(12, C, D))
    await shelf.file(listing(5, A, B, (7, 21)))
    await shelf.board(listing(12, C, D))
    assert (await only(shelf)).home_score == 21
    await shelf.board(listing(5, A, B, (7, 0)))
    assert (await only(shelf)).home_score == 0


async def test_replacing_a_file_leaves_the_sources_games_alone(shelf):
    await shelf.board(listing(5, A, B, (7, 0)), listing(12, C, D, (3, 0)))
    await shelf.file(listing(12, C, D, (3, 6)), replacing=True)
    assert [game.home_score for game in (await shelf.season()).games] == [0, 6]


@pytest.mark.parametrize("source", ["history", "file"])
async def test_a_score_taken_back_stays_gone_though_an_older_source_has_it(shelf, source):
    await getattr(shelf, source)(listing(5, A, B, (7, 0)))
    await shelf.board(listing(5, A, B, (7, 0)))
    await shelf.board(listing(5, A, B))
    assert (await only(shelf)).pending


async def test_a_suspended_game_finished_on_tuesday_counts_once(shelf):
    await shelf.board(listing(5, A, B, (7, 0)))
    before = await only(shelf)
    await shelf.board(listing(9, A, B, (7, 21)))
    game = await only(shelf)
    assert (game.id, game.day.day, game.home_score) == (before.id, 9, 21)


@pytest.mark.parametrize("day", [1, 9, 10, 12])
async def test_history_on_another_day_with_another_score_is_not_a_second_game(shelf, day):
    await shelf.history(listing(day, A, B, (8, 0)))
    await shelf.board(listing(5, A, B, (7, 0)), listing(12, C, D))
    assert (await only(shelf)).away_score == 7


async def test_whatever_vanishes_from_a_whole_page_is_withdrawn(shelf):
    await shelf.board(listing(5, A, B), listing(5, C, D, (7, 0)))
    picked = await only(shelf)
    await shelf.pick(picked, picked.home)
    await shelf.board(listing(5, "Edon (Edon)", "Elida (Elida)"))
    season = await shelf.season()
    assert (len(season.games), [game.id for game in season.withdrawn]) == (1, [picked.id])
    assert C not in await shelf.ids()


async def test_a_partial_page_and_an_empty_one_erase_nothing(shelf):
    await shelf.board(listing(5, A, B, (7, 0)), OTHER)
    await shelf.board(OTHER, whole=False)
    await shelf.board(empty=[3])
    assert (await only(shelf)).away_score == 7


async def test_a_playoff_round_listed_too_early_can_be_taken_down(shelf):
    await shelf.board(OTHER, listing(26, A, B, week=12))
    await shelf.board(empty=[12])
    assert len((await shelf.season()).games) == 1


async def test_a_correction_outlasts_its_line_but_not_the_teams_other_game(shelf):
    await shelf.board(listing(5, A, B, (7, 0)), listing(5, "Edon (Edon)", D))
    game = await only(shelf)
    await corrections.add(shelf.store, game.id, game.away, (9, 0), Status.FINAL, "", shelf.now)
    await shelf.board(listing(5, "Edon (Edon)", D))
    assert (await only(shelf)).away_score == 9
    await shelf.board(listing(5, A, C, (49, 0)))
    assert (await only(shelf)).away_score == 49
    await shelf.board(listing(5, A, B, (7, 0)))
    assert (await only(shelf)).away_score == 9


async def test_a_withdrawn_fixture_that_reappears_later_is_the_same_game(shelf):
    await shelf.board(listing(5, A, B), OTHER)
    before = await only(shelf)
    await shelf.board(OTHER)
    await shelf.board(listing(19, A, B))
    assert (await only(shelf)).id == before.id


async def test_a_listing_in_another_week_waits_for_the_old_page_to_tell_move_from_rematch(shelf):
    await shelf.board(listing(5, A, B), OTHER)
    before = await only(shelf)
    assert (await shelf.board(listing(12, A, B))).weeks_needed == {3}
    assert await only(shelf) == before
    await shelf.board(listing(12, A, B), OTHER)
    assert await only(shelf) == replace(before, week=4, day=before.day.replace(day=12))


async def test_a_pair_listed_in_two_weeks_is_a_rematch(shelf):
    await shelf.board(listing(5, A, B))
    await shelf.board(listing(5, A, B, (7, 0)), listing(12, B, A))
    assert len((await shelf.season()).games) == 2


async def test_a_file_of_one_week_leaves_the_return_fixture_alone(shelf):
    await shelf.file(listing(26, B, A))
    await shelf.file(listing(5, A, B, (7, 0)))
    assert [game.pending for game in (await shelf.season()).games] == [False, True]


async def test_a_page_on_which_every_game_is_neutral_keeps_the_known_sites(shelf):
    games = [listing(5, f"Away {n} (X)", f"Home {n} (Y)", (7, 0)) for n in range(30)]
    await shelf.history(*games)
    await shelf.board(*(game._replace(neutral=True) for game in games))
    assert not any(game.neutral for game in (await shelf.season()).games)


async def test_only_a_real_change_moves_a_seasons_stamp(shelf):
    await shelf.board(listing(5, A, B, (7, 0)))
    before = await seasons.stamps(shelf.store)
    await shelf.board(listing(5, A, B, (7, 0)))
    assert await seasons.stamps(shelf.store) == before
    await shelf.board(listing(5, A, B, (7, 6)))
    assert await seasons.stamps(shelf.store) != before


async def test_a_withdrawn_fixture_is_not_revived_by_a_much_later_meeting(shelf):
    await shelf.board(listing(5, A, B), OTHER)
    before = await only(shelf)
    await shelf.board(OTHER)
    await shelf.board(listing(26, A, B))
    assert (await only(shelf)).id != before.id


async def test_a_corrected_opponent_replaces_the_result_and_history_does_not_bring_it_back(shelf):
    wrong = listing(5, A, B, (49, 0))
    await shelf.board(wrong, listing(12, C, D))
    await shelf.board(listing(5, A, C, (49, 0)))
    await shelf.history(wrong, listing(5, A, D, (49, 0)))
    assert (await only(shelf)).home == (await shelf.ids())[C]


async def test_a_later_file_never_overwrites_another_days_result(shelf):
    await shelf.file(listing(5, A, B, (50, 60)))
    await shelf.file(listing(4, C, D), listing(6, A, B, (70, 41)))
    assert [game.away_score for game in (await shelf.season()).games] == [None, 50, 70]


async def test_a_mended_file_moves_a_misdated_result_and_can_replace_a_misspelled_one(shelf):
    await shelf.file(listing(5, A, B, (7, 0)), listing(12, "Clya (X)", D, (3, 0)))
    mended = listing(12, A, B, (7, 0)), listing(12, C, D, (3, 0))
    moved, kept = (await shelf.file(*mended)).notes
    assert ("Ada at Bath" in moved, "Clya at Dover" in kept) == (True, True)
    await shelf.file(*mended, replacing=True)
    assert len((await shelf.season()).games) == 2


async def test_history_can_correct_its_own_opponent(shelf):
    for opponent in (B, C):
        await shelf.history(listing(5, A, opponent, (35, 20)))
    assert (await only(shelf)).home == (await shelf.ids())[C]
