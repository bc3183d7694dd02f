"""A published forecaster's picks, saved as they are fetched."""

from dataclasses import replace

from pressbox.data.sources.fantastic50 import PicksPage
from pressbox.data.store import outside
from pressbox.services.forecasters import save_draft
from pressbox.services.league import LeagueService
from pressbox.services.published import published_draft, unread_picks


async def save_published(league: LeagueService, forecaster: str, page: PicksPage) -> list[str]:
    """Save a page's picks for the games not yet begun, and return the lines that gave none."""
    draft = await published_draft(league, forecaster, page)
    if draft is None:
        return []
    in_time = tuple(pick for pick in draft.reading.picks if pick.game.id not in draft.late)
    timely = replace(draft, reading=replace(draft.reading, picks=in_time))
    await save_draft(league, outside.EVERY_SERVER, timely, fetched=True)
    return unread_picks(page, draft)
