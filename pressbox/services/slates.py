"""A server's slate, and an admin's changes to it."""

from collections.abc import Iterable
from dataclasses import dataclass

from pressbox.data.store import picks, slates, tiebreakers
from pressbox.data.store.database import Store
from pressbox.data.store.sql import Sql
from pressbox.engine.errors import BadInput
from pressbox.engine.league import Game, Season, Team
from pressbox.engine.pickem.locks import is_locked, is_pickable, opens_at
from pressbox.engine.pickem.slate import MOST_GAMES
from pressbox.services.clock import Clock


@dataclass(frozen=True)
class SlateEdit:
    removed: Game | None
    added: Game | None
    pickers: int  # the members who had picked the removed game


def game_name(season: Season, game: Game) -> str:
    """Name a game for an error message."""
    return game.title(season.teams[game.away].short, season.teams[game.home].short)


async def slate_games(db: Sql, server: int, season: Season, week: int | None) -> list[Game]:
    """Return one week's slate in order of kickoff, or the whole season's."""
    weeks = await slates.weeks(db, server, season.year)
    games = (season.by_id.get(game) for game, on in weeks.items() if week in (on, None))
    return in_order(filter(None, games))


def in_order(games: Iterable[Game]) -> list[Game]:
    """Sort games by day and kickoff."""
    return sorted(games, key=lambda g: (g.day, g.kickoff.timestamp() if g.kickoff else 0, g.id))


def is_open(season: Season, game: Game, clock: Clock) -> bool:
    """Say whether a game can be picked now."""
    begun = game.week <= clock.open_week(season)
    return begun and season.in_league(game) and is_pickable(game, clock.now(), clock.zone)


def open_game(season: Season, team: Team, clock: Clock) -> Game:
    """Return the team's next game that can be picked, or raise with the reason that none can."""
    week = clock.open_week(season)
    now = clock.now()
    zone = clock.zone
    games = [game for game in season.schedules.get(team.id, []) if season.in_league(game)]
    upcoming = [game for game in games if is_pickable(game, now, zone)]
    if upcoming and upcoming[0].week <= week:
        return upcoming[0]
    for game in games:
        if game.week == week:
            state = "is locked" if is_locked(game, now, zone) else "was called off"
            opens = opens_at(season, week + 1, zone).astimezone(zone)
            raise BadInput(
                f"{game_name(season, game)} {state}. Next week's games open on {opens:%A}."
            )
    if not upcoming:
        raise BadInput(
            f"No further game is listed for {team.full_name}. A playoff game opens once it is."
        )
    opens = opens_at(season, upcoming[0].week, zone).astimezone(zone)
    raise BadInput(
        f"{game_name(season, upcoming[0])} opens for picks on {opens:%A, %B} {opens.day}."
    )


async def edit_slate(
    store: Store, clock: Clock, season: Season, server: int, remove: Team | None, add: Team | None
) -> SlateEdit:
    """Take one team's game off the open week's slate, put another's on, or do both at once."""
    week = clock.open_week(season)
    old = None
    new = None
    async with store.writing() as db:
        weeks = await slates.weeks(db, server, season.year)
        slate = [season.by_id[game] for game, on in weeks.items() if on == week]
        if remove:
            old = next((game for game in slate if remove.id in (game.away, game.home)), None)
            if old is None:
                raise BadInput(f"{remove.full_name} is not on this week's slate.")
            if is_locked(old, clock.now(), clock.zone) and (old.pending or old.decided):
                raise BadInput(f"{game_name(season, old)} is locked, so it stays on the slate.")
            await slates.remove(db, server, old.id, clock.now())
        if add:
            new = open_game(season, add, clock)
            if new.id in weeks:
                raise BadInput(f"{game_name(season, new)} is already on a slate.")
            if len(slate) - bool(remove) >= MOST_GAMES:
                raise BadInput(f"A slate holds at most {MOST_GAMES} games. Remove one first.")
            await slates.add(db, server, season.year, week, [new.id], by_admin=True)
        on = await slate_games(db, server, season, week)
        if open_games := [game for game in on if is_pickable(game, clock.now(), clock.zone)]:
            await tiebreakers.choose(db, server, season.year, week, open_games[-1].id)
    dropped = await picks.dropped(store, season.year, week)
    pickers = sum(
        old is not None and (where, game) == (server, old.id) for where, _, game in dropped
    )
    return SlateEdit(old, new, pickers)
