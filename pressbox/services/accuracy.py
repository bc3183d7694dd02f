"""The model's record, and each forecaster's against it."""

import asyncio
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from pressbox.data.store import outside, slates
from pressbox.engine.answers.rated import RatedSeason
from pressbox.engine.errors import BadInput
from pressbox.engine.league import Season
from pressbox.engine.pickem.duels import Duel, duel
from pressbox.engine.pickem.record import ModelRecord, UpsetCall, best_upset_call, model_record
from pressbox.engine.pickem.standings import crowd_picks
from pressbox.engine.picks import Pick
from pressbox.services import pickem
from pressbox.services.league import LeagueService

CROWD = "This server's crowd"


@dataclass(frozen=True)
class Accuracy:
    season: Season
    week: int | None  # None for the whole season
    record: ModelRecord
    duels: tuple[Duel, ...]  # most games first
    best_call: UpsetCall | None
    waiting: Mapping[str, int]  # each forecaster's picks on games still to be played


async def accuracy(
    league: LeagueService, server: int | None, year: int | None, week: int | None
) -> Accuracy:
    """Grade the model and the forecasters over a season or a week.

    With no server, only the forecasters that every server sees are graded.
    """
    rated = await league.rated(year)
    version = await outside.version(league.store)
    season = rated.season
    if week is not None and week not in season.weeks:
        raise BadInput(f"{season.year} has no week {week}. It has 1 to {max(season.weeks)}.")
    weeks = [week] if week else season.weeks
    games = {game.id: game for each in weeks for game in season.weeks[each]}
    calls = await league.calls(rated)

    async def graded(picks: Mapping[str, Sequence[Pick]]) -> list[Duel]:
        return await asyncio.to_thread(lambda: [duel(n, p, games, calls) for n, p in picks.items()])

    async def shared() -> tuple[ModelRecord, Mapping[str, Sequence[Pick]], list[Duel]]:
        record = await asyncio.to_thread(model_record, games.values(), calls)
        picks = await outside.of_season(league.store, outside.EVERY_SERVER, season.year)
        return record, picks, await graded(picks)

    async def whole() -> Accuracy:
        record, picks, duels = await league.answers.get(("accuracy", *key), shared)
        crowd = {}
        if server:
            own = await outside.of_season(league.store, server, season.year)
            crowd = {CROWD: await _crowd(league, server, rated)}
            duels = duels + await graded(own | crowd)
            picks = {**picks, **own}
        ordered = sorted((d for d in duels if d.games), key=lambda d: (-d.games, d.forecaster))
        best = await asyncio.to_thread(best_upset_call, games, calls, {**picks, **crowd})
        ahead = {id for id, game in games.items() if season.is_ahead(game, today)}
        counts = {name: sum(pick.game in ahead for pick in made) for name, made in picks.items()}
        waiting = {name: count for name, count in counts.items() if count}
        return Accuracy(season, week, record, tuple(ordered), best, waiting)

    today = league.clock.today()
    key = rated.key, week, version
    return await league.answers.get(("accuracy", server, today, *key), whole)


async def _crowd(league: LeagueService, server: int, rated: RatedSeason) -> list[Pick]:
    slate: Collection[int] = await slates.weeks(league.store, server, rated.year)
    members = await pickem.members(league, server, rated)
    return [pick for pick in await asyncio.to_thread(crowd_picks, members) if pick.game in slate]
