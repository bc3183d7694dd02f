"""A team's status and its ways in, in plain words. Only what is proven is said flatly."""

from pressbox.engine.playoffs.odds import Goal
from pressbox.engine.playoffs.paths import Help, OwnResult, PlayoffPath
from pressbox.engine.playoffs.status import BerthStatus, GoalStatus
from pressbox.views.cards import words
from pressbox.views.charts.plots import percent

GOAL_NAMES = {Goal.BERTH: "a berth", Goal.HOME_GAME: "a home game", Goal.BYE: "a bye"}
_REACHED = {Goal.BERTH: "in", Goal.HOME_GAME: "home game", Goal.BYE: "bye"}
_MISSED = {Goal.BERTH: "out", Goal.HOME_GAME: "no home game", Goal.BYE: "no bye"}
_OWN = {
    OwnResult.WIN: ["a win"],
    OwnResult.WIN_OUT: ["wins in all its games"],
    OwnResult.LOSS: ["a loss"],
    OwnResult.NONE_LEFT: [],
}


def status_words(status: GoalStatus, goal: Goal) -> str:
    """Write a status as "clinched", "in if it wins out · 81%" or "needs help · 12%"."""
    chance = percent(status.chance.value)
    match status.status:
        case BerthStatus.CONTROLS:
            return f"{'in' if goal is Goal.BERTH else 'certain'} if it wins out · {chance}"
        case BerthStatus.ALIVE:
            return f"{'needs help to be sure' if status.needs_help else 'alive'} · {chance}"
        case BerthStatus.ELIMINATED if goal is not Goal.BERTH:
            return "out of reach"
        case settled:
            return settled.value


def path_line(path: PlayoffPath, goal: Goal) -> str:
    """Write a way to a goal, as "In with a win and a Poland win or a Canfield loss"."""
    if path.certain:
        return f"**{_REACHED[goal].capitalize()}** with {_conditions(path)}{_likelihood(path)}"
    verdict = f"{percent(path.chance)} for {GOAL_NAMES[goal]}"
    return f"{verdict} with {_conditions(path)}{_likelihood(path)}"


def path_out_line(path: PlayoffPath, goal: Goal) -> str:
    """Write a certain way to miss a goal, as "Out with a loss"."""
    return f"**{_MISSED[goal].capitalize()}** with {_conditions(path)}{_likelihood(path)}"


def _conditions(path: PlayoffPath) -> str:
    parts = [*_OWN[path.own], *map(_clause, path.clauses)]
    return ", and ".join(parts) if len(parts) > 2 else " and ".join(parts) or "no help"


def _clause(helps: tuple[Help, ...]) -> str:
    results = [f"{words.name(each.winner)} over {words.name(each.loser)}" for each in helps]
    return f"either {' or '.join(results)}" if len(results) > 1 else results[0]


def _likelihood(path: PlayoffPath) -> str:
    return f" ({percent(path.likelihood)} to happen)"
