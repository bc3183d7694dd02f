from dataclasses import replace
from datetime import UTC, datetime, time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pressbox.data.reconcile import GameRow, Origin, reconcile
from pressbox.data.store import seasons
from pressbox.engine.league import Status
from tests.data.store.conftest import listing

A, B, C, D = "Ada (Ada)", "Bath (Lima)", "Clay (Oregon)", "Dover (Dover)"
OTHER = listing(5, C, D)


async def only(shelf):
    season = await shelf.season()
    [game] = season.schedules[(await shelf.ids())[A]]
    return game


async def test_the_same_game_from_both_sources_is_one_game(shelf):
    await shelf.games(listing(6, B, A, (0, 7), week=None, neutral=True), origin=Origin.HISTORY)
    await shelf.games(listing(5, A, B, (7, 0), kickoff=time(19)))
    game = await only(shelf)
    assert (game.day.day, game.away_score, game.kickoff.hour) == (5, 7, 23)


async def test_the_scoreboard_outranks_the_history_file(shelf):
    await shelf.games(listing(5, A, B, (0, 1), status=Status.FORFEIT))
    saved = await shelf.games(listing(5, A, B, (22, 21)), origin=Origin.HISTORY)
    assert saved.changes.changed == 0
    assert (await only(shelf)).status is Status.FORFEIT


async def test_history_fills_a_score_that_the_scoreboard_never_gave(shelf):
    await shelf.games(listing(5, A, B))
    await shelf.games(listing(5, B, A, (3, 28)), origin=Origin.HISTORY)
    assert (await only(shelf)).away_score == 28


@pytest.mark.parametrize("origin", Origin)
async def test_a_missing_result_never_erases_a_known_one(shelf, origin):
    await shelf.games(listing(5, A, B, (7, 0)), origin=Origin.HISTORY)
    await shelf.games(listing(5, B, A), origin=origin)
    game = await only(shelf)
    assert game.winner == (await shelf.ids())[A]


async def test_a_vanished_fixture_is_withdrawn_and_a_vanished_final_is_kept(shelf):
    await shelf.games(listing(5, A, B), listing(5, C, D, (7, 0)))
    await shelf.games(listing(5, "Edon (Edon)", "Elida (Elida)"))
    season = await shelf.season()
    assert (len(season.games), [game.away for game in season.withdrawn]) == (
        2,
        [(await shelf.ids())[A]],
    )


async def test_a_withdrawn_fixture_that_reappears_later_is_the_same_game(shelf):
    await shelf.games(listing(5, A, B), OTHER)
    before = await only(shelf)
    await shelf.games(OTHER)
    await shelf.games(listing(19, A, B))
    assert (await only(shelf)).id == before.id


async def test_a_listing_in_another_week_waits_for_the_old_page_to_tell_move_from_rematch(shelf):
    await shelf.games(listing(5, A, B), OTHER)
    before = await only(shelf)
    assert (await shelf.games(listing(12, A, B))).weeks_needed == {3}
    assert await only(shelf) == before
    await shelf.games(listing(12, A, B), OTHER)
    assert await only(shelf) == replace(before, week=4, day=before.day.replace(day=12))


async def test_a_pair_listed_in_two_weeks_is_a_rematch(shelf):
    await shelf.games(listing(5, A, B))
    await shelf.games(listing(5, A, B, (7, 0)), listing(12, B, A))
    assert len((await shelf.season()).games) == 2


async def test_a_file_of_one_week_leaves_the_return_fixture_alone(shelf):
    await shelf.games(listing(26, B, A), origin=Origin.FILE)
    await shelf.games(listing(5, A, B, (7, 0)), origin=Origin.FILE)
    assert [game.pending for game in (await shelf.season()).games] == [False, True]


async def test_a_page_on_which_every_game_is_neutral_keeps_the_known_sites(shelf):
    games = [listing(5, f"Away {n} (X)", f"Home {n} (Y)", (7, 0)) for n in range(30)]
    await shelf.games(*games, origin=Origin.HISTORY)
    await shelf.games(*(replace(game, neutral=True) for game in games))
    assert not any(game.neutral for game in (await shelf.season()).games)


@pytest.mark.parametrize(("hour", "stays_locked"), [(22, False), (23, True)])
async def test_a_move_keeps_a_lock_only_if_it_had_passed(shelf, hour, stays_locked):
    await shelf.games(listing(5, A, B, kickoff=time(19)))
    shelf.now = datetime(2025, 9, 5, hour, 30, tzinfo=UTC)
    await shelf.games(listing(6, A, B, kickoff=time(19)))
    assert ((await only(shelf)).locked_at is not None) == stays_locked


