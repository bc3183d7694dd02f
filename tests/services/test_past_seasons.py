"""A past season comes from the cache, and is the same as one from the store."""

import shutil
from datetime import UTC, datetime
from unittest.mock import AsyncMock

import pytest

from pressbox.data.store import seasons
from pressbox.data.store.database import open_store
from pressbox.engine.errors import BadInput
from pressbox.engine.models.catalog import MODELS
from pressbox.engine.playoffs.progress import postseason_of
from pressbox.services import conferences
from pressbox.services.clock import Clock
from pressbox.services.league import LeagueService
from tests.data.store.test_database import FIXTURES


@pytest.fixture
async def league(tmp_path):
    database = tmp_path / "pressbox.db"
    shutil.copy(FIXTURES[0], database)
    async with open_store(database) as store:
        clock = Clock(start=datetime(2025, 9, 22, 12, tzinfo=UTC))
        league = LeagueService(store, clock, list(MODELS.values()))
        await league.refresh()
        yield league


@pytest.mark.parametrize("model", ["pressbox", "elo"])
async def test_a_past_season_needs_no_reading_of_the_store(league, monkeypatch, model):
    stored = await seasons.load_season(league.store, 2024)
    monkeypatch.delattr(seasons, "load_season")
    rated = await league.rated(2024, model)
    assert rated.model.name == model
    assert rated.season == stored
    assert rated.postseason
    assert rated.postseason == postseason_of(stored)
    assert list(filter(None, map(rated.playoff_game, stored.games))) == list(
        postseason_of(stored).games.values()
    )


async def test_a_past_season_outlives_its_cache(league, tmp_path):
    cached = await league.rated(2024)
    shutil.rmtree(tmp_path / "pressbox.db.cache")
    league._past.clear()
    rated = await league.rated(2024)
    assert rated.season == cached.season
    assert rated.ranks(rated.week) == cached.ranks(cached.week)


async def test_a_corrected_past_season_is_not_served_from_the_cache(league):
    game = next(game for game in (await league.rated(2024)).season.games if game.played)
    await league.store.run("UPDATE games SET home_score = 99 WHERE id = ?", game.id)
    await league.refresh()
    assert (await league.rated(2024)).season.by_id[game.id].home_score == 99


async def test_a_season_that_is_not_stored_is_refused(league):
    with pytest.raises(BadInput, match="There is no 1999 season"):
        await league.rated(1999)


async def test_past_conferences_are_prepared_a_season_at_a_time(league, monkeypatch):
    *past, _ = league.snapshot.keys
    inferred = []
    find = conferences.find_conferences

    def noting(season, earlier):
        inferred.append((season.year, find(season, earlier).conferences))
        return find(season, earlier)

    monkeypatch.setattr(conferences, "find_conferences", noting)
    await league.conferences.prepare_a_past_season()
    assert len(inferred) == 1
    for _ in past:
        await league.conferences.prepare_a_past_season()
    expected = list(inferred)
    assert [
        (year, (await league.conferences.of(None, year)).conferences) for year in past
    ] == expected
    assert inferred == expected


async def test_a_changed_past_season_has_its_conferences_worked_out_again(league):
    season = (await league.rated(2024)).season
    stated = [id for id, team in season.teams.items() if team.ranked][:4]
    await league.conferences.of(None, 2024)
    await league.store.many(
        "UPDATE teams SET conference = 'New League' WHERE season = 2024 AND program = ?",
        [(id,) for id in stated],
    )
    await league.refresh()
    assert (await league.conferences.of(None, 2024)).by_team[stated[0]].name == "New League"


async def test_a_restart_loads_no_season_whose_conferences_are_cached(league, monkeypatch):
    for _ in league.snapshot.keys:
        await league.conferences.prepare_a_past_season()
    restarted = LeagueService(league.store, league.clock, list(MODELS.values()))
    await restarted.refresh()
    loading = AsyncMock(wraps=restarted.ratings.rated)
    monkeypatch.setattr(restarted.ratings, "rated", loading)
    for _ in restarted.snapshot.keys:
        await restarted.conferences.prepare_a_past_season()
    loading.assert_not_called()
