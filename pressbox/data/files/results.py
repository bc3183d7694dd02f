"""A row's result, from its scores and from whatever its other cells say of who won."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from operator import itemgetter
from statistics import median
from typing import NamedTuple

from pressbox.data.files import cells
from pressbox.data.files.faults import Oddities, shown
from pressbox.data.files.game_columns import GameColumns, Layout
from pressbox.data.files.remarks import (
    FIRST_TEAM,
    NO_REMARK,
    SECOND_TEAM,
    Outcome,
    Party,
    Remark,
    read_remark,
)
from pressbox.data.files.table import Row
from pressbox.engine.errors import BadInput
from pressbox.engine.labels import Label
from pressbox.engine.league import Site, Status

_OPPOSITE = {Outcome.WIN: Outcome.LOSS, Outcome.LOSS: Outcome.WIN, Outcome.TIE: Outcome.TIE}
_FLAGS = dict.fromkeys(("1", "1.0", "true", "yes", "y"), Outcome.WIN)
_FLAGS |= dict.fromkeys(("0", "0.0", "false", "no", "n"), Outcome.LOSS)
_SCORE_AND_WORDS = re.compile(r"(?:(\d{1,3})(?![\d.,-]))?\W*((?:\d ?ot|[a-z]).*)?")
_NO_RESULT = "Games with no result, because they are unfinished or have no score"

Points = tuple[int, int]


class RowResult(NamedTuple):
    """A result as the layout's first team sees it."""

    status: Status
    scored: int | None = None
    allowed: int | None = None
    overtime: int = 0


