"""Bringing in a user's files: each is stored whole or not at all."""

import asyncio
from collections import Counter
from collections.abc import (
    AsyncIterator,
    Awaitable,
    Callable,
    Collection,
    Mapping,
    Sequence,
)
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from pressbox.data.files.faults import summary
from pressbox.data.files.game_seasons import place_in_seasons
from pressbox.data.files.games import read_games
from pressbox.data.files.teams import read_teams
from pressbox.data.intake.games_file import save_games_file
from pressbox.data.intake.members import admit_members
from pressbox.data.intake.teams import save_teams_file
from pressbox.data.intake.watching import SeasonWatcher, unwatched
from pressbox.data.listings import Changes, GameListing, teams_of
from pressbox.data.store import backups, facts, programs, seasons
from pressbox.data.store.database import Store
from pressbox.data.store.facts import Fact, Feed
from pressbox.data.store.sql import Sql
from pressbox.engine.errors import BadInput
from pressbox.engine.labels import Label
from pressbox.engine.league import Status
from pressbox.engine.models.catalog import DEFAULT, MODELS
from pressbox.engine.models.interface import Model
from pressbox.engine.models.pressbox import MAX_TEAMS, Pressbox
from pressbox.services.clock import Clock
from pressbox.services.import_summary import ImportSummary, SeasonRead
from pressbox.services.league import LeagueService

OHIO = "OH"
_ELSEWHERE = "Keep each league in its own database: set PRESSBOX_DB to a new file."


@dataclass(frozen=True)
class ImportOptions:
    state: str | None = None
    day_first: bool | None = None
    season: str = ""  # of the rows that name none
    replacing: bool = False  # the file is all that files say of each season in it
    dry_run: bool = False


NO_OPTIONS = ImportOptions()
Importer = Callable[
    [Store, Clock, Path, ImportOptions, Model, SeasonWatcher], Awaitable[ImportSummary]
]


class _DryRunOver(Exception):
    """Ends a dry run's transaction, so that it is rolled back."""


async def import_into(
    league: LeagueService, importer: Importer, path: Path, options: ImportOptions
) -> ImportSummary:
    """Import a file with `import_games` or `import_teams`, and bring the ratings up to date."""
    ratings = league.ratings
    watcher = unwatched if options.dry_run else ratings.head_start
    done = await importer(league.store, league.clock, path, options, ratings.models[0], watcher)
    if not options.dry_run:
        await league.refresh()
    return done


async def import_games(
    store: Store,
    clock: Clock,
    path: Path,
    options: ImportOptions = NO_OPTIONS,
    model: Model = MODELS[DEFAULT],
    watcher: SeasonWatcher = unwatched,
) -> ImportSummary:
    """Store a file of games, and say how it was read."""
    file = await asyncio.to_thread(
        read_games,
        path,
        state=options.state,
        day_first=options.day_first,
        league_state=await facts.get(store, Fact.STATE),
        zone=clock.zone,
        league_scores=await seasons.winning_scores(store),
        league_teams=await seasons.team_labels(store),
        season=options.season,
    )
    teams = teams_of(file.games)
    backup = None
    async with _transaction(store, options) as db:
        await admit_members(db, file.members)
        await _admit(db, file.state, teams)
        stored = await seasons.game_days(db)
        placed = await asyncio.to_thread(place_in_seasons, file.games, stored)
        moment = clock.moment(store.rehearsal)
        saved = await save_games_file(db, placed.seasons, moment, options.replacing, watcher)
        await _check_size(db, model)
        if options.replacing and stored and not options.dry_run:
            backup = await _back_up(store)
    early = [] if store.rehearsal else _scores_to_come(file.games, clock)
    notes = *early, *placed.warnings, *saved.notes, *file.warnings
    return ImportSummary(
        changes=Changes(saved.rebuilt.games_added, len(saved.rebuilt.games_changed), notes),
        dry_run=options.dry_run,
        columns=file.columns,
        teams=tuple(teams),
        state=file.state,
        seasons=_seasons_read(placed.seasons),
        example=next((game for game in file.games if game.status is Status.FINAL), file.games[0]),
        replacement=saved.replacement,
        backup=backup,
    )


