"""A file of games, in and out."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from statistics import median
from zoneinfo import ZoneInfo

from pressbox.data.files import cells
from pressbox.data.files.dates import is_day_first
from pressbox.data.files.faults import read_each, refuse, summary
from pressbox.data.files.game_rows import RowReader
from pressbox.data.files.headings import Columns, Layout, game_columns, is_heading
from pressbox.data.files.table import Row, Table, read_table, read_text, write_table
from pressbox.data.files.team_names import TeamNames, spelled
from pressbox.data.listings import GameListing
from pressbox.engine.calendar import EASTERN
from pressbox.engine.errors import BadInput
from pressbox.engine.labels import Label
from pressbox.engine.league import Season, Status

HEADER = (
    *("season", "week", "date", "away", "away_score", "home", "home_score"),
    *("neutral", "kickoff", "status", "overtime", "playoff"),
)
_NO_OPPONENT = {"bye", "bye week", "open", "open date", "tbd", "tba"}


@dataclass(frozen=True)
class GameFile:
    games: list[GameListing]
    state: str  # the home state; empty if nothing says
    warnings: list[str]
    sites_known: bool


def read_games(
    path: Path,
    state: str | None = None,
    day_first: bool | None = None,
    league_state: str = "",
    zone: ZoneInfo = EASTERN,
    league_scores: Sequence[int] = (),
) -> GameFile:
    """All of a file's games, or BadInput. A time with an offset is put on `zone`.

    `league_scores` are some winners' scores already stored.
    """
    table = read_table(read_text(path), is_heading).without_totals()
    layout, columns = game_columns(table.header)
    rows, byes = _without_byes(table.rows, layout, columns)
    if not rows:
        raise BadInput("The file has a header but no games.")
    firsts, seconds = (columns.mentions(rows, side, f"{side} ") for side in layout.value)
    roster = TeamNames(Counter(firsts + seconds), state, league_state)
    if day_first is None:
        day_first = is_day_first((row.line, columns.cell(row, "date")) for row in rows)
    low_scoring = _is_low_scoring(rows, layout, columns, league_scores)
    reader = RowReader(layout, columns, day_first, zone, low_scoring)
    listed = read_each(
        Table(table.header, rows),
        lambda at, row: reader.listing(row, roster.label(firsts[at]), roster.label(seconds[at])),
    )
    games, repeats = _once_each(listed)

    warnings = roster.warnings + _oddities(games, low_scoring)
    warnings += summary("Repeated games, counted once", repeats)
    warnings += summary("Rows with no opponent, skipped", byes)
    sites_known = layout is Layout.HOME_AWAY or "site" in columns.places
    if not sites_known:
        warnings.append("No column says who was at home (H, A or N), so each new site is neutral.")
    return GameFile(games, roster.state, warnings, sites_known)


def _without_byes(rows: list[Row], layout: Layout, columns: Columns) -> tuple[list[Row], list[str]]:
    byes = {
        row.line
        for side in layout.value
        for row, name in zip(rows, columns.column(rows, side), strict=True)
        if name.strip().lower() in _NO_OPPONENT
    }
    return [row for row in rows if row.line not in byes], [f"line {n}" for n in sorted(byes)]


def _is_low_scoring(
    rows: Sequence[Row], layout: Layout, columns: Columns, known: Sequence[int]
) -> bool:
    """Whether winners score so little, as in soccer or baseball, that 1-0 is a real result."""
    best = list(known)
    for pair in zip(*(columns.column(rows, f"{side} score") for side in layout.value), strict=True):
        with suppress(BadInput):
            one, other = cells.score(pair[0]) or 0, cells.score(pair[1]) or 0
            if one + other > 1:
                best.append(max(one, other))
    # A handful of football games can all end 7-0; twenty cannot.
    return bool(best) and median(best) <= (12 if len(best) >= 20 else 5)


def _once_each(listed: list[GameListing]) -> tuple[list[GameListing], list[str]]:
    # The roster shares one object per team, and id() is far quicker than a label's hash.
    games: dict[tuple[date, int, int], GameListing] = {}
    repeats, faults = [], []
    for game in listed:
        away, home = id(game.away), id(game.home)
        key = (game.day, min(away, home), max(away, home))
        earlier = games.setdefault(key, game)
        if earlier is game:
            continue
        repeats.append(f"line {game.line}")
        if earlier.home_score is None:
            games[key] = game if game.status is not Status.SCHEDULED else earlier
        elif game.home_score is not None and _points(game) != _points(earlier):
            faults.append(
                f"line {game.line}: {game.away} and {game.home} also meet on {game.day} "
                f"on line {earlier.line}, with a different score"
            )
    refuse(faults)
    return list(games.values()), repeats


def _points(game: GameListing) -> dict[Label, int | None]:
    return {game.away: game.away_score, game.home: game.home_score}


def _oddities(games: list[GameListing], low_scoring: bool) -> list[str]:
    forfeits, scoreless, twice = [], [], []
    busy: defaultdict[date, set[int]] = defaultdict(set)
    for game in games:
        if game.status is Status.FORFEIT:
            forfeits.append(f"line {game.line}")
        elif game.home_score == game.away_score == 0 and not low_scoring:
            scoreless.append(f"line {game.line}")
        if game.status is not Status.CANCELED:
            for team in (game.away, game.home):
                if id(team) in busy[game.day]:
                    twice.append(f"{team} on line {game.line}")
                busy[game.day].add(id(team))
    return [
        *summary("Forfeits, which move no rating", forfeits),
        *summary("0-0 read as a tie (leave the scores blank if not played)", scoreless),
        *summary("Teams with two games on one day", twice),
    ]


def write_games(path: Path, seasons: Iterable[Season], zone: ZoneInfo) -> int:
    """Write every game that is not withdrawn, and return how many."""
    return write_table(path, HEADER, (row for season in seasons for row in _rows(season, zone)))


def _rows(season: Season, zone: ZoneInfo) -> Iterator[tuple[object, ...]]:
    names = {id: spelled(Label(t.name, t.city, t.state)) for id, t in season.teams.items()}
    for game in season.games:
        kickoff = f"{game.kickoff.astimezone(zone):%H:%M}" if game.kickoff else ""
        yield (
            *(game.season, game.week, game.day),
            *(names[game.away], game.away_score, names[game.home], game.home_score),
            *(int(game.neutral), kickoff, game.status.value, game.overtime, int(game.playoff)),
        )
