"""Matching a published page of picks to its week's games."""

from pressbox.data.sources.fantastic50 import PicksPage
from pressbox.data.store import outside
from pressbox.services.forecasters import Draft, understand
from pressbox.services.league import LeagueService


async def published_draft(league: LeagueService, forecaster: str, page: PicksPage) -> Draft | None:
    """Return a page's picks as a draft, or None unless it is for the current week."""
    season = league.snapshot.season
    # The page names no year, so any other week may be left over from last season.
    current = league.clock.open_week(season), season.week_of(league.clock.today())
    if page.week not in current or page.week not in season.weeks:
        return None
    text = "\n".join(page.lines)
    return await understand(league, outside.EVERY_SERVER, forecaster, text, None, page.week)


def unread_picks(page: PicksPage, draft: Draft | None) -> list[str]:
    """Return the lines that are in an unknown form, and then those that fit no game."""
    unmatched = draft.reading.unmatched if draft else ()
    return [*page.unread, *(f"{line.text} ({line.reason})" for line in unmatched)]
