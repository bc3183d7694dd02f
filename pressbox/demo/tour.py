"""`pressbox demo`: some weeks of a generated league, through the real bot on a simulated server."""

import asyncio
import importlib.util
import os
import random
import re
import subprocess
import sys
import tempfile
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import datetime, timedelta
from pathlib import Path

import discord
import simcord
import typer

from pressbox.bot.client import TICK_SECONDS, WATCHES_A_TICK
from pressbox.bot.ticker import Ticker
from pressbox.demo.friday import play_friday_night
from pressbox.demo.generator import generate
from pressbox.demo.simulated_discord import DemoServer, SimulatedDiscord, open_simulated_discord
from pressbox.demo.site import GeneratedSite
from pressbox.demo.transcript import buttons, print_message
from pressbox.engine.calendar import at
from pressbox.engine.errors import PressboxError
from pressbox.engine.league import REGULAR_WEEKS, Season
from pressbox.services.clock import Clock
from pressbox.services.slates import slate_games

WEEKS = 6, 7
REGION = 2
NEXT = "Next ▶"
LABEL = "Generated league: every school, score and pick here is made up."


class Tour:
    def __init__(self, simulated: SimulatedDiscord, server: DemoServer, season: Season) -> None:
        self.simulated = simulated
        self.server = server
        self.season = season
        self.fans = [simulated.member(server, f"fan-{number}") for number in (1, 2, 3)]
        self._random = random.Random(1)
        self._shown: set[int] = set()
        standing = simulated.league.snapshot.rated.ranks(simulated.league.snapshot.rated.week)
        teams = simulated.league.snapshot.season.teams
        local = [teams[team] for team in standing if teams[team].region == REGION]
        self.team = local[len(local) * 2 // 3]
        self.rival = local[0]

    async def play(self, playoffs: bool = True) -> None:
        """Set up a server and play through the tour, printing each answer."""
        admin = self.server.admin
        fan = self.fans[0]
        await self.slash(admin, "setup", regions=str(REGION))
        await self.slash(admin, "follow", team=self.team.label, **{"for": "this server"})
        await self.slash(fan, "remind", reminders="on")
        for week in WEEKS:
            await self._week(week, aloud=week == WEEKS[-1])
        await self._go(WEEKS[-1] + 1, -2, 9, "Monday morning: the next slate opens")
        team = self.team.label
        rival = self.rival.label
        commands: list[tuple[str, dict[str, object]]] = [
            ("predict", {"team_a": self.team.short.lower(), "team_b": rival}),
            ("team", {"team": team}),
            ("rank state", {}),
            ("rank division", {"division": 1, "sort": "defense"}),
            ("rank region", {"region": REGION}),
            ("games", {}),
            ("scores", {}),
            ("compare", {"team_a": team, "team_b": rival}),
            ("history", {"team": team}),
            ("conference", {"name": team}),
            ("series", {"team_a": team, "team_b": rival}),
            ("column", {"conference": team}),
            ("playoffs region", {"region": REGION}),
            ("playoffs team", {"team": team}),
            ("whatif", {"wins": team}),
            ("bracket", {"region": REGION}),
            ("picks", {}),
            ("leaderboard", {"over": "season"}),
            ("accuracy", {}),
            ("model", {"show": "calibration"}),
            ("help", {}),
            ("about", {}),
        ]
        for name, options in commands:
            await self.slash(fan, name, **options)
        await self._terminal("playoffs", "--region", str(REGION))
        await play_friday_night(self.simulated, self.server, self.fans)
        self._new_posts()
        if playoffs:
            await self._playoffs()

    async def _playoffs(self) -> None:
        """Go from the last week's clinching sheet, through the bracket contest, to the wrap-up."""
        fan = self.fans[0]
        await self._go(REGULAR_WEEKS, -2, 9, "Monday morning: who is in?", only="sheet")
        await self._go(REGULAR_WEEKS, 4, 13, "Sunday: the field is set", only="bracket|seeds|miss")
        for member in self.fans:
            await self._fill_bracket(member)
        await self.slash(fan, "contest enter")
        await self._go(REGULAR_WEEKS + 1, 4, 13, "Sunday: round 1 is over", only="moves on")
        await self._go(REGULAR_WEEKS + 3, 4, 13, "Sunday", aloud=False)
        await self.slash(fan, "contest standings")
        await self.slash(fan, "bracket", division=1)
        await self._go(REGULAR_WEEKS + 6, 4, 13, "Sunday: the finals are in", only="season")
        await self.slash(fan, "champions")

    async def _fill_bracket(self, member: simcord.MemberActor) -> None:
        """Tap a winner in each game of the server's bracket."""
        home = (await member.slash(self.server.channel, "contest enter")).response
        assert home
        card = (await member.click(home, label=f"Region {REGION}")).response
        assert card
        await self._tap_through(member, card)

    async def _tap_through(
        self, member: simcord.MemberActor, card: simcord.ResponseMessage, leave: int = 0
    ) -> None:
        """Tap a team at random in each game of a ballot, but for the last `leave` games."""
        while True:
            is_last = all(each["label"] != NEXT for each in buttons(card.components))
            games = sum("emoji" in each for each in buttons(card.components)) // 2
            for game in range(games - leave if is_last else games):
                pair = buttons(card.components)[2 * game : 2 * game + 2]
                await member.click(card, custom_id=self._random.choice(pair)["custom_id"])
            if is_last:
                return
            await member.click(card, label=NEXT)

    async def _terminal(self, *words: str) -> None:
        """Run a terminal command on the database that the bot is using, and print it."""
        database = self.simulated.league.store.path
        own = {k: v for k, v in os.environ.items() if not k.startswith("PRESSBOX_")}
        own |= {
            "PRESSBOX_DB": str(database),
            "PRESSBOX_NOW": self.simulated.clock.now().isoformat(),
        }
        command = [sys.executable, "-m", "pressbox", *words]
        output = await asyncio.to_thread(
            subprocess.check_output, command, env=own, cwd=database.parent
        )
        typer.secho(f"\n$ pressbox {' '.join(words)}", fg="cyan", bold=True)
        typer.echo(output.decode().rstrip())

    async def slash(
        self, member: simcord.MemberActor, command: str, /, **options: object
    ) -> simcord.InteractionResult:
        """Run a slash command as a member, and print it with its answer."""
        result = await member.slash(self.server.channel, command, **options)
        typed = "".join(f" {key}: {value}" for key, value in options.items())
        typer.secho(f"\n{member.name}> /{command}{typed}", fg="cyan", bold=True)
        self._print(result)
        return result

    async def _week(self, week: int, aloud: bool) -> None:
        await self._go(week, -2, 9, "Monday morning: the slate opens", aloud)
        await self._pick(aloud)
        await self._paste(week, aloud)
        await self._go(week, 1, 16, "Thursday afternoon", aloud)
        await self._go(week, 2, 16, "Friday afternoon: previews and reminders", aloud)
        await self._go(week, 2, 22, "Friday night: the finals come in", aloud)
        await self._go(week, 4, 12, "Sunday noon: the weekend is graded")

    async def _pick(self, aloud: bool) -> None:
        """Make each fan's picks. The first fan leaves two games unpicked, and so is reminded."""
        for fan in self.fans:
            card = (await fan.slash(self.server.channel, "pickem")).response
            assert card
            await self._tap_through(fan, card, leave=2 if fan is self.fans[0] else 0)
            if aloud and fan is self.fans[0]:
                typer.secho(
                    f"\n{fan.name}> /pickem, then a tap for each game", fg="cyan", bold=True
                )
                print_message(card.message)
        if aloud:
            await self.slash(self.fans[0], "pick", winner=self.rival.label, confidence=80)

    async def _paste(self, week: int, aloud: bool) -> None:
        """Paste the picks of a made-up newspaper that always takes the home team."""
        league = self.simulated.league
        admin = self.server.admin
        teams = league.snapshot.season.teams
        games = await slate_games(league.store, self.server.guild.id, league.snapshot.season, week)
        text = "\n".join(f"{teams[g.home].short} 28, {teams[g.away].short} 21" for g in games)
        file = "picks.txt", f"{text}\nBrowns 20, Lions 17".encode()
        result = await admin.slash(
            self.server.channel, "forecaster add", name="Home Teams", file=file
        )
        if aloud:
            typer.secho("\nadmin> /forecaster add name: Home Teams", fg="cyan", bold=True)
            self._print(result)
        assert result.response
        await admin.click(result.response, label="Save")

    def _new_posts(self) -> list[discord.Message]:
        """Return the posts that have come since this was last asked."""
        messages = [*self.server.channel.history(), *self.fans[0].user.dm_channel.history()]
        posts = [m for m in messages if m.id not in self._shown and not m.interaction_metadata]
        self._shown |= {post.id for post in posts}
        return posts

    async def _go(
        self, week: int, days: int, hour: int, caption: str, aloud: bool = True, only: str = ""
    ) -> None:
        """Move the clock, and if `aloud`, print the new posts whose titles match `only`."""
        await self.simulated.go_to(_moment(self.season, week, days, hour, self.simulated.clock))
        posts = [post for post in self._new_posts() if re.search(only, post.embeds[0].title or "")]
        if aloud and posts:
            typer.secho(f"\n── Week {week}, {caption} ──", fg="yellow", bold=True)
            for post in posts:
                typer.echo("" if post.guild else f"\n(a direct message to {self.fans[0].name})")
                print_message(post)

    def _print(self, result: simcord.InteractionResult) -> None:
        for response in filter(None, (result.response, *result.followups)):
            print_message(response.message)


def _moment(season: Season, week: int, days: int, hour: int, clock: Clock) -> datetime:
    return at(season.week_start(week) + timedelta(days=days), hour, clock.zone)


@asynccontextmanager
async def open_tour() -> AsyncIterator[Tour]:
    """Open a tour of a generated league on a simulated Discord."""
    generated = generate(seasons=4, teams=192, divisions=2, seed=7)
    clock = Clock()
    clock.set(_moment(generated[-1], WEEKS[0], -2, 7, clock))
    site = GeneratedSite(generated, clock.now)
    with tempfile.TemporaryDirectory() as folder:
        async with open_simulated_discord(
            Path(folder) / "demo.db", clock, site.sources()
        ) as simulated:
            yield Tour(simulated, await simulated.server("Generated league"), generated[-1])


async def run_demo(web: bool) -> None:
    """Play the tour. With `web`, open the simulated server in a browser."""
    if web and not importlib.util.find_spec("linkify_it"):
        raise PressboxError('--web needs the web extra. In the checkout: pip install ".[web]"')
    typer.secho(LABEL, fg="yellow", bold=True)
    async with open_tour() as tour:
        await tour.play(playoffs=not web)  # a season still under way has more to try
        typer.secho(f"\n{LABEL}", fg="yellow", bold=True)
        if not web:
            typer.echo("`pressbox demo --web` shows it in a browser, with the charts.")
            return
        viewers = [tour.fans[0], tour.server.admin]
        async with tour.simulated.env.preview(
            tour.server.channel, viewers=viewers, layout="channel"
        ) as page:
            typer.echo(f"Open {page.url}\nType / there to try any command. Ctrl-C here stops it.")
            await asyncio.to_thread(webbrowser.open, page.url)
            ticker = Ticker()
            ticker.every(TICK_SECONDS / WATCHES_A_TICK, tour.simulated.update_scoreboards)
            await page.wait_closed()
            await ticker.stop()
