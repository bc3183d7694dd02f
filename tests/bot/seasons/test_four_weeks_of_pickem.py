"""Every standing is worked out here from the site's rows and the taps made, and then compared."""

import random
import re
from collections import Counter, defaultdict
from datetime import date, timedelta

from pressbox.data.store import forecasts
from pressbox.demo.simulated_discord import open_simulated_discord
from pressbox.services.clock import Clock
from pressbox.services.slates import slate_games
from tests.playing import picture_text, said, tap, titles
from tests.replaying import eastern

WEEKS = 5, 6, 7, 8
ROW = re.compile(r"(?:(\d+) )?(fan[\w-]*|The model|The crowd), (?:(.*), )?(\d+), of (\d+)")


def winner(row):
    away, home = int(row["away_score"]), int(row["home_score"])
    if away != home and away + home > 1:
        return row["away"] if away > home else row["home"]
    return None


def expected_board(slate, picks):
    """`slate` is the site's rows by game; `picks` is by entrant, then game: (team, confidence)."""
    crowd = {}
    for game in slate:
        votes = Counter(
            own[game][0] for name, own in picks.items() if game in own and "fan" in name
        )
        ordered = [*votes.most_common(), (None, 0), (None, 0)]
        if ordered[0][1] > ordered[1][1]:
            crowd[game] = ordered[0][0], None
    lines = {}
    for name, own in {**picks, "The crowd": crowd}.items():
        graded = [(*own[g], winner(row)) for g, row in slate.items() if g in own and winner(row)]
        points = [25 - 100 * (p - (team == won)) ** 2 for team, p, won in graded if p is not None]
        correct = sum(team == won for team, _, won in graded)
        lines[name] = correct, len(graded), round(sum(points)) if points else None
    fans = {name: line for name, line in lines.items() if "fan" in name}
    board = {name: (None, *line[:2], None) for name, line in lines.items()}
    return board | {
        name: (1 + sum(other[0] > line[0] for other in fans.values()), *line)
        for name, line in fans.items()
    }


def shown_board(result):
    """Read the standings off their picture."""
    board = {}
    for row in filter(None, map(ROW.fullmatch, picture_text(result.response).split(". "))):
        rank, name, detail, correct, graded = row.groups()
        points = re.search(r"confidence ([+-]\d+)", detail or "")
        board[name] = rank and int(rank), int(correct), int(graded), points and int(points[1])
    return board


async def test_four_real_weeks_in_two_servers_give_the_independent_standings(rough, tmp_path):
    chance, clock = random.Random(4), Clock(start=eastern(9, 15))
    async with open_simulated_discord(
        tmp_path / "bot.db", clock, rough.sources(), runs=200
    ) as simulated:
        servers = [await simulated.server("North"), await simulated.server("South")]
        roamer = simulated.env.create_user("fan-of-both")
        fans = {
            server: [
                *(simulated.member(server, f"fan-{n}") for n in range(3)),
                server.guild.add_member(roamer),
            ]
            for server in servers
        }
        await servers[0].admin.slash(servers[0].channel, "setup", regions="13, 17")
        await servers[1].admin.slash(servers[1].channel, "setup", divisions="2")
        slates = {server: {} for server in servers}
        picks = {server: defaultdict(dict) for server in servers}

        async def go(day, hour):
            rough.site.as_of = day
            await simulated.go_to(eastern(day.month, day.day, hour))

        for week in WEEKS:
            monday = date(2025, 9, 15) + timedelta(weeks=week - 5)
            await go(monday, 13)
            season = simulated.league.snapshot.season
            labels = {id: team.label for id, team in season.teams.items()}
            frozen = await forecasts.frozen(simulated.league.store, 2025)
            for server in servers:
                games = await slate_games(simulated.league.store, server.guild.id, season, week)
                assert len(games) == 10
                slates[server][week] = {g.id: rough.game(week, labels[g.home]) for g in games}
                for game in games:
                    home = frozen[game.id].forecast.probability
                    side = game.home if home >= 0.5 else game.away
                    picks[server]["The model"][game.id] = labels[side], max(home, 1 - home)
                for fan in fans[server]:
                    card = (await fan.slash(server.channel, "pickem")).response
                    for game in chance.sample(games, 9):
                        team = chance.choice([game.away, game.home])
                        await tap(fan, card, game, team)
                        picks[server][fan.name][game.id] = labels[team], None
                    game, sure = chance.choice(games), chance.choice([60, 80, 100])
                    await fan.slash(
                        server.channel, "pick", winner=labels[game.away], confidence=sure
                    )
                    picks[server][fan.name][game.id] = labels[game.away], sure / 100

            server, fan = servers[0], fans[servers[0]][0]
            (moved_id, moved), (_, staying) = list(slates[server][week].items())[:2]
            if week == 6:
                moved["date"] = str(monday + timedelta(days=5))
                await simulated.restart(eastern(9, 25))
                await go(monday + timedelta(days=4), 20)
                assert "locked" in said(
                    await fan.slash(server.channel, "pick", winner=staying["home"])
                )
                assert "Picked" in said(
                    await fan.slash(server.channel, "pick", winner=moved["home"])
                )
                _, sure = before = picks[server][fan.name].get(moved_id, (None, None))
                kept = sure if before[0] == moved["home"] else None
                picks[server][fan.name][moved_id] = moved["home"], kept
            if week == 7:
                corrected, forfeited = list(slates[server][5].values())[:2]
                corrected["away_score"], corrected["home_score"] = (
                    corrected["home_score"],
                    corrected["away_score"],
                )
                forfeited.update(away_score="1", home_score="0")
                await go(monday + timedelta(days=2), 9)
            await go(monday + timedelta(days=6), 13)

        for server in servers:
            fan = fans[server][0]
            for week in WEEKS:
                shown = await fan.slash(server.channel, "leaderboard", week=week)
                assert shown_board(shown) == expected_board(slates[server][week], picks[server])
            whole = {game: row for slate in slates[server].values() for game, row in slate.items()}
            shown = await fan.slash(server.channel, "leaderboard", over="season")
            assert shown_board(shown) == expected_board(whole, picks[server])
            assert titles(server.channel, "pick'em") == [f"Week {week} pick'em" for week in WEEKS]
            assert len(titles(server.channel, "against people")) == len(WEEKS)