class ResultReader:
    """Reads the results of one file's rows."""

    def __init__(
        self,
        rows: Sequence[Row],
        columns: GameColumns,
        league_scores: Sequence[int],
        oddities: Oddities,
    ) -> None:
        """Survey the rows. `league_scores` are some winners' scores that are already stored."""
        self._columns = columns
        self._layout = columns.layout
        self._oddities = oddities
        first, second = self._layout.value
        self._scores = [f for f in (f"{first} score", f"{second} score") if f in columns.places]
        worded = ["status", "result", "score", f"{first} outcome", f"{second} outcome"]
        worded += [] if self._layout is Layout.WINNER_LOSER else ["winner"]
        self._worded = [field for field in worded if field in columns.places]
        self._result_cells = itemgetter(*(columns.places[f] for f in self._scores + self._worded))
        self._finals: dict[tuple[str, ...], RowResult] = {}
        written = list(self._survey(rows))
        self.low_scoring = _is_low_scoring(written, league_scores)
        self._in_team_order = not self._scores and self._follows_the_teams(rows, written)

    def read(self, row: Row, first: Label, second: Label, site: Site | None) -> RowResult:
        """Read one row's result. `site` is the first team's."""
        written = self._result_cells(row.cells)
        if result := self._finals.get(written):
            return result
        result = self._read(row, first, second, site)
        if self._scores and result.status is Status.FINAL and _is_bare_final(written):
            self._finals[written] = result
        return result

    def _read(self, row: Row, first: Label, second: Label, site: Site | None) -> RowResult:
        remarks = self._remarks(row, first, second) if self._worded else {}
        points = self._points(row, remarks)
        if not remarks:
            return self._unremarked(row, points)
        said = remarks.values()
        statuses = {remark.status for remark in said}
        overtime = max(remark.overtime for remark in said)
        outcome = self._outcome(remarks, site)
        if Status.FORFEIT in statuses:
            return self._forfeit(row, remarks, outcome or self._flagged(row), points)
        if any(remark.unfinished for remark in said):
            self._oddities.add(_NO_RESULT, row.line)
            return RowResult(Status.CANCELED if Status.CANCELED in statuses else Status.SCHEDULED)
        for status in (Status.CANCELED, Status.SCHEDULED):
            if status in statuses:
                if any(points):
                    raise BadInput(f"the status is {status} but there is a score; remove one")
                return RowResult(status)
        if points == (None, None):
            if outcome or Status.FINAL in statuses:
                self._oddities.add(_NO_RESULT, row.line)
            return RowResult(Status.SCHEDULED)
        if not self._columns.scores_named:
            outcome = outcome or self._flagged(row)
        scored, allowed = self._assign(row, _both(points), outcome, remarks)
        if Status.FINAL in statuses or overtime:
            return RowResult(Status.FINAL, scored, allowed, overtime)
        return self._played(scored, allowed)

    def _unremarked(self, row: Row, points: tuple[int | None, int | None]) -> RowResult:
        if points == (None, None):
            return RowResult(Status.SCHEDULED)
        flagged = None if self._columns.scores_named or not self._worded else self._flagged(row)
        return self._played(*self._assign(row, _both(points), flagged, {}))

    def _played(self, scored: int, allowed: int) -> RowResult:
        forfeited = scored + allowed == 1 and not self.low_scoring
        return RowResult(Status.FORFEIT if forfeited else Status.FINAL, scored, allowed)

    def _remarks(self, row: Row, first: Label, second: Label) -> dict[str, Remark]:
        """Read the row's cells of words, by field, leaving out those that say nothing."""
        remarks = {}
        for field in self._worded:
            cell = self._columns.cell(row, field)
            if not (text := cells.plain(cell)):
                continue
            if len(text) > 1 or field == "winner":
                text = _with_stand_ins(text, first, second)
            remark = read_remark(text)
            if remark != NO_REMARK:
                remarks[field] = remark
            elif field == "status" or (self._holds_scores(field) and not re.search(r"\d", text)):
                kind = "Words about a game that could not be read, and were left out"
                self._oddities.add(kind, row.line, shown(cell))
            elif self._holds_scores(field):
                raise BadInput(f"the {field} {shown(cell)} is not a score; write it as W 21-14")
        return remarks

    def _holds_scores(self, field: str) -> bool:
        return not self._scores and field == ("score" if "score" in self._worded else "result")

    def _points(self, row: Row, remarks: dict[str, Remark]) -> tuple[int | None, int | None]:
        """Read the two scores as written. Any words beside them join the remarks."""
        if not self._scores:
            told = (remarks[field].points for field in ("score", "result") if field in remarks)
            return next(filter(None, told), (None, None))
        points = []
        for field in self._scores:
            score, remark = _score_cell(self._columns.cell(row, field))
            points.append(score)
            if remark:
                remarks[field] = remark
        return points[0], points[1]

    def _outcome(self, remarks: dict[str, Remark], site: Site | None) -> Outcome | None:
        """Return the first team's outcome, if any of the remarks tells it."""
        home, away = Party.FIRST, Party.SECOND
        if site is Site.AWAY:
            home, away = away, home
        sited = {Party.HOME: home, Party.AWAY: away} if self._has_home_side(site) else {}
        for field, remark in remarks.items():
            outcome = remark.outcome
            party = sited.get(remark.party, remark.party) if remark.party else None
            if party in (Party.FIRST, Party.SECOND):
                forfeited = remark.status is Status.FORFEIT and field != "winner"
                outcome = outcome or (Outcome.LOSS if forfeited else Outcome.WIN)
            else:
                party = self._subject(field)
            if outcome is Outcome.TIE or (outcome and party is Party.FIRST):
                return outcome
            if outcome and party is Party.SECOND:
                return _OPPOSITE[outcome]
        return None

    def _has_home_side(self, site: Site | None) -> bool:
        return self._layout is Layout.HOME_AWAY or site in (Site.HOME, Site.AWAY)

    def _subject(self, field: str) -> Party | None:
        """Say whose a column's W or L is. Beside a home team and a visitor it could be either's."""
        first, second = self._layout.value
        if field.startswith(f"{second} "):
            return Party.SECOND
        if field.startswith(f"{first} ") or self._layout is not Layout.HOME_AWAY:
            return Party.FIRST
        return None

    def _flagged(self, row: Row) -> Outcome | None:
        """Return the first team's outcome from a column such as `home_win`, which holds 1 or 0."""
        for field in self._worded:
            if field == "winner" or field.endswith("outcome"):
                outcome = _FLAGS.get(cells.plain(self._columns.cell(row, field)))
                if outcome and (subject := self._subject(field)):
                    return outcome if subject is Party.FIRST else _OPPOSITE[outcome]
        return None

    def _forfeit(
        self,
        row: Row,
        remarks: dict[str, Remark],
        outcome: Outcome | None,
        points: tuple[int | None, int | None],
    ) -> RowResult:
        if any(remark.party is Party.BOTH for remark in remarks.values()):
            return RowResult(Status.FORFEIT, 0, 0)
        # "FF" in place of one team's score marks the team that forfeited.
        marked = [remarks.get(field, NO_REMARK).status is Status.FORFEIT for field in self._scores]
        if outcome is None and marked.count(True) == 1 and points[marked.index(True)] is None:
            outcome = Outcome.LOSS if marked[0] else Outcome.WIN
        if outcome is None and self._layout is Layout.WINNER_LOSER:
            outcome = Outcome.WIN
        if outcome:
            return RowResult(
                Status.FORFEIT, int(outcome is Outcome.WIN), int(outcome is Outcome.LOSS)
            )
        if None in points:
            kind = "Forfeits with no result, because nothing says who won"
            self._oddities.add(kind, row.line)
            return RowResult(Status.SCHEDULED)
        scored, allowed = self._assign(row, _both(points), None, remarks)
        return RowResult(Status.FORFEIT, int(scored > allowed), int(allowed > scored))

    def _assign(
        self, row: Row, points: Points, outcome: Outcome | None, remarks: dict[str, Remark]
    ) -> Points:
        """Return the first team's score and then the second's."""
        scored, allowed = points
        if self._layout is Layout.WINNER_LOSER:
            if self._scores and scored < allowed:
                raise BadInput(f"the winner has fewer points than the loser, {scored} to {allowed}")
            return max(points), min(points)
        if scored == allowed:
            if remarks and outcome in (Outcome.WIN, Outcome.LOSS):
                self._oddities.add("Even scores, read as ties though a winner is named", row.line)
            return points
        if outcome is Outcome.TIE:
            self._oddities.add("Ties with uneven scores, read by their scores", row.line)
        elif outcome:
            decided = (max(points), min(points))[:: 1 if outcome is Outcome.WIN else -1]
            if decided != points and self._columns.scores_named:
                self._oddities.add("Scores swapped to agree with who won", row.line)
            return decided[0], decided[1]
        if self._scores:
            return points
        if not self._in_team_order:
            raise BadInput(
                f"nothing says whose score is whose in {scored}-{allowed}; add a winner column, or"
                " a score column for each team"
            )
        self._oddities.add("Scores in one cell, read in the order of the teams", row.line)
        first, second = (self._columns.places[side] for side in self._layout.value)
        return points if first < second else (allowed, scored)

    def _survey(self, rows: Sequence[Row]) -> Iterator[Points]:
        """Yield every pair of scores that can be read, as written."""
        fields = self._scores or ["score", "result"]
        for one, other in zip(*(self._columns.column(rows, f) for f in fields), strict=True):
            if points := _written_points(one, other, bool(self._scores)):
                yield points

    def _follows_the_teams(self, rows: Sequence[Row], written: Sequence[Points]) -> bool:
        """Say whether a cell such as 2-1 lists the scores as the row lists the teams.

        It does if it stands between them. It also does if the winner's score is not always first,
        unless the visitor leads the row, since many people put the home score first regardless.
        A file that writes W or L may put the scores in either order.
        """
        told = {cell for field in ("score", "result") for cell in self._columns.column(rows, field)}
        if any(_outcome_in(cell) in (Outcome.WIN, Outcome.LOSS) for cell in told):
            return False
        places = self._columns.places
        first, second = (places[side] for side in self._layout.value)
        if min(first, second) < places.get("score", places.get("result", 0)) < max(first, second):
            return True
        return first < second and any(one < other for one, other in written)


