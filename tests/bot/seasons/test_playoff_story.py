"""2025 on the rough site, from week 9 to the wrap-up. Expected answers come from the files."""

import random
import re
from collections import defaultdict
from datetime import timedelta

from pressbox.demo.simulated_discord import open_simulated_discord
from pressbox.demo.transcript import buttons, text_of
from pressbox.engine.playoffs.status import BerthStatus, berth_status
from pressbox.services.clock import Clock
from tests.playing import labels, picture_text, posts, said, titles
from tests.replaying import eastern, replay_site, rows

KIRTLAND = "Kirtland (Kirtland)"
MASSILLON = "Massillon Washington (Massillon)"


class Truth:
    """What happened in 2025, read straight from the published tables and scores."""

    def __init__(self, shared):
        self.tables = defaultdict(list)
        for row in rows(shared / "ohio" / "harbin.csv"):
            if row["season"] == "2025":
                self.tables[int(row["region"])].append(row["team"])
        self.seeds = {
            team: seed for table in self.tables.values() for seed, team in enumerate(table[:12], 1)
        }
        self.results = defaultdict(dict)  # by week: each winner's loser
        for game in rows(shared / "ohio-full" / "games.csv"):
            if game["away"] in self.seeds and game["home"] in self.seeds and game["home_score"]:
                sides = sorted(("away", "home"), key=lambda side: -int(game[f"{side}_score"]))
                self.results[int(game["week"])][game[sides[0]]] = game[sides[1]]

    def points(self, picks):
        return sum(2 ** (stage - 1) for stage, team in picks if team in self.results[10 + stage])


def name(label):
    return label.rpartition(" (")[0]


class Story:
    def __init__(self, simulated, site, truth):
        self.simulated = simulated
        self.site = site
        self.truth = truth
        self.seen = []  # every answer that was asked for

    async def go(self, month, day, hour, minute=0):
        """Move on. From 10 pm, the site has that day's scores."""
        now = eastern(month, day, hour, minute)
        self.site.as_of = (now + timedelta(hours=2)).date()
        await self.simulated.go_to(now)

    async def ask(self, server, command, /, by=None, **options):
        result = await (by or server.admin).slash(server.channel, command, **options)
        self.seen.append((server, by or server.admin, result.response))
        return result

    async def check_statuses(self):
        """Check every proven berth against the real field, and return the teams in doubt."""
        simulation = await self.simulated.bot.odds.fresh()
        teams = [team for team in simulation.season.teams.values() if team.id in simulation]
        statuses = {team: berth_status(simulation, team) for team in teams}
        proven = {BerthStatus.CLINCHED: True, BerthStatus.ELIMINATED: False}
        wrong = [
            team.label
            for team, status in statuses.items()
            if status in proven and proven[status] != (team.label in self.truth.seeds)
        ]
        assert wrong == []
        return [team for team, status in statuses.items() if status not in proven]

    async def fill_bracket(self, server, member, choose):
        """Tap through every page of an entry, and return its picks as rounds and teams."""
        home = await member.slash(server.channel, "contest enter")
        card = (await member.click(home.response, label=labels(home.response)[0])).response
        teams = self.simulated.league.snapshot.season.teams
        picks = []
        while True:
            games = sum(
                each["custom_id"].startswith("advance") for each in buttons(card.components)
            )
            for first in range(0, games, 2):
                id = choose(buttons(card.components)[first : first + 2])["custom_id"]
                await member.click(card, custom_id=id)
                parts = id.split(":")
                picks.append((int(parts[4]), teams[int(parts[-1])].label))
            if labels(card)[-1] == "Done":
                self.seen.append((server, member, card))
                return picks
            await member.click(card, label=labels(card)[-1])


def better_seed(pair):
    return min(pair, key=lambda button: int(re.match(r"\((\d+)\)", button["label"])[1]))


