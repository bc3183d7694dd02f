"""Joe Eitel's region tables: who is in each region, and their Harbin averages."""

import re
from dataclasses import dataclass

from pressbox.data.listings import TeamListing
from pressbox.data.sources import markup, notation
from pressbox.data.sources.web import Web
from pressbox.engine.errors import SourceError
from pressbox.engine.labels import Label
from pressbox.engine.league import Published

_HEADING = re.compile(r"\b(\d{4}) (?:ohsaa )?(?:division (\w+),? )?region (\d\d?)\b", re.IGNORECASE)
_COLUMNS = {
    "rank": r"(current |final )?rank",
    "id": r"(team )?id ?#?",
    "city": r"(mailing )?city",
    "school": r"school|team",
    "average": r"(current |final |harbin )?(average|avg\.?)",
}


@dataclass(frozen=True)
class RegionTable:
    teams: list[TeamListing]
    qualifiers: int | None
    unread: list[str]
    url: str
    final: bool | None = None  # what its status line says; None if it has none

    @property
    def scored(self) -> bool:
        """Before the season every average is zero."""
        return any(team.published and team.published.average for team in self.teams)


async def fetch_region(web: Web, base_url: str, year: int, region: int) -> RegionTable:
    url = f"{base_url.rstrip('/')}/rankings/{year}/region-{region}"
    return await web.read(url, lambda body: parse_region(body, year, region, url))


def parse_region(body: bytes, year: int, region: int, url: str = "") -> RegionTable:
    page = markup.whole_page(body)
    table, rows = markup.find_table(page, _COLUMNS, {"rank", "city", "school", "average"})
    heading = _HEADING.search(markup.words(page)) or _HEADING.search(markup.words(page.title))
    if heading and (int(heading[1]), int(heading[3])) != (year, region):
        raise SourceError(f"it is the table for region {heading[3]} of {heading[1]}")
    # Some seasons gave Division I two regions, so the heading outranks the usual rule.
    division = (heading and notation.division_in(heading[2] or "")) or (region + 3) // 4

    teams: dict[str, TeamListing] = {}
    unread = []
    for row in rows:
        source_id = row.text("id") or row.team_id()
        label = Label(row.text("school"), row.text("city"), "", source_id)
        named = label.name and len(str(label)) <= notation.MAX_LINE_LENGTH
        usable = named and re.fullmatch(r"\d{1,12}", source_id) and source_id not in teams
        published = _published(row)
        if usable:
            teams[source_id] = TeamListing(year, label, division, region, published=published)
        if not usable or not published:
            unread.append(markup.words(row.tag)[: notation.MAX_LINE_LENGTH])
    notation.check_readable(len(rows) - len(unread), unread)
    if not teams:
        raise SourceError("its table lists no teams")
    top = re.search(r"\btop (\d\d?)\b", markup.words(table.caption), re.IGNORECASE)
    return RegionTable(list(teams.values()), int(top[1]) if top else None, unread, url)


def _published(row: markup.TableRow) -> Published | None:
    rank = re.fullmatch(r"t?-?([1-9]\d{0,2}) ?t?\.?", row.text("rank"), re.IGNORECASE)
    average = re.fullmatch(r"\d{1,3}(?:\.\d+)?", row.text("average"))
    return Published(int(rank[1]), float(average[0])) if rank and average else None
