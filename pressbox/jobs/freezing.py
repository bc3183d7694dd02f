"""Freezing the model's forecasts as each week opens."""

from pressbox.data.store import facts, forecasts
from pressbox.engine.calendar import at
from pressbox.engine.pickem.locks import is_pickable, open_week, opens_at
from pressbox.engine.pickem.picks import Call
from pressbox.jobs.timetable import SCORE_JOBS, Job
from pressbox.services.league import LeagueService


async def freeze_open_games(league: LeagueService) -> bool:
    """Every game that can be picked gets a forecast, including a fixture added in midweek.

    Says whether the week has opened.
    """
    if not await _caught_up(league):
        return False
    await league.refresh(warm=True)
    rated, now, zone = league.snapshot.rated, league.clock.now(), league.clock.zone
    latest = open_week(rated.season, now, zone)
    games = {
        game.id: game
        for week, games in rated.season.weeks.items()
        for game in games
        if week <= latest and is_pickable(game, now, zone)
    }
    calls = [
        Call(id, games[id].home, forecast, frozen=True)
        for id in await forecasts.unfrozen(league.store, games)
        if (forecast := rated.trace.forecast(id))
    ]
    if calls:
        async with league.store.writing() as db:
            # Waiting for the store can outlast a kickoff.
            now = league.clock.now()
            in_time = [call for call in calls if is_pickable(games[call.game], now, zone)]
            await forecasts.freeze(db, in_time, rated.model.name, now)
    return True


async def _caught_up(league: LeagueService) -> bool:
    """Wait for last weekend's scores, but not past Wednesday noon if the source is down."""
    if await facts.feed(league.store) is not facts.Feed.OHIO:
        return True
    season, due = league.snapshot.season, await league.timetable()
    week, read = open_week(season, due.now, due.zone), due.last(Job.RESULTS)
    if read and read >= opens_at(season, week, due.zone):
        return True
    failing = any(due.runs[job].failing_since for job in SCORE_JOBS if job in due.runs)
    return failing and due.now >= at(season.week_start(week), 12, due.zone)
