"""Joe Eitel's page for one team: its mascot, color and county, and its opponents' divisions."""

import re
from dataclasses import dataclass
from datetime import date
from urllib.parse import urlencode

from bs4 import Tag

from pressbox.data.files import cells
from pressbox.data.sources import markup, notation
from pressbox.data.sources.web import Web
from pressbox.engine.conferences.counties import county_name
from pressbox.engine.errors import SourceError
from pressbox.engine.labels import Label

_COLUMNS = {"date": r"date", "opponent": r"opponent", "division": r"div(ision|\.)?"}
_PLACES = {"date": 0, "opponent": 2, "division": 3}  # in older seasons, which have no headings
_DAY = r"\b(\d\d?)/(\d\d?)\b"
_TITLES = (
    r"(?P<year>\d{4}) (?P<name>.+) Football\b",
    r"(?P<name>.+) (?P<year>\d{4})(?: Football\b|$)",
)


@dataclass(frozen=True)
class Opponent:
    day: date
    name: str
    state: str  # empty in Ohio
    source_id: str
    division: int | None  # for an outsider, its assigned division


@dataclass(frozen=True)
class TeamPage:
    mascot: str
    color: int | None
    county: str
    opponents: list[Opponent]
    unread: list[str]


def team_page_url(base_url: str, year: int, source_id: str) -> str:
    return f"{base_url.rstrip('/')}/teams.jsp?{urlencode({'teamID': source_id, 'year': year})}"


async def fetch_team_page(web: Web, base_url: str, year: int, source_id: str) -> TeamPage:
    url = team_page_url(base_url, year, source_id)
    return await web.read(url, lambda body: parse_team_page(body, year))


def parse_team_page(body: bytes, year: int) -> TeamPage:
    page = markup.whole_page(body)
    bare_table = markup.find_bare_table(page, _PLACES, _DAY)
    table, rows = bare_table or markup.find_table(page, _COLUMNS, set(_COLUMNS))
    first_line = _first_line(table)
    title = next(filter(None, (re.match(pattern, first_line) for pattern in _TITLES)), None)
    if not title:
        raise SourceError(f"its schedule does not name a team; {markup.REDESIGNED}")
    if int(title["year"]) != year:
        raise SourceError(f"it is the page for {title['year']}")

    opponents = []
    unread = []
    for row in rows:
        try:
            if opponent := _opponent(row, year):
                opponents.append(opponent)
        except ValueError:
            unread.append(markup.words(row.tag)[: notation.MAX_LINE_LENGTH])
    notation.check_readable(len(rows) - len(unread), unread)

    banner = page.select_one("#header") or page.select_one("td[bgcolor]") or page
    heading = _first_line(banner.select_one("h2") or banner)
    name = f"{title['name']} "
    mascot = heading.removeprefix(name) if heading.startswith(name) else ""
    return TeamPage(mascot, _color(banner), _county(banner), opponents, unread)


def _color(banner: Tag) -> int | None:
    styled = re.search(r"background(?:-color)?: *(#\w+)", str(banner.get("style")))
    return cells.color(styled[1] if styled else str(banner.get("bgcolor", "")))


def _county(banner: Tag) -> str:
    place = markup.lines(banner)[1:]  # the first line is the name, which may end in "County" too
    return next((county_name(line) for line in place if line.lower().endswith(" county")), "")


def _first_line(tag: Tag) -> str:
    return markup.squeezed(next(iter(markup.blocks(tag)), ""))[: notation.MAX_LINE_LENGTH]


def _opponent(row: markup.PageRow, year: int) -> Opponent | None:
    """Read a row. Returns None for a placeholder, and raises ValueError if it makes no sense."""
    text = row.text("opponent")[: notation.MAX_LINE_LENGTH]
    written = re.sub(r"^[#*+ ]+| ?\(\d+-\d+(?:-\d+)?\)[#*+ ]*$", "", text)
    name, state = notation.split_state(written)
    # A school in one of Ohio's regions keeps its brackets, which may hold a town.
    if re.search(r":[1-9]", row.text("division")) and not notation.is_postal_code(state):
        name = written
        state = ""
    state = notation.outside_state(state)
    if notation.is_placeholder(Label(name, "", state)):
        return None
    when = re.search(_DAY, row.text("date"))
    if not when or not name:
        raise ValueError(text)
    month, day = map(int, when.groups())
    division = notation.division_in(row.text("division"))
    calendar_year = year + 1 if month < 7 else year
    return Opponent(date(calendar_year, month, day), name, state, row.team_id(), division)
