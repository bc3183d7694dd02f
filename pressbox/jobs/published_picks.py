"""A published forecaster's picks, saved as they are fetched."""

from dataclasses import replace

from pressbox.data.sources.fantastic50 import PicksPage
from pressbox.data.store import outside
from pressbox.services.forecasters import save_draft, understand
from pressbox.services.league import LeagueService


async def save_published(league: LeagueService, forecaster: str, page: PicksPage) -> list[str]:
    """Save a page's picks for the games not yet begun, and return the unmatched lines."""
    season = league.snapshot.season
    # The page names no year, so any other week may be left over from last season.
    if page.week not in (
        league.clock.open_week(league.snapshot.season),
        season.week_of(league.clock.today()),
    ):
        return []
    if page.week not in season.weeks:
        return []
    text = "\n".join(page.lines)
    everyone = outside.EVERY_SERVER
    draft = await understand(league, everyone, forecaster, text, None, page.week)
    in_time = tuple(pick for pick in draft.reading.picks if pick.game.id not in draft.late)
    timely = replace(draft, reading=replace(draft.reading, picks=in_time))
    await save_draft(league, everyone, timely, fetched=True)
    return [f"{line.text} ({line.reason})" for line in draft.reading.unmatched]
