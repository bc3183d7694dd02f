"""A season's games, from what each source now says. Earlier pages play no part."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from pressbox.data.reconcile.rows import (
    LONGEST_MOVE,
    SAME_ROUND,
    SAME_WEEKEND,
    GameRow,
    Origin,
    by_pair,
    pair_off,
    week_finder,
)
from pressbox.engine.league import REGULAR_WEEKS, Status

# Two programs, the lower id first, and their points.
Score = tuple[int, int, int | None, int | None]

# A regular season with this many games, all marked neutral, does not know its sites.
_TOO_MANY_NEUTRAL = 20


def score_of(row: GameRow) -> Score:
    if row.away < row.home:
        return row.away, row.home, row.away_score, row.home_score
    return row.home, row.away, row.home_score, row.away_score


def derive_games(
    listings: Sequence[GameRow], whole_weeks: Collection[int], retracted: Collection[Score]
) -> list[GameRow]:
    """Combine one season's listings from every origin into its games.

    `whole_weeks` are those whose scoreboard pages list every game, and `retracted` the scores
    that the scoreboard has taken back.
    """
    board = _once_a_day(row for row in listings if row.origin == Origin.SCOREBOARD)
    early = [row.neutral for row in board if (row.week or 0) <= REGULAR_WEEKS]
    if len(early) > _TOO_MANY_NEUTRAL and all(early):
        board = [row._replace(neutral=None) for row in board]
    week_of = week_finder(board)

    def believed(row: GameRow) -> GameRow:
        if retracted and row.origin < Origin.SCOREBOARD and score_of(row) in retracted:
            return row.without_result(Status.SCHEDULED)
        return row

    layers = (
        [believed(row) for row in listings if row.origin in (Origin.FILE, Origin.NEWER_FILE)],
        _once_a_day(believed(row) for row in listings if row.origin == Origin.HISTORY),
    )
    games = board
    for layer in layers:
        covered = {row for row in layer if whole_weeks and week_of(row) in whole_weeks}
        games = _add_layer(games, layer, covered) if games and layer else games or layer
    return [row._replace(neutral=True) if row.neutral is None else row for row in games]


def _once_a_day(rows: Iterable[GameRow]) -> list[GameRow]:
    """Count a game listed twice on a day once, with its result if either line has one."""
    games: dict[tuple[str, tuple[int, int]], GameRow] = {}
    for row in rows:
        key = row.day, row.pair
        if key not in games or _certainty(row) > _certainty(games[key]):
            games[key] = row
    return list(games.values())


def _certainty(row: GameRow) -> tuple[bool, bool]:
    return row.has_result, row.status == Status.SCHEDULED


def _add_layer(games: list[GameRow], layer: list[GameRow], covered: set[GameRow]) -> list[GameRow]:
    """Merge one more origin in. `covered` are its rows from weeks that the scoreboard has whole."""

    def distance(game: GameRow, listing: GameRow) -> int | None:
        gap = game.gap(listing)
        if gap <= SAME_ROUND:
            return gap
        outranked = min(game, listing, key=lambda row: row.origin)
        moved = game.same_result(listing) or not outranked.has_result or outranked in covered
        into_playoffs = {game.playoff, listing.playoff} == {True, False}
        return gap if moved and gap <= LONGEST_MOVE and not into_playoffs else None

    days_busy = defaultdict(list)
    for game in games:
        if game.status != Status.CANCELED:
            days_busy[game.away].append(game.ordinal)
            days_busy[game.home].append(game.ordinal)

    def stands_alone(listing: GameRow) -> bool:
        if listing.origin == Origin.NEWER_FILE:
            return True
        if listing in covered and not listing.has_result:
            return False
        # A better source has one of the teams in another game, so this one has the opponent wrong.
        days = days_busy[listing.away] + days_busy[listing.home]
        return all(abs(day - listing.ordinal) > SAME_WEEKEND for day in days)

    merged: list[GameRow] = []
    unmatched = by_pair(layer)
    for pair, own in by_pair(games).items():
        merged += (_combine(*both) for both in pair_off(own, unmatched[pair], distance))
        merged += own
    return merged + [row for rows in unmatched.values() for row in rows if stands_alone(row)]


def _combine(game: GameRow, listing: GameRow) -> GameRow:
    first, second = (listing, game) if listing.origin > game.origin else (game, listing)
    if first.gap(second) > SAME_WEEKEND:
        return first
    combined = first.filled_from(second)
    # The scoreboard knows playoffs only by week, and in 2020 they began in week 7.
    if first.origin == Origin.SCOREBOARD and second.playoff:
        return combined._replace(playoff=True)
    return combined
