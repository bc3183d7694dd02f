"""What the soak's store must hold in the end, by a clean run and by the site's rows."""

from collections import Counter
from dataclasses import replace
from datetime import timedelta

import numpy as np

from pressbox.data.store import picks
from pressbox.data.store.database import open_store
from pressbox.engine.models.catalog import MODELS
from pressbox.jobs.sync import Sync
from pressbox.services import pickem
from pressbox.services.accuracy import accuracy
from pressbox.services.contest import contest_board, find_contest
from pressbox.services.league import LeagueService
from tests.bot.seasons.community import FORECASTER, MOUNT, MT
from tests.bot.seasons.post_checks import season_points


async def league_equals_a_clean_runs(community, weeks, folder):
    soaked = community.simulated.league
    async with open_store(folder / "clean.db") as store:
        clean = LeagueService(store, soaked.clock, list(MODELS.values()))
        sources = community.replay.sources()
        await Sync(clean, sources, asked=True).scores()
        await sources.web.aclose()
        await clean.refresh()
    assert _games(soaked) == _games(clean)
    seeds = {MT if team == MOUNT else team: seed for team, seed in community.results.seeds.items()}
    assert _seeds(soaked) == _seeds(clean) == seeds
    true = community.results.results[16] if weeks.last == 16 else {}
    assert _champions(soaked) == _champions(clean) == true
    expected = _ratings(clean)
    found = _ratings(soaked)
    assert found.keys() == expected.keys()
    # Games are counted in order of their ids, which only changes the rounding.
    np.testing.assert_allclose([found[t] for t in expected], list(expected.values()), atol=0.01)


async def every_pick_is_kept(community, weeks):
    league = community.simulated.league
    servers = [each.server.guild.id for each in (*community.staying, community.passing)]
    kept = {
        (server, member.id, pick.game): pick.team
        for server in servers
        for member in await picks.of_server(league.store, server, 2025)
        for pick in member.picks
    }
    # A server's data goes 30 days after the bot leaves it.
    is_erased = league.clock.today() - weeks.monday(weeks.removed + 1) > timedelta(days=30)
    erased = servers[-1] if is_erased else None
    assert kept == {key: team for key, team in community.picks.items() if key[0] != erased}


async def standings_equal_the_sites(community, weeks):
    league = community.simulated.league
    results = community.results
    for audience in community.staying:
        server = audience.server.guild.id
        board = (await pickem.standings(league, server, 2025, None)).board
        right = {each.name: each.correct for each in board.standings if each.name in audience.fans}
        assert right == season_points(community, audience), audience.name
        for week, entries in audience.entries.items():
            board = (await pickem.standings(league, server, 2025, week)).board
            assert {each.name for each in board.leaders} == results.weekly_winners(entries)

    server = community.regional.server.guild.id
    board = await contest_board(league, server, await find_contest(league, server, 2025))
    points = {board.entries[line.member].name: line.points for line in board.standings.lines}
    assert points == {
        name: results.points(pick for pick in entry if 10 + pick[0] <= weeks.last)
        for name, entry in community.regional.brackets.items()
    }

    duels = (await accuracy(league, community.local.server.guild.id, 2025, None)).duels
    [paper] = [duel for duel in duels if duel.forecaster == FORECASTER]
    assert (paper.games, paper.correct) == (len(community.pasted), results.right(community.pasted))


def _games(league):
    season = league.snapshot.season
    labels = {id: team.label for id, team in season.teams.items()}
    return Counter(
        replace(game, id=0, away=labels[game.away], home=labels[game.home], locked_at=None)
        for game in season.games
    )


def _ratings(league):
    rated = league.snapshot.rated
    return {team.label: rated.trace.latest[id].overall for id, team in rated.ranked.items()}


def _seeds(league):
    return {run.team.label: run.seed for run in league.snapshot.rated.postseason.runs.values()}


def _champions(league):
    titles = league.snapshot.rated.postseason.titles.values()
    return {title.champion.label: title.runner_up.label for title in titles}
