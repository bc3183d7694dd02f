"""How playoff chances are written. Only a proven one is more than a percentage."""

from pressbox.engine.league import REGULAR_WEEKS
from pressbox.engine.playoffs.odds import Chance
from pressbox.engine.playoffs.simulation import Simulation
from pressbox.views.charts.plots import percent

GOALS = "Playoffs", "Home game", "Bye", "Region title", "State title"  # as `Chances` orders them


def chance(value: Chance) -> str:
    """Write a chance of a berth as a percentage, or as "clinched" or "eliminated"."""
    return settled_or_percent(value, "clinched", "eliminated")


def settled_or_percent(value: Chance, yes: str = "clinched", no: str = "out of reach") -> str:
    """Write a chance as a percentage, or in one of two ways if it is certain."""
    if value.certain:
        return yes if value.value else no
    return percent(value.value)


def is_ruled_out(value: Chance) -> bool:
    return value.certain and not value.value


def schedule_caveat(simulation: Simulation) -> list[str]:
    """Warn that the schedule stops short, if it does."""
    last = max(simulation.season.weeks, default=0)
    warning = f"**No games are listed after week {last}, so these odds take the season as over.**"
    return [warning] if last < REGULAR_WEEKS else []