async def import_teams(
    store: Store,
    clock: Clock,
    path: Path,
    options: ImportOptions = NO_OPTIONS,
    model: Model = MODELS[DEFAULT],
    watcher: SeasonWatcher = unwatched,
) -> ImportSummary:
    """Store a file of teams, and say how it was read. A row with no season is for every season."""
    league_state = await facts.get(store, Fact.STATE)
    league_teams = await seasons.team_labels(store)
    file = await asyncio.to_thread(read_teams, path, options.state, league_state, league_teams)
    teams = dict.fromkeys(team.label for team in file.teams)
    async with _transaction(store, options) as db:
        await _admit(db, file.state, teams)
        years = list(await seasons.stamps(db))
        if not years and (undated := [team.label for team in file.teams if team.season is None]):
            raise BadInput(
                f"{path.name} gives no season for {undated[0]}. Fill in a season column, or import"
                " the games first."
            )
        roster = await programs.load_roster(db, ())
        new = [str(t.label) for t in file.teams if not (t.season or roster.namesakes(t.label))]
        listings = [(y, t) for t in file.teams for y in ([t.season] if t.season else years)]
        saved = await save_teams_file(db, listings, clock.moment(store.rehearsal), watcher)
        await _check_size(db, model)
    notes = *file.warnings, *summary("Teams with no games", new)
    rows = Counter(year for year, _ in listings)
    return ImportSummary(
        changes=Changes(saved.teams_added, saved.teams_changed, notes),
        dry_run=options.dry_run,
        columns=file.columns,
        teams=tuple(teams),
        state=file.state,
        seasons=tuple(SeasonRead(year, rows[year]) for year in sorted(rows)),
        example=file.teams[0],
    )


@asynccontextmanager
async def _transaction(store: Store, options: ImportOptions) -> AsyncIterator[Sql]:
    """Open the import's transaction. A dry run does all of the work, and then undoes it."""
    with suppress(_DryRunOver):
        async with store.writing() as db:
            yield db
            if options.dry_run:
                raise _DryRunOver


async def _back_up(store: Store) -> Path:
    """Copy the database as it was last committed, which is as it was before this import."""
    target = backups.folder(store.path) / f"before-import-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.db"
    await backups.copy(store.path, target)
    return target


def _scores_to_come(games: Sequence[GameListing], clock: Clock) -> list[str]:
    today = clock.today()
    lines = [f"line {g.line}" for g in games if g.away_score is not None and g.day > today]
    return summary("Scores dated in the future", lines)


def _seasons_read(placed: Mapping[int, Sequence[GameListing]]) -> tuple[SeasonRead, ...]:
    days = {year: [game.day for game in games] for year, games in sorted(placed.items())}
    return tuple(SeasonRead(year, len(own), min(own), max(own)) for year, own in days.items())


async def _admit(db: Sql, state: str, labels: Collection[Label]) -> None:
    """Refuse another league's file, and note what the first file says of this one."""
    league_state, feed = await facts.get(db, Fact.STATE), await facts.feed(db)
    if state and league_state and state != league_state:
        raise BadInput(f"This file is a league in {state}, not {league_state}. {_ELSEWHERE}")
    home = [label for label in labels if not label.state]
    roster = await programs.load_roster(db, ())
    known = sum(bool(roster.namesakes(label)) for label in home)
    if feed is Feed.OHIO and len(home) >= 4 and known < len(home) / 4:
        raise BadInput(f"Only {known} of this file's {len(home)} teams are Ohio's. {_ELSEWHERE}")
    if state:
        await facts.put(db, Fact.STATE, state)
    # Ohio's sources write a city beside every school.
    like_ohio = state in ("", OHIO) and 2 * sum(bool(label.city) for label in home) >= len(home)
    if feed is Feed.UNKNOWN and not like_ohio and not known:
        await facts.put(db, Fact.FEED, Feed.FILES)


async def _check_size(db: Sql, model: Model) -> None:
    if model.name == Pressbox.name and (teams := await seasons.most_teams(db)) > MAX_TEAMS:
        raise BadInput(
            f"This would make a season of {teams:,} teams, and the pressbox model takes at most"
            f" {MAX_TEAMS:,}. Nothing was imported. Set PRESSBOX_MODEL=margin, which has no limit."
        )
