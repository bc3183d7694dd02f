"""Choosing a week's games for a server."""

from collections.abc import Iterable

from pressbox.engine.answers.week import Listing
from pressbox.engine.interests import Interests
from pressbox.engine.league import Game

USUAL_GAMES = 10
MOST_GAMES = 20


def choose_slate(best_first: Iterable[Listing], interests: Interests) -> list[Game]:
    """Choose followed teams' games for up to half the slate, then the best games in scope."""
    listings = [each for each in best_first if not (each.away.club or each.home.club)]
    followed = [each for each in listings if {each.away.id, each.home.id} & interests.teams]
    # A server that only follows teams has its slate filled from the whole state.
    scope = interests.wide
    in_scope = [each for each in listings if scope.covers(each.away) or scope.covers(each.home)]
    chosen = dict.fromkeys(each.game for each in followed[: USUAL_GAMES // 2] + in_scope)
    return list(chosen)[:USUAL_GAMES]
