"""Picks as a spreadsheet saves them: a row per pick, or a grid with a column per picker."""

import csv
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum

from pressbox.engine.names.words import split_words
from pressbox.engine.pasted import phrases
from pressbox.engine.pasted.claims import Claim, Heading, Unreadable

_DELIMITERS = "\t;,|"
_NUMBER = re.compile(r"(\d{0,4}[.,]?\d{1,20}(?:e[+-]?\d{1,2})?) ?(%|percent|)")
_MEANT_AS_CHANCE = re.compile(r"\d ?(?:%|percent)|[.,]\d")
_ESCAPE = re.compile(r"^'(?=[=+\-@])")


class Column(Enum):
    """What a column holds, and the headers that say so."""

    AWAY = "away|away team|visitor|visitors|visiting|visiting team|road|road team|team 1|team a"
    HOME = "home|home team|host|team 2|team b"
    GAME = "game|games|matchup|matchups|match up|match|fixture|teams"
    PICK = (
        "pick|picks|the pick|my pick|picked|prediction|predicted winner|selection|favorite"
        "|favourite"
    )
    WINNER = "winner|winners|winning team|team"
    CHANCE = "probability|prob|win probability|win prob|confidence|conf|chance|percent|pct|win"
    PICKER = "forecaster|picker|name|expert|panelist|writer|source|who"
    SEASON = "season|year"
    WEEK = "week|wk"
    OTHER = (
        "|date|day|time|kickoff|no|id|at|vs|site|location|venue|stadium|division|div|region|league"
        "|conference|note|notes|comment|comments|score|away score|home score|margin|final|result"
        "|actual|actual winner|final score|outcome|correct|consensus"
    )


_COLUMNS = {header: column for column in Column for header in column.value.split("|")}


@dataclass(frozen=True)
class PicksTable:
    delimiter: str
    columns: Mapping[Column, int]
    pickers: Mapping[int, str]  # by column; an empty name is the forecaster

    def read(self, row: Sequence[str]) -> Iterator[Claim]:
        """Yield a row's game, then the pick in each picker's cell."""
        cells = dict(enumerate(row))
        named = {column: cells.get(place, "") for column, place in self.columns.items()}
        heading = None
        if Column.HOME in named or Column.GAME in named:
            heading = _game(named)
            if heading is None:
                yield Unreadable("The row does not name a game.")
                return
            season, week = (_whole(named.get(key, "")) for key in (Column.SEASON, Column.WEEK))
            yield replace(heading, season=season, week=week)
        for place, picker in self.pickers.items():
            if not phrases.has_words(cell := cells.get(place, "")):
                continue
            if Column.HOME in named and cell.lower() in ("away", "home"):
                cell = named[_COLUMNS[cell.lower()]]
            try:
                claim = phrases.read_winner(phrases.tidy(cell))
                chance = _chance(named.get(Column.CHANCE, "")) if len(self.pickers) == 1 else None
            except Unreadable as problem:
                yield problem
                continue
            yield replace(
                claim,
                probability=chance or claim.probability,
                picker=picker or named.get(Column.PICKER, ""),
                bound=heading is not None,
            )


def split_cells(text: str, delimiter: str) -> list[str]:
    row = next(
        csv.reader([" ".join(text.splitlines())], delimiter=delimiter, skipinitialspace=True)
    )
    return [_ESCAPE.sub("", cell.strip()) for cell in row]


def read_header(text: str, following: str, in_table: bool) -> PicksTable | None:
    """Return the table that a line heads, if any. `following` is the next line with text."""
    for delimiter in _DELIMITERS:
        if delimiter not in text:
            continue
        cells = split_cells(text, delimiter)
        kinds = [_COLUMNS.get(" ".join(split_words(cell))) for cell in cells]
        columns = {kind: place for place, kind in reversed(list(enumerate(kinds))) if kind}
        if (Column.AWAY in columns) != (Column.HOME in columns):
            continue
        if not in_table and Column.HOME not in columns and Column.GAME not in columns:
            columns |= _unheaded_game(cells, split_cells(following, delimiter))
        others = [p for p, kind in enumerate(kinds) if not kind and p not in columns.values()]
        has_game = Column.HOME in columns or Column.GAME in columns
        # Beside several pickers, "Winner" is who really won.
        own = columns.get(Column.PICK, columns.get(Column.WINNER) if len(others) < 2 else None)
        if own is not None and (has_game or not others):
            return PicksTable(delimiter, columns, {own: ""})
        pickers = _pickers(cells, others) if has_game else {}
        if pickers or Column.HOME in columns:
            return PicksTable(delimiter, columns, pickers)
    return None


def _unheaded_game(header: Sequence[str], row: Sequence[str]) -> dict[Column, int]:
    """Find a grid's game columns when the corner above them is blank or holds a title."""
    if len(row) != len(header) or any(":" in cell or phrases.meeting(cell) for cell in header):
        return {}
    for place, cell in enumerate(row[:-1]):
        named = phrases.tidy(header[-1])
        if phrases.meeting(cell) and not any(map(str.isdigit, named)):
            return {Column.GAME: place} if phrases.has_words(phrases.tidy(row[place + 1])) else {}
    blank = [p for p, cell in enumerate(row) if not header[p] and phrases.has_words(cell)]
    if len(blank) > 1 and blank[0] == 0:
        return {Column.AWAY: blank[0], Column.HOME: blank[-1]}
    return {}


def _pickers(cells: Sequence[str], places: Sequence[int]) -> dict[int, str]:
    pickers = {}
    for place in places:
        try:
            pickers[place] = phrases.read_picker(phrases.tidy(cells[place]))
        except Unreadable:
            continue  # a column of facts, such as "Last meeting"
    return pickers


def _game(named: Mapping[Column, str]) -> Heading | None:
    if Column.HOME in named:
        away, home = (phrases.tidy(named[side]).lstrip("@ ") for side in (Column.AWAY, Column.HOME))
        return Heading(away, home) if phrases.has_words(away) and phrases.has_words(home) else None
    game = phrases.tidy(named[Column.GAME])
    hyphened = game.replace("-", " - ") if game.count("-") == 1 else ""
    return phrases.read_game(game) or phrases.read_game(hyphened)


def _whole(cell: str) -> int | None:
    return int(cell) if cell.isdecimal() else None


def _chance(cell: str) -> float | None:
    """Read 0.73, 0,73, 73 or 73%. A word or a small whole number is a rank, not a chance."""
    cell = unicodedata.normalize("NFKC", cell).lower()
    number = _NUMBER.fullmatch(cell)
    if number is None and _MEANT_AS_CHANCE.search(cell):
        raise Unreadable("Its chance is not one number, such as 73% or 0.73.")
    if number is None or (cell.isdecimal() and int(cell) < 50):
        return None
    value = float(number[1].replace(",", "."))
    return phrases.checked_chance(value / 100 if number[2] or value > 1 else value)
