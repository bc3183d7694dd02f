"""One row of a games file, read as a listing."""

import re
from dataclasses import dataclass
from zoneinfo import ZoneInfo

from pressbox.data.files import cells, dates
from pressbox.data.files.faults import shown
from pressbox.data.files.headings import Columns, Layout
from pressbox.data.files.table import Row
from pressbox.data.listings import GameListing
from pressbox.engine.errors import BadInput
from pressbox.engine.labels import Label
from pressbox.engine.league import Site, Status

_STATUSES = {
    Status.FINAL: "final f ft played complete completed finished",
    Status.SCHEDULED: "scheduled fixture upcoming pending unplayed",
    Status.FORFEIT: "forfeit forfeited ff fft walkover",
    Status.CANCELED: "cancelled canceled cancel postponed ppd abandoned void nocontest withdrawn",
}
_SITES = {
    Site.HOME: "h home vs v 1 yes true",
    Site.AWAY: "a away at @ road r visitor 0 no false",
    Site.NEUTRAL: "n neutral neutralsite",
}


@dataclass(frozen=True)
class RowReader:
    layout: Layout
    columns: Columns
    day_first: bool
    zone: ZoneInfo
    low_scoring: bool

    def listing(self, row: Row, first: Label, second: Label) -> GameListing:
        cell = self.columns.cell
        day, kickoff = dates.moment(cell(row, "date"), self.day_first, self.zone)
        season = cells.season(cell(row, "season"))
        if season and abs(day.year - season) > 1:
            raise BadInput(f"the date {day} is not in the season {season}")
        if first is second or (first.source_id and first.source_id == second.source_id):
            raise BadInput(f"{first} is listed against itself")
        stated, periods = _status(cell(row, "status"))
        status, scored, allowed = self._result(row, stated)
        site = self._site(row)
        if site is Site.AWAY:
            first, second, scored, allowed = second, first, allowed, scored
        given = dates.kickoff(cell(row, "kickoff"), day, self.day_first, self.zone)
        return GameListing(
            season=season,
            week=cells.week(cell(row, "week")),
            day=day,
            away=second,
            home=first,
            away_score=allowed,
            home_score=scored,
            status=status,
            neutral=cells.flag(cell(row, "neutral"), "neutral") or site is Site.NEUTRAL,
            overtime=cells.overtime(cell(row, "overtime")) or periods,
            kickoff=given or kickoff,
            playoff=cells.flag(cell(row, "playoff"), "playoff"),
            line=row.line,
        )

    def _result(self, row: Row, stated: Status | None) -> tuple[Status, int | None, int | None]:
        first, second = self.layout.value
        scored = cells.score(self.columns.cell(row, f"{first} score"))
        allowed = cells.score(self.columns.cell(row, f"{second} score"))
        winner_first = self.layout is Layout.WINNER_LOSER
        if scored is None and allowed is None:
            if stated is Status.FORFEIT and winner_first:
                return stated, 1, 0
            if stated is Status.FINAL or stated is Status.FORFEIT:
                raise BadInput(f"the status is {stated} but there is no score (a forfeit is 1-0)")
            return stated or Status.SCHEDULED, None, None
        if scored is None or allowed is None:
            raise BadInput("one score is missing; give both, or neither for a game still to play")
        if winner_first and scored < allowed:
            raise BadInput(f"the winner has fewer points than the loser, {scored} to {allowed}")
        if stated is Status.SCHEDULED or stated is Status.CANCELED:
            if scored or allowed:
                raise BadInput(f"the status is {stated} but there is a score; remove one of them")
            return stated, None, None
        looks_forfeited = scored + allowed == 1 and not self.low_scoring
        if stated is Status.FORFEIT or (stated is None and looks_forfeited):
            return Status.FORFEIT, int(scored > allowed), int(allowed > scored)
        return Status.FINAL, scored, allowed

    def _site(self, row: Row) -> Site:
        """Seen from the layout's first team."""
        text = self.columns.cell(row, "site")
        site = _named_site(text)
        if self.layout is Layout.HOME_AWAY:  # here the column may well hold a stadium's name
            return Site.NEUTRAL if site is Site.NEUTRAL else Site.HOME
        if "site" not in self.columns.places:
            return Site.NEUTRAL
        if site is None:
            raise BadInput(f"the site is {shown(text)}; expected H, A or N")
        return site


@cells.remembered
def _named_site(cell: str) -> Site | None:
    word = re.sub(r"[ .]|(?<=\d)\.0$", "", cells.plain(cell)) or "home"
    return next((site for site, words in _SITES.items() if word in words.split()), None)


@cells.remembered
def _status(cell: str) -> tuple[Status | None, int]:
    """The status, and the overtime periods in one such as Final/2OT."""
    word = re.sub(r"[\W_]", "", cells.plain(cell))
    if not word:
        return None, 0
    if found := re.fullmatch(r"(?:final|f)?(\d?ot|ot\d)", word):
        return Status.FINAL, cells.overtime(found[1])
    for status, words in _STATUSES.items():
        if word in words.split():
            return status, 0
    raise BadInput(f"the status is {shown(cell)}; expected final, scheduled, forfeit or canceled")
