"""The conferences that a file states."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from pressbox.data.files import cells
from pressbox.data.files.game_columns import GameColumns
from pressbox.data.files.table import Row
from pressbox.data.files.team_names import tidy
from pressbox.data.listings import GameListing
from pressbox.engine.league import INDEPENDENT

_INDEPENDENT = re.compile(r"ind(?:ep(?:endents?)?)?\.?")
# A column of this name often says only whether a game is a conference game.
_NO_NAME = re.compile(
    r"[01](?:\.0)?|[yntfxc*✓]|yes|no|true|false|nc|nl|(?:non[ -]?)?(?:conf(?:erence)?|league)\.?"
    r"|#\S+[!?]"  # a spreadsheet's error
)


def conference_name(cell: str) -> str:
    """Read a conference's name, which is empty if the cell names none."""
    text = cells.plain(cell)
    if not text or _NO_NAME.fullmatch(text):
        return ""
    return INDEPENDENT if _INDEPENDENT.fullmatch(text) else tidy(cell)


def row_conferences(row: Row, columns: GameColumns) -> tuple[str, str, str]:
    """Read the conferences of a game's first team, of its second, and of the game itself."""
    first, second = (columns.cell(row, f"{side} conference") for side in columns.layout.value)
    of_game = conference_name(columns.cell(row, "conference"))
    return conference_name(first), conference_name(second), of_game


def stated_conferences(games: Iterable[tuple[GameListing, int, int]]) -> dict[int, str]:
    """Return each team's conference, from a season's games with their away and home teams' ids.

    A team's own column outranks the game's. A conference's page also lists its members' other
    games, so a team that is in under half as many of them as the most is only an opponent.
    """
    own: dict[int, list[str]] = defaultdict(list)
    by_game: dict[int, list[str]] = defaultdict(list)
    for game, away, home in games:
        for team, name in ((away, game.away_conference), (home, game.home_conference)):
            if name:
                own[team].append(name)
            if game.conference not in ("", INDEPENDENT):
                by_game[team].append(game.conference)
    usual = _commonest(by_game)
    most: Counter[str] = Counter()
    for name, count in usual.values():
        most[name] = max(most[name], count)
    members = {team: name for team, (name, count) in usual.items() if 2 * count >= most[name]}
    return members | {team: name for team, (name, _) in _commonest(own).items()}


def _commonest(names: Mapping[int, Sequence[str]]) -> dict[int, tuple[str, int]]:
    return {team: Counter(own).most_common(1)[0] for team, own in names.items()}