def _is_bare_final(written: Sequence[str]) -> bool:
    """Say whether cells hold two scores and at most "final", and so mean the same on any row."""
    scores = written[:2]
    words = written[2:]
    return all(map(str.isdigit, scores)) and all(cells.plain(w) in ("", "final") for w in words)


@cells.remembered
def _written_points(one: str, other: str, apart: bool) -> Points | None:
    with suppress(BadInput):
        if apart:
            return cells.score(one) or 0, cells.score(other) or 0
        return read_remark(cells.plain(one)).points or read_remark(cells.plain(other)).points
    return None


def _outcome_in(cell: str) -> Outcome | None:
    with suppress(BadInput):  # raised again when its row is read
        return read_remark(cells.plain(cell)).outcome
    return None


@cells.remembered
def _score_cell(cell: str) -> tuple[int | None, Remark | None]:
    """Read one team's score, which may have words beside it or in its place: 28 (OT), or PPD."""
    try:
        return cells.score(cell), None
    except BadInput:
        found = _SCORE_AND_WORDS.fullmatch(cells.plain(cell))
        remark = read_remark(found[2]) if found and found[2] else NO_REMARK
        if not found or remark == NO_REMARK or remark.points or remark.party:
            raise
        return cells.score(found[1] or ""), remark


def _both(points: tuple[int | None, int | None]) -> Points:
    scored, allowed = points
    if scored is None or allowed is None:
        raise BadInput("one score is missing; give both, or neither for a game still to play")
    return scored, allowed


def _with_stand_ins(text: str, first: Label, second: Label) -> str:
    """Replace the teams' names in a cell's text, the longer name first."""
    text = text.replace("’", "'")
    if first.name.lower() not in text and second.name.lower() not in text:
        return text
    names = {first.name: FIRST_TEAM, second.name: SECOND_TEAM} if first.name != second.name else {}
    names |= {str(first): FIRST_TEAM, str(second): SECOND_TEAM}
    for name in sorted(names, key=len, reverse=True):
        text = re.sub(rf"(?<!\w){re.escape(name.lower())}(?!\w)", names[name], text)
    return text


def _is_low_scoring(written: Sequence[Points], known: Sequence[int]) -> bool:
    """Say whether winners score so little, as in soccer or baseball, that 1-0 is a real result."""
    best = [*known, *(max(points) for points in written if sum(points) > 1)]
    # A handful of football games can all end 7-0; twenty cannot.
    return bool(best) and median(best) <= (12 if len(best) >= 20 else 5)
