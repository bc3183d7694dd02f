"""Storing the history file."""

import asyncio
import hashlib
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from pressbox.data.identity import Mention
from pressbox.data.intake.rows import game_row, team_row
from pressbox.data.listings import GameListing, PackedGames, TeamListing, teams_of
from pressbox.data.reconcile.rows import GameRow, Origin
from pressbox.data.reconcile.teams import TeamOrigin, TeamRow
from pressbox.data.store import counties, listings, programs, teams
from pressbox.data.store.games import WriteTime
from pressbox.data.store.rebuild import Rebuilt, rebuild_seasons
from pressbox.data.store.sql import Sql
from pressbox.engine.labels import UNKNOWN_STATE


@dataclass
class HistorySeason:
    teams: list[TeamListing] = field(default_factory=list)
    games: PackedGames = field(default_factory=PackedGames)
    digest: str = ""


def split_history(
    all_teams: Sequence[TeamListing], all_games: Iterable[GameListing]
) -> dict[int, HistorySeason]:
    """Group the file by season, each with a digest of all that is stored from it."""
    seasons: dict[int, HistorySeason] = defaultdict(HistorySeason)
    for team in all_teams:
        if team.season:
            seasons[team.season].teams.append(team)
    for game in all_games:
        seasons[game.season or game.day.year].games.append(game)
    for season in seasons.values():
        facts = [
            f"{g.day}{g.away.source_id or g.away}|{g.away_score}|{g.home.source_id or g.home}"
            f"|{g.home_score}{g.status}{g.neutral}{g.overtime}{g.playoff}"
            for g in season.games
        ]
        season.digest = hashlib.sha256(repr((season.teams, facts)).encode()).hexdigest()
    return seasons


async def save_history(db: Sql, history: Mapping[int, HistorySeason], moment: WriteTime) -> Rebuilt:
    """Put each season that has changed in place of what the file said of it before."""
    stored = await listings.history_digests(db)
    seasons = {year: each for year, each in history.items() if stored.get(year) != each.digest}

    def mentions() -> list[Mention]:
        return [
            (year, label)
            for year, season in seasons.items()
            for label in dict.fromkeys([*(t.label for t in season.teams), *teams_of(season.games)])
        ]

    roster = await programs.load_roster(db, seasons)
    identified = await programs.identify(db, roster, await asyncio.to_thread(mentions))
    found = identified.programs
    await _describe_programs(db, seasons, found)
    await listings.set_history_digests(db, {year: each.digest for year, each in seasons.items()})
    total = Rebuilt()
    # One season's rows at a time: memory that all of them took would not be given back.
    for year in sorted({*seasons, *identified.merged_seasons}):
        written = {}
        if season := seasons.get(year):
            team_rows, game_rows = await asyncio.to_thread(_rows, year, season, found, moment)
            await teams.clear_listings(db, year, TeamOrigin.HISTORY)
            await teams.put_listings(db, year, TeamOrigin.HISTORY, team_rows)
            written[year] = await listings.replace(db, year, [Origin.HISTORY], game_rows)
        total += await rebuild_seasons(db, [year], moment, written=written)
    return total


async def _describe_programs(
    db: Sql, seasons: Mapping[int, HistorySeason], found: Mapping[Mention, int]
) -> None:
    """Take each program's state, looks and county from its latest season that gives them."""
    listed = [(found[y, team.label], team) for y in sorted(seasons) for team in seasons[y].teams]
    stored = await programs.states(db)
    states = {id: t.label.state for id, t in listed if not stored[id] and t.label.state}
    states |= {id: t.label.state for id, t in listed if t.label.state != UNKNOWN_STATE}
    await programs.set_states(db, states)
    await programs.set_mascots_and_colors(
        db, {id: (t.mascot, t.color) for id, t in listed if t.mascot or t.color}
    )
    await counties.set_from_history(db, {id: t.county for id, t in listed if t.county})


def _rows(
    year: int, season: HistorySeason, found: Mapping[Mention, int], moment: WriteTime
) -> tuple[list[TeamRow], list[GameRow]]:
    team_rows: dict[int, TeamRow] = {}
    for team in sorted(season.teams, key=lambda team: not team.label.city):
        row = team_row(team, found[year, team.label])
        earlier = team_rows.get(row.program)
        team_rows[row.program] = earlier.filled_from(row) if earlier else row
    game_rows = []
    for game in season.games:
        away = found[year, game.away]
        home = found[year, game.home]
        if away != home:
            game_rows.append(game_row(game, year, away, home, Origin.HISTORY, moment.zone))
    return list(team_rows.values()), game_rows
