"""Members' picks: making them, looking back on them, and the leaderboard."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from pressbox.data.store import picks, slates
from pressbox.engine.answers.rated import RatedSeason
from pressbox.engine.errors import BadInput
from pressbox.engine.league import Game, Season
from pressbox.engine.pickem.duels import Duel, duel
from pressbox.engine.pickem.locks import is_locked, is_pickable, opens_at
from pressbox.engine.pickem.picks import Member, Pick
from pressbox.engine.pickem.standings import Leaderboard, leaderboard
from pressbox.services import forgetting
from pressbox.services.league import LeagueService
from pressbox.services.slates import current_week, game_name, in_order, slate_games


@dataclass(frozen=True)
class Player:
    server: int
    id: int
    name: str


@dataclass(frozen=True)
class PickCard:
    """A week's slate as one member sees it."""

    season: Season
    week: int
    games: tuple[Game, ...]
    picks: Mapping[int, Pick]
    open: frozenset[int]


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
    season, week = league.snapshot.season, week or current_week(league)
    games = await slate_games(league, player.server, season, week)
    own = await picks.of_member(league.store, player.server, season.year, player.id)
    if not games:
        raise BadInput(_why_no_slate(league, player.server))
    now, zone = league.clock.now(), league.clock.zone
    open_games = frozenset(game.id for game in games if is_pickable(game, now, zone))
    return PickCard(season, week, tuple(games), own, open_games)


def _why_no_slate(league: LeagueService, server: int) -> str:
    settings, season = league.audiences.servers.get(server), league.snapshot.season
    if settings is None or not settings.pickem:
        return "The pick'em is not on in this server. An admin can turn it on with /setup."
    if later := [week for week in season.weeks if week > current_week(league)]:
        opens = opens_at(season, min(later), league.clock.zone).astimezone(league.clock.zone)
        return f"No slate is open. Week {min(later)} opens on {opens:%A, %B} {opens.day}."
    return "No slate is open. The next one opens on the Monday before more games are played."


async def save_pick(league: LeagueService, player: Player, pick: Pick, arrived: datetime) -> None:
    season = league.snapshot.season
    game = season.by_id.get(pick.game)
    if game is None or pick.team not in (game.away, game.home):
        raise BadInput("That game is not open for picks. Use /pickem for this week's slate.")
    if not is_pickable(game, arrived, league.clock.zone):
        state = "is locked" if is_locked(game, arrived, league.clock.zone) else "was called off"
        raise BadInput(f"{game_name(season, game)} {state}, so your pick was not changed.")
    await picks.save(
        league.store, player.server, season.year, player.id, player.name, pick, arrived
    )


async def history(
    league: LeagueService, viewer: Player, member: int, year: int | None
) -> PickHistory:
    """Anyone but the member sees only the games that have locked."""
    rated, now = await league.rated(year), league.clock.now()
    season, own = rated.season, member == viewer.id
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
    """Complete for games with a result, whose picks can no longer change."""
    key, year = ("members", server, rated.key), rated.year
    return await league.seasonal.get(key, lambda: picks.of_server(league.store, server, year))


async def standings(
    league: LeagueService, server: int, year: int | None, week: int | None
) -> Standings:
    rated = await league.rated(year)
    games = await slate_games(league, server, rated.season, week)

    async def work() -> Leaderboard:
        players, calls = await members(league, server, rated), await league.calls(rated)
        return await asyncio.to_thread(leaderboard, games, players, calls.frozen)

    key = "board", server, rated.key, tuple(game.id for game in games)
    return Standings(rated.year, week, await league.answers.get(key, work))


async def latest_graded_week(league: LeagueService, server: int, year: int | None) -> int:
    season = (await league.rated(year)).season
    weeks = await slates.weeks(league.store, server, season.year)
    if not weeks:
        raise BadInput(f"This server has had no pick'em in {season.year}.")
    graded = (w for game, w in weeks.items() if game in season.by_id and season.by_id[game].decided)
    return max(graded, default=max(weeks.values()))


async def set_reminder(league: LeagueService, player: Player, wanted: bool) -> None:
    await picks.set_reminder(league.store, player.server, player.id, wanted)
    if wanted:
        league.audiences.just_forgotten.discard(player.id)


async def forget(league: LeagueService, person: int) -> int:
    """Erase a person from the store and from memory, and return the number of picks deleted."""
    deleted = await forgetting.delete_person(league.store, person)
    league.audiences.drop(person)
    league.audiences.just_forgotten.add(person)
    league.answers.clear()
    league.seasonal.clear()
    await forgetting.erase_now(league.store)
    return deleted
