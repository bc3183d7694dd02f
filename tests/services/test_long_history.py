"""A long history is replayed on two cores, and comes out as it does on one."""

import asyncio
import shutil
import subprocess
from contextlib import closing
from datetime import UTC, datetime

import pytest

from pressbox.data.files.games import write_games
from pressbox.data.store.database import open_store
from pressbox.demo.generator import generate
from pressbox.engine.answers.history import finish
from pressbox.engine.calendar import EASTERN
from pressbox.engine.errors import BadInput
from pressbox.engine.models.catalog import MODELS
from pressbox.engine.replay import replay_all
from pressbox.services import importing, replayer, second_core
from pressbox.services.clock import Clock
from pressbox.services.importing import NO_OPTIONS, ImportOptions, import_games, import_into
from pressbox.services.league import LeagueService
from pressbox.services.replay_process import ReplayProcess

YEARS = list(range(2014, 2026))


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "games.csv"
    write_games(path, generate(len(YEARS), teams=16, divisions=1, seed=1), EASTERN)
    return path


@pytest.fixture
async def empty(tmp_path, monkeypatch):
    monkeypatch.setattr(second_core.os, "cpu_count", lambda: 2)
    clock = Clock(start=datetime(2026, 1, 1, tzinfo=UTC))
    async with open_store(tmp_path / "pressbox.db") as store:
        league = LeagueService(store, clock, list(MODELS.values()))
        with closing(league.ratings):
            yield league


@pytest.fixture
async def league(empty, file):
    """Stored, and not yet rated."""
    await import_games(empty.store, empty.clock, file)
    return empty


@pytest.fixture
async def just_stored(empty, file):
    """Stored with the rating begun, and not yet waited for."""
    await import_games(empty.store, empty.clock, file, watcher=empty.ratings.head_start)
    return empty


@pytest.fixture
def processes(monkeypatch):
    """Every process that is started."""
    started = []

    class Noted(subprocess.Popen):
        def __init__(self, *args, **options):
            super().__init__(*args, **options)
            started.append(self)

    monkeypatch.setattr(subprocess, "Popen", Noted)
    return started


@pytest.fixture
def replayed_here(monkeypatch):
    """The seasons that the default model replays in this process."""
    years = []
    replay = replayer.replay

    def noted(model, season, *rest):
        if model.name == "pressbox":
            years.append(season.year)
        return replay(model, season, *rest)

    monkeypatch.setattr(replayer, "replay", noted)
    return years


async def assert_rated_as_on_one_core(league):
    seasons = await league.ratings.seasons()
    assert [season.year for season in seasons] == YEARS
    for name, model in MODELS.items():
        for season, done in replay_all(model, seasons):
            trace = (await league.rated(season.year, name)).trace
            assert trace.forecasts == pytest.approx(done.trace.forecasts, abs=1e-5)


async def reverse_results(db, year):
    swap = "UPDATE games SET home_score = away_score, away_score = home_score WHERE season = ?"
    await db.run(swap, year)


def cached_finishes(tmp_path):
    return len(list((tmp_path / "pressbox.db.cache").glob("finish-*")))


@pytest.mark.parametrize("serving", [False, True])
async def test_every_season_is_rated_and_cached_as_on_one_core(
    league, tmp_path, processes, replayed_here, serving
):
    league.serving = serving
    await league.refresh()
    assert cached_finishes(tmp_path) == len(YEARS)
    await assert_rated_as_on_one_core(league)
    assert replayed_here == [2025]
    [process] = processes
    assert process.returncode is not None


async def test_an_import_is_rated_while_it_is_stored(
    processes, just_stored, tmp_path, replayed_here
):
    assert len(processes) == 1
    await just_stored.refresh()
    assert cached_finishes(tmp_path) == len(YEARS)
    await assert_rated_as_on_one_core(just_stored)
    assert (replayed_here, len(processes)) == ([2025], 1)


