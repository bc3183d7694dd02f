"""A server's bracket contest: opening it, filling in an entry, and its standings."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from pressbox.data.store import bracket_picks
from pressbox.data.store.bracket_picks import MODEL, StoredEntry
from pressbox.engine.answers.home_regions import bracket_regions
from pressbox.engine.answers.rated import RatedSeason
from pressbox.engine.contest.entries import BracketPick, choose
from pressbox.engine.contest.lock import closes_at, is_closed
from pressbox.engine.contest.model_entry import model_entry
from pressbox.engine.contest.standings import ContestStandings, contest_standings
from pressbox.engine.errors import BadInput
from pressbox.engine.playoffs.bracket import bracket
from pressbox.engine.playoffs.postseason import RegionField
from pressbox.services.audiences import PICKEM_OFF
from pressbox.services.league import LeagueService
from pressbox.services.odds import PlayoffOdds
from pressbox.services.pickem import LEADERS_NAMED, Player

USUAL_REGIONS = 4  # unless the server has chosen more
LOCAL_REGIONS = 7  # a county has schools in every division


@dataclass(frozen=True)
class Contest:
    rated: RatedSeason
    fields: Mapping[int, RegionField]  # by region
    closes: datetime
    closed: bool


@dataclass(frozen=True)
class ContestBoard:
    standings: ContestStandings
    entries: Mapping[int, StoredEntry]  # by member, the model's included


async def open_contests(league: LeagueService, odds: PlayoffOdds) -> None:
    """Open each server's contest that is ready."""
    if league.snapshot.rated.postseason and odds.available:
        for server in list(league.audiences.servers.values()):
            if server.pickem:
                await open_contest(league, odds, server.id)


async def open_contest(league: LeagueService, odds: PlayoffOdds, server: int) -> None:
    """Enter the model's bracket once the server's regions are set, which opens the contest.

    Until a member enters, the contest follows changes to those regions.
    """
    rated = league.snapshot.rated
    clock = league.clock
    interests = league.audiences.interests(server)
    most = max(LOCAL_REGIONS if interests.is_local else USUAL_REGIONS, len(interests.regions))
    wanted = sorted(bracket_regions(rated, interests)[:most])
    known = rated.postseason.fields
    fields = [known[region] for region in wanted if region in known and known[region].final]
    if not fields or len(fields) < len(wanted):
        return
    if is_closed(rated.season, fields, clock.now(), clock.zone):
        return
    current = await bracket_picks.regions(league.store, server, rated.year)
    if current == wanted or (current and interests.statewide):
        return
    if await bracket_picks.entrants(league.store, server, rated.year):
        return
    simulation = await odds.fresh()
    picks = tuple(pick for region in wanted for pick in model_entry(bracket(simulation, region)))
    async with league.store.writing() as db:
        if not await bracket_picks.entrants(db, server, rated.year):
            entry = StoredEntry("The model", picks)
            await bracket_picks.replace_entry(db, server, rated.year, MODEL, entry, clock.now())


async def find_contest(league: LeagueService, server: int, year: int | None) -> Contest | None:
    """Return a server's contest for a season, if it has opened."""
    rated = await league.rated(year)
    regions = await bracket_picks.regions(league.store, server, rated.year)
    known = rated.postseason.fields if regions else {}
    fields = {region: known[region] for region in regions if region in known}
    if not fields:
        return None
    zone = league.clock.zone
    closed = is_closed(rated.season, list(fields.values()), league.clock.now(), zone)
    return Contest(rated, fields, closes_at(rated.season, fields.values(), zone), closed)


async def contest_of(
    league: LeagueService, odds: PlayoffOdds, server: int, year: int | None
) -> Contest:
    """Return a server's contest, opening it if it is ready, or say why there is none."""
    rated = await league.rated(year)
    settings = league.audiences.servers.get(server)
    current = rated.year == league.snapshot.season.year
    contest = await find_contest(league, server, year)
    if contest is None and current and settings and settings.pickem and odds.available:
        await open_contest(league, odds, server)
        contest = await find_contest(league, server, year)
    if contest:
        return contest
    if not current or any(each.game.played for each in rated.postseason.games.values()):
        raise BadInput(f"This server had no bracket contest in {rated.year}.")
    if not (settings and settings.pickem):
        raise BadInput(PICKEM_OFF)
    if not odds.available:
        raise BadInput("This league has no playoff brackets, so it has no bracket contest.")
    raise BadInput("The bracket contest opens when the playoff seeds are final, after week 10.")


async def advance(
    league: LeagueService, contest: Contest, player: Player, choice: BracketPick
) -> None:
    """Save one pick of a member's entry, and clear the later ones that it undoes."""
    league.audiences.require_pickem(player.server)
    if contest.closed:
        raise BadInput("Round 1 has kicked off, so your bracket was not changed.")
    if choice.region not in contest.fields:
        raise BadInput(f"Region {choice.region} is no longer in the contest. Use /contest enter.")
    year = contest.rated.year
    async with league.store.writing() as db:
        picks = await bracket_picks.of_member(db, player.server, year, player.id)
        changed = choose(contest.fields[choice.region], picks, choice).picks
        others = (pick for pick in picks if pick.region != choice.region)
        entry = StoredEntry(player.name, (*others, *changed))
        await bracket_picks.replace_entry(
            db, player.server, year, player.id, entry, league.clock.now()
        )


async def contest_board(league: LeagueService, server: int, contest: Contest) -> ContestBoard:
    """Return a closed contest's standings, without any leader who has left the server."""
    rated = contest.rated
    departed: frozenset[int] = frozenset()

    async def work() -> ContestBoard:
        entries = await bracket_picks.of_server(league.store, server, rated.year)
        members = {id: e.picks for id, e in entries.items() if id != MODEL and id not in departed}
        standings = await asyncio.to_thread(
            contest_standings, rated.postseason, contest.fields, members, entries[MODEL].picks
        )
        return ContestBoard(standings, entries)

    while True:
        board = await league.seasonal.get(("contest", server, rated.key, departed), work)
        leaders = [line.member for line in board.standings.lines if line.rank == 1]
        if not (gone := await league.presence.departed(server, leaders[:LEADERS_NAMED])):
            return board
        departed |= gone
