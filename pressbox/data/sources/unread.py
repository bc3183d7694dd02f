"""The lines of a page that could not be read, and what the owner is told that the page is."""

from collections.abc import Sequence
from dataclasses import dataclass

HISTORY_FILE = "the history file"
PICKS_PAGE = "the picks page"


@dataclass(frozen=True)
class UnreadLines:
    page: str
    url: str  # without credentials
    lines: Sequence[str]


def scoreboard_name(year: int, week: int) -> str:
    return f"the {year} week {week} scoreboard"


def region_table_name(year: int, region: int) -> str:
    return f"the {year} region {region} table"


def team_page_name(year: int, source_id: str) -> str:
    return f"the {year} page of team {source_id}"
