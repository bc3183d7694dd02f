"""The bot's first round of work, on an empty database."""

from unittest.mock import AsyncMock

import httpx

from pressbox.demo import pages
from pressbox.demo.generator import generate
from pressbox.jobs import upkeep
from pressbox.services import odds, replayer, second_core
from pressbox.services.replay_process import ReplayProcess


async def test_the_first_odds_rest_on_the_team_pages_and_are_worked_out_once(world, monkeypatch):
    simulated = []
    simulate = odds.simulate

    def noted(season, *rest):
        simulated.append(season)
        return simulate(season, *rest)

    monkeypatch.setattr(odds, "simulate", noted)
    async with world(6, "Mon", 9):
        [season] = simulated
        assert any(team.assigned_division for team in season.teams.values())


async def test_team_pages_that_fail_do_not_hold_back_the_first_odds(world, monkeypatch):
    monkeypatch.setattr(pages, "team_page", lambda *_: httpx.Response(403))
    async with world(6, "Mon", 9) as w:
        simulation = await w.simulated.bot.odds.ready()
        assert simulation.season.year == 2025
        assert not any(team.assigned_division for team in w.season.teams.values())


async def test_a_long_history_is_rated_from_before_the_scoreboard_is_read(world, monkeypatch):
    events = []

    def note(owner, name, event):
        original = getattr(owner, name)

        def noted(*args):
            events.append(event(*args))
            return original(*args)

        monkeypatch.setattr(owner, name, noted)

    monkeypatch.setattr(second_core.os, "cpu_count", lambda: 2)
    note(ReplayProcess, "add", lambda _, cached, rows: f"sent {rows.year}")
    note(pages, "scoreboard", lambda *_: "scoreboard")
    note(replayer, "replay", lambda model, season, *_: f"replayed {season.year}")
    async with world(seasons=generate(seasons=10, teams=32, divisions=1, seed=3)) as w:
        sent = [f"sent {year}" for year in range(2016, 2025)]
        assert list(dict.fromkeys(events)) == [*sent, "scoreboard", "replayed 2025"]
        assert [each.year for each in await w.league.finishes()] == list(range(2016, 2026))


async def test_the_past_is_prepared_in_a_round_that_finds_no_news(world, monkeypatch):
    async with world() as w:
        prepare = AsyncMock()
        monkeypatch.setattr(upkeep, "prepare_past_seasons", prepare)
        await w.league.store.run("UPDATE games SET overtime = 1 WHERE season = 2024")
        await w.simulated.bot.watch()
        assert prepare.await_count == 0
        await w.simulated.bot.watch()
        assert prepare.await_count == 1
