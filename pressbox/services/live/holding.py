"""The playoff picture and the pick'em standings if a server's reported scores hold."""

import asyncio
from collections import Counter
from dataclasses import dataclass

from pressbox.data.store import picks
from pressbox.engine.live.holding import (
    PICTURE_WEEKS,
    HeldPlace,
    HeldRegion,
    as_won,
    held_places,
    leaders,
    places_before,
)
from pressbox.engine.pickem.standings import Leaderboard, leaderboard
from pressbox.engine.playoffs.formats import has_odds, require_format
from pressbox.services.league import LeagueService
from pressbox.services.live.scoreboard import LiveBoard
from pressbox.services.pickem import with_present_leaders
from pressbox.services.slates import slate_games


@dataclass(frozen=True)
class HeldStandings:
    week: int
    board: Leaderboard
    reported: int  # of its decided games, those that rest on a report


async def held_regions(league: LeagueService, board: LiveBoard) -> list[HeldRegion]:
    """Return the server's regions as they would stand, in the last weeks of the regular season."""
    week = board.week
    winners = leaders(board.games)
    if board.is_over or week not in PICTURE_WEEKS or not (winners and has_odds(board.season)):
        return []
    places = await _held_places(league, week, winners)
    playoff_format = require_format(board.season)
    return [
        HeldRegion(region, week, playoff_format, table)
        for region in _own_regions(league, board)
        if (table := tuple(each for each in places if each.team.region == region))
    ]


async def held_standings(league: LeagueService, board: LiveBoard) -> HeldStandings:
    """Return the week's pick'em with each reported leader as the winner, and no tiebreaker."""
    league.audiences.require_pickem(board.server)
    rated = league.snapshot.rated
    slate = await slate_games(league.store, board.server, rated.season, board.week)
    winners = leaders(board.games)
    games = [as_won(game, winners.get(game.id)) for game in slate]

    async def work() -> Leaderboard:
        # Not the cached members, whose picks are complete only for games with a result.
        members = await picks.of_server(league.store, board.server, rated.year)
        calls = await league.calls(rated)
        return await asyncio.to_thread(leaderboard, games, members, calls.frozen)

    held = await league.answers.get(("held_standings", board.server, tuple(games)), work)
    held = await with_present_leaders(league.presence, board.server, held)
    return HeldStandings(board.week, held, sum(game.id in winners for game in slate))


async def _held_places(
    league: LeagueService, week: int, winners: dict[int, int]
) -> list[HeldPlace]:
    """Count the points in a thread, and only when they would differ: a favorite's lead is free."""
    rated = league.snapshot.rated
    season = rated.season
    calls = await league.calls(rated)
    surprises = {
        id: winner
        for id, winner in winners.items()
        if not (call := calls.on(season.by_id[id])) or call.pick(season.by_id[id]).team != winner
    }

    async def work() -> list[HeldPlace]:
        before = await league.answers.get(
            ("places_before", rated.key, week),
            lambda: asyncio.to_thread(places_before, season, week),
        )
        return await asyncio.to_thread(held_places, season, week, surprises, calls, before)

    key = "held_places", rated.key, week, frozenset(surprises.items())
    return await league.answers.get(key, work)


def _own_regions(league: LeagueService, board: LiveBoard) -> list[int]:
    """List the regions of followed teams, the server's own, then those with the most reports."""
    interests = league.audiences.interests(board.server)
    teams = board.season.teams
    followed = [teams[team].region for team in sorted(interests.teams) if team in teams]
    sides = (team for each in board.games if each.latest for team in (each.away, each.home))
    reported = Counter(team.region for team in sides if interests.covers(team))
    busiest = sorted(filter(None, reported), key=lambda region: (-reported[region], region))
    return list(dict.fromkeys(filter(None, [*followed, *sorted(interests.regions), *busiest])))
