import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest

from pressbox.engine.league import Status
from pressbox.engine.models.catalog import MODELS
from pressbox.engine.pickem.duels import duel, mcnemar
from pressbox.engine.pickem.record import best_upset_call
from pressbox.engine.pickem.standings import crowd_picks, leaderboard
from pressbox.engine.picks import Call, Calls, Member, Pick
from pressbox.engine.ratings import Forecast
from pressbox.engine.replay import replay
from tests.making import game, season, team


def call(on, home_chance):
    return Call(on.id, on.home, Forecast(home_chance, 0, 0), frozen=True)


@given(st.integers(0, 400), st.integers(1, 400))
def test_mcnemar_is_the_exact_two_sided_sign_test(won, lost):
    assert mcnemar(won, lost) == pytest.approx(binomtest(won, won + lost).pvalue)


def test_mcnemar_copes_with_no_disagreements_and_with_thousands():
    assert mcnemar(0, 0) == 1
    assert mcnemar(1, 9) == pytest.approx(22 / 1024)
    assert mcnemar(2000, 2000) == 1


def test_ties_forfeits_and_canceled_games_are_void():
    slate = [
        game(1, 1, 2, 7, 14),
        game(1, 3, 4, 7, 7),
        game(1, 5, 6, 0, 1, status=Status.FORFEIT),
        game(1, 7, 8, status=Status.CANCELED),
        game(1, 9, 10),
    ]
    member = Member(1, "fan", tuple(Pick(each.id, each.home, 0.8) for each in slate))
    board = leaderboard(slate, [member], {})
    assert (board.games, board.pending) == (1, 1)
    first = board.standings[0]
    assert (first.name, first.correct, first.graded) == ("fan", 1, 1)
    assert first.points == pytest.approx(25 - 100 * 0.2**2)


def test_the_model_can_top_the_table_but_only_members_win():
    games = [game(1, 1, 2, 0, 7), game(1, 3, 4, 0, 7)]
    members = [Member(n, f"fan-{n}", (Pick(games[0].id, 2), Pick(games[1].id, 3))) for n in (1, 2)]
    board = leaderboard(games, members, {each.id: call(each, 0.9) for each in games})
    assert [(s.rank, s.name) for s in board.standings][:3] == [
        (None, "The model"),
        (1, "fan-1"),
        (1, "fan-2"),
    ]
    assert [each.name for each in board.leaders] == ["fan-1", "fan-2"]


def test_an_evenly_split_crowd_makes_no_pick():
    members = [
        Member(1, "a", (Pick(1, 10), Pick(2, 20))),
        Member(2, "b", (Pick(1, 11), Pick(2, 20))),
    ]
    assert crowd_picks(members) == [Pick(2, 20)]


def test_a_duel_counts_only_decided_games_and_says_which_came_from_replay():
    games = [game(1, 1, 2, 0, 7), game(1, 3, 4, 7, 0), game(1, 5, 6, 0, 7), game(1, 7, 8, 3, 3)]
    league = season(map(team, range(1, 9)), games)
    frozen = {games[0].id: call(games[0], 0.7), games[1].id: call(games[1], 0.6)}
    calls = Calls(frozen, replay(MODELS["elo"], league, None).trace)
    picks = [
        Pick(games[0].id, 2, 0.9),
        Pick(games[1].id, 3, 0.6, late=True),
        Pick(games[2].id, 5),
        Pick(games[3].id, 7),
    ]
    found = duel("Paper", picks, league.by_id, calls)
    assert (found.games, found.correct, found.model_correct) == (3, 2, 2)
    assert (found.splits_won, found.splits_lost, found.late, found.replayed) == (1, 1, 1, 1)
    assert found.brier == pytest.approx((0.1**2 + 0.4**2) / 2)
    assert found.model_brier == pytest.approx((0.3**2 + 0.6**2) / 2)


def test_a_late_joiner_is_set_beside_the_model_on_its_own_games():
    games = [game(1, 1, 2, 0, 7), game(1, 3, 4, 0, 7), game(2, 1, 3, 7, 0)]
    early = Member(1, "early", tuple(Pick(each.id, each.home) for each in games))
    late = Member(2, "late", (Pick(games[2].id, 1),))
    board = leaderboard(games, [early, late], {each.id: call(each, 0.9) for each in games})
    found = {s.name: (s.correct, s.graded, s.model_correct) for s in board.standings}
    assert (found["early"], found["late"]) == ((2, 3, 2), (1, 1, 0))


def test_the_nearest_guess_breaks_a_tie_and_no_guess_loses_it():
    decider = game(1, 1, 2, 14, 21)
    right = (Pick(decider.id, 2),)
    members = [
        Member(1, "none", right),
        Member(2, "over", right, {decider.id: 38}),
        Member(3, "under", right, {decider.id: 32}),
        Member(4, "far", right, {decider.id: 70}),
        Member(5, "wrong", (Pick(decider.id, 1),), {decider.id: 35}),
    ]
    board = leaderboard([decider], members, {}, decider.id)
    ranks = {each.name: each.rank for each in board.standings if each.member}
    assert ranks == {"over": 1, "under": 1, "far": 3, "none": 4, "wrong": 5}
    assert [each.name for each in board.without({2, 3}).leaders] == ["far"]


@pytest.mark.parametrize(
    ("chance", "votes", "is_upset"),
    [(0.6, [1, 1, 2], True), (0.6, [1, 2], False), (0.93, [1, 1], False), (0.6, [], False)],
)
def test_an_upset_call_needs_people_who_expected_otherwise(chance, votes, is_upset):
    played = game(1, 1, 2, 0, 7)
    people = {f"paper {number}": [Pick(played.id, team)] for number, team in enumerate(votes)}
    calls = Calls({played.id: call(played, chance)}, None)
    assert bool(best_upset_call({played.id: played}, calls, people)) == is_upset
