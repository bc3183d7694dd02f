"""Reporting scores and reading the scoreboard, as members do."""

from contextlib import asynccontextmanager

from pressbox.demo.transcript import text_of, walk
from pressbox.engine.calendar import EASTERN, kickoff_of
from tests.playing import moment, posts, said


def read(message):
    return text_of(message).replace("\N{NBSP}", " ")


def reply(result):
    return said(result).replace("\N{NBSP}", " ")


def board(channel):
    """The text of the channel's one scoreboard."""
    [message] = posts(channel, "scoreboard")
    return read(message)


def options(message):
    components = walk([each.to_dict() for each in message.components])
    return {o["label"]: o["value"] for each in components for o in each.get("options", ())}


async def choose(member, message, words):
    """Choose the first entry of a message's menu that holds some words."""
    shown = getattr(message, "message", message)
    value = next(value for label, value in options(shown).items() if words in label)
    return await member.select(message, [value], custom_id="go")


class Friday:
    """A generated league at 8 pm, with its games that are on, the most one-sided first."""

    def __init__(self, world, week):
        self.world = world
        self.week = week
        self.simulated = world.simulated
        self.channel = world.server.channel
        trace = world.league.snapshot.rated.trace
        begun = (g for g in world.season.weeks[week] if g.day == moment(week, "Fri", 12).date())
        on = [g for g in begun if g.pending and kickoff_of(g, EASTERN) < moment(week, "Fri", 20)]
        self.games = sorted(on, key=lambda game: -abs(trace.forecast(game.id).probability - 0.5))

    def names(self, game):
        """The underdog's name and the favorite's."""
        chance = self.world.league.snapshot.rated.trace.forecast(game.id).probability
        sides = (game.away, game.home) if chance > 0.5 else (game.home, game.away)
        return [self.world.season.teams[side].short for side in sides]

    async def report(self, game, underdog, favorite, time="3rd", by=None):
        low, high = self.names(game)
        return await self.world.ask(
            "report", by=by, score=f"{low} {underdog} {high} {favorite} {time}"
        )

    async def board(self):
        await self.simulated.update_scoreboards()
        return board(self.channel)

    async def at(self, hour, minute=0, day="Fri"):
        """Move the clock without reading the source, so that no final comes in."""
        self.simulated.clock.set(moment(self.week, day, hour, minute))
        await self.simulated.update_scoreboards()

    def member(self, name):
        return self.simulated.member(self.world.server, name)


@asynccontextmanager
async def open_friday(world, week=6, set_up=True):
    async with world(week, "Fri", 9) as w:
        if set_up:
            await w.admin("setup")
        await w.go(week, "Fri", 20)
        yield Friday(w, week)
