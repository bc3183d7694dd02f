"""What an imported file does to the games that earlier files listed."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

from pressbox.data.reconcile.rows import LONGEST_MOVE, GameRow, by_pair, pair_off
from pressbox.engine.calendar import DOUBLEHEADER_GAP, stray_days
from pressbox.engine.league import Status

SAME_WEEK = 6  # days
_ANOTHER_DAY = 10  # more than any difference between two rows of one day


@dataclass
class FileMerge:
    listings: list[GameRow] = field(default_factory=list)  # all that files now say of the season
    moved: list[GameRow] = field(default_factory=list)  # as they were before
    omitted: list[GameRow] = field(default_factory=list)  # kept, though within the file's dates
    removed: list[GameRow] = field(default_factory=list)


def merge_file(stored: Sequence[GameRow], listed: Sequence[GameRow], replacing: bool) -> FileMerge:
    """Lay a file's rows of one season over earlier files'. With `replacing`, it is all of them."""
    if not stored:
        return FileMerge([row for rows in by_pair(listed).values() for row in rows])
    merge = FileMerge()
    first_day = min(row.day for row in listed)
    last_day = max(row.day for row in listed)

    strays = stray_days(Counter(date.fromisoformat(row.day) for row in stored))

    def spanned(row: GameRow) -> bool:
        return first_day <= row.day <= last_day

    def distance(old: GameRow, new: GameRow) -> int | None:
        if old.day == new.day:
            return None if _is_other_game_of_day(old, new) else old.difference(new)
        # A file that no longer has a stray date has mended it.
        left_out = spanned(old) or date.fromisoformat(old.day) in strays
        return _ANOTHER_DAY + old.gap(new) if _has_moved(old, new, left_out) else None

    earlier = by_pair(stored)
    for pair, rows in by_pair(listed).items():
        # Games keep their places, since order may be all that tells a doubleheader's two apart.
        places = list(earlier[pair])
        updated = {}
        for old, new in pair_off(earlier[pair], rows, distance):
            place = next(at for at, row in enumerate(places) if row == old and at not in updated)
            kept = old.without_result(Status.SCHEDULED) if replacing else old
            updated[place] = new.filled_from(kept)
            if old.day != new.day:
                merge.moved.append(old)
        for place, old in enumerate(places):
            if place in updated or not replacing:
                merge.listings.append(updated.get(place, old))
        merge.listings += rows
    left_out = [row for rows in earlier.values() for row in rows]
    if replacing:
        merge.removed = left_out
    else:
        meetings = {row.pair for row in listed}
        merge.listings += (row for row in left_out if row.pair not in meetings)
        merge.omitted = list(filter(spanned, left_out))
    return merge


def find_renames(before: Sequence[GameRow], after: Sequence[GameRow]) -> dict[int, int]:
    """Find each team that is gone from a season, and the one that now has most of its games."""
    playing = {team for row in after for team in row.pair}
    gone = Counter(team for row in before for team in row.pair if team not in playing)
    if not gone:
        return {}
    unchanged = {(row.day, row.pair) for row in before}
    heirs = defaultdict(set)
    for row in after:
        for team in row.pair if (row.day, row.pair) not in unchanged else ():
            for clue in _clues(row, team):
                heirs[clue].add(team)
    votes: Counter[tuple[int, int]] = Counter()
    for row in before:
        for team in filter(gone.__contains__, row.pair):
            found = next((heirs[clue] for clue in _clues(row, team) if len(heirs[clue]) == 1), ())
            votes.update((team, heir) for heir in found)
    return {team: heir for (team, heir), games in votes.items() if 2 * games > gone[team]}


def _clues(row: GameRow, team: int) -> list[tuple[object, ...]]:
    """List what marks a team's side of a game, apart from the team: its opponent, or its score."""
    at_home = team == row.home
    clues: list[tuple[object, ...]] = [(row.day, row.away if at_home else row.home)]
    if row.has_result:
        clues.append((row.day, at_home, row.away_score, row.home_score))
    return clues


def _is_other_game_of_day(old: GameRow, new: GameRow) -> bool:
    """Say whether a row has both another result and another hour, as a second game would."""
    if not (old.kickoff and new.kickoff and old.has_result) or old.same_result(new):
        return False
    return abs(old.kickoff - new.kickoff) >= DOUBLEHEADER_GAP.total_seconds()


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
