"""Choosing a week's games for a server."""

from collections.abc import Iterable

from pressbox.engine.answers.home_regions import widening
from pressbox.engine.answers.week import Listing
from pressbox.engine.interests import Interests
from pressbox.engine.league import Game, Season

USUAL_GAMES = 10
MOST_GAMES = 20


def choose_slate(best_first: Iterable[Listing], interests: Interests, season: Season) -> list[Game]:
    """Choose followed teams' games for up to half the slate, then the best games in scope.

    In the playoffs it takes only bracket games, and looks further afield to fill the slate.
    """
    listings = [each for each in best_first if not (each.away.club or each.home.club)]
    scopes = [interests.wide]  # a server that only follows teams is filled from the whole state
    if in_brackets := [each for each in listings if each.playoff]:
        listings = in_brackets
        scopes = widening(season, interests.wide)
    followed = [each for each in listings if {each.away.id, each.home.id} & interests.teams]
    in_scope = [
        each
        for scope in scopes
        for each in listings
        if scope.covers(each.away) or scope.covers(each.home)
    ]
    chosen = dict.fromkeys(each.game for each in followed[: USUAL_GAMES // 2] + in_scope)
    return list(chosen)[:USUAL_GAMES]
