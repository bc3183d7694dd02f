"""Which stored game each derived game is, so that it keeps its id and with it its picks."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pressbox.data.reconcile.rows import (
    LONGEST_MOVE,
    SAME_ROUND,
    SAME_WEEKEND,
    GameRow,
    Pair,
    by_pair,
    pair_off,
)
from pressbox.engine.league import Status

Sides = Mapping[int, int]  # each of a game's teams that is now another program, and that program
SameSchool = Callable[[int, int], bool]  # whether a stored game's team may now be another program


class StoredGame(NamedTuple):
    id: int
    row: GameRow
    starts_at: int
    listed_at: int
    moved_at: int = 0
    picked_day: str | None = None  # these three are set where they differ from the row's
    picked_away: int | None = None
    picked_home: int | None = None
    replaced: bool = False

    @property
    def withdrawn(self) -> bool:
        return self.row.status == Status.WITHDRAWN

    @property
    def as_picked(self) -> GameRow:
        """Return its row with the day and the programs that it had when it was picked."""
        if not (self.picked_day or self.picked_away or self.picked_home):
            return self.row
        return self.row._replace(
            day=self.picked_day or self.row.day,
            away=self.picked_away or self.row.away,
            home=self.picked_home or self.row.home,
        )

    def taking(self, row: GameRow, sides: Sides, picked: bool) -> "StoredGame":
        """Return it with new facts. If it is picked, it remembers what it was."""
        if not picked:
            return self._replace(row=row)
        then = self.as_picked
        was = {
            sides.get(self.row.away, self.row.away): then.away,
            sides.get(self.row.home, self.row.home): then.home,
        }
        return self._replace(
            row=row,
            picked_day=None if then.day == row.day else then.day,
            picked_away=None if was[row.away] == row.away else was[row.away],
            picked_home=None if was[row.home] == row.home else was[row.home],
        )


@dataclass
class Matching:
    kept: dict[int, GameRow] = field(default_factory=dict)  # by stored game, as are the others
    added: list[GameRow] = field(default_factory=list)
    gone: set[int] = field(default_factory=set)
    new_sides: dict[int, Sides] = field(default_factory=dict)
    originals: dict[int, int] = field(default_factory=dict)  # of those that were second copies


def match_games(
    stored: Sequence[StoredGame],
    games: Sequence[GameRow],
    picked_at: Mapping[int, int],
    relabeled: Collection[Pair],
    same_school: SameSchool,
) -> Matching:
    """Match one season's games to its stored ones.

    `picked_at` holds the games that someone has a stake in, with when that began. `relabeled`
    holds a program and another, wherever one of the first's spellings now means the second.
    """
    if not stored:
        return Matching(added=list(games))
    matching = Matching()
    finder = _SideFinder(games, relabeled, same_school)
    wanted = (old for old in stored if old.id in picked_at or not old.withdrawn)
    new_sides = {old.id: sides for old in wanted if (sides := finder.new_sides(old))}

    def precedence(old: StoredGame) -> tuple[bool, bool, bool, int]:
        stand_in = old.id in new_sides and new_sides[old.id] != _sides(old.row, old.as_picked)
        return (
            old.id not in picked_at,
            stand_in and finder.still_play(old.row),
            old.withdrawn,
            old.id,
        )

    candidates: dict[Pair, list[StoredGame]] = defaultdict(list)
    for old in sorted(stored, key=precedence):
        resided = (
            old._replace(row=with_sides(old.row, new_sides[old.id])) if old.id in new_sides else old
        )
        candidates[resided.row.pair].append(resided)
    rows = {old.id: old.row for old in stored}
    for pair, news in by_pair(games).items():
        olds = candidates[pair]
        kept = _match_pair(olds, news, picked_at)
        matching.kept |= {old.id: game for old, game in kept}
        matching.added += news
        for old in olds:
            for original, game in kept:
                if old.id in new_sides or original.id in new_sides:
                    merged = not (
                        finder.still_play(rows[old.id]) and finder.still_play(rows[original.id])
                    )
                else:
                    # Only a file can list a sport whose teams meet on successive days.
                    merged = not game.from_file
                if merged and old.as_picked.gap(original.as_picked) <= SAME_ROUND:
                    matching.originals[old.id] = original.id
    matching.gone = rows.keys() - matching.kept.keys()
    matching.new_sides = {
        id: sides
        for id, sides in new_sides.items()
        if id in matching.kept or id in matching.originals
    }
    return matching


def _match_pair(
    olds: list[StoredGame], news: list[GameRow], picked_at: Mapping[int, int]
) -> list[tuple[StoredGame, GameRow]]:
    """Match the meetings of two teams, leaving the unmatched in the lists."""
    if not olds:
        return []
    if len(olds) == len(news) == 1 and olds[0].row.day == news[0].day:
        return [(olds.pop(), news.pop())]
    meetings = list(olds)
    listed = list(news)

    def difference(old: StoredGame, new: GameRow) -> int:
        """Tell the games of a doubleheader apart: by hour and result, or else by their order."""
        old_place = sum(
            m.row.day == old.row.day and m.id < old.id for m in meetings if not m.withdrawn
        )
        new_place = [id(row) for row in listed if row.day == new.day].index(id(new))
        return 2 * old.row.difference(new) + (old_place != new_place)

    def on_the_day_picked(old: StoredGame, new: GameRow) -> int | None:
        if old.id in picked_at and new.day == old.as_picked.day:
            return difference(old, new)
        return None

    def moved_with_picks(old: StoredGame, new: GameRow) -> int | None:
        """Measure a picked game's move. A meeting listed before the picks is a rematch."""
        if old.id not in picked_at:
            return None
        others = (each for each in meetings if each is not old and not each.withdrawn)
        if any(each.row.day == new.day and each.listed_at <= picked_at[old.id] for each in others):
            return None
        return _move(old, new)

    def on_its_day(old: StoredGame, new: GameRow) -> int | None:
        return difference(old, new) if old.row.day == new.day else None

    rules = on_the_day_picked, moved_with_picks, on_its_day, _move
    return [both for rule in rules for both in pair_off(olds, news, rule)]


