"""What members are told of an ineligible team or an unknown format, and how fresh the odds are."""

import asyncio
import logging
from dataclasses import replace
from pathlib import Path

import pytest

from pressbox.data.store import seasons
from pressbox.services import odds as odds_job
from tests.playing import generated_seasons, moment, said


@pytest.fixture
def tables(monkeypatch):
    """Let a test say what the stored region tables state."""

    def state(ineligible="", qualifiers=()):
        load = seasons.load_season

        async def load_stated(db, year):
            season = await load(db, year)
            teams = {
                id: replace(team, ineligible=team.label == ineligible)
                for id, team in season.teams.items()
            }
            return replace(season, teams=teams, qualifiers=frozenset(qualifiers))

        monkeypatch.setattr(seasons, "load_season", load_stated)

    return state


@pytest.fixture
def three_schools(cli):
    """Import a region in which Ironton has beaten Minford, and Minford has beaten Piketon."""
    teams = [f"2025,{name},5,19" for name in ("Ironton", "Minford", "Piketon")]
    Path("teams.csv").write_text("\n".join(["season,team,division,region", *teams]))
    Path("games.csv").write_text(
        "date,away,away_score,home,home_score\n"
        "2025-08-22,Ironton,28,Minford,7\n"
        "2025-08-29,Minford,21,Piketon,14\n"
    )
    cli.ok("import", "teams", "teams.csv")
    cli.ok("import", "games", "games.csv")
    return cli


async def test_members_are_told_that_a_team_is_ineligible(world, tables):
    banned = next(team for team in generated_seasons()[-1].teams.values() if team.region == 1)
    tables(ineligible=banned.label)
    async with world() as w:
        answer = await w.ask("playoffs team", team=banned.label)
        assert "ineligible for the 2025 playoffs" in said(answer)
        assert not answer.response.ephemeral
        region = said(await w.ask("playoffs region", region=1))
        assert f"Ineligible for the playoffs: {banned.name}" in region
        report = said(await w.ask("team", team=banned.label))
        assert "in the state" in report
        assert "Ineligible for the 2025 playoffs" in report
        supposed = said(await w.ask("whatif", wins=banned.label))
        assert " beats " in supposed
        assert "is ineligible for the playoffs" in supposed


def test_the_terminal_sets_an_ineligible_team_apart(three_schools, tables):
    cli = three_schools
    tables(ineligible="Ironton")
    assert [row["team"] for row in cli.json("harbin")] == ["Minford", "Piketon"]
    assert "Ineligible for the playoffs: Ironton" in cli.ok("harbin")
    assert "Ironton: ineligible" in cli.ok("playoffs", "--team", "Ironton")
    minford, _, ironton = cli.json("playoffs", "--runs", 100)
    assert (minford["status"], ironton["status"]) == ("clinched", "ineligible")
    assert ironton.keys() == minford.keys()
    assert [ironton[key] for key in ("berth", "home_game", "bye", "state_title")] == [0, 0, 0, 0]
    assert cli.json("playoffs", "--team", "Ironton", "--runs", 100) == [ironton]


async def test_an_unknown_format_stops_every_playoff_answer_quietly(world, tables, caplog):
    tables(qualifiers={10})
    team = next(team.label for team in generated_seasons()[-1].teams.values() if team.region)
    asked = {
        "playoffs region": {"region": 1},
        "playoffs team": {"team": team},
        "whatif": {"wins": team},
        "bracket": {"region": 1},
    }
    async with world() as w:
        await w.go(6, "Sat", 9)
        assert not w.simulated.bot.odds.available
        for command, options in asked.items():
            assert "the top 10 qualify" in said(await w.ask(command, **options))
    assert [each.message for each in caplog.records if each.levelno >= logging.ERROR] == []


async def test_odds_already_in_memory_stop_when_the_format_becomes_unknown(world):
    async with world() as w:
        assert "Below the cut" in said(await w.ask("playoffs region", region=1))
        snapshot = w.league.snapshot
        season = replace(snapshot.season, qualifiers=frozenset({10}))
        w.league.latest = replace(
            snapshot, rated=replace(snapshot.rated, season=season, digest="x")
        )
        assert "the top 10 qualify" in said(await w.ask("playoffs region", region=1))


def test_the_terminal_gives_points_but_no_odds_in_an_unknown_format(three_schools, tables):
    tables(qualifiers={10})
    assert "Minford" in three_schools.ok("harbin")
    refused = three_schools("playoffs")
    assert refused.status == 2
    assert "the top 10 qualify" in refused.err


async def test_a_late_simulation_does_not_replace_a_newer_one(world, monkeypatch):
    started = asyncio.Event()
    released = asyncio.Event()
    run = odds_job.run_simulation

    async def first_is_slow(snapshot, today, runs):
        if not started.is_set():
            started.set()
            await released.wait()
        return await run(snapshot, today, runs)

    async with world() as w:
        monkeypatch.setattr(odds_job, "run_simulation", first_is_slow)
        desk = odds_job.PlayoffOdds(w.league, 100)
        slow = asyncio.create_task(desk.fresh())
        await started.wait()
        w.league.clock.set(moment(6, "Tue", 9))
        newer = await desk.fresh()
        released.set()
        assert await slow is not newer
        assert await desk.ready() is newer