async def live_the_playoffs(story):
    simulated, truth = story.simulated, story.truth
    lake, stark = await simulated.server("Lake County"), await simulated.server("Stark County")
    await lake.admin.slash(lake.channel, "setup", regions="21")
    await lake.admin.slash(lake.channel, "follow", team=KIRTLAND, **{"for": "this server"})
    await stark.admin.slash(stark.channel, "setup", regions="5, 7")
    chalk, coin, leaver = (simulated.member(stark, each) for each in ("chalk", "coin", "leaver"))

    await story.go(10, 13, 10)
    await story.check_statuses()
    assert titles(lake.channel, "sheet") == ["Week 9 clinching sheet · Region 21"]
    await story.go(10, 19, 13)
    await story.go(10, 20, 10)
    in_doubt = await story.check_statuses()
    assert len(in_doubt) < 702 - 401
    [sheet] = posts(stark.channel, "Week 10 clinching sheet")
    assert "In with a win" in text_of(sheet)
    massillon = said(await story.ask(stark, "playoffs team", team=MASSILLON))
    assert "6-3" in massillon
    assert "7-2" not in massillon
    assert "7-3 (" in massillon
    await story.ask(stark, "playoffs region", region=7)
    await story.ask(stark, "playoffs sheet", region=13)
    assert "opens when the playoff seeds are final" in said(await story.ask(stark, "contest enter"))

    bubble = [team for team in in_doubt if team.region in (5, 7)][:20]
    await story.ask(stark, "playoffs team", team=bubble[0].label)
    await story.ask(stark, "whatif", wins=bubble[0].label)
    for team in bubble:
        await coin.slash(stark.channel, "follow", team=team.label)
    await story.go(10, 24, 22, 30)
    left = await story.check_statuses()
    [news] = posts(coin.user.dm_channel, "Playoff news")
    settled = [team for team in bubble if team not in left]
    assert len(settled) > 1
    for team in settled:
        told = "has clinched" if team.label in truth.seeds else "will miss"
        assert re.search(rf"{re.escape(team.name)}[^\n]* {told}", text_of(news))

    for minute in range(0, 60, 10):
        await story.go(10, 26, 13, minute)
    assert await story.check_statuses() == []
    assert titles(stark.channel, "bracket") == [
        "The bracket is set · Region 5 (Division II)",
        "The bracket is set · Region 7 (Division II)",
    ]
    [bracket] = posts(lake.channel, "The bracket is set")
    assert "rojected" not in text_of(bracket)
    [seeds] = posts(lake.channel, "playoff seeds")
    assert f"Kirtland is the No. {truth.seeds[KIRTLAND]} seed in Region 21" in text_of(seeds)
    assert "A bye, then" in text_of(seeds)
    heard = "\n".join(map(text_of, posts(coin.user.dm_channel, "playoff seeds")))
    for team in bubble:
        seed = re.search(rf"(?m)^{re.escape(team.name)}( \(.*\))? is the No. (\d+) seed", heard)
        assert (seed and int(seed[2])) == truth.seeds.get(team.label)
    assert "wins in the regional quarterfinal" in said(
        await story.ask(lake, "whatif", wins=KIRTLAND)
    )

    await story.go(10, 27, 9)
    entries = {
        "chalk": await story.fill_bracket(stark, chalk, better_seed),
        "coin": await story.fill_bracket(stark, coin, random.Random(1).choice),
    }
    assert [len(picks) for picks in entries.values()] == [22, 22]
    await story.fill_bracket(stark, leaver, better_seed)
    await story.ask(stark, "contest enter", by=chalk)
    hidden = await story.ask(stark, "contest standings")
    assert "3 members have entered" in said(hidden)
    assert "chalk" not in said(hidden)
    assert "0 members have entered" in said(await story.ask(lake, "contest standings"))
    open_card = story.seen[-4][2]
    await simulated.restart()

    await story.go(10, 31, 19, 5)
    late = await leaver.click(open_card, custom_id=buttons(open_card.components)[1]["custom_id"])
    assert "was not changed" in said(late)
    stark.guild.remove_member(leaver)
    for week, sunday in enumerate([(11, 2), (11, 9), (11, 16), (11, 23), (11, 30)], 11):
        await story.go(*sunday, 13)
        monday = eastern(*sunday) + timedelta(days=1)
        await story.go(monday.month, monday.day, 9)
        report = text_of(posts(stark.channel, "who moves on")[-1])
        ended = report.partition("Season over for")[2].partition("Up next")[0]
        local = truth.tables[5] + truth.tables[7]
        for winner, loser in truth.results[week].items():
            if winner in local or loser in local:
                assert f"({truth.seeds[winner]}) {name(winner)}" in report
                assert name(loser) in ended
        if week == 12:
            await story.ask(stark, "contest standings", by=coin)
            await story.ask(stark, "playoffs region", region=7)
            await story.ask(lake, "playoffs team", team=KIRTLAND)
            await story.ask(lake, "bracket", division=6)
            await story.ask(lake, "games")
            await story.ask(lake, "pickem")
            await story.ask(lake, "predict", team_a=KIRTLAND, team_b=truth.results[13][KIRTLAND])
    assert titles(lake.channel, "who moves on") == [
        f"{each}: who moves on"
        for each in (
            "First round",
            "Regional quarterfinals",
            "Regional semifinals",
            "Regional finals",
            "State semifinals",
        )
    ]
    assert "Region 21 champions" in text_of(posts(lake.channel, "Regional final scores")[0])
    [finals] = posts(lake.channel, "State final pick'em")
    assert all(name(team) in text_of(finals) for team in truth.results[16])
    card = (await chalk.slash(stark.channel, "pickem")).response
    champions = {name(team) for team in truth.results[16]}
    for button in buttons(card.components):
        if any(team in button["label"] for team in champions):
            await chalk.click(card, custom_id=button["custom_id"])
    await story.ask(lake, "bracket", division=6)

    await story.go(12, 7, 10)
    await story.go(12, 8, 10)
    scores = {member: truth.points(picks) for member, picks in entries.items()}
    standings = await story.ask(stark, "contest standings", by=coin)
    for member, points in scores.items():
        assert f"{member} · {points} points" in said(standings)
    [wrap_up] = posts(stark.channel, "That's the 2025 season")
    assert f"Bracket champion: {max(scores, key=scores.get)}, with" in text_of(wrap_up)
    assert "Pick'em champion: chalk, with 5 right" in text_of(wrap_up)
    assert len(posts(lake.channel, "That's the 2025 season")) == 1
    listed = said(await story.ask(lake, "champions"))
    assert len(truth.results[16]) == 7
    for champion, runner_up in truth.results[16].items():
        for text in (listed, text_of(wrap_up)):
            assert re.search(rf"{name(champion)}[^,]* \d+, {name(runner_up)}", text)

    assert "state champions" in text_of(posts(lake.channel, "State final scores")[0])
    assert "Division VI state champions" in said(await story.ask(lake, "team", team=KIRTLAND))
    assert "State titles 2025" in said(await story.ask(lake, "history", team=KIRTLAND))
    beaten = await story.ask(lake, "playoffs team", team=truth.results[16][KIRTLAND])
    assert said(beaten).splitlines()[0].endswith("state runners-up")
    assert "Kirtland" in picture_text((await story.ask(lake, "bracket", season=2024)).response)
    await story.ask(lake, "bracket", division=6)
    await story.ask(lake, "champions", team=KIRTLAND)
    for command in ("games", "pickem", "playoffs sheet", "rank state"):
        assert "The 2025 season is over" in said(await story.ask(lake, command))
    for channel in (lake.channel, stark.channel, coin.user.dm_channel):
        assert len(titles(channel)) == len(set(titles(channel)))
    return lake, stark, coin


async def test_two_servers_live_from_week_nine_to_the_wrap_up(shared, tmp_path, caplog):
    with replay_site(shared, 2024, rough=True) as rough:
        start = eastern(10, 13, 9)
        rough.site.as_of = start.date()
        database = tmp_path / "pressbox.db"
        async with open_simulated_discord(
            database, Clock(start=start), rough.sources(), runs=1000
        ) as simulated:
            await live_the_playoffs(Story(simulated, rough.site, Truth(shared)))
    assert [record for record in caplog.records if record.levelname == "ERROR"] == []
