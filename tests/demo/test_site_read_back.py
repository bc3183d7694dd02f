"""The real readers get back from the generated site the league that went in."""

from collections import Counter
from datetime import datetime

import pytest

from pressbox.data.sources.fantastic50 import fetch_picks
from pressbox.data.sources.history import fetch_history, fetch_manifest
from pressbox.data.sources.regions import fetch_region
from pressbox.data.sources.scoreboard import fetch_scoreboard
from pressbox.data.sources.web import Web
from pressbox.demo.generator import generate
from pressbox.demo.site import GeneratedSite
from pressbox.engine.calendar import EASTERN
from pressbox.engine.league import Status

LEAGUE = generate(2, 128, divisions=2)
SEASONS = {season.year: season for season in LEAGUE}
WINTER = datetime(2026, 1, 10, tzinfo=EASTERN)


@pytest.fixture
async def visit():
    webs = []

    def open_site(now):
        site = GeneratedSite(LEAGUE, lambda: now)
        webs.append(Web(interval=0, transport=site.transport))
        return site, webs[-1]

    yield open_site
    for web in webs:
        await web.aclose()


def facts(game):
    """What a game and its listing have in common. A neutral site has no home side."""
    teams = SEASONS[game.season].teams
    names = [teams[t].label if isinstance(t, int) else str(t) for t in (game.away, game.home)]
    sides = tuple(zip(names, (game.away_score, game.home_score), strict=True))
    return game.day, frozenset(sides) if game.neutral else sides, game.status, game.playoff


async def test_scoreboards_read_back_as_the_same_games(visit):
    site, web = visit(WINTER)
    games = [game for season in LEAGUE for game in season.games]
    assert {game.status for game in games} == {Status.FINAL, Status.FORFEIT, Status.CANCELED}
    for year, week in {(game.season, game.week) for game in games}:
        board = await fetch_scoreboard(web, site.scores_url, year, week)
        assert not board.unread
        assert [(facts(read), read.overtime, read.kickoff) for read in board.games] == [
            (facts(game), game.overtime, game.kickoff.astimezone(EASTERN).time())
            for game in site.games(year, week)
        ]


async def test_weeks_to_come_read_as_fixtures_or_as_empty(visit):
    site, web = visit(datetime(2025, 8, 1, tzinfo=EASTERN))
    first, playoffs = [await fetch_scoreboard(web, site.scores_url, 2025, week) for week in (1, 11)]
    assert len(first.games) == len(site.games(2025, 1))
    assert {game.home_score for game in first.games} == {None}
    assert playoffs.games == []


async def test_history_reads_back_as_the_same_teams_and_games(visit):
    site, web = visit(WINTER)
    manifest = await fetch_manifest(web, site.history_url)
    history = await fetch_history(web, site.history_url, manifest)
    assert not history.unread
    games = (game for season in LEAGUE for game in season.games)
    assert Counter(map(facts, history.games)) == Counter(map(facts, games))
    assert {(t.season, str(t.label), t.region, t.mascot, t.color) for t in history.teams} == {
        (season.year, t.label, t.region, t.mascot, t.color)
        for season in LEAGUE
        for t in season.teams.values()
    }


async def test_a_region_table_reads_back_with_its_ids_and_averages(visit):
    site, web = visit(WINTER)
    table = await fetch_region(web, site.scores_url, 2025, 6)
    assert (table.qualifiers, table.unread) == (12, [])
    assert {(t.label.source_id, str(t.label), t.division, t.published) for t in table.teams} == {
        (str(t.id), t.label, 2, t.published) for t in SEASONS[2025].teams.values() if t.region == 6
    }


async def test_picks_read_as_a_line_a_game_and_as_none_after_the_final(visit):
    site, web = visit(datetime(2025, 9, 17, tzinfo=EASTERN))
    page = await fetch_picks(web, site.picks_url)
    called_off = sum(game.status is Status.CANCELED for game in site.games(2025, 5))
    assert (page.week, len(page.lines)) == (5, 128 // 2 - called_off)
    site, web = visit(datetime(2025, 12, 20, tzinfo=EASTERN))
    assert (await fetch_picks(web, site.picks_url)).week is None
