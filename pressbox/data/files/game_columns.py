"""The layout of a games file: which columns hold its teams, its scores and its sites."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum

from pressbox.data.files.cells import plain
from pressbox.data.files.headings import (
    BARE,
    BARE_PARTS,
    GAME_WORDS,
    TEAM_WORDS,
    Columns,
    find_places,
    header_lacks,
    heading_key,
    is_heading,
    refuse_twins,
)
from pressbox.data.files.table import Row, Table
from pressbox.engine.errors import BadInput

_SAMPLE_ROWS = 500
_UNNAMED = re.compile(r"(?:unnamed\d+|at|vs?)?")
# What the unnamed columns of some sites' tables hold.
_CONTENTS = {
    "site": re.compile(r"@|at|vs?\.?|n"),
    "overtime": re.compile(r"\d?ot|so"),
    "result": re.compile(r"[wlt]"),
}
_DATE_LIKE = re.compile(r"\d[-/.]\d+[-/.]\d|\d/\d|^\d{8}$|[a-z]{3}\.? \d\d?\b.*\d{4}|\d-[a-z]{3}")


class Layout(Enum):
    """How a file names a game's two sides. The first is at home unless a column says not."""

    HOME_AWAY = ("home", "away")
    WINNER_LOSER = ("winner", "loser")
    TEAM_OPPONENT = ("team", "opponent")
    ONE_TWO = ("one", "two")


@dataclass(frozen=True)
class GameColumns(Columns):
    layout: Layout
    scores_named: bool  # each score's heading says whose it is


def find_layout(places: Mapping[str, int]) -> Layout | None:
    return next((kind for kind in Layout if all(side in places for side in kind.value)), None)


def game_columns(table: Table) -> GameColumns:
    """Find a games file's columns, or raise BadInput with what it lacks."""
    header = table.header
    keys = [heading_key(cell) for cell in header.cells]
    places = find_places(header, GAME_WORDS)
    if "team" in places and keys.count(keys[places["team"]]) > 1:
        places.setdefault("opponent", keys.index(keys[places["team"]], places["team"] + 1))
    layout = find_layout(places)
    if layout is None:
        raise _no_teams(header, places)
    scores = [f"{side} score" for side in layout.value]
    scores_named = all(score in places for score in scores)
    if layout is Layout.TEAM_OPPONENT:
        _find_scores_named_as_teams(keys, places)
    _share_bare_columns(keys, layout, places)
    _find_unnamed_columns(table, keys, layout, places)
    if layout is not Layout.HOME_AWAY and "home" in places:
        places.setdefault("site", places["home"])
    if "date" not in places and "kickoff" in places:
        places["date"] = places.pop("kickoff")
    if "date" not in places:
        raise header_lacks(header, "a date column")
    if keys[places["date"]] != "day":
        places.pop("month", None)

    if all(score in places for score in scores):
        places.pop("score", None)
    elif any(score in places for score in scores) or not places.keys() & {"score", "result"}:
        raise header_lacks(
            header, "a score column for each team, such as away_score and home_score"
        )
    named = [*layout.value, *scores] if scores_named else layout.value
    refuse_twins(header, (places[field] for field in named))
    return GameColumns(_in_use(layout, places), layout, scores_named)


def _no_teams(header: Row, places: Mapping[str, int]) -> BadInput:
    if any(_DATE_LIKE.search(plain(cell)) for cell in header.cells if not is_heading(cell)):
        return BadInput(
            f"The file has no header row: line {header.line} is a game. Add a first line that"
            " names the columns, such as date,away,away_score,home,home_score."
        )
    if "date" not in places and "team" in find_places(header, TEAM_WORDS):
        return BadInput(
            "This looks like a list of teams: it has no date and no opponent. "
            "Use `pressbox import teams` for it."
        )
    if "opponent" in places:
        return header_lacks(header, "a team column, to say whose schedule this is")
    for has, lacks in (Layout.HOME_AWAY.value, Layout.HOME_AWAY.value[::-1]):
        if has in places:
            return header_lacks(header, f"a column for the {lacks} team")
    return header_lacks(header, "two team columns, such as away and home")


def _find_scores_named_as_teams(keys: list[str], places: dict[str, int]) -> None:
    """Take `Tm` and `Opp` for scores, where other columns hold the teams."""
    for side, key in (("team", "tm"), ("opponent", "opp")):
        spare = [at for at, each in enumerate(keys) if each == key and at != places[side]]
        if spare:
            places.setdefault(f"{side} score", spare[0])


def _share_bare_columns(keys: list[str], layout: Layout, places: dict[str, int]) -> None:
    """Give two columns both named "score" to the teams, in the order in which the teams come."""
    in_order = sorted(layout.value, key=places.__getitem__)
    sides = layout.value if layout is Layout.ONE_TWO else in_order
    taken = {place for field, place in places.items() if field.split()[0] in sides}
    found = [None if at in taken else BARE.fullmatch(key) for at, key in enumerate(keys)]
    for part, names in BARE_PARTS.items():
        wanted = [f"{side} {part}" for side in sides if f"{side} {part}" not in places]
        for name in names.split():
            bare = sorted((m[2], at) for at, m in enumerate(found) if m and m[1] == name)
            if len(bare) == len(wanted):
                places.update(zip(wanted, (at for _, at in bare), strict=True))
                break


def _find_unnamed_columns(
    table: Table, keys: list[str], layout: Layout, places: dict[str, int]
) -> None:
    """Tell the columns that have no heading by what they hold."""
    left, right = sorted(places[side] for side in layout.value)
    for at in (at for at, key in enumerate(keys) if _UNNAMED.fullmatch(key)):
        values = {plain(row.cells[at]) for row in table.rows[:_SAMPLE_ROWS]} - {""}
        for field, pattern in _CONTENTS.items():
            if field == "site":
                # A column of blanks between the teams is one of home games.
                possible = layout is not Layout.HOME_AWAY and (left < at < right or "@" in values)
            else:
                possible = bool(values)
            if possible and all(map(pattern.fullmatch, values)):
                places.setdefault(field, at)


def _in_use(layout: Layout, places: Mapping[str, int]) -> dict[str, int]:
    """Leave out the columns of the other layouts. Any layout may have a `winner` column."""
    unused = {side for other in Layout if other is not layout for side in other.value}
    return {
        field: place
        for field, place in places.items()
        if field == "winner" or field.split()[0] not in unused
    }
