"""A server with only three counties, through the rough 2025. Answers come from the files."""

import csv
import io
import re
from collections import Counter
from datetime import timedelta
from itertools import groupby

from pressbox.demo.simulated_discord import open_simulated_discord
from pressbox.demo.transcript import text_of
from pressbox.services.clock import Clock
from pressbox.services.slates import slate_games
from tests.playing import labels, menu_of, picture_text, posts, said
from tests.replaying import eastern, replay_site, rows

COUNTIES = {"Mahoning", "Trumbull", "Columbiana"}
SERVER = {"for": "this server"}


def league_wins(shared, members):
    """Count each member's wins over the others in the regular season."""
    wins = Counter(dict.fromkeys(members, 0))
    for game in rows(shared / "ohio-full" / "games.csv"):
        if {game["away"], game["home"]} <= members and int(game["week"]) <= 10:
            wins[game["away" if int(game["away_score"]) > int(game["home_score"]) else "home"]] += 1
    return wins


async def live_in_the_valley(simulated, site, shared):
    counties = {row["team"]: row["county"] for row in rows(shared / "ohio-full" / "counties.csv")}
    local = {team for team, county in counties.items() if county in COUNTIES}
    known = rows(shared / "inputs" / "conferences-2025.csv")
    wins = league_wins(shared, {row["team"] for row in known if "Northeast" in row["conference"]})
    [(champion, most)] = wins.most_common(1)
    valley = await simulated.server("Mahoning Valley")
    channel = valley.channel
    seen = []

    async def ask(command, /, **options):
        result = await valley.admin.slash(channel, command, **options)
        seen.append(result.response)
        return result

    async def go(when):
        site.as_of = when.date()
        await simulated.go_to(when)

    done = await ask("setup", counties="mahoning, Trumbull Co. and COLUMBIANA county")
    assert "Columbiana, Mahoning and Trumbull counties" in said(done)
    await ask("follow", conference="NE8", **SERVER)
    assert len(menu_of((await ask("conference", name="Northeast 8")).response)) == len(wins) == 7
    for week in range(1, 11):
        monday = eastern(8, 18, 9) + timedelta(weeks=week - 1)
        await go(monday)
        league = simulated.league
        season = league.snapshot.season
        slate = await slate_games(league.store, valley.guild.id, season, week)
        sides = [{season.teams[game.away].label, season.teams[game.home].label} for game in slate]
        assert [bool(pair & local) for pair in sides] == [True] * 10
        if week == 8:
            race = await ask("conference", name="poland")
            assert "inferred from the schedule" in said(race)
            assert "Games that decide it" in said(race)
            column = await ask("column", county="Mahoning")
            text = (await column.response.message.attachments[0].read()).decode()
            assert re.findall(r"(?m)^[A-Z ]{6,}$", text)[-3:] == [
                "TITLE RACES",
                "PLAYOFF PICTURE",
                "NEXT WEEK",
            ]
            assert "Joe Eitel" in text
            assert "Northeast 8" in text  # three of its seven schools are in the county
            assert re.search(r"\d-\d in Northeast 8", said(await ask("team", team="Girard")))
            assert set(menu_of((await ask("rank county", county="Mahoning")).response)) <= {
                team.full_name
                for team in season.teams.values()
                if counties.get(team.label) == "Mahoning"
            }
            assert "Page 1 of 3" in said(await ask("scores"))
            await ask("conference")
        if week == 10:
            await ask("games", conference="Northeast 8")
        await go(monday + timedelta(days=6, hours=4))
        post = posts(channel, f"week {week} rankings")[0]
        assert [field.name for field in post.embeds[0].fields[:3]] == [
            f"{county} County" for county in sorted(COUNTIES)
        ]
        assert ("Northeast 8" in text_of(post)) == any(
            line.record.games for line in (await _race(simulated)).lines
        )

    await go(monday + timedelta(days=7))
    tables = [row for row in rows(shared / "ohio" / "harbin.csv") if row["season"] == "2025"]
    qualified = {
        int(region)
        for region, table in groupby(tables, key=lambda row: row["region"])
        if local.intersection(row["team"] for row in list(table)[:12])
    }
    brackets = [post.embeds[0].title for post in posts(channel, "The bracket is set")]
    assert {int(re.search(r"Region (\d+)", title)[1]) for title in brackets} == qualified
    entry = " ".join(labels((await ask("contest enter")).response))
    assert set(map(int, re.findall(r"Region (\d+)", entry))) == qualified

    final = await ask("conference", name="NE8")
    assert f"{champion.partition(' (')[0]} won the title" in said(final)
    assert f"{most}-{6 - most} in conference" in picture_text(final.response)
    news = "\n".join(map(text_of, posts(channel, "Conference title news")))
    assert set(re.findall(r"Northeast 8[^:]*: (\D+) \(", news)) == {champion.partition(" (")[0]}
    assert posts(channel, "Week 10 clinching sheet · Columbiana, Mahoning and Trumbull counties")
    assert len(posts(channel, "finals")) == 10
    table = await ask("export", table="standings", conference="Northeast 8")
    exported = (await table.response.message.attachments[0].read()).decode("utf-8-sig")
    assert {row["team"]: int(row["wins"]) for row in csv.DictReader(io.StringIO(exported))} == wins

    wrong = await ask("team", team="Federal League")
    assert "is a conference" in said(wrong)
    assert labels(wrong.response) == ["See its standings"]
    series = said(await ask("series", team_a="Massillon Washington", team_b="Canton McKinley"))
    pair = {"Massillon Washington (Massillon)", "Canton McKinley (Canton)"}
    met = [g for g in rows(shared / "ohio" / "games.csv") if {g["away"], g["home"]} == pair]
    assert re.match(rf"Massillon Washington leads Canton McKinley {len(met)}-0\n", series)
    assert "Our records run from 2023" in series
    return valley, seen


async def _race(simulated):
    conferences = simulated.league.conferences
    [race] = await conferences.races([await conferences.resolve("Northeast 8")], None)
    return race


async def test_three_counties_get_a_local_slate_local_posts_and_their_race(shared, tmp_path):
    with replay_site(shared, rough=True) as rough:
        start = eastern(8, 17, 9)
        rough.site.as_of = start.date()
        async with open_simulated_discord(
            tmp_path / "pressbox.db", Clock(start=start), rough.sources(), runs=500
        ) as simulated:
            await live_in_the_valley(simulated, rough.site, shared)
