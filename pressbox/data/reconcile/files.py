"""What an imported file does to the games that earlier files listed."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pressbox.data.reconcile.rows import LONGEST_MOVE, GameRow, by_pair, pair_off
from pressbox.engine.league import Status

SAME_WEEK = 6  # days


@dataclass
class FileMerge:
    listings: list[GameRow] = field(default_factory=list)  # all that files now say of the season
    moved: list[GameRow] = field(default_factory=list)  # as they were before
    omitted: list[GameRow] = field(default_factory=list)  # kept, though within the file's dates
    removed: list[GameRow] = field(default_factory=list)


def merge_file(stored: Sequence[GameRow], listed: Sequence[GameRow], replacing: bool) -> FileMerge:
    """Lay a file's rows of one season over earlier files'. With `replacing`, it is all of them."""
    merge = FileMerge()
    first_day = min(row.day for row in listed)
    last_day = max(row.day for row in listed)

    def spanned(row: GameRow) -> bool:
        return first_day <= row.day <= last_day

    def distance(old: GameRow, new: GameRow) -> int | None:
        return old.gap(new) if old.day == new.day or _has_moved(old, new, spanned(old)) else None

    earlier = by_pair(stored)
    for pair, rows in by_pair(listed).items():
        for old, new in pair_off(earlier[pair], rows, distance):
            kept = old.without_result(Status.SCHEDULED) if replacing else old
            merge.listings.append(new.filled_from(kept))
            if old.day != new.day:
                merge.moved.append(old)
        merge.listings += rows
    left_out = [row for rows in earlier.values() for row in rows]
    if replacing:
        merge.removed = left_out
    else:
        merge.listings += left_out
        merge.omitted = list(filter(spanned, left_out))
    return merge


def _has_moved(old: GameRow, new: GameRow, spanned: bool) -> bool:
    """Say whether a row on another day is this game.

    A file may be part of a season, of a sport whose teams meet often. It never replaces another
    day's result, and with the sides swapped it lists the return game.
    """
    if old.home != new.home and (old.neutral is False or new.neutral is False):
        return False
    gap = old.gap(new)
    if old.has_result:
        return old.same_result(new) and (spanned or gap <= LONGEST_MOVE)
    played_later = new.has_result and old.day < new.day and old.status != Status.CANCELED
    return spanned or gap <= SAME_WEEK or (played_later and gap <= LONGEST_MOVE)
