"""The product's parts under one set of names, whether today's code or release 0.1.0 is loaded."""

from importlib.util import find_spec
from pkgutil import resolve_name
from typing import Any

IS_CURRENT = find_spec("pressbox.services") is not None

_PARTS = {
    "Clock": ("services.clock", "jobs.clock:Clock"),
    "Pick": ("engine.picks", "engine.pickem.picks:Pick"),
    "Sources": ("data.sources.sites", "jobs.reading:Sources"),
    "correct": ("services.corrections", "jobs.corrections:correct"),
    "finish_loading": ("bot.memory", "bot.memory:settle_in"),
    "open_simulated_discord": ("demo.simulated_discord", "bot.demo.stage:open_stage"),
    "text_of": ("demo.transcript", "bot.demo.transcript:text_of"),
    "walk": ("demo.transcript", "bot.demo.transcript:walk"),
}


def part(name: str) -> Any:
    """Import a class or a function by the name that it has today."""
    module, earlier = _PARTS[name]
    return resolve_name(f"pressbox.{module}:{name}" if IS_CURRENT else f"pressbox.{earlier}")


def league_of(bot: Any) -> Any:
    """Return the league of a bot, real or simulated."""
    return bot.league if IS_CURRENT else bot.room


async def new_server(simulated: Any, name: str) -> Any:
    """Create a server with one channel and an admin."""
    return await (simulated.server if IS_CURRENT else simulated.hall)(name)
