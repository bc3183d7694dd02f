"""Members' picks: making them, looking back on them, and the leaderboard."""

import asyncio
import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, tzinfo

from pressbox.data.store import picks, slates, tiebreakers
from pressbox.data.store.servers import Server
from pressbox.data.store.sql import Sql
from pressbox.engine.answers.rated import RatedSeason
from pressbox.engine.errors import BadInput
from pressbox.engine.league import Game, Season
from pressbox.engine.pickem.duels import Duel, duel
from pressbox.engine.pickem.locks import is_locked, is_pickable, opens_at
from pressbox.engine.pickem.standings import Leaderboard, leaderboard
from pressbox.engine.picks import Member, Pick
from pressbox.services.audiences import PICKEM_OFF
from pressbox.services.clock import Clock
from pressbox.services.league import LeagueService
from pressbox.services.presence import Presence
from pressbox.services.slates import game_name, in_order, slate_games

LEADERS_NAMED = 5
NOT_OPEN = "That game is not open for picks. Use /pickem for this week's slate."


@dataclass(frozen=True)
class Player:
    server: int
    id: int
    name: str


@dataclass(frozen=True)
class PickCard:
    """A week's slate as one member sees it."""

    rated: RatedSeason
    week: int
    games: tuple[Game, ...]
    picks: Mapping[int, Pick]
    open: frozenset[int]
    dropped: tuple[Game, ...]  # picked, and then taken off the slate


@dataclass(frozen=True)
class Tiebreaker:
    game: Game
    guess: int | None


@dataclass(frozen=True)
class PickHistory:
    season: Season
    picks: tuple[tuple[Game, Pick, bool], ...]  # newest first, with whether it is on a slate
    against_model: Duel


@dataclass(frozen=True)
class Standings:
    year: int
    week: int | None  # None for the whole season
    board: Leaderboard


async def pick_card(league: LeagueService, player: Player, week: int | None = None) -> PickCard:
    """Return a week's slate with a member's picks, by default for the open week."""
    league.audiences.require_pickem(player.server)
    if week is None:
        league.require_in_season()
    rated = league.snapshot.rated
    season = rated.season
    week = week or league.clock.open_week(season)
    dealt, own = await picks.on_slate(league.store, player.server, season.year, week, player.id)
    listed = in_order(season.by_id[game] for game in dealt if game in season.by_id)
    games = [game for game in listed if dealt[game.id]]
    if not games:
        raise BadInput(
            _why_no_slate(league.audiences.servers.get(player.server), season, league.clock)
        )
    now = league.clock.now()
    zone = league.clock.zone
    open_games = frozenset(game.id for game in games if is_pickable(game, now, zone))
    dropped = tuple(game for game in listed if not dealt[game.id] and game.id in own)
    return PickCard(rated, week, tuple(games), own, open_games, dropped)


def _why_no_slate(settings: Server | None, season: Season, clock: Clock) -> str:
    if settings is None:
        return PICKEM_OFF
    if later := [week for week in season.weeks if week > clock.open_week(season)]:
        opens = opens_at(season, min(later), clock.zone).astimezone(clock.zone)
        return f"No slate is open. Week {min(later)} opens on {opens:%A, %B} {opens.day}."
    return "No slate is open. The next one opens a few days before more games are played."


async def save_pick(league: LeagueService, player: Player, pick: Pick, arrived: datetime) -> Game:
    """Store a pick, if its game was open when it arrived, and return the game."""
    league.audiences.require_pickem(player.server)
    season = league.snapshot.season
    game = _open_game(season, pick.game, arrived, league.clock.zone)
    if pick.team not in (game.away, game.home):
        raise BadInput(NOT_OPEN)
    await picks.save(
        league.store, player.server, season.year, player.id, player.name, pick, arrived
    )
    return game


async def tiebreaker(league: LeagueService, player: Player, week: int) -> Tiebreaker | None:
    """Return a week's tiebreaker game with a member's guess, if the week has one."""
    season = league.snapshot.season
    id = await tiebreakers.game_of(league.store, player.server, season.year, week)
    if id is None or id not in season.by_id:
        return None
    guesses = await tiebreakers.of_member(league.store, player.server, season.year, player.id)
    return Tiebreaker(season.by_id[id], guesses.get(id))


