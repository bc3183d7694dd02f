"""Drew Pasteur's Fantastic 50 picks, as lines of text."""

import re
from dataclasses import dataclass, field

from pressbox.data.sources import markup, notation
from pressbox.data.sources.web import Terms, Web
from pressbox.engine.errors import SourceError

PICKS_INTERVAL = 10.0  # seconds, as the site's robots.txt asks

_HEADING = re.compile(r"\bpicks for week #?(\d\d?)\b", re.IGNORECASE)
_PAST = re.compile(
    r"(results (for|from|of) |last week['’]s results|week \d+ results)", re.IGNORECASE
)
_NO_PICKS = re.compile(
    r"\bno (more |new )?picks\b|\bpicks (will (return|resume|be posted)|are not (yet )?available)",
    re.IGNORECASE,
)
_ONLY_HEADINGS = re.compile(rf"{_HEADING.pattern}( [a-z]+day)*$", re.IGNORECASE)
_ODDS = r"(?:\bby \d+(?:\.\d)? ?\([<>]?[\d.]+ ?%\)|\([<>]?[\d.]+ ?%\)|\) by \d+)"
_PICK = re.compile(rf"\S ?{_ODDS} ?(?:at |vs\.? |@ ?)\S", re.IGNORECASE)
_PICK_END = re.compile(rf"{_ODDS} ?(?:at|vs|@).{{1,100}}?\(\d+-\d+(?:-\d+)?\)", re.IGNORECASE)
_TEAM_AND_RECORD = r".{1,80}?\(\d\d?-\d\d?(?:-\d)?\)"
_GAME_LIKE = re.compile(rf"(?:{_TEAM_AND_RECORD}){{2}}.{{0,30}}")


@dataclass(frozen=True)
class PicksPage:
    week: int | None  # None when the page says that there are no picks
    lines: list[str]
    unread: list[str] = field(default_factory=list)  # games whose pick is in an unknown form


async def fetch_picks(web: Web, url: str) -> PicksPage:
    return await web.read(url, parse_picks, Terms(interval=PICKS_INTERVAL))


def parse_picks(body: bytes) -> PicksPage:
    """Read the first week of picks on the page."""
    page = markup.whole_page(body)
    week: int | None = None
    picks: list[str] = []
    unread: list[str] = []
    for line in (line for block in markup.blocks(page) for line in _lines(block)):
        if heading := _HEADING.search(line):
            if picks and int(heading[1]) != week:
                break
            week = int(heading[1])
            line = line[heading.end() :].strip()
        if picks and _PAST.match(line):
            break
        if week is not None and _PICK.search(line):
            picks.append(line[: notation.MAX_LINE_LENGTH])
        elif week is not None and _GAME_LIKE.fullmatch(line):
            unread.append(line)
    if picks:
        return PicksPage(week, picks, unread)
    text = markup.words(page)
    if (_NO_PICKS.search(text) or _ONLY_HEADINGS.search(text)) and not _PICK.search(text):
        return PicksPage(None, [])
    raise SourceError(f"it has no picks under a heading 'Picks for week N'; {markup.REDESIGNED}")


def _lines(block: str) -> list[str]:
    """Split a block into picks. Line ends part them only in preformatted text."""
    own = [markup.squeezed(line) for line in block.splitlines()]
    if sum(bool(_PICK.search(line) or _HEADING.search(line)) for line in own) > 1:
        return own
    text = markup.squeezed(block)
    ends = [found.end() for found in _PICK_END.finditer(text)]
    if len(ends) < 2:
        return [text]
    return [text[a:b].strip() for a, b in zip([0, *ends], [*ends, None], strict=True)]
