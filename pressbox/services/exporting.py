"""The store's contents as CSV files."""

import math
from collections.abc import Iterator
from dataclasses import astuple
from pathlib import Path

from pressbox.data.files.games import write_games
from pressbox.data.files.table import write_table
from pressbox.data.files.teams import write_teams
from pressbox.data.store import forecasts, outside, picks, programs, seasons
from pressbox.data.store.sql import Sql
from pressbox.engine.answers.rankings import rankings
from pressbox.engine.evaluation.backtest import Backtest
from pressbox.engine.interests import Interests
from pressbox.engine.league import Game, Season
from pressbox.engine.pickem.locks import is_locked
from pressbox.engine.picks import Pick
from pressbox.services.league import LeagueService

Row = tuple[object, ...]
_FORECASTS = "season", "date", "away", "home", "home_win_probability", "home_margin"


async def export_games(league: LeagueService, path: Path) -> int:
    """Write the games to a file, and return how many.

    A rehearsal's export hides later results. A real one includes seasons still to come.
    """
    if league.store.rehearsal:
        return write_games(path, await league.ratings.seasons(), league.clock.zone)
    async with league.store.reading() as db:
        stored = [await seasons.load_season(db, year) for year in await seasons.stamps(db)]
    return write_games(path, stored, league.clock.zone)


async def export_teams(league: LeagueService, path: Path) -> int:
    """Write each season's teams to a file, and return the number of rows."""
    ids: dict[int, str] = {}
    for source_id, program in (await programs.source_ids(league.store)).items():
        ids.setdefault(program, source_id)
    teams = await seasons.all_teams(league.store)
    return write_teams(path, ((year, ids.get(team.id, ""), team) for year, team in teams))


async def export_ratings(
    league: LeagueService, path: Path, year: int | None, model: str | None
) -> int:
    """Write a season's latest ratings to a file, and return the number of rows."""
    rated = await league.rated(year, model)
    header = "season week rank team division region wins losses ties"
    header += " rating uncertainty offense defense schedule"

    def rows() -> Iterator[Row]:
        for row in rankings(rated, Interests()).rows:
            team = row.team
            figures = astuple(rated.trace.latest[row.team.id])[:5]
            place = rated.year, rated.week, row.rank, team.label, team.division, team.region
            shown = (None if math.isnan(value) else round(value, 3) for value in figures)
            yield *place, *astuple(row.record), *shown

    return write_table(path, header.split(), rows())


async def export_forecasts(league: LeagueService, path: Path) -> int:
    """Write the frozen forecasts to a file, and return how many."""
    rows: list[Row] = []
    for year in league.snapshot.keys:
        if calls := await forecasts.frozen(league.store, year):
            season = (await league.rated(year)).season
            sources = await forecasts.provenance(league.store, year)
            for game in (game for game in season.games if game.id in calls):
                home = calls[game.id].seen_by(game.home)
                source = sources[game.id]
                frozen = source.model, source.frozen_at.isoformat()
                rows.append((*_forecast(season, game, home.probability, home.margin), *frozen))
    return write_table(path, (*_FORECASTS, "model", "frozen_at"), rows)


async def export_backtest(db: Sql, path: Path, result: Backtest) -> int:
    """Write the first model's forecast of each graded game, and return how many."""
    rows: list[Row] = []
    for row in result.rows(result.reports[0]):
        if not rows or rows[-1][0] != row.game.season:
            season = await seasons.load_season(db, row.game.season)
        rows.append(_forecast(season, row.game, row.home_win_probability, row.home_margin))
    return write_table(path, _FORECASTS, rows)


async def export_picks(league: LeagueService, path: Path, server: int | None) -> int:
    """Write picks to a file, and return how many.

    They are those of the forecasters that every server sees, or of one server's members and
    forecasters.
    """
    rows: list[Row] = []
    now = league.clock.now()
    zone = league.clock.zone
    for year in league.snapshot.keys:
        made = await outside.of_season(league.store, server or outside.EVERY_SERVER, year)
        members = await picks.of_server(league.store, server, year) if server else []
        if made or members:
            season = (await league.rated(year)).season
            for name, own in made.items():
                rows += (_pick(season, name, pick) for pick in own if pick.game in season.by_id)
            for member in members:
                games = ((pick, season.by_id.get(pick.game)) for pick in member.picks)
                locked = (pick for pick, game in games if game and is_locked(game, now, zone))
                rows += (_pick(season, member.name, pick) for pick in locked)
    header = "season", "week", "date", "forecaster", "away", "home", "pick", "probability"
    return write_table(path, header, sorted(rows, key=lambda row: row[:6]))


def _forecast(season: Season, game: Game, probability: float, margin: float) -> Row:
    sides = season.teams[game.away].label, season.teams[game.home].label
    return season.year, game.day.isoformat(), *sides, probability, round(margin, 4)


def _pick(season: Season, name: str, pick: Pick) -> Row:
    game = season.by_id[pick.game]
    teams = season.teams
    sides = teams[game.away].label, teams[game.home].label, teams[pick.team].label
    return season.year, game.week, game.day.isoformat(), name, *sides, pick.confidence
