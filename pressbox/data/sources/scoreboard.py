"""Joe Eitel's weekly scoreboard: scores and the schedule."""

import re
from dataclasses import dataclass
from datetime import date, time

from bs4 import Tag

from pressbox.data.listings import GameListing
from pressbox.data.sources import markup, notation, results
from pressbox.data.sources.web import Web
from pressbox.engine.errors import SourceError
from pressbox.engine.labels import Label, parse_label
from pressbox.engine.league import REGULAR_WEEKS

_HEADING = re.compile(r"\b(\d{4}) (?:football,? )?week (\d{1,2}) score", re.IGNORECASE)
_DATE = r"\d{4}-\d\d-\d\d"
# A team always ends in a bracket, which is what sets it apart from an "at" inside its name.
_GAME = re.compile(
    rf"(?P<day>{_DATE}) (?:(?P<time>\d\d?(?::\d\d)? ?[ap]m|noon) |tb[ad] (?![(\[]))?"
    r"(?P<away>.+?[)\]])(?P<after_away>[^()\[\]]*?) (?P<where>at|vs)\.? "
    r"(?P<home>.+?[)\]])(?P<after_home>[^()\[\]]*)",
    re.IGNORECASE,
)
_GAME_LIKE = re.compile(rf"{_DATE} .{{0,200}}?\b(?:at|vs)\.? .{{0,100}}?\(", re.IGNORECASE)
# The brackets in `(ppd)` and in `ppd (rain)` would otherwise read as a team's city.
_BRACKETED_NOTE = re.compile(
    rf"[(\[]({results.CALLED_OFF})\b[^()\[\]]*[)\]]"
    rf"|\b({results.CALLED_OFF})\.? [(\[][^()\[\]]*[)\]]$",
    re.IGNORECASE,
)
# A time, score or note caught in a name would otherwise found a new school.
_STRAY = re.compile(
    r"^[(\[]|^\d+:|^\d+ ?[ap]m?\b|[\[\]*]|\) (\d+\b|[a-z])"
    rf"|(?i:\b(?:{results.CALLED_OFF})\b|\) (?:win|loss)\b)"
)


@dataclass(frozen=True)
class Scoreboard:
    games: list[GameListing]
    unread: list[str]
    url: str


def scoreboard_url(base_url: str, year: int, week: int) -> str:
    return f"{base_url.rstrip('/')}/scoreboard/{year}/week-{week}"


async def fetch_scoreboard(web: Web, base_url: str, year: int, week: int) -> Scoreboard:
    url = scoreboard_url(base_url, year, week)
    return await web.read(url, lambda body: parse_scoreboard(body, year, week, url))


def parse_scoreboard(body: bytes, year: int, week: int, url: str = "") -> Scoreboard:
    page = markup.whole_page(body)
    text = f"{markup.words(page.title)} {markup.words(page)}"
    heading = _HEADING.search(text)
    if heading and (int(heading[1]), int(heading[2])) != (year, week):
        raise SourceError(f"it is the scoreboard for week {heading[2]} of {heading[1]}")
    boxes = [box for box in page.find_all("pre") if not box.find_parent("pre")]
    listed = [line for box in boxes for line in _game_lines(box)]
    if not boxes or (not listed and (not heading or _GAME_LIKE.search(text))):
        raise SourceError(f"it has no list of games; {markup.REDESIGNED}")

    games = []
    unread = []
    for line in listed:
        try:
            if game := _game(line, year, week):
                games.append(game)
        except ValueError:
            unread.append(line[: notation.MAX_LINE_LENGTH])
    notation.check_readable(len(listed) - len(unread), unread)
    return Scoreboard(games, unread, url)


def _game_lines(box: Tag) -> list[str]:
    """Return the lines less their headings. A game may be bold too, or follow a heading closely."""
    headings = markup.headings(box)
    found = []
    for line in markup.lines(box):
        if not line.startswith(headings):
            found.append(line)
        elif game := _GAME_LIKE.search(line):
            found.append(line[game.start() :])
    return found


def _game(line: str, year: int, week: int) -> GameListing | None:
    """Read a line. Returns None for a placeholder, and raises ValueError if it makes no sense."""
    if len(line) > notation.MAX_LINE_LENGTH or len(re.findall(_DATE, line)) > 1:
        raise ValueError(line)
    found = _GAME.fullmatch(_BRACKETED_NOTE.sub(r"\1\2", line))
    if not found:
        raise ValueError(line)
    away = _team(found["away"])
    home = _team(found["home"])
    if notation.is_placeholder(away) or notation.is_placeholder(home):
        return None
    day = date.fromisoformat(found["day"])
    if away == home or not date(year, 7, 1) <= day < date(year + 1, 7, 1):
        raise ValueError(line)
    result = results.parse_result(found["after_away"], found["after_home"])
    return GameListing(
        season=year,
        week=week,
        day=day,
        away=away,
        home=home,
        away_score=result.away_score,
        home_score=result.home_score,
        status=result.status,
        neutral=found["where"].lower() == "vs",
        overtime=result.overtime,
        kickoff=_kickoff(found["time"].lower()) if found["time"] else None,
        playoff=week > REGULAR_WEEKS,
    )


def _team(text: str) -> Label:
    label = parse_label(text)
    if _STRAY.search(label.name):
        raise ValueError(text)
    return label._replace(state=notation.outside_state(label.state))


def _kickoff(text: str) -> time | None:
    """Read a time. Returns None if it is mistyped, which is no reason to lose the game."""
    text = text.replace("noon", "12pm")
    hour, _, minute = text[:-2].strip().partition(":")
    if not 1 <= int(hour) <= 12 or int(minute or 0) > 59:
        return None
    from_hour = 12 if text.endswith("pm") else 0
    return time(from_hour + int(hour) % 12, int(minute or 0))
