"""Driving the real bot as members do, on a small generated league."""

from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import timedelta
from functools import cache

from pressbox.demo.generator import generate
from pressbox.demo.simulated_discord import DemoServer, SimulatedDiscord, open_simulated_discord
from pressbox.demo.site import GeneratedSite
from pressbox.demo.transcript import buttons, text_of, walk
from pressbox.engine.calendar import EASTERN, at
from pressbox.services.clock import Clock
from pressbox.services.slates import slate_games

DAYS = {"Mon": -2, "Tue": -1, "Wed": 0, "Thu": 1, "Fri": 2, "Sat": 3, "Sun": 4}


@cache
def generated_seasons():
    return generate(seasons=3, teams=96, divisions=1, seed=3)


def moment(week, day, hour, minute=0, season=-1):
    """Monday and Tuesday are those on which the week opens."""
    start = generated_seasons()[season].week_start(week) + timedelta(days=DAYS[day])
    return at(start, hour, EASTERN) + timedelta(minutes=minute)


def said(result):
    """Everything that a member reads in reply."""
    return "\n".join(text_of(r.message) for r in (result.response, *result.followups) if r)


def posts(channel, title=""):
    """The bot's own posts whose titles hold some words."""
    own = (m for m in channel.history() if m.embeds and not m.interaction_metadata)
    return [message for message in own if title in message.embeds[0].title]


def titles(channel, title=""):
    return [message.embeds[0].title for message in posts(channel, title)]


def tap_id(card, game, team):
    ids = (button["custom_id"] for button in buttons(card.components))
    return next(id for id in ids if id.endswith(f":{game.id}:{team}"))


@dataclass
class World:
    simulated: SimulatedDiscord
    site: GeneratedSite
    server: DemoServer
    fan: object

    @property
    def league(self):
        return self.simulated.league

    @property
    def season(self):
        return self.league.snapshot.season

    def label(self, team):
        return self.season.teams[team].label

    async def ask(self, command, /, by=None, **options):
        return await (by or self.fan).slash(self.server.channel, command, **options)

    async def admin(self, command, /, **options):
        return await self.ask(command, by=self.server.admin, **options)

    async def go(self, *when):
        await self.simulated.go_to(moment(*when))

    async def slate(self, week, server=None):
        return await slate_games(
            self.league.store, (server or self.server).guild.id, self.season, week
        )

    def listed(self, game):
        """The site's own record of a stored game."""
        sides = {self.label(game.away), self.label(game.home)}
        teams = generated_seasons()[-1].teams
        [found] = [
            each
            for each in self.site.games(game.season, game.week)
            if {teams[each.away].label, teams[each.home].label} == sides
        ]
        return found


@asynccontextmanager
async def open_world(folder, start, prepare=None, seasons=None):
    clock = Clock(start=start)
    site = GeneratedSite(seasons or generated_seasons(), clock.now)
    if prepare:
        prepare(site)
    sources = site.sources(patience=0.1)
    async with open_simulated_discord(
        folder / "pressbox.db", clock, sources, runs=500
    ) as simulated:
        server = await simulated.server("Home")
        yield World(simulated, site, server, simulated.member(server, "fan"))


def picture_text(message):
    """What a message's picture says, by its alt text."""
    [picture] = getattr(message, "message", message).attachments
    return picture.description


def menu_of(message):
    """A message's one menu, as each option's label with its value."""
    [menu] = [each for each in walk(components_of(message)) if "options" in each]
    return {option["label"]: option["value"] for option in menu["options"]}


def labels(message):
    return [button["label"] for button in buttons(components_of(message))]


def components_of(message):
    return [each if isinstance(each, dict) else each.to_dict() for each in message.components]


async def tap(member, card, game, team):
    """Tap a team on a pick card, turning to its page first."""
    while "◀ Back" in labels(card):
        await member.click(card, label="◀ Back")
    while not any(f":{game.id}:{team}" in each["custom_id"] for each in buttons(card.components)):
        await member.click(card, label="Next ▶")
    return await member.click(card, custom_id=tap_id(card, game, team))
