"""Outside forecasters' picks: fetched, pasted by an admin or imported by the owner."""

import asyncio
import zlib
from collections.abc import Iterable
from dataclasses import dataclass

from pressbox.data.sources.sites import FANTASTIC_50
from pressbox.data.store import outside
from pressbox.data.store.sql import Sql
from pressbox.engine.errors import BadInput
from pressbox.engine.league import Game, Season
from pressbox.engine.names.directory import Directory
from pressbox.engine.pasted.reading import Reading, read_picks
from pressbox.engine.pasted.weeks import likeliest_week
from pressbox.engine.pickem.locks import is_locked
from pressbox.engine.picks import Pick
from pressbox.services.accuracy import CROWD
from pressbox.services.clock import Clock
from pressbox.services.league import LeagueService

MOST_FORECASTERS = 50  # in one server
LONGEST_NAME = 40


@dataclass(frozen=True)
class Draft:
    """What was understood, not yet saved."""

    season: Season
    week: int
    reading: Reading
    late: frozenset[int]  # the games that had locked


@dataclass(frozen=True)
class Forecaster:
    name: str
    picks: tuple[tuple[Game, Pick], ...]  # the latest week first

    @property
    def key(self) -> int:
        """Return a number for the name, which may be too long for a button's id."""
        return zlib.crc32(self.name.casefold().encode())


async def understand(
    league: LeagueService,
    server: int,
    forecaster: str,
    text: str,
    year: int | None,
    week: int | None,
) -> Draft:
    """Read a forecaster's picks from text into a draft, saving nothing.

    With no week given, it takes the one that the text fits, or else the open one.
    """
    name = " ".join(forecaster.split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise BadInput(f"Give the forecaster a name of 1 to {LONGEST_NAME} characters.")
    season = (await league.rated(year)).season
    snapshot = league.snapshot
    directory = snapshot.directory
    if season is not snapshot.season:
        directory = await asyncio.to_thread(Directory, season.teams.values())
    week = week or await asyncio.to_thread(likeliest_week, text, season, directory)
    if (
        week is None
        and season is snapshot.season
        and league.clock.open_week(league.snapshot.season) in season.weeks
    ):
        week = league.clock.open_week(league.snapshot.season)
    if week is None:
        raise BadInput(f"These picks could be for several weeks of {season.year}. Give the week.")
    if week not in season.weeks:
        raise BadInput(f"{season.year} has no games in week {week}. Check the week and season.")
    games = season.weeks[week]
    aliases = league.audiences.aliases(server)
    reading = await asyncio.to_thread(
        read_picks, text, games, season.teams, directory, name, aliases
    )
    return Draft(season, week, reading, _locked(league.clock, season, week))


async def save_draft(
    league: LeagueService, server: int, draft: Draft, fetched: bool = False
) -> None:
    """Store a draft's picks for one server, or for every server."""
    names = {pick.forecaster.casefold() for pick in draft.reading.picks}
    if server != outside.EVERY_SERVER:
        shared = [*await outside.names(league.store, outside.EVERY_SERVER), FANTASTIC_50, CROWD]
        if taken := [name for name in shared if name.casefold() in names]:
            raise BadInput(
                f"“{taken[0]}” is a forecaster that every server sees. Use another name."
            )
        own = {name.casefold() for name in await outside.names(league.store, server)}
        if len(own | names) > MOST_FORECASTERS:
            raise BadInput(f"A server can have {MOST_FORECASTERS} forecasters. Remove one first.")
    # A game may have locked while the draft was being read.
    late = _locked(league.clock, (await league.rated(draft.season.year)).season, draft.week)
    picks = [
        (each.forecaster, Pick(each.game.id, each.team, each.probability, each.game.id in late))
        for each in draft.reading.picks
    ]
    async with league.store.writing() as db:
        await outside.save(db, server, draft.season.year, picks, fetched)


async def listed(db: Sql, server: int | None, season: Season) -> list[Forecaster]:
    """Return a server's own forecasters, and then those that every server sees."""
    own = await added_in(db, server, season) if server else []
    return own + await added_in(db, outside.EVERY_SERVER, season)


async def added_in(db: Sql, server: int, season: Season) -> list[Forecaster]:
    """Return the forecasters that were added in one server, by name."""
    found = []
    for name, picks in sorted((await outside.of_season(db, server, season.year)).items()):
        made = [(season.by_id[pick.game], pick) for pick in picks if pick.game in season.by_id]
        made.sort(key=lambda each: (-each[0].week, not each[0].pending, each[0].day, each[0].id))
        found.append(Forecaster(name, tuple(made)))
    return found


def named(forecasters: Iterable[Forecaster], name: str, year: int) -> Forecaster:
    """Return the forecaster whose name was typed."""
    for forecaster in forecasters:
        if forecaster.name.casefold() == name.strip().casefold():
            return forecaster
    raise BadInput(f"No picks were added here for “{name}” in {year}.")


def find(forecasters: Iterable[Forecaster], key: int) -> Forecaster:
    """Return the forecaster whose key a button holds."""
    for forecaster in forecasters:
        if forecaster.key == key:
            return forecaster
    raise BadInput("That forecaster's picks have been removed.")


def _locked(clock: Clock, season: Season, week: int) -> frozenset[int]:
    games = season.weeks.get(week, ())
    return frozenset(game.id for game in games if is_locked(game, clock.now(), clock.zone))
