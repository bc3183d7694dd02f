"""Storing the history file."""

import asyncio
import hashlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from pressbox.data.identity import Mention
from pressbox.data.intake.rows import game_row, team_row, written_day
from pressbox.data.intake.watching import SeasonWatcher, unwatched, watched
from pressbox.data.listings import GameListing, PackedGames, TeamListing, teams_of
from pressbox.data.reconcile.rows import GameRow, Origin
from pressbox.data.reconcile.teams import TeamOrigin, TeamRow
from pressbox.data.store import counties, listings, programs, teams
from pressbox.data.store.games import WriteTime
from pressbox.data.store.rebuild import Rebuilt, rebuild_seasons
from pressbox.data.store.sql import Sql
from pressbox.engine.labels import UNKNOWN_STATE, Label


@dataclass(frozen=True)
class HistorySeason:
    year: int
    teams: Sequence[TeamListing]
    all_games: PackedGames

    @property
    def games(self) -> Iterator[GameListing]:
        return self.all_games.of_season(self.year)

    def labels(self) -> Iterable[Label]:
        """List its teams once each, and then any others that its games name."""
        return dict.fromkeys([*(team.label for team in self.teams), *teams_of(self.games)])

    @cached_property
    def digest(self) -> str:
        """Return a digest of all that is stored from the season."""
        facts = [
            f"{written_day(g.day)}{g.away.source_id or g.away}|{g.away_score}"
            f"|{g.home.source_id or g.home}|{g.home_score}"
            f"{_details(g.status, g.neutral, g.overtime, g.playoff)}"
            for g in self.games
        ]
        return hashlib.sha256(repr((self.teams, facts)).encode()).hexdigest()


def split_history(teams: Sequence[TeamListing], games: PackedGames) -> dict[int, HistorySeason]:
    """Group the file by season."""
    by_season = defaultdict(list)
    for team in teams:
        if team.season:
            by_season[team.season].append(team)
    years = dict.fromkeys([*by_season, *games.seasons])
    return {year: HistorySeason(year, by_season[year], games) for year in years}


@lru_cache(maxsize=256, typed=True)
def _details(*values: object) -> str:
    return "".join(map(str, values))


async def save_history(
    db: Sql,
    history: Mapping[int, HistorySeason],
    moment: WriteTime,
    watcher: SeasonWatcher = unwatched,
) -> Rebuilt:
    """Put each season that has changed in place of what the file said of it before."""
    stored = await listings.history_digests(db)

    def is_new(season: HistorySeason) -> bool:
        return season.year not in stored or stored[season.year] != season.digest

    changed = await asyncio.to_thread(list, filter(is_new, history.values()))
    seasons = {season.year: season for season in changed}
    mentions = ((year, label) for year, season in seasons.items() for label in season.labels())
    roster = await programs.load_roster(db, seasons)
    identified = await programs.identify(db, roster, mentions)
    found = identified.programs
    await _describe_programs(db, seasons, found)
    total = Rebuilt()
    # One season's rows at a time: memory that all of them took would not be given back.
    async for year in watched(db, {*seasons, *identified.merged_seasons}, watcher):
        written = {}
        if season := seasons.get(year):
            team_rows, game_rows = await asyncio.to_thread(_rows, year, season, found, moment)
            await teams.clear_listings(db, year, TeamOrigin.HISTORY)
            await teams.put_listings(db, year, TeamOrigin.HISTORY, team_rows)
            written[year] = await listings.replace(db, year, [Origin.HISTORY], game_rows)
        total += await rebuild_seasons(db, [year], moment, written=written)
    digests = await asyncio.to_thread(lambda: {y: each.digest for y, each in seasons.items()})
    await listings.set_history_digests(db, digests)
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
