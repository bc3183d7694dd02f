"""Joe Eitel's page for one team: its mascot and colour, and its opponents' divisions."""

import re
from dataclasses import dataclass
from datetime import date
from urllib.parse import urlencode

from bs4 import Tag

from pressbox.data.files import cells
from pressbox.data.sources import markup, notation
from pressbox.data.sources.web import Web
from pressbox.engine.errors import SourceError
from pressbox.engine.labels import Label

_COLUMNS = {"date": r"date", "opponent": r"opponent", "division": r"div(ision|\.)?"}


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


async def fetch_team_page(web: Web, base_url: str, year: int, source_id: str) -> TeamPage:
    url = f"{base_url.rstrip('/')}/teams.jsp?{urlencode({'teamID': source_id, 'year': year})}"
    return await web.read(url, lambda body: parse_team_page(body, year))


def parse_team_page(body: bytes, year: int) -> TeamPage:
    page = markup.whole_page(body)
    table, rows = markup.find_table(page, _COLUMNS, set(_COLUMNS))
    caption = re.match(r"(\d{4}) (.+) Football\b", _first_line(table.caption))
    if not caption:
        raise SourceError(f"its schedule does not name a team; {markup.REDESIGNED}")
    if int(caption[1]) != year:
        raise SourceError(f"it is the page for {caption[1]}")

    opponents, unread = [], []
    for row in rows:
        try:
            if opponent := _opponent(row, year):
                opponents.append(opponent)
        except ValueError:
            unread.append(markup.words(row.tag)[: notation.MAX_LINE_LENGTH])
    notation.check_readable(len(rows) - len(unread), unread)

    banner = page.select_one("#header") or page
    heading, name = _first_line(banner.select_one("h2")), f"{caption[2]} "
    mascot = heading.removeprefix(name) if heading.startswith(name) else ""
    place = markup.lines(banner.select_one("h4") or page.new_tag("h4"))
    county = next((line.removesuffix(" County") for line in place if line.endswith(" County")), "")
    color = re.search(r"background(?:-color)?: *(#\w+)", str(banner.get("style")))
    return TeamPage(mascot, cells.color(color[1]) if color else None, county, opponents, unread)


def _first_line(tag: Tag | None) -> str:
    first = next(iter(markup.blocks(tag)), "") if tag else ""
    return markup.squeezed(first)[: notation.MAX_LINE_LENGTH]


def _opponent(row: markup.TableRow, year: int) -> Opponent | None:
    """None for a placeholder, and ValueError for a row that makes no sense."""
    text = row.text("opponent")[: notation.MAX_LINE_LENGTH]
    name, state = re.sub(r"^[#*+ ]+| ?\(\d+-\d+(?:-\d+)?\)[#*+ ]*$", "", text), ""
    if found := re.search(r" ?[(\[]([A-Z]{2}|TBD)[)\]]$", name):
        name, state = name[: found.start()], notation.outside_state(found[1])
    if notation.is_placeholder(Label(name, "", state)):
        return None
    when = re.search(r"\b(\d\d?)/(\d\d?)\b", row.text("date"))
    if not when or not name:
        raise ValueError(text)
    month, day = int(when[1]), int(when[2])
    division = notation.division_in(row.text("division"))
    return Opponent(date(year + (month < 7), month, day), name, state, row.team_id(), division)
