"""A long history is replayed on two cores, and comes out as it does on one."""

import asyncio
import subprocess
from datetime import UTC, datetime

import pytest

from pressbox.data.files.games import write_games
from pressbox.data.store.database import open_store
from pressbox.demo.generator import generate
from pressbox.engine.calendar import EASTERN
from pressbox.engine.models.catalog import MODELS
from pressbox.engine.replay import replay_all
from pressbox.services import ratings_cache
from pressbox.services.clock import Clock
from pressbox.services.importing import import_games
from pressbox.services.league import LeagueService
from pressbox.services.replay_process import ReplayProcess

SEASONS = 12


@pytest.fixture
async def league(tmp_path, monkeypatch):
    monkeypatch.setattr(ratings_cache.os, "cpu_count", lambda: 2)
    file = tmp_path / "games.csv"
    write_games(file, generate(SEASONS, teams=16, divisions=1, seed=1), EASTERN)
    clock = Clock(start=datetime(2026, 1, 1, tzinfo=UTC))
    async with open_store(tmp_path / "pressbox.db") as store:
        await import_games(store, clock, file)
        yield LeagueService(store, clock, list(MODELS.values()))


@pytest.fixture
def processes(monkeypatch):
    """Every process that is started."""
    started = []

    class Noted(subprocess.Popen):
        def __enter__(self):
            started.append(self)
            return self

    monkeypatch.setattr(subprocess, "Popen", Noted)
    return started


@pytest.fixture
def replayed_here(monkeypatch):
    """The seasons that the default model replays in this process."""
    years = []
    replay = ratings_cache.replay

    def noted(model, season, *rest):
        if model.name == "pressbox":
            years.append(season.year)
        return replay(model, season, *rest)

    monkeypatch.setattr(ratings_cache, "replay", noted)
    return years


async def assert_rated_as_on_one_core(league):
    seasons = await league.ratings.seasons()
    assert len(seasons) == SEASONS
    for name, model in MODELS.items():
        for season, done in replay_all(model, seasons):
            trace = (await league.rated(season.year, name)).trace
            assert trace.forecasts == pytest.approx(done.trace.forecasts, abs=1e-5)


async def test_every_season_is_rated_and_cached_as_on_one_core(league, processes, replayed_here):
    await league.refresh()
    await assert_rated_as_on_one_core(league)
    assert len(await league.finishes()) == SEASONS
    assert replayed_here == [2023, 2024, 2025]
    [process] = processes
    assert process.returncode is not None


async def test_it_needs_no_cache(league, tmp_path, replayed_here):
    (tmp_path / "pressbox.db.cache").write_text("in the folder's way")
    await league.refresh()
    assert replayed_here == [2023, 2024, 2025]
    *_, (_, done) = replay_all(MODELS["pressbox"], await league.ratings.seasons())
    assert league.snapshot.rated.trace.forecasts == pytest.approx(done.trace.forecasts, abs=1e-5)


async def test_one_process_does_it_all_if_the_second_dies(
    league, processes, replayed_here, monkeypatch
):
    begin = ReplayProcess.begin

    def die_midway(self, rosters):
        if rosters.season.year == 2018:
            processes[0].kill()
            processes[0].wait()
        begin(self, rosters)

    monkeypatch.setattr(ReplayProcess, "begin", die_midway)
    await league.refresh()
    assert len(replayed_here) == SEASONS
    await assert_rated_as_on_one_core(league)


async def test_one_process_does_it_all_if_the_second_cannot_start(league, tmp_path, monkeypatch):
    monkeypatch.setattr("sys.executable", str(tmp_path / "absent"))
    await league.refresh()
    await assert_rated_as_on_one_core(league)


async def test_stopping_midway_stops_the_second_process(league, processes):
    refresh = asyncio.create_task(league.refresh())
    league.ratings._progress = lambda _, done, __: done == 3 and refresh.cancel()
    with pytest.raises(asyncio.CancelledError):
        await refresh
    assert processes[0].returncode is not None
    assert league.latest is None
