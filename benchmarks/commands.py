"""Every Discord command, each time with other teams, against a command that does nothing."""

import random
from collections.abc import Callable, Sequence
from typing import Any

import discord
import simcord

from benchmarks.timing import latency, p95, report
from pressbox.demo.simulated_discord import DemoServer, SimulatedDiscord
from pressbox.demo.transcript import text_of
from pressbox.services.slates import slate_games

SAMPLES = 40
CHART_SAMPLES = 10
Options = Callable[[], dict[str, Any]]


async def time_commands(
    simulated: SimulatedDiscord, server: DemoServer, fans: Sequence[simcord.MemberActor]
) -> None:
    """Time the slash commands and autocomplete, and print the results."""

    @simulated.bot.tree.command(description="Nothing")
    async def nothing(interaction: discord.Interaction) -> None:
        await interaction.response.send_message("Nothing.")

    await simulated.bot.tree.sync()
    simulated.bot.owner_id = server.admin.id
    chance = random.Random(5)
    snapshot = simulated.league.snapshot
    week = snapshot.rated.week + 1
    teams = snapshot.season.teams
    years = list(snapshot.keys)[:-1]
    playing = [
        teams[g.home].label
        for g in snapshot.season.weeks[week]
        if teams[g.home].region and g.pending
    ]

    def one() -> dict[str, Any]:
        return {"team": chance.choice(playing)}

    def two() -> dict[str, Any]:
        return dict(zip(("team_a", "team_b"), chance.sample(playing, 2), strict=True))

    def region() -> dict[str, Any]:
        return {"region": chance.randint(1, 28)}

    async def ask(
        name: str, options: dict[str, Any], by: simcord.MemberActor | None = None
    ) -> float:
        member = by or chance.choice(fans)
        results = []

        async def run() -> None:
            results.append(await member.slash(server.channel, name.partition(",")[0], **options))

        seconds = await latency(simulated.env, run())
        reply = results[0].response
        if name != "nothing" and not (reply and (reply.embeds or reply.components)):
            raise RuntimeError(f"/{name} {options} failed: {reply and text_of(reply.message)}")
        await simulated.env.advance_time(60)  # past each member's limit
        return seconds

    idle = p95([await ask("nothing", {}) for _ in range(4 * SAMPLES)])
    report("A command that does nothing, p95", idle, "ms")
    texts: dict[str, Options] = {
        "predict": two,
        "predict, by a typed name": lambda: {
            k: v.lower().replace("(", "").replace(")", "") for k, v in two().items()
        },
        "rank state": dict,
        "rank division": lambda: {"division": chance.randint(1, 7), "sort": "defense"},
        "rank region": region,
        "rank state, any past season": lambda: {"season": chance.choice(years)},
        "predict, across seasons": lambda: two() | {"season_a": chance.choice(years[-2:])},
        "games": region,
        "scores, any past season": lambda: {"season": chance.choice(years)},
        "scores": region,
        "pickem": dict,
        "pick": lambda: {"winner": one()["team"], "confidence": 70},
        "picks": dict,
        "leaderboard": lambda: {"over": "season"},
        "accuracy, one week": lambda: {"week": week - 1},
        "model": dict,
        "remind": lambda: {"reminders": "off"},
        "follow": one,
        "forget": dict,
        "help": dict,
        "about": dict,
    }
    charts: dict[str, Options] = {"team": one, "history": one, "compare": two, "accuracy": dict}
    for show in (
        ("calibration", "leave-one-out", "residuals") if simulated.bot.odds.available else ()
    ):
        charts[f"model, {show}"] = {"show": show}.copy
    if simulated.bot.odds.available:
        texts["playoffs region"] = region
        charts |= {"playoffs team": one, "bracket": region}
    admin: dict[str, Options] = {
        "setup": dict,
        "alias add": lambda: {"alias": "us", **one()},
        "alias list": dict,
        "owner log": dict,
    }
    for name, options in (texts | admin).items():
        by = server.admin if name in admin else None
        seconds = [await ask(name, options(), by) for _ in range(SAMPLES)]
        report(f"/{name}, p95", p95(seconds), "ms", round(max(2 * idle, idle + 20), 1))
    for name, options in charts.items():
        asked = [options() for _ in range(CHART_SAMPLES)]
        report(
            f"/{name}, slowest first time",
            1000 * max([await ask(name, o) for o in asked]),
            "ms",
            300,
        )
        report(f"/{name}, again, p95", p95([await ask(name, each) for each in asked]), "ms")
    if simulated.bot.odds.available:
        supposed = [await ask("whatif", {"wins": one()["team"]}) for _ in range(5)]
        report("/whatif, slowest", max(supposed), "s", 1)
    slate = await slate_games(simulated.league.store, server.guild.id, snapshot.season, None)
    on_slate = {teams[side].label for game in slate for side in (game.away, game.home)}
    spare, other = [label for label in playing if label not in on_slate][:2]
    game = next(game for game in snapshot.season.weeks[2] if game.decided)
    met = {"team_a": teams[game.home].label, "team_b": teams[game.away].label, "day": str(game.day)}
    file = "picks.txt", "\n".join(playing[:50]).encode()
    once: list[tuple[str, dict[str, Any]]] = [
        ("forecaster add, 50 picks", {"name": "Paper", "file": file, "week": week}),
        ("slate add", {"team": spare}),
        ("slate replace", {"old": spare, "new": other}),
        ("slate remove", {"team": other}),
        ("alias remove", {"alias": "us"}),
        ("follow", {"team": spare}),
        ("unfollow", {"team": spare}),
        ("owner correct, with re-rating", {**met, "score_a": 7, "score_b": 0}),
        ("owner void, with re-rating", met),
        ("owner undo, with re-rating", {"number": 2}),
    ]
    for name, values in once:
        report(f"/{name}, once", 1000 * await ask(name, values, server.admin), "ms")
    typed = (one()["team"][: chance.randint(0, 8)] for _ in range(300))
    completions = [
        await latency(simulated.env, fans[0].autocomplete(server.channel, "team", "team", t))
        for t in typed
    ]
    report("Autocomplete, p95", p95(completions), "ms", 5)
