"""Whether members are still in their server. Discord tells only when it is asked."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable

from cachetools import TTLCache

from pressbox.services.clock import Clock

TRUSTED_SECONDS = 300
_MOST_KEPT = 5000


class Presence:
    """Everyone counts as present until a bot sets `has_left`, as in the terminal."""

    def __init__(self, clock: Clock) -> None:
        self.has_left: Callable[[int, int], Awaitable[bool]] | None = None
        self._known = TTLCache[tuple[int, int], bool, float](
            _MOST_KEPT, TRUSTED_SECONDS, lambda: clock.now().timestamp()
        )

    async def departed(self, server: int, members: Iterable[int]) -> set[int]:
        """Return those of the members who have left the server."""
        asked = list(members)
        answers = await asyncio.gather(*(self._is_gone(server, member) for member in asked))
        return {member for member, gone in zip(asked, answers, strict=True) if gone}

    async def _is_gone(self, server: int, member: int) -> bool:
        gone = self._known.get((server, member))
        if gone is None:
            gone = self.has_left is not None and await self.has_left(server, member)
            self._known[server, member] = gone
        return gone
