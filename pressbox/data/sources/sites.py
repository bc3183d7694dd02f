"""Where the Ohio sources are."""

from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # httpx is slow to import
    from pressbox.data.sources.web import Web

FANTASTIC_50 = "Fantastic 50"


@dataclass(frozen=True)
class Sources:
    web: "Web"
    scores_url: str
    history_url: str
    picks_url: str
    picks_by: str = FANTASTIC_50


def season_year(day: date) -> int:
    """Return the season that the sources show on a day. The next one is looked for from June."""
    return day.year if day.month >= 6 else day.year - 1
