"""Bringing in a user's files: each is stored whole or not at all."""

import asyncio
from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import date
from pathlib import Path

from pressbox.data.files.faults import summary
from pressbox.data.files.games import read_games
from pressbox.data.files.teams import read_teams
from pressbox.data.intake.games_file import save_games_file
from pressbox.data.intake.teams import save_teams_file
from pressbox.data.listings import Changes, GameListing
from pressbox.data.store import facts, programs, seasons
from pressbox.data.store.database import Store
from pressbox.data.store.facts import Fact, Feed
from pressbox.data.store.listings import STRAY_GAMES
from pressbox.data.store.sql import Sql
from pressbox.engine.calendar import find_seasons
from pressbox.engine.errors import BadInput
from pressbox.engine.labels import Label
from pressbox.engine.models.catalog import DEFAULT, MODELS
from pressbox.engine.models.interface import Model
from pressbox.engine.models.pressbox import MAX_TEAMS, Pressbox
from pressbox.services.clock import Clock

OHIO = "OH"
_ELSEWHERE = "Keep each league in its own database: set PRESSBOX_DB to a new file."


async def import_games(
    store: Store,
    clock: Clock,
    path: Path,
    state: str | None = None,
    day_first: bool | None = None,
    model: Model = MODELS[DEFAULT],
    replacing: bool = False,
) -> Changes:
    """With `replacing`, the file is all that files say of each season in it."""
    league = await facts.get(store, Fact.STATE), clock.zone, await seasons.winning_scores(store)
    file = await asyncio.to_thread(read_games, path, state, day_first, *league)
    async with store.writing() as db:
        await _admit(db, file.state, {label for g in file.games for label in (g.away, g.home)})
        by_season = _by_season(file.games, await seasons.game_days(db))
        moment = clock.moment(store.rehearsal)
        saved = await save_games_file(db, by_season, moment, replacing, file.sites_known)
        await _check_size(db, model)
    early = [g.line for g in file.games if g.away_score is not None and g.day > clock.today()]
    notes = summary(
        "Scores dated in the future", [f"line {n}" for n in early if not store.rehearsal]
    )
    if len(file.games) > 10 * STRAY_GAMES:
        strays = [g for games in by_season.values() if len(games) <= STRAY_GAMES for g in games]
        lines = [f"{game.day} on line {game.line}" for game in strays]
        notes += summary("Games almost alone in their season, so check the year", lines)
    added, changed = saved.rebuilt.games_added, len(saved.rebuilt.games_changed)
    return Changes(added, changed, (*saved.notes, *file.warnings, *notes))


def _by_season(
    games: Sequence[GameListing], stored: dict[date, int]
) -> dict[int, list[GameListing]]:
    # A column that only repeats each date's year would cut a winter season in two.
    named = any(game.season not in (None, game.day.year) for game in games)
    stated = {game.day: game.season for game in games if game.season and named}
    season_of = find_seasons({game.day for game in games}, stored | stated)
    grouped = defaultdict(list)
    for game in games:
        grouped[(named and game.season) or season_of[game.day]].append(game)
    return grouped


async def import_teams(
    store: Store, clock: Clock, path: Path, state: str | None = None, model: Model = MODELS[DEFAULT]
) -> Changes:
    """A row with no season applies to every stored season."""
    league_state = await facts.get(store, Fact.STATE)
    file = await asyncio.to_thread(read_teams, path, state, league_state)
    async with store.writing() as db:
        await _admit(db, file.state, {team.label for team in file.teams})
        years = list(await seasons.stamps(db))
        if not years and (undated := [team.label for team in file.teams if team.season is None]):
            raise BadInput(
                f"{path.name} gives no season for {undated[0]}. Fill in a season column, or import"
                " the games first."
            )
        roster = await programs.load_roster(db, ())
        new = [str(t.label) for t in file.teams if not (t.season or roster.namesakes(t.label))]
        listings = [(y, t) for t in file.teams for y in ([t.season] if t.season else years)]
        saved = await save_teams_file(db, listings, clock.moment(store.rehearsal))
        await _check_size(db, model)
    notes = *file.warnings, *summary("Teams with no games", new)
    return Changes(saved.teams_added, saved.teams_changed, notes)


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