def _move(old: StoredGame, new: GameRow) -> int | None:
    """Count the days that a game would have moved. None if it cannot be the same game."""
    gap = min(old.row.gap(new), old.as_picked.gap(new))
    into_playoffs = bool(new.playoff) and not old.row.playoff and gap > SAME_ROUND
    if old.row.same_result(new) or (gap <= LONGEST_MOVE and not into_playoffs):
        return gap
    return None


class _SideFinder:
    """Finds the stored games that are still listed, but with a team under another name."""

    def __init__(
        self, games: Sequence[GameRow], relabeled: Collection[Pair], same_school: SameSchool
    ) -> None:
        self._same_school = same_school
        self._meetings = by_pair(games)
        self._schedules: dict[int, list[GameRow]] = defaultdict(list)
        for game in games:
            self._schedules[game.away].append(game)
            self._schedules[game.home].append(game)
        self._successors: dict[int, list[int]] = defaultdict(list)
        for before, after in relabeled:
            self._successors[before].append(after)

    def still_play(self, row: GameRow) -> bool:
        """Say whether both of a row's programs have games."""
        return all(self._schedules[team] for team in row.pair)

    def new_sides(self, old: StoredGame) -> Sides:
        """Give a game its programs back if it is listed as it was picked, or else find new ones."""
        if old.as_picked is not old.row and self._is_listed(old.as_picked):
            return _sides(old.row, old.as_picked)
        if self._is_listed(old.row):
            return {}
        row = old.row
        teams = [*row.pair, *self._successors[row.away], *self._successors[row.home]]
        found = (
            _sides(row, row._replace(away=away, home=home))
            for team in teams
            for game in self._schedules[team]
            if row.gap(game) <= SAME_WEEKEND
            for away, home in ((game.away, game.home), (game.home, game.away))
            if self._continues(row.away, away) and self._continues(row.home, home)
        )
        return next(found, {})

    def _is_listed(self, row: GameRow) -> bool:
        return any(row.gap(game) <= SAME_ROUND for game in self._meetings.get(row.pair, ()))

    def _continues(self, before: int, after: int) -> bool:
        return after in (before, *self._successors[before]) or self._same_school(before, after)


def _sides(before: GameRow, after: GameRow) -> Sides:
    pairs = (before.away, after.away), (before.home, after.home)
    return {old: new for old, new in pairs if old != new}


def with_sides(row: GameRow, sides: Sides) -> GameRow:
    return row._replace(away=sides.get(row.away, row.away), home=sides.get(row.home, row.home))
