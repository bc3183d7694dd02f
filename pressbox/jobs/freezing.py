"""Freezing the model's forecasts as each week opens."""

from pressbox.data.store import facts, forecasts
from pressbox.data.store.database import Store
from pressbox.data.store.runs import SCORE_JOBS, Job
from pressbox.data.store.sql import Sql
from pressbox.engine.answers.rated import RatedSeason
from pressbox.engine.calendar import at
from pressbox.engine.league import Season
from pressbox.engine.pickem.locks import is_pickable, opens_at
from pressbox.engine.picks import Call
from pressbox.jobs.timetable import load_timetable
from pressbox.services.clock import Clock


async def freeze_open_games(store: Store, clock: Clock, rated: RatedSeason) -> None:
    """Give a forecast to every game that can be picked, including one added in midweek."""
    now = clock.now()
    latest = clock.open_week(rated.season)
    games = {
        game.id: game
        for week, games in rated.season.weeks.items()
        for game in games
        if week <= latest and is_pickable(game, now, clock.zone)
    }
    calls = [
        Call(id, games[id].home, forecast, frozen=True)
        for id in await forecasts.unfrozen(store, games)
        if (forecast := rated.trace.forecast(id))
    ]
    if calls:
        async with store.writing() as db:
            # Waiting for the store can outlast a kickoff.
            now = clock.now()
            in_time = [call for call in calls if is_pickable(games[call.game], now, clock.zone)]
            await forecasts.freeze(db, in_time, rated.model.name, now)


async def has_caught_up(db: Sql, clock: Clock, season: Season) -> bool:
    """Say whether last weekend's scores are read, or the source is still down on Wednesday."""
    if await facts.feed(db) is not facts.Feed.OHIO:
        return True
    due = await load_timetable(db, clock)
    week = clock.open_week(season)
    read = due.last(Job.RESULTS)
    if read and read >= opens_at(season, week, due.zone):
        return True
    failing = any(due.runs[job].failing_since for job in SCORE_JOBS if job in due.runs)
    return failing and due.now >= at(season.week_start(week), 12, due.zone)
