"""Dealing each server's slate, and an admin's changes to it."""

from collections.abc import Iterable

from pressbox.data.store import slates
from pressbox.engine.answers.week import listings
from pressbox.engine.errors import BadInput
from pressbox.engine.league import Game, Season, Team
from pressbox.engine.pickem.locks import is_locked, is_pickable, open_week, opens_at
from pressbox.engine.pickem.picks import Calls
from pressbox.engine.pickem.slate import MOST_GAMES, choose_slate
from pressbox.jobs.freezing import freeze_open_games
from pressbox.services.league import LeagueService


def current_week(league: LeagueService) -> int:
    return open_week(league.snapshot.season, league.clock.now(), league.clock.zone)


def game_name(season: Season, game: Game) -> str:
    joint = "vs" if game.neutral else "at"
    return f"{season.teams[game.away].short} {joint} {season.teams[game.home].short}"


async def deal_slates(league: LeagueService) -> None:
    """Give the open week's slate to each pick'em server that has none."""
    rated, week, clock = league.snapshot.rated, current_week(league), league.clock
    year, now = rated.year, clock.now()
    games = [g for g in rated.season.weeks.get(week, ()) if is_pickable(g, now, clock.zone)]
    dealt = await slates.dealt(league.store, year, week)
    waiting = [s.id for s in league.audiences.servers.values() if s.pickem and s.id not in dealt]
    if not (games and waiting and await freeze_open_games(league)):
        return
    best_first = listings(rated, games, Calls({}, rated.trace))
    for server in waiting:
        async with league.store.writing() as db:
            taken = await slates.weeks(db, server, year)
            if week not in taken.values():
                free = (each for each in best_first if each.game.id not in taken)
                chosen = choose_slate(free, league.audiences.interests(server))
                await slates.add(db, server, year, week, [game.id for game in chosen])


async def deal_again(league: LeagueService, server: int) -> None:
    """After a server's interests change, unless its slate is already in use."""
    season, week, clock = league.snapshot.season, current_week(league), league.clock
    slate = await slate_games(league, server, season, week)
    if not any(is_locked(game, clock.now(), clock.zone) for game in slate):
        await slates.clear_if_untouched(league.store, server, season.year, week)
    await deal_slates(league)


async def slate_games(
    league: LeagueService, server: int, season: Season, week: int | None
) -> list[Game]:
    """One week's games in order of kickoff, or the whole season's."""
    weeks = await slates.weeks(league.store, server, season.year)
    games = (season.by_id.get(game) for game, on in weeks.items() if week in (on, None))
    return in_order(filter(None, games))


def in_order(games: Iterable[Game]) -> list[Game]:
    return sorted(games, key=lambda g: (g.day, g.kickoff.timestamp() if g.kickoff else 0, g.id))


def open_game(league: LeagueService, team: Team) -> Game:
    """The team's next game that can be picked, or the reason that there is none."""
    season, week = league.snapshot.season, current_week(league)
    now, zone = league.clock.now(), league.clock.zone
    schedule = season.schedules.get(team.id, [])
    games = [game for game in schedule if season.in_league(game)]
    upcoming = [game for game in games if is_pickable(game, now, zone)]
    if upcoming and upcoming[0].week <= week:
        return upcoming[0]
    for game in games:
        if game.week == week:
            state = "is locked" if is_locked(game, now, zone) else "was called off"
            raise BadInput(f"{game_name(season, game)} {state}. Next week's games open on Monday.")
    if not upcoming:
        raise BadInput(
            f"No further game is listed for {team.label}. A playoff game opens once it is."
        )
    opens = opens_at(season, upcoming[0].week, zone).astimezone(zone)
    raise BadInput(
        f"{game_name(season, upcoming[0])} opens for picks on {opens:%A, %B} {opens.day}."
    )


async def edit_slate(
    league: LeagueService, server: int, remove: Team | None, add: Team | None
) -> None:
    """Take out one team's game, put in another's, or both at once."""
    season, week = league.snapshot.season, current_week(league)
    await deal_slates(league)
    if not await freeze_open_games(league):
        raise BadInput("This week opens once last weekend's scores are in. Try again soon.")
    async with league.store.writing() as db:
        weeks = await slates.weeks(db, server, season.year)
        slate = [season.by_id[game] for game, on in weeks.items() if on == week]
        if remove:
            old = next((game for game in slate if remove.id in (game.away, game.home)), None)
            if old is None:
                raise BadInput(f"{remove.label} is not on this week's slate.")
            if is_locked(old, league.clock.now(), league.clock.zone) and (
                old.pending or old.decided
            ):
                raise BadInput(f"{game_name(season, old)} is locked, so it stays on the slate.")
            await slates.remove(db, server, old.id)
        if add:
            new = open_game(league, add)
            if new.id in weeks:
                raise BadInput(f"{game_name(season, new)} is already on a slate.")
            if len(slate) - bool(remove) >= MOST_GAMES:
                raise BadInput(f"A slate holds at most {MOST_GAMES} games. Remove one first.")
            await slates.add(db, server, season.year, week, [new.id], by_admin=True)
