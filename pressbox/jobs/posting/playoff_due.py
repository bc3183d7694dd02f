"""Gathers the playoff posts that are due, by the rules in `playoff_rules`."""

import asyncio
from dataclasses import replace

from pressbox.data.store import forecasts, posts
from pressbox.engine.league import REGULAR_WEEKS
from pressbox.jobs.posting.playoff_rules import KINDS, SHEET_WEEKS, BerthNews, PlayoffRules
from pressbox.jobs.posting.tasks import Due, by_audience
from pressbox.services.league import LeagueService
from pressbox.services.odds import PlayoffOdds


async def playoff_posts(league: LeagueService, odds: PlayoffOdds) -> list[Due]:
    """Return every audience's unsent playoff posts."""
    rated = league.snapshot.rated
    clock = league.clock
    audiences = league.audiences
    if clock.open_week(rated.season) < SHEET_WEEKS[0]:
        return []
    rules = PlayoffRules(rated, odds.available, clock.now(), clock.zone)
    ledger = await posts.of_kinds(league.store, rated.year, SHEET_WEEKS[0], KINDS)
    news = None
    if rules.berths_can_change:
        opening = await forecasts.opening_odds(league.store, rated.year, REGULAR_WEEKS)
        news = BerthNews(await odds.fresh(), opening)
    servers = {server: audiences.interests(server) for server in audiences.servers}
    followers = {follower: frozenset(teams) for follower, teams in audiences.heard().items()}

    def find() -> list[Due]:
        rows = by_audience(ledger)
        found = [
            due for id, interests in servers.items() for due in rules.for_server(id, interests)
        ]
        for follower, teams in followers.items():
            found += rules.berths(follower, teams, news, rows[follower]) if news else ()
            found += rules.seeds(follower, teams, rows[follower])
        unsent = (due for due in found if due.key not in ledger or not ledger[due.key].finished)
        return [replace(due, earlier=ledger.get(due.key)) for due in unsent]

    return await asyncio.to_thread(find)