@pytest.mark.parametrize("changed_after", [2015, 2020, 2025])
async def test_a_season_that_changes_after_it_was_sent_is_rated_again(empty, file, changed_after):
    async def watcher(db, year, to_come):
        await empty.ratings.head_start(db, year, to_come)
        if year == changed_after:
            await reverse_results(db, 2015)

    await import_games(empty.store, empty.clock, file, watcher=watcher)
    await empty.refresh()
    await assert_rated_as_on_one_core(empty)


async def test_a_refused_import_leaves_nothing_in_later_ratings(
    empty, file, processes, monkeypatch
):
    with monkeypatch.context() as patch, pytest.raises(BadInput, match="Nothing was imported"):
        patch.setattr(importing, "MAX_TEAMS", 3)
        await import_into(empty, import_games, file, NO_OPTIONS)
    write_games(file, generate(len(YEARS), teams=16, divisions=1, seed=2), EASTERN)
    await import_into(empty, import_games, file, NO_OPTIONS)
    await assert_rated_as_on_one_core(empty)
    assert [process.returncode is not None for process in processes] == [True, True]


async def test_a_dry_run_rates_nothing(empty, file, tmp_path, processes):
    await import_into(empty, import_games, file, ImportOptions(dry_run=True))
    assert not processes
    assert not (tmp_path / "pressbox.db.cache").exists()


async def test_a_new_bot_serves_this_season_before_it_prepares_the_past(
    just_stored, tmp_path, replayed_here
):
    league = just_stored
    league.serving = True
    await league.refresh()
    assert cached_finishes(tmp_path) == 1
    finishes = await league.finishes()
    assert cached_finishes(tmp_path) == len(YEARS)
    for year, found in zip(YEARS, finishes, strict=True):
        assert found.counts.tolist() == finish(await league.rated(year)).counts.tolist()
    assert replayed_here == [2025]


async def test_a_change_replays_only_the_seasons_from_it_on(league, processes, replayed_here):
    await league.refresh()
    replayed_here.clear()
    await reverse_results(league.store, 2021)
    await league.refresh()
    assert (replayed_here, len(processes)) == ([2021, 2022, 2023, 2024, 2025], 1)
    await assert_rated_as_on_one_core(league)


async def test_models_that_resume_from_different_seasons_each_miss_none(league, tmp_path):
    await league.refresh()
    for name, first_lost in {"pressbox": 2017, "elo": 2015, "dolphin": 2021}.items():
        for path in (tmp_path / "pressbox.db.cache").glob(f"*-{name}[-.]*"):
            if not any(str(year) in path.stem for year in range(2014, first_lost)):
                path.unlink()
    restarted = LeagueService(league.store, league.clock, league.ratings.models)
    await restarted.refresh()
    await assert_rated_as_on_one_core(restarted)


async def test_it_needs_no_cache(league, tmp_path, replayed_here):
    (tmp_path / "pressbox.db.cache").write_text("in the folder's way")
    await league.refresh()
    assert len(await league.finishes()) == len(YEARS)
    assert replayed_here == YEARS
    *_, (_, done) = replay_all(MODELS["pressbox"], await league.ratings.seasons())
    assert league.snapshot.rated.trace.forecasts == pytest.approx(done.trace.forecasts, abs=1e-5)


async def test_a_deleted_cache_costs_one_replay_of_each_season(
    just_stored, tmp_path, replayed_here
):
    league = just_stored
    league.serving = True
    await league.refresh()
    replayed_here.clear()
    shutil.rmtree(tmp_path / "pressbox.db.cache")
    await league.finishes()
    assert replayed_here == YEARS[:-1]


async def test_this_process_takes_over_where_the_second_dies(
    league, processes, replayed_here, monkeypatch
):
    add = ReplayProcess.add

    def die_midway(self, cached, rows):
        if rows.year == 2018:
            for _ in range(2014, 2018):
                self.next_finished()
            processes[0].kill()
            processes[0].wait()
        add(self, cached, rows)

    monkeypatch.setattr(ReplayProcess, "add", die_midway)
    await league.refresh()
    assert replayed_here == list(range(2018, 2026))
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


async def test_closing_stops_a_process_that_nobody_waited_for(processes, just_stored):
    assert processes[0].poll() is None
    just_stored.ratings.close()
    assert processes[0].returncode is not None
