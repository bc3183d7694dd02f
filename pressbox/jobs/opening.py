"""Opening a week: its frozen forecasts, each server's slate, and the odds as it began."""

from collections.abc import Mapping

from pressbox.data.store import forecasts, posts, slates, tiebreakers
from pressbox.data.store.database import Store
from pressbox.data.store.posts import PostKey, PostKind
from pressbox.engine.answers.rated import RatedSeason
from pressbox.engine.answers.week import listings
from pressbox.engine.interests import Interests
from pressbox.engine.league import REGULAR_WEEKS
from pressbox.engine.pickem.locks import is_locked, is_pickable
from pressbox.engine.pickem.slate import USUAL_GAMES, choose_slate
from pressbox.engine.picks import Calls
from pressbox.engine.playoffs.odds import region_odds
from pressbox.engine.playoffs.simulation import Simulation
from pressbox.engine.rivalry import Rivalries
from pressbox.jobs.freezing import freeze_open_games, has_caught_up
from pressbox.services.clock import Clock
from pressbox.services.league import LeagueService
from pressbox.services.slates import slate_games


async def open_the_week(league: LeagueService) -> bool:
    """Freeze the forecasts and deal the missing slates. Return whether the week has opened."""
    if not await has_caught_up(league.store, league.clock, league.snapshot.season):
        return False
    await league.refresh()
    rated = league.snapshot.rated
    await freeze_open_games(league.store, league.clock, rated)
    servers = [id for id, server in league.audiences.servers.items() if server.pickem]
    interests = {id: league.audiences.interests(id) for id in servers}
    await _deal_slates(
        league.store, league.clock, rated, interests, await league.conferences.rivalries()
    )
    return True


async def deal_again(league: LeagueService, server: int) -> bool:
    """Give a server a new slate after its interests change. Return whether one in use stays."""
    season = league.snapshot.season
    clock = league.clock
    week = clock.open_week(season)
    slate = await slate_games(league.store, server, season, week)
    if not any(is_locked(game, clock.now(), clock.zone) for game in slate):
        await slates.clear_if_untouched(league.store, server, season.year, week)
    stays = bool(await slate_games(league.store, server, season, week))
    await open_the_week(league)
    return stays


async def keep_opening_odds(store: Store, clock: Clock, simulation: Simulation) -> None:
    """Store each team's chance of a berth, the first time that this is called in a week."""
    year = simulation.season.year
    week = clock.open_week(simulation.season)
    if 1 <= week <= REGULAR_WEEKS and not await forecasts.opening_odds(store, year, week):
        berths = {line.team.id: line.chances.berth for line in region_odds(simulation)}
        chances = {team: (chance.value, chance.certain) for team, chance in berths.items()}
        async with store.writing() as db:
            await forecasts.keep_opening_odds(db, year, week, chances)


async def _deal_slates(
    store: Store,
    clock: Clock,
    rated: RatedSeason,
    servers: Mapping[int, Interests],
    rivalries: Rivalries,
) -> None:
    """Give the open week's slate to each of these servers that has none.

    A playoff round can be listed a few games at a time, so its short slates are filled up.
    """
    week = clock.open_week(rated.season)
    now = clock.now()
    games = [g for g in rated.season.weeks.get(week, ()) if is_pickable(g, now, clock.zone)]
    dealt = await slates.dealt(store, rated.year, week)
    in_brackets = {game.id for game in games if rated.playoff_game(game)}

    def has_room(slate: list[int]) -> bool:
        return len(slate) < USUAL_GAMES and not in_brackets.issubset(slate)

    waiting = [server for server in servers if server not in dealt or has_room(dealt[server])]
    if not (games and waiting):
        return
    best_first = listings(rated, games, Calls({}, rated.trace), rivalries)
    for server in waiting:
        async with store.writing() as db:
            if await slates.is_edited(db, server, rated.year, week):
                continue
            taken = await slates.weeks(db, server, rated.year)
            held = sum(on == week for on in taken.values())
            if held and not in_brackets:
                continue
            free = (each for each in best_first if each.game.id not in taken)
            chosen = choose_slate(free, servers[server], rated.season)[: USUAL_GAMES - held]
            if chosen:
                await slates.add(db, server, rated.year, week, [game.id for game in chosen])
                await tiebreakers.choose(db, server, rated.year, week, chosen[0].id)
                await posts.outdate(db, PostKey(rated.year, week, server, PostKind.SLATE))
