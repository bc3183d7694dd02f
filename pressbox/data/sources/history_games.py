"""The ohfootball.io data set's games, read as listings."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date

from pressbox.data.files import cells
from pressbox.data.listings import GameListing
from pressbox.data.sources import notation
from pressbox.data.sources.history_teams import Teams
from pressbox.engine.errors import BadInput
from pressbox.engine.league import Status

COLUMNS = (
    "season",
    "game_date_key",
    "team_a_key",
    "team_b_key",
    "team_a_score",
    "team_b_score",
    "team_a_result",
    "team_b_result",
    "is_team_a_home",
    "is_team_b_home",
    "is_playoff_game",
    "notes",
)
_FORFEITS = {("W", "L"): (1, 0), ("L", "W"): (0, 1), ("L", "L"): (0, 0)}
_OVERTIME = re.compile(r"\b(?:(\d|double|triple)[ -]?)?(?:ot|overtimes?)(?: ?(\d))?\b")


def games(
    rows: Iterable[tuple[str, ...]], teams: Teams, unread: list[str]
) -> Iterator[GameListing]:
    """Read the games file, adding the rows that make no sense to `unread`."""
    for row in rows:
        try:
            if game := _game(row, teams):
                yield game
        except BadInput as cause:
            notation.report(unread, row, cause)


def _game(row: tuple[str, ...], teams: Teams) -> GameListing | None:
    season, day, key_a, key_b, score_a, score_b, result_a, result_b, at_a, at_b, playoff, note = row
    if key_a not in teams or key_b not in teams:
        raise BadInput("a team is not in the list of teams")
    away = teams[key_a]
    home = teams[key_b]
    if away is None or home is None:
        return None
    if away.label is home.label or (away.label.source_id or None) == home.label.source_id:
        raise BadInput("a team is listed against itself")
    year, when = _when(season, day)
    status, away_score, home_score = _result(score_a, score_b, result_a, result_b)
    a_hosts, b_hosts, is_playoff = _flags(at_a, at_b, playoff)
    if a_hosts and not b_hosts:
        away, home = home, away
        away_score, home_score = home_score, away_score
    neutral = a_hosts == b_hosts
    overtime = _overtime(note) if note and status is Status.FINAL else 0
    return GameListing(
        year,
        None,
        when,
        away.label,
        home.label,
        away_score,
        home_score,
        status,
        neutral,
        overtime,
        playoff=is_playoff,
    )


@cells.remembered
def _flags(home_a: str, home_b: str, playoff: str) -> tuple[bool, bool, bool]:
    return (
        bool(cells.flag(home_a, "home")),
        bool(cells.flag(home_b, "home")),
        bool(cells.flag(playoff, "playoff")),
    )


@cells.remembered
def _when(season: str, day: str) -> tuple[int, date]:
    with suppress(ValueError):
        year = cells.season(season)
        when = date.fromisoformat(day)
        if year and 0 <= when.year - year <= 1:
            return year, when
    raise BadInput("the date is not a day of the season")


@cells.remembered
def _result(
    score_a: str, score_b: str, result_a: str, result_b: str
) -> tuple[Status, int | None, int | None]:
    results = result_a.upper(), result_b.upper()
    if "C" in results:
        return Status.CANCELED, None, None
    a = cells.score(score_a)
    b = cells.score(score_b)
    awarded = _FORFEITS.get(results)
    if a is None and b is None:
        return (Status.FORFEIT, *awarded) if awarded else (Status.SCHEDULED, None, None)
    if a is None or b is None:
        raise BadInput("one score is missing")
    # A result that the score does not bear out was awarded later.
    if awarded and (a == b or awarded != (a > b, b > a)):
        return Status.FORFEIT, *awarded
    if a == b == 0 and "T" not in results:
        return Status.SCHEDULED, None, None
    return Status.FORFEIT if a + b == 1 else Status.FINAL, a, b


@cells.remembered
def _overtime(notes: str) -> int:
    found = _OVERTIME.search(notes.lower())
    if not found:
        return 0
    count = found[1] or found[2] or "1"
    return {"double": 2, "triple": 3}.get(count) or int(count)
