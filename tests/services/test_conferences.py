import shutil
from contextlib import asynccontextmanager
from dataclasses import replace
from pathlib import Path

import pytest

from pressbox.data.store import private
from pressbox.data.store.database import open_store
from pressbox.demo import data_set
from pressbox.demo.site import GeneratedSite
from pressbox.engine.errors import BadInput
from pressbox.engine.models.catalog import MODELS
from pressbox.jobs.sync import sync_on_request
from pressbox.services.clock import Clock
from pressbox.services.conferences import ConferenceService
from pressbox.services.exporting import export_teams
from pressbox.services.importing import NO_OPTIONS, import_games, import_into, import_teams
from pressbox.services.league import LeagueService
from tests.data.store.test_upgrade import seasons_in
from tests.playing import generated_seasons, moment

SERVER = 7


@asynccontextmanager
async def synced(path, seasons=None, year=None):
    clock = Clock(start=moment(6, "Mon", 9))
    site = GeneratedSite(seasons or generated_seasons(), clock.now)
    async with open_store(path) as store:
        league = LeagueService(store, clock, [MODELS["elo"]])
        assert not (await sync_on_request(league, site.sources(patience=0.1), year)).failures
        await league.refresh()
        yield league


@pytest.fixture
async def league(tmp_path):
    async with synced(tmp_path / "pressbox.db") as league:
        yield league


def counties(season):
    return {team.label: team.county for team in season.teams.values() if team.division}


def with_counties(season, county):
    teams = {id: replace(team, county=county(team)) for id, team in season.teams.items()}
    return replace(season, teams=teams)


async def imported(league, importer, path, *lines):
    path.write_text("\n".join(lines), "utf-8")
    return await import_into(league, importer, path, NO_OPTIONS)


async def test_a_database_of_an_earlier_release_gains_counties_at_its_next_sync(tmp_path):
    old = Path(__file__).parents[1] / "data/store/format-007.sqlite"
    stored = await seasons_in(Path(shutil.copy(old, tmp_path / "copy.db")))
    truth = [with_counties(season, lambda team: "VAN WERT County") for season in stored]
    async with synced(Path(shutil.copy(old, tmp_path / "pressbox.db")), truth) as league:
        teams = league.snapshot.season.teams.values()
        assert {(team.outside, team.county) for team in teams} == {(False, "Van Wert"), (True, "")}


async def test_a_team_page_gives_a_county_that_the_history_file_lacks(tmp_path, monkeypatch):
    row = data_set._team_row
    monkeypatch.setattr(
        data_set, "_team_row", lambda y, t: row(y, replace(t, county="") if t.id < 30 else t)
    )
    async with synced(tmp_path / "pressbox.db", year=2025) as league:
        assert counties(league.snapshot.season) == counties(generated_seasons()[-1])


async def test_a_files_county_and_conference_outlast_a_sync_and_are_exported(tmp_path):
    path = tmp_path / "teams.csv"
    first, second = (generated_seasons()[-1].teams[id] for id in (1, 2))
    rows = f"Pair,{first.label},stark co.", f"Pair,{second.label},"
    async with synced(tmp_path / "pressbox.db") as league:
        done = await imported(league, import_teams, path, "conference,team,county", *rows)
        assert (done.changes.added, done.changes.changed) == (0, 6)
    moved = [with_counties(season, lambda team: "Lake") for season in generated_seasons()]
    async with synced(tmp_path / "pressbox.db", moved, year=2025) as league:
        pair = await ConferenceService(league).resolve("pair")
        expected = {first.label: "Stark", second.label: "Lake"}
        assert {team.label: team.county for team in pair.teams} == expected
        assert not pair.inferred
        await export_teams(league, path)
        assert path.read_text("utf-8-sig").count(",Stark,Pair") == 3
        again = await import_into(league, import_teams, path, NO_OPTIONS)
        assert (again.changes.added, again.changes.changed) == (0, 0)


async def test_a_games_file_states_conferences_and_a_later_blank_erases_none(tmp_path):
    async with open_store(tmp_path / "pressbox.db") as store:
        league = LeagueService(store, Clock(), [MODELS["elo"]])
        header = "date,away,away_score,home,home_score,conference"
        path = tmp_path / "games.csv"
        await imported(league, import_games, path, header, "2024-09-06,Owls,7,Larks,21,Birds")
        await imported(league, import_games, path, header, "2024-09-13,Owls,7,Foxes,21,")
        birds = await ConferenceService(league).resolve("Owls")
        assert (birds.name, [team.name for team in birds.teams]) == ("Birds", ["Larks", "Owls"])


async def test_edits_are_one_servers_and_can_be_reset(league):
    service = ConferenceService(league)
    plain = await service.of(SERVER)
    first, second, third = plain.conferences[:3]
    await service.rename(SERVER, first, " Big   Nine ")
    await service.move(SERVER, second.teams[0], first)
    await service.move(SERVER, third.teams[0], None)

    mended = await ConferenceService(league).resolve("big nine", SERVER)
    assert (mended.key, mended.members) == (first.key, first.members | {second.teams[0].id})
    assert third.teams[0].id not in (await service.of(SERVER)).by_team
    assert (await service.of(SERVER + 1)).conferences == plain.conferences
    last_year = (await service.of(SERVER, 2024)).get(first.key)
    assert (last_year.name, last_year.members) == ("Big Nine", first.members)
    [race] = await service.races([mended], None)
    assert len(race.lines) == 9

    assert await service.reset(SERVER, mended) == 2
    assert (await service.of(SERVER)).get(first.key) == first
    assert await service.reset(SERVER) == 1
    assert (await service.of(SERVER)).conferences == plain.conferences


async def test_bad_names_are_refused_and_edits_go_with_their_server(league):
    service = ConferenceService(league)
    first, second = (await service.of()).conferences[:2]
    for name, cause in [("x" * 61, "at most 60"), (" ! ", "letter"), (second.name, "already")]:
        with pytest.raises(BadInput, match=cause):
            await service.rename(SERVER, first, name)
    await service.rename(SERVER, first, "Ours")
    assert (await service.of(SERVER)).get(first.key).name == "Ours"
    await private.delete(league.store, private.OF_SERVER, SERVER)
    league.drop_audience(SERVER)
    assert (await service.of(SERVER)).get(first.key) == first


async def test_conference_mates_have_a_series_and_only_the_finale_is_a_rivalry(league):
    service = ConferenceService(league)
    season = league.snapshot.season
    a = (await service.of()).conferences[0].teams[0]
    finale = season.schedules[a.id][-1]
    found = await service.series(a, season.teams[finale.opponent(a.id)])
    assert ([game.season for game in found.games], found.records_from) == ([2023, 2024], 2023)
    assert found.next_game == finale
    rivalries = await service.rivalries()
    assert [game for game in season.schedules[a.id] if rivalries.of(game)] == [finale]
