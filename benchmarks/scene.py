"""The bot on simulated Discord, with a server, its members and the replay site."""

import asyncio
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

import httpx
import simcord

from benchmarks.releases import league_of
from pressbox.engine.calendar import EASTERN, at


async def show_until(url: str, day: date) -> None:
    """Make the replay site show the scores from before a day."""
    await asyncio.to_thread(httpx.get, f"{url}/control", params={"as_of": str(day)})


@dataclass(frozen=True)
class Scene:
    simulated: Any
    url: str
    server: Any
    fans: list[simcord.MemberActor]

    @property
    def league(self) -> Any:
        return league_of(self.simulated)

    @property
    def season(self) -> Any:
        return self.league.snapshot.season

    async def go_to(self, day: date, hour: int) -> None:
        """Move the site and the bot to an hour, and let the bot do whatever is due."""
        await show_until(self.url, day)
        await self.simulated.go_to(at(day, hour, EASTERN))

    async def pass_minute(self) -> None:
        """Move past each member's limits, by either clock that counts them."""
        clock = self.simulated.clock
        clock.set(clock.now() + timedelta(minutes=1))
        await self.simulated.env.advance_time(60)
