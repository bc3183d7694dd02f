"""One row of a games file, read as a listing."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from operator import itemgetter
from typing import NamedTuple

from pressbox.data.files import cells, dates
from pressbox.data.files.conferences import row_conferences
from pressbox.data.files.faults import Oddities
from pressbox.data.files.game_columns import GameColumns
from pressbox.data.files.game_dates import GameDates
from pressbox.data.files.results import ResultReader
from pressbox.data.files.sites import RowSides
from pressbox.data.files.table import Row
from pressbox.data.files.team_names import TeamNames
from pressbox.data.listings import GameListing
from pressbox.engine.errors import BadInput
from pressbox.engine.league import Site

_POSTSEASON = re.compile(r"post.*|playoffs?|wc|div|con|sb")
_REGULAR_SEASON = re.compile(r"reg(?:ular.*)?")
_DETAIL_COLUMNS = "week", "neutral", "overtime", "playoff", "stage"


class _Details(NamedTuple):
    """What a row's optional cells say."""

    season: int | None
    week: int | None
    neutral: bool | None
    overtime: int | None
    playoff: bool | None


@dataclass(frozen=True)
class RowReader:
    """Puts a row's listing together from what has been worked out for the whole file."""

    columns: GameColumns
    names: TeamNames
    matchups: RowSides
    dates: GameDates
    seasons: Sequence[str]
    results: ResultReader
    oddities: Oddities
    # Rows repeat their optional cells, so those that were read with no oddity are remembered.
    _sound_details: dict[object, _Details] = field(default_factory=dict, init=False)

    def listing(self, at: int, row: Row) -> GameListing:
        """Read the row that has this index."""
        home = self.names.label(self.matchups.firsts[at])
        away = self.names.label(self.matchups.seconds[at])
        day, kickoff = dates.moment(self.dates.cells[at], self.dates.style)
        if home == away or (home.source_id and home.source_id == away.source_id):
            raise BadInput(f"{home} is listed against itself")
        if written := self.columns.cell(row, "kickoff"):
            style = self.dates.kickoff_style
            start = self.oddities.optional(row.line, dates.kickoff, written, day, style)
            # A date with a time of its own is already on the league's clock.
            if start and start[1] and not (kickoff and style.in_utc):
                day, kickoff = start
        site = self.matchups.sites[at]
        status, home_score, away_score, periods = self.results.read(row, home, away, site)
        named = row_conferences(row, self.columns) if self._has_conferences else ("", "", "")
        home_conference, away_conference, conference = named
        if site is Site.AWAY:
            home_conference, away_conference = away_conference, home_conference
            home, away = away, home
            home_score, away_score = away_score, home_score
        details = self._details(at, row)
        neutral = details.neutral or site is None or site is Site.NEUTRAL
        site_known = bool(details.neutral) or site is not None
        # Naming the fields is slower, and a file can have many rows.
        return GameListing(
            details.season,
            details.week,
            day,
            away,
            home,
            away_score,
            home_score,
            status,
            neutral,
            details.overtime or periods,
            kickoff,
            details.playoff,
            row.line,
            site_known,
            away_conference,
            home_conference,
            conference,
        )

    @cached_property
    def _has_conferences(self) -> bool:
        return any(name.endswith("conference") for name in self.columns.places)

    def _details(self, at: int, row: Row) -> _Details:
        written = self.seasons[at], self._detail_cells(row.cells)
        if details := self._sound_details.get(written):
            return details
        oddities = self.oddities.count
        details = self._read_details(at, row)
        if self.oddities.count == oddities:
            self._sound_details[written] = details
        return details

    @cached_property
    def _detail_cells(self) -> Callable[[Sequence[str]], object]:
        places = self.columns.places
        found = [places[name] for name in _DETAIL_COLUMNS if name in places]
        return itemgetter(*found) if found else lambda _: ()

    def _read_details(self, at: int, row: Row) -> _Details:
        cell = self.columns.cell
        optional = self.oddities.optional
        playoff = optional(row.line, cells.flag, cell(row, "playoff"), "playoff")
        postseason = _is_postseason(cell(row, "stage"))
        return _Details(
            season=optional(row.line, cells.season, self.seasons[at]),
            # A postseason often counts its weeks from 1 again.
            week=None if postseason else optional(row.line, cells.week, cell(row, "week")),
            neutral=optional(row.line, cells.flag, cell(row, "neutral"), "neutral"),
            overtime=optional(row.line, cells.overtime, cell(row, "overtime")),
            playoff=postseason if playoff is None else playoff,
        )


def _is_postseason(stage: str) -> bool | None:
    if _POSTSEASON.fullmatch(cells.plain(stage)):
        return True
    return False if _REGULAR_SEASON.fullmatch(cells.plain(stage)) else None
