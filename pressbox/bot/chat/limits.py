"""How often one person may ask for something."""

import math
from collections.abc import Hashable
from datetime import datetime

from cachetools import LRUCache
from discord.app_commands import Cooldown

from pressbox.engine.errors import BadInput

CHARTS_A_MINUTE = 12
HEAVY_A_MINUTE = 6
PRESSES_A_MINUTE = 30
_MOST_COUNTED = 20_000


class Limits:
    """Counts by the league's clock, which also runs in the demo."""

    def __init__(self) -> None:
        self._windows: LRUCache[Hashable, Cooldown] = LRUCache(_MOST_COUNTED)

    def spend(self, person: int, what: str, uses: int, now: datetime) -> None:
        """Count one use, or refuse it and say how long to wait."""
        window = self._windows.setdefault((person, what), Cooldown(uses, 60))
        if (wait := window.update_rate_limit(now.timestamp())) is not None:
            seconds = max(1, math.ceil(wait))
            raise BadInput(f"That one is limited to {uses} a minute. Try again in {seconds} s.")
