import asyncio
import csv
import subprocess
import sys
from contextlib import aclosing
from datetime import date

import httpx
import pytest

from pressbox.data.sources.fantastic50 import fetch_picks
from pressbox.data.sources.history import fetch_history, fetch_manifest
from pressbox.data.sources.regions import fetch_region
from pressbox.data.sources.scoreboard import fetch_scoreboard
from pressbox.data.sources.web import Web
from pressbox.engine.errors import PageMissing, SourceError
from pressbox.engine.league import Status
from tests.data.sources.pages import GAMES, archive


@pytest.fixture(scope="module")
def address(shared):
    command = [sys.executable, shared / "replay_site.py", "--as-of", "2025-09-22", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        yield process.stdout.readline().decode().strip()
        process.terminate()


@pytest.fixture
def site(address):
    def with_fault(fault="none"):
        httpx.get(f"{address}/control", params={"fault": fault})
        return address

    return with_fault


@pytest.fixture
async def web():
    async with aclosing(Web(0)) as web:
        yield web


def rows(path, **wanted):
    listed = csv.DictReader(path.read_text("utf-8").splitlines())
    return [row for row in listed if wanted.items() <= row.items()]


def result(day, away, away_score, home, home_score):
    return str(day), frozenset({(str(away), str(away_score)), (str(home), str(home_score))})


def real(shared, **wanted):
    columns = ("date", "away", "away_score", "home", "home_score")
    return {result(*map(row.get, columns)) for row in rows(shared / "ohio/games.csv", **wanted)}


def results(games):
    return {result(g.day, g.away, g.away_score, g.home, g.home_score) for g in games}


async def test_scoreboard_gives_the_real_week(web, site, shared):
    board = await fetch_scoreboard(web, f"{site()}/hsfoot", 2025, 5)
    assert results(board.games) == real(shared, season="2025", week="5")


async def test_history_gives_the_real_season(web, site, shared):
    base = f"{site()}/latest"
    manifest = await fetch_manifest(web, base)
    history = await fetch_history(web, base, manifest)
    assert (manifest.as_of, history.unread) == (date(2025, 9, 8), [])
    assert results(g for g in history.games if g.season == 2024) == real(shared, season="2024")


async def test_region_gives_the_published_averages(web, site, shared):
    table = await fetch_region(web, f"{site()}/hsfoot", 2024, 13)
    published = rows(shared / "ohio/harbin.csv", season="2024", region="13")
    assert {team.label.source_id: team.published.average for team in table.teams} == {
        row["team_id"]: float(row["average"]) for row in published
    }


async def test_region_of_a_later_season_is_missing(web, site):
    with pytest.raises(PageMissing):
        await fetch_region(web, f"{site()}/hsfoot", 2026, 13)


async def test_picks_cover_every_game_between_ohio_teams(web, site, shared):
    picks = await fetch_picks(web, f"{site()}/picks.html")
    week = rows(shared / "ohio/games.csv", season="2025", week="6")
    assert picks.week == 6
    assert len(picks.lines) == sum("[" not in row["away"] + row["home"] for row in week)


async def test_correction_arrives_as_a_forfeit(web, site):
    board = await fetch_scoreboard(web, f"{site('correction')}/hsfoot", 2025, 1)
    assert board.games[0].status is Status.FORFEIT


@pytest.mark.parametrize(
    ("fault", "patience", "cause"),
    [
        ("503", 0.2, "503"),
        ("429", 0.2, "429"),
        ("slow", 0.02, "timed out"),
        ("blank", 1, "blank"),
        ("truncated", 1, "cut off"),
        ("redesign", 1, "redesigned"),
    ],
)
async def test_each_fault_is_an_error_that_names_the_page(site, fault, patience, cause):
    base = site(fault)
    async with aclosing(Web(0, patience=patience)) as web:
        fetches = {
            "hsfoot/scoreboard/2025/week-5": fetch_scoreboard(web, f"{base}/hsfoot", 2025, 5),
            "hsfoot/rankings/2025/region-1": fetch_region(web, f"{base}/hsfoot", 2025, 1),
            "picks.html": fetch_picks(web, f"{base}/picks.html"),
            "latest/manifest.json": fetch_manifest(web, f"{base}/latest"),
            "latest/ohfootball.zip": fetch_history(web, f"{base}/latest", archive(GAMES)[1]),
        }
        errors = await asyncio.gather(*fetches.values(), return_exceptions=True)
    for path, error in zip(fetches, errors, strict=True):
        assert isinstance(error, SourceError)
        assert f"{base}/{path}: " in str(error)
    assert all(cause in str(error).partition(": ")[2] for error in errors[:3])
