"""Deriving a season's teams and games from its stored listings."""

import asyncio
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType

from pressbox.data.reconcile.continuity import (
    Matching,
    SameSchool,
    StoredGame,
    match_games,
    with_sides,
)
from pressbox.data.reconcile.games import derive_games
from pressbox.data.reconcile.rows import GameRow, Pair
from pressbox.data.reconcile.spellings import alike, duplicate_programs, resolve_spellings
from pressbox.data.reconcile.teams import ENROLLING, ListedTeam, derive_teams
from pressbox.data.store import games, listings, programs, stakes, teams
from pressbox.data.store.games import WriteTime
from pressbox.data.store.listings import WrittenListings
from pressbox.data.store.sql import Sql
from pressbox.engine.labels import UNKNOWN_STATE, Label

_GIST = slice(GameRow._fields.index("day"), GameRow._fields.index("kickoff"))


@dataclass(frozen=True)
class Rebuilt:
    games_added: int = 0
    games_changed: frozenset[int] = frozenset()
    teams_added: int = 0
    teams_changed: int = 0

    def __add__(self, other: "Rebuilt") -> "Rebuilt":
        return Rebuilt(
            self.games_added + other.games_added,
            self.games_changed | other.games_changed,
            self.teams_added + other.teams_added,
            self.teams_changed + other.teams_changed,
        )


@dataclass(frozen=True)
class _Board:
    """The scoreboard's lines, with programs for teams."""

    lines: Sequence[GameRow] = ()
    labels: Mapping[int, Label] = field(default_factory=dict)
    relabeled: Collection[Pair] = ()
    duplicates: Mapping[int, int] = field(default_factory=dict)  # each with the school that it is


async def rebuild_seasons(
    db: Sql,
    years: Collection[int],
    moment: WriteTime,
    renamed: Collection[Pair] = (),
    written: Mapping[int, WrittenListings] = MappingProxyType({}),
) -> Rebuilt:
    """Derive these seasons again. Call it in the transaction that changed their listings.

    `renamed` holds each program that a file now calls by another's name, and that other.
    `written` holds the listings last written to some seasons, which saves reading them back.
    """
    total = Rebuilt()
    for year in sorted(years):
        game_listings = await listings.every_origin(db, year, written.get(year))
        total += await _rebuild(db, year, game_listings, moment, renamed)
    return total


async def _rebuild(
    db: Sql,
    year: int,
    game_listings: Sequence[GameRow],
    moment: WriteTime,
    renamed: Collection[Pair],
) -> Rebuilt:
    stored = await games.of_season(db, year)
    team_listings = await teams.listings(db, year)
    board = await _read_board(db, year, game_listings, team_listings, stored)
    whole_weeks = await listings.whole_weeks(db, year)
    retracted = await listings.retractions(db, year)
    picked_at = await stakes.picked_at(db, year) if stored else {}
    same_school = _by_any_name(await programs.labels(db) if stored else [])

    def match() -> Matching:
        others = _without_duplicates(game_listings, board.duplicates)
        derived = derive_games([*board.lines, *others], whole_weeks, retracted)
        return match_games(stored, derived, picked_at, [*board.relabeled, *renamed], same_school)

    matching = await asyncio.to_thread(match)
    changes = await games.update(db, stored, matching, picked_at, moment)

    on_record = {*picked_at, *(await stakes.forecast(db, year) if matching.gone else ())}
    shown = [*matching.kept.values(), *matching.added]
    remembered = (matching.gone & on_record) - matching.new_sides.keys()
    shown += (old.row for old in stored if old.id in remembered)
    playing = {row.away for row in shown} | {row.home for row in shown}
    whole = [region for region, table in (await teams.tables(db, year)).items() if table.whole]
    before = await teams.of_season(db, year)
    distinct = [
        (origin, row) for origin, row in team_listings if row.program not in board.duplicates
    ]
    after = await asyncio.to_thread(derive_teams, distinct, board.labels, playing, whole, before)
    await teams.update(db, year, before, after)
    left = {(old, new) for sides in matching.new_sides.values() for old, new in sides.items()}
    await programs.follow_successors(db, [pair for pair in left if pair[0] not in after])
    return Rebuilt(
        games_added=len(matching.added),
        games_changed=frozenset(old.id for old, new in changes if _is_news(old.row, new.row)),
        teams_added=len(after.keys() - before.keys()),
        teams_changed=sum(row != before.get(program, row) for program, row in after.items()),
    )


async def _read_board(
    db: Sql,
    year: int,
    game_listings: Sequence[GameRow],
    team_listings: Sequence[ListedTeam],
    stored: Sequence[StoredGame],
) -> _Board:
    """Work out which programs the scoreboard's lines mean, and record that."""
    lines = await listings.scoreboard_lines(db, year)
    if not lines:
        return _Board()
    spellings = await listings.spellings(db, year)
    states = await programs.states(db)
    other_seasons = await teams.of_other_seasons(db, year)

    def resolve() -> tuple[dict[int, int], dict[int, int]]:
        imported = {team for row in game_listings if row.from_file for team in row.pair}
        listed = [
            (row.program, Label(row.name, row.city, states[row.program]))
            for origin, row in team_listings
            if row.name and (origin in ENROLLING or row.program in imported)
        ]
        rated = {row.program for _, row in team_listings if row.region}
        schedule = [*game_listings, *(game.row for game in stored if not game.withdrawn)]
        next_program = max(states, default=0) + 1
        found = resolve_spellings(
            spellings, lines, listed, rated, other_seasons, schedule, next_program
        )
        meanings = {spellings[id].label: program for id, program in found.items()}
        return found, duplicate_programs(meanings, listed, rated)

    found, duplicates = await asyncio.to_thread(resolve)
    changed = {id: program for id, program in found.items() if spellings[id].program != program}
    await programs.set_states(
        db,
        {
            program: spellings[id].label.state
            for id, program in found.items()
            if states.get(program, UNKNOWN_STATE) == UNKNOWN_STATE
        },
    )
    await listings.set_programs(db, changed)

    def translate() -> _Board:
        # The latest line names a team, unless only an earlier one gives its city.
        written = [team for line in lines for team in line.pair]
        written.sort(key=lambda id: bool(spellings[id].label.city))
        rows = (line._replace(away=found[line.away], home=found[line.home]) for line in lines)
        changes = {(old, new) for id, new in changed.items() if (old := spellings[id].program)}
        return _Board(
            lines=[row for row in rows if row.away != row.home],
            labels={found[id]: spellings[id].label for id in written},
            relabeled=changes.union(duplicates.items()),
            duplicates=duplicates,
        )

    return await asyncio.to_thread(translate)


def _without_duplicates(
    rows: Sequence[GameRow], duplicates: Mapping[int, int]
) -> Sequence[GameRow]:
    """Give each duplicate program's games to the school that it is."""
    if not duplicates:
        return rows
    moved = (with_sides(row, duplicates) for row in rows)
    return [row for row in moved if row.away != row.home]


def _by_any_name(labels: Sequence[tuple[int, Label]]) -> SameSchool:
    names = defaultdict(set)
    for program, label in labels:
        names[program].add(label.name)
    return lambda one, other: any(alike(a, b) for a in names[one] for b in names[other])


def _is_news(old: GameRow, new: GameRow) -> bool:
    """Learning a game's week, hour or playoff flag, or a neutral game's sides, is no change."""
    facing = new.facing(old) if new.neutral and new.pair == old.pair else new
    return old[_GIST] != facing[_GIST] or old.kickoff not in (None, new.kickoff)