async def save_guess(
    league: LeagueService, player: Player, game: int, typed: str, arrived: datetime
) -> None:
    """Store a guess at a game's total points, if the game was open when it arrived."""
    league.audiences.require_pickem(player.server)
    season = league.snapshot.season
    guessed = _open_game(season, game, arrived, league.clock.zone)
    # A whole score, such as 28-21, stands for its total.
    found = re.fullmatch(
        r"(\d{1,3})(?:\s*(?:[-–+,:]|to)\s*(\d{1,3}))?(?:\s*p(?:oin)?ts?)?", typed.strip().lower()
    )
    if not found:
        raise BadInput(f"“{typed}” is not a number of points. Give a total, such as 45.")
    points = int(found[1]) + int(found[2] or 0)
    await tiebreakers.save(
        league.store, player.server, season.year, player.id, guessed.id, points, arrived
    )


def _open_game(season: Season, id: int, arrived: datetime, zone: tzinfo) -> Game:
    game = season.by_id.get(id)
    if game is None:
        raise BadInput(NOT_OPEN)
    if not is_pickable(game, arrived, zone):
        state = "is locked" if is_locked(game, arrived, zone) else "was called off"
        raise BadInput(f"{game_name(season, game)} {state}, so your pick was not changed.")
    return game


async def history(
    league: LeagueService, viewer: Player, member: int, year: int | None
) -> PickHistory:
    """Return a member's picks for a season. Anyone else sees only the games that have locked."""
    rated = await league.rated(year)
    now = league.clock.now()
    season = rated.season
    own = member == viewer.id
    made = await picks.of_member(league.store, viewer.server, season.year, member)
    name = (
        viewer.name
        if own
        else await picks.name_of(league.store, viewer.server, season.year, member)
    )
    on_slate = await slates.weeks(league.store, viewer.server, season.year)
    games = in_order(season.by_id[game] for game in made if game in season.by_id)
    shown = [game for game in games if own or is_locked(game, now, league.clock.zone)]
    return PickHistory(
        season,
        tuple((game, made[game.id], game.id in on_slate) for game in reversed(shown)),
        duel(
            name,
            [pick for pick in made.values() if not pick.late],
            season.by_id,
            await league.calls(rated),
        ),
    )


async def members(league: LeagueService, server: int, rated: RatedSeason) -> list[Member]:
    """Return a server's members with their picks for a season.

    The picks are complete for games with a result, where they can no longer change.
    """
    key = ("members", server, rated.key)
    year = rated.year
    return await league.seasonal.get(key, lambda: picks.of_server(league.store, server, year))


async def standings(
    league: LeagueService, server: int, year: int | None, week: int | None
) -> Standings:
    """Return a server's leaderboard for a week, or for the whole season."""
    rated = await league.rated(year)
    games = await slate_games(league.store, server, rated.season, week)

    decider = await tiebreakers.game_of(league.store, server, rated.year, week) if week else None

    async def work() -> Leaderboard:
        players = await members(league, server, rated)
        calls = await league.calls(rated)
        return await asyncio.to_thread(leaderboard, games, players, calls.frozen, decider)

    key = "board", server, rated.key, decider, tuple(game.id for game in games)
    board = await league.answers.get(key, work)
    return Standings(rated.year, week, await with_present_leaders(league.presence, server, board))


async def with_present_leaders(presence: Presence, server: int, board: Leaderboard) -> Leaderboard:
    """Take first place from members who have left, until those who would be named have not."""
    while True:
        named = [each.member for each in board.leaders[:LEADERS_NAMED] if each.member]
        if not (departed := await presence.departed(server, named)):
            return board
        board = board.without(departed)


async def latest_graded_week(db: Sql, server: int, season: Season) -> int:
    """Return the server's last week with a decided slate game, or else its last week."""
    weeks = await slates.weeks(db, server, season.year)
    if not weeks:
        raise BadInput(f"This server has had no pick'em in {season.year}.")
    graded = (w for game, w in weeks.items() if game in season.by_id and season.by_id[game].decided)
    return max(graded, default=max(weeks.values()))
