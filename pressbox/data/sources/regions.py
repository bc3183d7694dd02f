"""Joe Eitel's region tables: who is in each region, and their Harbin averages."""

import re
from dataclasses import dataclass

from bs4 import Tag

from pressbox.data.listings import TeamListing
from pressbox.data.sources import markup, notation
from pressbox.data.sources.web import Web
from pressbox.engine.errors import SourceError
from pressbox.engine.labels import Label
from pressbox.engine.league import REGULAR_WEEKS, Published

_HEADING = re.compile(r"\b(\d{4}) (?:ohsaa )?(?:division \w+,? )?region (\d\d?)\b", re.IGNORECASE)
_STATUS_LINE = re.compile(r"\bweek #?(\d\d?) status ?: ?(.*)", re.IGNORECASE)
_COMPLETE = re.compile(r"completed?\b(?!,? ?\w)", re.IGNORECASE)
_NUMBERS = {"two": 2, "four": 4, "six": 6, "eight": 8, "ten": 10, "twelve": 12, "sixteen": 16}
_QUALIFY = re.compile(
    rf"\btop[ -](\d\d?|{'|'.join(_NUMBERS)})\b(?:(?!\btop\b)[^.;]){{0,60}}?"
    r"\b(?:qualif|advance|make the playoffs)",
    re.IGNORECASE,
)
_BARRED = re.compile(
    r"\b(?:opt(?:ed|s)?[ _-]?out|ineligible|not eligible|ban(?:ned)?)\b", re.IGNORECASE
)
_COLUMNS = {
    "rank": r"(current |final )?rank",
    "id": r"(team )?id ?#?",
    "city": r"(mailing )?city",
    "school": r"school|team",
    "average": r"(current |final |harbin )?(average|avg\.?)",
    "status": r"(playoff )?status( ?\(.*\))?",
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
        """Say whether any team has points. Before the season every average is zero."""
        return any(team.published and team.published.average for team in self.teams)


def region_url(base_url: str, year: int, region: int) -> str:
    return f"{base_url.rstrip('/')}/rankings/{year}/region-{region}"


async def fetch_region(web: Web, base_url: str, year: int, region: int) -> RegionTable:
    url = region_url(base_url, year, region)
    return await web.read(url, lambda body: parse_region(body, year, region, url))


def parse_region(body: bytes, year: int, region: int, url: str = "") -> RegionTable:
    page = markup.whole_page(body)
    _, rows = markup.find_table(page, _COLUMNS, {"rank", "city", "school", "average"})
    text = markup.words(page)
    heading = _HEADING.search(text) or _HEADING.search(markup.words(page.title))
    if heading and (int(heading[1]), int(heading[2])) != (year, region):
        raise SourceError(f"it is the table for region {heading[2]} of {heading[1]}")
    # Some seasons gave Division I two regions, so the heading outranks the usual rule.
    stated = re.search(rf"\bdivision (\w+),? region {region}\b", text, re.IGNORECASE)
    division = (stated and notation.division_in(stated[1])) or (region + 3) // 4

    teams: dict[str, TeamListing] = {}
    unread = []
    for row in rows:
        source_id = row.text("id") or row.team_id()
        label = Label(row.text("school"), row.text("city"), "", source_id)
        named = label.name and len(str(label)) <= notation.MAX_LINE_LENGTH
        usable = named and re.fullmatch(r"\d{1,12}", source_id) and source_id not in teams
        ineligible = _is_ineligible(row)
        published = None if ineligible else _published(row)
        if usable:
            teams[source_id] = TeamListing(
                year, label, division, region, published=published, ineligible=ineligible
            )
        if not usable or not (published or ineligible):
            unread.append(markup.words(row.tag)[: notation.MAX_LINE_LENGTH])
    notation.check_readable(len(rows) - len(unread), unread)
    if not teams:
        raise SourceError("its table lists no teams")
    qualifiers = _qualifiers(page)
    return RegionTable(list(teams.values()), qualifiers, unread, url, _is_final(page))


def _qualifiers(page: Tag) -> int | None:
    """Return the N of "Top N teams qualify", which is not that of "clinched top 4"."""
    for block in markup.blocks(page):
        if found := _QUALIFY.search(markup.squeezed(block)):
            return _NUMBERS.get(found[1].lower()) or int(found[1])
    return None


def _is_final(page: Tag) -> bool | None:
    """Say whether the regular season's last week is complete. None if there is no status line."""
    searched = (_STATUS_LINE.search(markup.squeezed(block)) for block in markup.blocks(page))
    statuses = [found for found in searched if found]
    if not statuses:
        return None
    return any(int(found[1]) == REGULAR_WEEKS and _COMPLETE.match(found[2]) for found in statuses)


def _is_ineligible(row: markup.PageRow) -> bool:
    """Say whether a school has opted out of the playoffs or is banned from them."""
    marks = f"{row.tag.get('class', '')} {row.text('status')}"
    no_rank = re.fullmatch(r"n/?a", row.text("rank"), re.IGNORECASE)
    no_average = re.fullmatch(r"[–—-]+|n/?a", row.text("average"), re.IGNORECASE)
    return bool(_BARRED.search(marks) or (no_rank and no_average))


def _published(row: markup.PageRow) -> Published | None:
    rank = re.fullmatch(r"t?-?([1-9]\d{0,2}) ?t?\.?", row.text("rank"), re.IGNORECASE)
    average = re.fullmatch(r"\d{1,3}(?:\.\d+)?", row.text("average"))
    return Published(int(rank[1]), float(average[0])) if rank and average else None
