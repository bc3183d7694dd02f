"""Every page of the rough replay site, against the files that it is built from."""

from collections import Counter
from datetime import date

import pytest

from pressbox.data.sources.history import parse_history, parse_manifest
from pressbox.data.sources.markup import BlankPage
from pressbox.data.sources.regions import parse_region
from pressbox.data.sources.scoreboard import parse_scoreboard
from pressbox.data.sources.team_page import fetch_team_page, parse_team_page
from pressbox.engine.labels import UNKNOWN_STATE
from pressbox.engine.league import Status
from tests.replaying import replay_site, rows


@pytest.fixture(scope="module")
def site(shared):
    with replay_site(shared, rough=True) as replay:
        replay.site.as_of = date(2025, 12, 31)
        yield replay.site


@pytest.fixture(scope="module")
def boards(site):
    weeks = [(year, week) for year in (2023, 2024, 2025) for week in range(1, 17)]
    return [parse_scoreboard(site.scoreboard(str(y), str(week)), y, week) for y, week in weeks]


@pytest.fixture(scope="module")
def history(site):
    body, manifest = site.dataset()
    return parse_history(body, parse_manifest(manifest))


def test_scoreboards_give_every_game_as_listed(shared, boards):
    columns = ("week", "date", "away", "away_score", "home", "home_score")
    expected = Counter(
        tuple(row[column] for column in columns) for row in rows(shared / "ohio-full/games.csv")
    )
    games = [game for board in boards for game in board.games if game.season == 2025]
    facts = ((g.week, g.day, g.away, g.away_score, g.home, g.home_score) for g in games)
    read = Counter(tuple("" if fact is None else str(fact) for fact in game) for game in facts)
    assert [line for board in boards for line in board.unread] == []
    assert read == expected
    assert sum(game.status is Status.FORFEIT for game in games) > 0


def test_history_labels_each_team_as_the_scoreboard_does(boards, history):
    """A team seen only in a damaged season has lost its city or its state for good."""
    listed = {
        (g.season, side) for board in boards for g in board.games for side in (g.away, g.home)
    }
    seasons = Counter(team.label.source_id for team in history.teams)
    differing = [
        team
        for team in history.teams
        if (team.season, team.label._replace(source_id="")) not in listed
    ]
    assert history.unread == []
    assert {(team.season, seasons[team.label.source_id]) for team in differing} == {(2023, 1)}
    names = {
        (label.name.removesuffix(" (club)").removesuffix(" (co-op)"), state)
        for season, label in listed
        if season == 2023 and label.state
        for state in (label.state, UNKNOWN_STATE)
    }
    for team in differing:
        name = team.label.name.removesuffix(" (club)").removesuffix(" (co-op)")
        assert (name, team.label.state) in names
        assert team.label.city == ""


def test_tables_mark_the_schools_that_opted_out(shared, site):
    tables = [parse_region(site.region("2025", str(n)), 2025, n) for n in range(1, 29)]
    barred = {
        (str(team.label), str(team.division), str(team.region), team.published)
        for table in tables
        for team in table.teams
        if team.ineligible
    }
    assert barred == {
        (row["team"], row["division"], row["region"], None)
        for row in rows(shared / "ohio-full/opted_out.csv")
    }
    assert {(table.final, table.qualifiers, *table.unread) for table in tables} == {(True, 12)}


def test_team_page_gives_assigned_divisions_beyond_the_border(site):
    read = parse_team_page(site.team_page("2025", "1346"), 2025)
    outsiders = {(each.state, each.division) for each in read.opponents if each.state}
    assert outsiders == {("NJ", 2), ("MD", 3), ("ON", 4)}
    assert (read.county, read.unread) == ("Cuyahoga", [])


async def test_blank_team_page_is_told_from_other_failures(rough):
    ids = (team["team_id"] for team in rough.site.teams if team["season"] == "2025")
    blank = next(id for id in ids if not rough.site.team_page("2025", id).strip())
    sources = rough.sources()
    with pytest.raises(BlankPage, match=f"teamID={blank}"):
        await fetch_team_page(sources.web, sources.scores_url, 2025, blank)
    await sources.web.aclose()
