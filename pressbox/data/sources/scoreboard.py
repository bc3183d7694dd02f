"""Joe Eitel's weekly scoreboard: scores and fixtures."""

import re
from dataclasses import dataclass, replace
from datetime import date, time

from pressbox.data.files.cells import MAX_SCORE
from pressbox.data.listings import GameListing
from pressbox.data.sources import markup, notation
from pressbox.data.sources.web import Web
from pressbox.engine.errors import SourceError
from pressbox.engine.labels import Label, parse_label
from pressbox.engine.league import REGULAR_WEEKS, Status

_HEADING = re.compile(r"\b(\d{4}) (?:football,? )?week (\d{1,2}) score", re.IGNORECASE)
_DATE = r"\d{4}-\d\d-\d\d"
# A team always ends in a bracket, which is what sets it apart from an "at" inside its name.
_GAME = re.compile(
    rf"(?P<day>{_DATE}) (?:(?P<time>\d\d?(?::\d\d)? ?[ap]m|noon) |tb[ad] (?![(\[]))?"
    r"(?P<away>.+?[)\]]) ?(?P<away_score>\d+|\*+)? (?P<where>at|vs)\.? "
    r"(?P<home>.+?[)\]]) ?(?P<home_score>\d+|\*+)?"
    r"(?: (?P<overtime>ot ?\d?|\dot))?(?: (?P<off>cancel(?:l?ed)?))?",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Scoreboard:
    games: list[GameListing]
    unread: list[str]
    url: str


async def fetch_scoreboard(web: Web, base_url: str, year: int, week: int) -> Scoreboard:
    url = f"{base_url.rstrip('/')}/scoreboard/{year}/week-{week}"
    return await web.read(url, lambda body: parse_scoreboard(body, year, week, url))


def parse_scoreboard(body: bytes, year: int, week: int, url: str = "") -> Scoreboard:
    page = markup.whole_page(body)
    text = f"{markup.words(page.title)} {markup.words(page)}"
    heading = _HEADING.search(text)
    if heading and (int(heading[1]), int(heading[2])) != (year, week):
        raise SourceError(f"it is the scoreboard for week {heading[2]} of {heading[1]}")
    boxes = [box for box in page.select("pre") if not box.find_parent("pre")]
    listed = [line for box in boxes for line in markup.lines(box)]
    games_elsewhere = re.search(rf"{_DATE} .{{0,200}}?\b(?:at|vs) .{{0,100}}?\(", text)
    if not boxes or (not listed and (not heading or games_elsewhere)):
        raise SourceError(f"it has no list of games; {markup.REDESIGNED}")

    games, unread = [], []
    for line in listed:
        try:
            if game := _game(line, year, week):
                games.append(game)
        except ValueError:
            unread.append(line[: notation.MAX_LINE_LENGTH])
    notation.check_readable(len(listed) - len(unread), unread)
    return Scoreboard(games, unread, url)


def _game(line: str, year: int, week: int) -> GameListing | None:
    """None for a game against a placeholder, and ValueError for a line that makes no sense."""
    found = _GAME.fullmatch(line) if len(line) <= notation.MAX_LINE_LENGTH else None
    if not found or len(re.findall(_DATE, line)) > 1:
        raise ValueError(line)
    away, home = _team(found["away"]), _team(found["home"])
    if notation.is_placeholder(away) or notation.is_placeholder(home):
        return None
    day = date.fromisoformat(found["day"])
    if away == home or not date(year, 7, 1) <= day < date(year + 1, 7, 1):
        raise ValueError(line)
    away_score, home_score = _score(found["away_score"]), _score(found["home_score"])
    return GameListing(
        season=year,
        week=week,
        day=day,
        away=away,
        home=home,
        away_score=away_score,
        home_score=home_score,
        status=_status(away_score, home_score, cancelled=bool(found["off"])),
        neutral=found["where"].lower() == "vs",
        overtime=int(re.sub(r"\D", "", found["overtime"]) or 1) if found["overtime"] else 0,
        kickoff=_kickoff(found["time"].lower()) if found["time"] else None,
        playoff=week > REGULAR_WEEKS,
    )


def _team(text: str) -> Label:
    label = parse_label(text)
    # A stray time, score or note caught in a name would otherwise found a new school.
    if re.search(r"^[(\[]|^\d+:|^\d+ ?[ap]m?\b|[\[\]*]|\) (\d+\b|[a-z])", label.name):
        raise ValueError(text)
    return replace(label, state=notation.outside_state(label.state))


def _score(text: str | None) -> int | None:
    return int(text) if text and text.isdecimal() else None


def _status(away: int | None, home: int | None, cancelled: bool) -> Status:
    if away is None and home is None:
        return Status.CANCELLED if cancelled else Status.SCHEDULED
    if away is None or home is None or cancelled or max(away, home) > MAX_SCORE:
        raise ValueError(away, home)
    return Status.FORFEIT if away + home == 1 else Status.FINAL


def _kickoff(text: str) -> time | None:
    """None for a mistyped time, which is no reason to lose the game."""
    text = text.replace("noon", "12pm")
    hour, _, minute = text[:-2].strip().partition(":")
    if not 1 <= int(hour) <= 12 or int(minute or 0) > 59:
        return None
    return time(int(hour) % 12 + 12 * text.endswith("pm"), int(minute or 0))
