"""A real Friday, with and without fans reporting it."""

from datetime import date

from pressbox.demo.simulated_discord import open_simulated_discord
from pressbox.engine.playoffs.harbin import standings
from pressbox.services import pickem
from pressbox.services.clock import Clock
from pressbox.services.slates import slate_games
from tests.bot.reporting import board, read, reply
from tests.playing import posts
from tests.replaying import eastern, replay_site


async def report_the_night(simulated, valley, rivals):
    """On October 10, 2025, Girard beat Poland 29-28 and Fitch beat McDowell 21-12."""
    dana, eli = (simulated.member(valley, name) for name in ("Dana", "Eli"))
    troll = simulated.member(rivals, "Troll")
    snapshot = simulated.league.snapshot

    async def report(member, server, score):
        result = await member.slash(server.channel, "report", score=score)
        await simulated.update_scoreboards()
        return result

    await report(dana, valley, "Poland up 21-14, 4:10 3rd")
    await report(eli, valley, "Fitch 7 McDowell 6 half")
    await report(troll, rivals, "F Poland 63-0")
    await report(troll, rivals, "McDowell 35 Fitch 0 4th")
    conflict = await report(eli, valley, "Girard 14 Poland 14 3rd")
    assert "goes backward" in reply(conflict)
    assert "4:10 3rd · Dana" in board(valley.channel)
    for server in (valley, rivals):
        for game in await slate_games(simulated.league.store, server.guild.id, snapshot.season, 8):
            away = snapshot.season.teams[game.away].label
            await report(simulated.member(server, "Guess"), server, f"F {away} 50-0")
    await simulated.bot.watch()
    assert simulated.league.snapshot is snapshot

    await simulated.restart(eastern(10, 10, 20, 50))
    await eli.click(conflict.response, label="Yes, replace it")
    await report(dana, valley, "F Girard 29-28")
    assert "Final · Dana, just now\n28 Poland Seminary ⭐\n29 Girard" in board(valley.channel)
    assert "Troll" not in board(valley.channel)
    assert "63 Poland Seminary" in board(rivals.channel)
    assert "Dana" not in board(rivals.channel)
    assert "Region 17 if these scores hold" in board(valley.channel)
    assert len(posts(rivals.channel, "Upset alert")) == 1
    assert posts(valley.channel, "Upset alert") == []


async def play(shared, database, with_reports):
    """Return Saturday's ratings, standings and stored games."""
    with replay_site(shared, 2025, rough=True) as rough:
        rough.site.as_of = date(2025, 10, 10)
        clock = Clock(start=eastern(10, 10, 9))
        async with open_simulated_discord(database, clock, rough.sources(), runs=100) as simulated:
            servers = [await simulated.server(name) for name in ("Valley", "Rivals")]
            season = simulated.league.snapshot.season
            for server, region in zip(servers, ("17", "13"), strict=True):
                await server.admin.slash(server.channel, "setup", regions=region)
                for team in ("Poland", "Fitch"):
                    follow = {"team": team, "for": "this server"}
                    await server.admin.slash(server.channel, "follow", **follow)
                for game in await slate_games(simulated.league.store, server.guild.id, season, 8):
                    winner = season.teams[game.home].label
                    await server.admin.slash(server.channel, "pick", winner=winner)
            await simulated.go_to(eastern(10, 10, 20, 30))
            if with_reports:
                await report_the_night(simulated, *servers)
            else:
                await simulated.restart(eastern(10, 10, 20, 50))
            rough.site.as_of = date(2025, 10, 11)
            await simulated.go_to(eastern(10, 11, 9))
            for server in servers:
                boards = [read(message) for message in posts(server.channel, "scoreboard")]
                assert len(boards) == with_reports
                assert all("Girard 29, Poland Seminary 28" in text for text in boards)
                assert not any("63" in text or "Troll" in text for text in boards)
            return await saturday(simulated.league, servers)


async def saturday(league, servers):
    snapshot = league.snapshot
    tables = [await pickem.standings(league, server.guild.id, None, 8) for server in servers]
    return {
        "ratings": {
            name: rated.table(8).overall.tolist() for name, rated in snapshot.by_model.items()
        },
        "records": snapshot.rated.records(),
        "games": snapshot.season.games,
        "forecasts": (await league.calls(snapshot.rated)).frozen,
        "harbin": standings(snapshot.season, league.clock.today()),
        "pickem": [
            [(each.name, each.rank, each.correct, each.graded) for each in table.board.standings]
            for table in tables
        ],
    }


async def test_the_next_day_is_the_same_as_if_nobody_had_reported(shared, tmp_path):
    reported = await play(shared, tmp_path / "reported" / "bot.db", with_reports=True)
    quiet = await play(shared, tmp_path / "quiet" / "bot.db", with_reports=False)
    assert all(graded >= 5 for table in quiet["pickem"] for *_, graded in table)
    assert all(quiet.values())
    for part, expected in quiet.items():
        assert reported[part] == expected, part
