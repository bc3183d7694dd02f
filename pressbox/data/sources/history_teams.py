"""The ohfootball.io data set's teams, labeled as the scoreboard labels them."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from pressbox.data.files import cells
from pressbox.data.listings import TeamListing
from pressbox.data.sources import markup, notation
from pressbox.engine.conferences.counties import county_name
from pressbox.engine.errors import BadInput
from pressbox.engine.labels import UNKNOWN_STATE, Label, is_kind, parse_state

COLUMNS = (
    "team_key",
    "season",
    "source_id",
    "name",
    "city",
    "state_code",
    "mascot",
    "division",
    "region",
    "primary_color_hex",
    "county",
)
OPTIONAL_COLUMNS = ("county",)
_NO_REGION = re.compile(r"region ?0+", re.IGNORECASE)
_DIVISION = re.compile(r"(?:ohsaa )?division (\w+)(?:,? region \d+)?", re.IGNORECASE)

Teams = Mapping[str, TeamListing | None]  # by the data set's key; None is a placeholder


class _Row(NamedTuple):
    """One season of a program, with each fact taken out of the cell that it strayed into."""

    key: str
    season: int
    source_id: str
    name: str
    city: str | None  # None where a division has taken its place
    state: str  # `OH` in Ohio, and empty if the row does not say
    division: int | None
    region: int | None
    mascot: str
    color: int | None
    county: str


def teams(rows: Iterable[tuple[str, ...]], unread: list[str]) -> Teams:
    """Read the teams file. A program's other seasons supply what one season has lost."""
    squeezed = cache(markup.squeezed)  # so that a program's seasons share their text
    tidied = [tuple(map(squeezed, row)) for row in rows]
    state_column = COLUMNS.index("state_code")
    states = {_state(row[state_column]) for row in tidied}
    read = []
    for row in tidied:
        try:
            read.append(_read(row, states))
        except BadInput as cause:
            notation.report(unread, row, cause)
    programs = defaultdict(list)
    for each in read:
        if each.source_id:
            programs[each.source_id].append(each)

    labels: dict[Label, Label] = {}  # so that a program's seasons share one object
    found: dict[str, TeamListing | None] = {}
    for each in read:
        label = _label(_mended(each, programs[each.source_id]))
        listing = TeamListing(
            season=each.season,
            label=labels.setdefault(label, label),
            division=each.division,
            region=None if label.state else each.region,
            mascot=each.mascot,
            color=each.color,
            county="" if label.state else each.county,
        )
        found[each.key] = None if notation.is_placeholder(label) else listing
    return found


def _read(row: tuple[str, ...], states: Collection[str]) -> _Row:
    key, season, source_id, name, city, state_code, mascot, division, region, color, county = row
    year = cells.season(season)
    if not year or not (name or city or source_id):
        raise BadInput("a team has no season or no name")
    state = _state(state_code)
    assigned = _DIVISION.fullmatch(city)
    bare_name, suffix = notation.split_state(name)
    # Other brackets belong to the name, as in `Valley (Wetzel)`.
    suffix_expected = not state and (assigned or _NO_REGION.fullmatch(state_code))
    if suffix and (suffix_expected or suffix in states or notation.is_postal_code(suffix)):
        name = bare_name
        state = suffix if state in ("", notation.HOME_STATE) else state
    return _Row(
        key=key,
        season=year,
        source_id=source_id,
        name=name,
        city=None if assigned else city,
        state=state,
        division=_division(assigned[1] if assigned else division),
        region=_region(region),
        mascot=mascot,
        color=cells.color(color),
        county=_county(county),
    )


@cells.remembered
def _state(cell: str) -> str:
    """Return the state in a cell, or nothing for `REGION 0`, `NULL` and the like."""
    return parse_state(cell) if cells.plain(cell) not in ("", "unknown", UNKNOWN_STATE) else ""


_division = cells.remembered(notation.division_in)
_county = cells.remembered(county_name)


@cells.remembered
def _region(text: str) -> int | None:
    with suppress(BadInput):
        return cells.region(text)
    return None


def _mended(row: _Row, program: Sequence[_Row]) -> _Row:
    """Fill a row's gaps from the nearest seasons that have none there."""
    if row.name and row.state and row.city is not None:
        return row
    nearest = [row, *sorted(program, key=lambda other: abs(other.season - row.season))]
    return row._replace(
        name=next((each.name for each in nearest if each.name), ""),
        city=next((each.city for each in nearest if each.city is not None), ""),
        state=next((each.state for each in nearest if each.state), UNKNOWN_STATE),
    )


def _label(row: _Row) -> Label:
    city = row.city or ""
    name = row.name or city or f"Team {row.source_id}"
    state = notation.outside_state(row.state)
    if is_kind(city):
        return Label(f"{name} ({city})", "", state, row.source_id)
    return Label(name, city, state, row.source_id)
