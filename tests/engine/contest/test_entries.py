import random

import pytest

from pressbox.engine.contest.entries import BracketPick, choose, entry_games, open_games
from pressbox.engine.contest.model_entry import model_entry
from pressbox.engine.errors import BadInput
from pressbox.engine.playoffs.bracket import bracket
from tests.engine.contest.brackets import after, at_random, favorites, reseeded
from tests.engine.playoffs.leagues import tabled
from tests.engine.playoffs.test_bracket import run

FIELD = after({}, (1,)).fields[1]


def offered(field, picks):
    return [(game.round.number, game.top, game.bottom) for game in open_games(field, picks)]


def test_games_open_as_the_picks_that_feed_them_are_made():
    assert offered(FIELD, []) == [(1, 8, 9), (1, 5, 12), (1, 7, 10), (1, 6, 11)]
    picks = choose(FIELD, [], BracketPick(1, 1, 1, 9)).picks
    assert offered(FIELD, picks) == [(1, 5, 12), (1, 7, 10), (1, 6, 11), (2, 1, 9)]


@pytest.mark.parametrize("seed", range(10))
def test_tapping_through_the_open_games_in_any_order_makes_a_whole_entry(seed):
    rng = random.Random(seed)
    wanted = {(pick.round, pick.slot): pick for pick in at_random(1, rng)}
    picks = ()
    while games := open_games(FIELD, picks):
        game = rng.choice(games)
        picks = choose(FIELD, picks, wanted[game.round.number, game.slot]).picks
    assert picks == tuple(wanted.values())


def test_changing_a_pick_clears_only_that_teams_later_wins():
    change = choose(FIELD, favorites(1), BracketPick(1, 2, 0, 8))
    assert change.cleared == (BracketPick(1, 3, 0, 1), BracketPick(1, 4, 0, 1))
    assert offered(FIELD, change.picks) == [(3, 8, 4)]
    assert choose(FIELD, favorites(1), BracketPick(1, 1, 1, 9)).cleared == ()
    assert choose(FIELD, favorites(1), BracketPick(1, 2, 0, 1)).picks == tuple(favorites(1))


@pytest.mark.parametrize(
    "choice", [(1, 1, 0, 1), (1, 1, 1, 5), (1, 2, 0, 9), (1, 5, 0, 1), (2, 1, 1, 8), (1, 1, -1, 6)]
)
def test_a_pick_that_the_entry_does_not_offer_is_refused(choice):
    with pytest.raises(BadInput, match="not in"):
        choose(FIELD, favorites(1), BracketPick(*choice))


def test_picks_follow_their_teams_through_a_reseeding():
    field = reseeded([(7, 9)]).fields[1]
    assert offered(field, favorites(1)) == [(1, 9, 10)]
    field = reseeded([(2, 4)]).fields[1]
    late = [game.pick for game in entry_games(field, favorites(1)) if game.round.number > 2]
    assert late == [1, None, 1]


def test_the_model_picks_the_likelier_team_in_every_game():
    drawn = bracket(run(tabled(), 11, means={id: -3 * id for id in range(1, 15)}), 1)
    assert model_entry(drawn) == tuple(favorites(1))
