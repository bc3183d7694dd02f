"""What a newly read scoreboard page does to the lines stored from it.

Here a row's teams are the ids of the scoreboard's spellings, not programs.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence

from pressbox.data.reconcile.rows import LONGEST_MOVE, GameRow, by_pair
from pressbox.engine.league import REGULAR_WEEKS


def page_lines(
    stored: Sequence[GameRow], read: Sequence[GameRow], whole: bool, today: str
) -> list[GameRow]:
    """Return the lines that a week's page now stands for."""
    if not read:
        # An empty page is a week with no games yet, which only a round still to come can be.
        unplayed = all(
            (row.week or 0) > REGULAR_WEEKS and not (row.has_result and row.day <= today)
            for row in stored
        )
        return [] if whole and unplayed else list(stored)
    if whole:
        return list(read)
    listed = {team for row in read for team in row.pair}
    return [*read, *(row for row in stored if listed.isdisjoint(row.pair))]


def possible_moves(
    stored: Sequence[GameRow], read: Iterable[GameRow], weeks_read: Collection[int]
) -> Mapping[GameRow, int]:
    """Find the new lines that only another week's page can show to be moves or rematches."""
    known = by_pair(stored)
    return {
        new: old.week
        for new in read
        if all(old.week != new.week for old in known[new.pair])
        for old in known[new.pair]
        if old.week and old.week not in weeks_read
        if old.same_result(new) or (old.gap(new) <= LONGEST_MOVE and not _next_round(old, new))
    }


def _next_round(old: GameRow, new: GameRow) -> bool:
    return old.has_result and bool(new.playoff) and not old.playoff
