"""Bringing in a user's files: each is stored whole or not at all."""

import asyncio
from collections import defaultdict
from collections.abc import Collection
from pathlib import Path

from pressbox.data.files.games import read_games
from pressbox.data.files.teams import read_teams
from pressbox.data.listings import Changes, GameListing
from pressbox.data.reconcile import Origin
from pressbox.data.store import facts, programs, seasons
from pressbox.data.store.database import Store
from pressbox.data.store.facts import Fact, Feed
from pressbox.data.store.games import Batch, save_games
from pressbox.data.store.sql import Sql
from pressbox.engine.calendar import find_seasons
from pressbox.engine.errors import BadInput
from pressbox.engine.labels import Label
from pressbox.engine.models.catalog import DEFAULT, MODELS
from pressbox.engine.models.interface import Model
from pressbox.engine.models.pressbox import MAX_TEAMS, Pressbox
from pressbox.jobs.clock import Clock

OHIO = "OH"
_ELSEWHERE = "Keep each league in its own database: set PRESSBOX_DB to a new file."


async def import_games(
    store: Store,
    clock: Clock,
    path: Path,
    state: str | None = None,
    day_first: bool | None = None,
    model: Model = MODELS[DEFAULT],
) -> Changes:
    league_state = await facts.get(store, Fact.STATE)
    file = await asyncio.to_thread(read_games, path, state, day_first, league_state, clock.zone)
    async with store.writing() as db:
        await _admit(db, file.state, {label for g in file.games for label in (g.away, g.home)})
        known = await seasons.game_days(db) | {g.day: g.season for g in file.games if g.season}
        season_of = find_seasons({game.day for game in file.games}, known)
        by_season: dict[int, list[GameListing]] = defaultdict(list)
        for game in file.games:
            by_season[game.season or season_of[game.day]].append(game)
        saved = await save_games(db, Batch(Origin.FILE, by_season), clock.now(), clock.zone)
        await _check_size(db, model)
    return saved.changes + Changes(notes=tuple(file.warnings))


async def import_teams(
    store: Store, path: Path, state: str | None = None, model: Model = MODELS[DEFAULT]
) -> Changes:
    """A row with no season applies to every stored season."""
    league_state = await facts.get(store, Fact.STATE)
    file = await asyncio.to_thread(read_teams, path, state, league_state)
    async with store.writing() as db:
        await _admit(db, file.state, {team.label for team in file.teams})
        years = list(await seasons.stamps(db))
        if not years and any(team.season is None for team in file.teams):
            raise BadInput(
                f"{path.name} gives no season. Add a season column, or import the games first."
            )
        listings = [(y, t) for t in file.teams for y in ([t.season] if t.season else years)]
        changes = await programs.save_teams(db, listings)
        await _check_size(db, model)
    return changes + Changes(notes=tuple(file.warnings))


async def _admit(db: Sql, state: str, labels: Collection[Label]) -> None:
    """Refuse another league's file, and note what the first file says of this one."""
    league_state, feed = await facts.get(db, Fact.STATE), await facts.feed(db)
    if state and league_state and state != league_state:
        raise BadInput(f"This file is a league in {state}, not {league_state}. {_ELSEWHERE}")
    home = [label for label in labels if not label.state]
    roster = await programs.load_roster(db, ())
    known = sum(bool(roster.namesakes(label)) for label in home)
    if feed is Feed.OHIO and len(home) >= 20 and known < len(home) / 4:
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