async def test_only_a_real_change_moves_a_seasons_stamp(shelf):
    await shelf.games(listing(5, A, B, (7, 0)))
    before = await seasons.stamps(shelf.store)
    await shelf.games(listing(5, A, B, (7, 0)))
    assert await seasons.stamps(shelf.store) == before
    await shelf.games(listing(5, A, B, (7, 6)))
    assert await seasons.stamps(shelf.store) != before


async def test_a_withdrawn_fixture_is_not_revived_by_a_much_later_meeting(shelf):
    await shelf.games(listing(5, A, B), OTHER)
    before = await only(shelf)
    await shelf.games(OTHER)
    await shelf.games(listing(26, A, B))
    assert (await only(shelf)).id != before.id


async def test_a_corrected_opponent_replaces_the_result_and_history_does_not_bring_it_back(shelf):
    wrong = listing(5, A, B, (49, 0))
    await shelf.games(wrong, listing(12, C, D))
    await shelf.games(listing(5, A, C, (49, 0)))
    await shelf.games(wrong, listing(5, A, D, (49, 0)), origin=Origin.HISTORY)
    assert (await only(shelf)).home == (await shelf.ids())[C]


async def test_a_later_file_never_overwrites_another_days_result(shelf):
    await shelf.games(listing(5, A, B, (50, 60)), origin=Origin.FILE)
    await shelf.games(listing(4, C, D), listing(6, A, B, (70, 41)), origin=Origin.FILE)
    assert [game.away_score for game in (await shelf.season()).games] == [None, 50, 70]


async def test_a_mended_file_moves_a_misdated_result_and_can_replace_a_misspelt_one(shelf):
    await shelf.games(
        listing(5, A, B, (7, 0)), listing(12, "Clya (X)", D, (3, 0)), origin=Origin.FILE
    )
    mended = listing(12, A, B, (7, 0)), listing(12, C, D, (3, 0))
    moved, kept = (await shelf.games(*mended, origin=Origin.FILE)).changes.notes
    assert ("Ada at Bath" in moved, "Clya at Dover" in kept) == (True, True)
    await shelf.games(*mended, origin=Origin.FILE, replacing=True)
    assert len((await shelf.season()).games) == 2


async def test_history_can_correct_its_own_opponent(shelf):
    for opponent in (B, C):
        await shelf.games(listing(5, A, opponent, (35, 20)), origin=Origin.HISTORY)
    assert (await only(shelf)).home == (await shelf.ids())[C]


def rows(origin):
    def row(day, pair, score):
        scores, status = ((score, 0), "final") if score else ((None, None), "scheduled")
        week = None if origin is Origin.HISTORY else (day + 18) // 7
        return GameRow(
            None,
            2025,
            week,
            f"2025-09-{day:02}",
            *pair,
            *scores,
            status,
            False,
            0,
            None,
            None,
            origin,
        )

    pairs = st.sampled_from([(1, 2), (2, 1), (1, 3)])
    one = st.builds(row, st.integers(1, 28), pairs, st.sampled_from([0, 7, 14]))
    return st.lists(one, min_size=1, max_size=6, unique_by=lambda r: (r.day, r.pair))


def applied(stored, listed):
    weeks = range(1, 17) if listed[0].origin is Origin.SCOREBOARD else ()
    plan = reconcile(stored, listed, weeks, weeks)
    changed = {old.id: new for old, new in plan.changed}
    added = [row._replace(id=len(stored) + n) for n, row in enumerate(plan.added, 1)]
    return [changed.get(row.id, row) for row in stored] + added


@given(st.lists(st.sampled_from(Origin).flatmap(rows), min_size=1, max_size=3))
def test_storing_listings_twice_changes_nothing_and_only_another_result_displaces_one(batches):
    stored = []
    for listed in batches:
        finals = {row.id for row in stored if row.has_result}
        stored = applied(stored, listed)
        playing = {(team, row.day) for row in listed if row.has_result for team in row.pair}
        for row in stored:
            if row.id in finals and not row.has_result:
                assert listed[0].origin is not Origin.FILE
                assert any((team, row.day) in playing for team in row.pair)
        assert applied(stored, listed) == stored
