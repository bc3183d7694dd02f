"""A file of games, in and out."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from zoneinfo import ZoneInfo

from pressbox.data.files import cells, doubts
from pressbox.data.files.dates import game_of_day
from pressbox.data.files.faults import Oddities, read_each
from pressbox.data.files.game_columns import GameColumns, Layout, game_columns
from pressbox.data.files.game_dates import read_dates
from pressbox.data.files.game_rows import RowReader
from pressbox.data.files.headings import ColumnUse, is_heading
from pressbox.data.files.name_marks import is_no_team
from pressbox.data.files.repeats import once_each
from pressbox.data.files.results import ResultReader
from pressbox.data.files.sites import read_sides
from pressbox.data.files.table import Row, Table, open_table, write_table
from pressbox.data.files.team_names import TeamNames, spelled
from pressbox.data.listings import GameListing
from pressbox.engine.calendar import EASTERN
from pressbox.engine.errors import BadInput
from pressbox.engine.labels import Label
from pressbox.engine.league import Season

HEADER = (
    "season",
    "week",
    "date",
    "away",
    "away_score",
    "home",
    "home_score",
    "neutral",
    "kickoff",
    "status",
    "overtime",
    "playoff",
)
GAME_OF_DAY = "game_of_day"  # a further column, in an export that has a doubleheader
_GAME_NUMBERS = {"": 1, "0": 1, "1": 1, "2": 2, "3": 3, "4": 4}


@dataclass(frozen=True)
class GameFile:
    games: list[GameListing]
    state: str  # the home state; empty if nothing says
    columns: tuple[ColumnUse, ...]
    members: Collection[Label]  # written with a state, but members of a league that has none
    _find_warnings: Callable[[], list[str]]

    @cached_property
    def warnings(self) -> list[str]:
        """Say what looks wrong. Storing and rating the games need not wait for this."""
        return self._find_warnings()


def read_games(
    path: Path,
    state: str | None = None,
    day_first: bool | None = None,
    league_state: str = "",
    zone: ZoneInfo = EASTERN,
    league_scores: Sequence[int] = (),
    league_teams: Collection[Label] = (),
    season: str = "",
) -> GameFile:
    """Read all of a file's games, or raise BadInput. A time with an offset is put on `zone`.

    `league_scores` are some winners' scores already stored. `season` is for rows that have none.
    """
    cells.season(season)
    table, columns, warnings = open_table(path, is_heading, game_columns)
    oddities = Oddities()
    rows = _with_two_teams(table.rows, columns, oddities)
    table = Table(table.header, rows)
    matchups = read_sides(rows, columns, oddities)
    mentions = Counter(matchups.firsts + matchups.seconds)
    names = TeamNames(mentions, state, league_state, league_teams)
    seasons = [cell or season for cell in columns.column(rows, "season")]
    dates = read_dates(table, columns, seasons, day_first, zone)
    results = ResultReader(rows, columns, league_scores, oddities)
    reader = RowReader(columns, names, matchups, dates, seasons, results, oddities)
    games = once_each(read_each(table, reader.listing), _game_numbers(rows, columns), oddities)

    low_scoring = results.low_scoring
    last_warnings = [*oddities.warnings(), *matchups.warnings]

    def find_warnings() -> list[str]:
        return [
            *warnings,
            *doubts.swapped_sides(games),
            *doubts.misspelled_teams(games, league_teams),
            *names.warnings,
            *doubts.odd_games(games, low_scoring),
            *last_warnings,
        ]

    return GameFile(games, names.state, columns.uses(table.header), names.members, find_warnings)


def _with_two_teams(rows: list[Row], columns: GameColumns, oddities: Oddities) -> list[Row]:
    first, second = (columns.places[side] for side in columns.layout.value)
    kept = []
    for row in rows:
        if is_no_team(row.cells[first]) or is_no_team(row.cells[second]):
            oddities.add("Rows with no opponent, skipped", row.line)
        else:
            kept.append(row)
    if not kept:
        raise BadInput(f"The file has a header but no games{' with two teams' if rows else ''}.")
    return kept


def _game_numbers(rows: Sequence[Row], columns: GameColumns) -> dict[int, int]:
    """Read which game of its day each line is, unless the column counts a whole season's games."""
    days = columns.column(rows, "date")
    if any(map(game_of_day, set(days))):
        written = list(map(game_of_day, days))
    elif "game number" in columns.places and columns.layout is not Layout.TEAM_OPPONENT:
        numbers = columns.column(rows, "game number")
        written = [cells.plain(cell).removesuffix(".0") for cell in numbers]
    else:
        return {}
    if not _GAME_NUMBERS.keys() >= set(written):
        return {}
    return {row.line: _GAME_NUMBERS[cell] for row, cell in zip(rows, written, strict=True)}


def write_games(path: Path, seasons: Iterable[Season], zone: ZoneInfo) -> int:
    """Write every game that is not withdrawn, and return how many."""
    rows = [row for season in seasons for row in _rows(season, zone)]
    if any(row[-1] != 1 for row in rows):
        return write_table(path, (*HEADER, GAME_OF_DAY), rows)
    return write_table(path, HEADER, (row[:-1] for row in rows))


def _rows(season: Season, zone: ZoneInfo) -> Iterator[tuple[object, ...]]:
    names = {id: spelled(Label(t.name, t.city, t.state)) for id, t in season.teams.items()}
    meetings: Counter[object] = Counter()
    for game in season.games:
        meeting = game.day, frozenset((game.away, game.home))
        meetings[meeting] += 1
        yield (
            game.season,
            game.week,
            game.day,
            names[game.away],
            game.away_score,
            names[game.home],
            game.home_score,
            int(game.neutral),
            f"{game.kickoff.astimezone(zone):%H:%M}" if game.kickoff else "",
            game.status.value,
            game.overtime,
            int(game.playoff),
            meetings[meeting],
        )
