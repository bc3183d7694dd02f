"""A team's status and its ways in, in plain words. Only what is proven is said flatly."""

import re

from pressbox.engine.names.joining import listed
from pressbox.engine.playoffs.odds import Goal
from pressbox.engine.playoffs.paths import Help, OwnResult, PlayoffPath
from pressbox.engine.playoffs.status import BerthStatus, GoalStatus
from pressbox.services.clinching import Ways
from pressbox.views.cards import words
from pressbox.views.charts.plots import percent

REMOTE = 0.01
GOAL_NAMES = {Goal.BERTH: "a berth", Goal.HOME_GAME: "a home game", Goal.BYE: "a bye"}
_REACHED = {Goal.BERTH: "in", Goal.HOME_GAME: "home game", Goal.BYE: "bye"}
_MISSED = {Goal.BERTH: "out", Goal.HOME_GAME: "no home game", Goal.BYE: "no bye"}
_TAKES_AN = re.compile(r"(?!Eu|Uni|U[^aeiounprs][aeiou])[AEIOU]")  # an Avon, a Euclid, a Utica


def status_words(status: GoalStatus, goal: Goal) -> str:
    """Write a status as "clinched", "in if it wins out · 81%" or "needs help · 12%"."""
    chance = percent(status.chance.value)
    match status.status:
        case BerthStatus.CONTROLS:
            return f"{'in' if goal is Goal.BERTH else 'certain'} if it wins out · {chance}"
        case BerthStatus.ALIVE if status.chance.value > 1 - REMOTE:
            return f"all but certain · {chance}"
        case BerthStatus.ALIVE if status.needs_help:
            return f"needs help{' to be sure' if status.chance.value > 0.5 else ''} · {chance}"
        case BerthStatus.ALIVE:
            return f"alive · {chance}"
        case BerthStatus.ELIMINATED if goal is not Goal.BERTH:
            return "out of reach"
        case settled:
            return settled.value


def way_lines(ways: Ways, most: int) -> list[str]:
    """Write a team's ways in and out. A remote one is left out if there is a likelier."""
    ways_in = [path for path in ways.reaching if path.likelihood >= REMOTE] or ways.reaching[:1]
    ways_out = [path for path in ways.missing if path.likelihood >= REMOTE]
    lines = [_line(ways, path, _REACHED) for path in ways_in[:most]]
    return lines + [
        _line(ways, path, _MISSED) for path in ways_out[:most] if most > 1 or not path.clauses
    ]


def _line(ways: Ways, path: PlayoffPath, verdicts: dict[Goal, str]) -> str:
    """Write a path, as "In with a win and a Poland win or a Canfield loss"."""
    verdict = f"**{verdicts[ways.goal].capitalize()}**"
    if not path.certain:
        verdict = f"{percent(path.chance)} for {GOAL_NAMES[ways.goal]}"
    parts = _own_result(ways, path)
    among_others = len(parts) + len(path.clauses) > 1
    parts += (_clause(ways, clause, among_others) for clause in path.clauses)
    likelihood = percent(path.likelihood)
    return f"{verdict} with {listed(parts) or 'no help'} ({likelihood} to happen)"


def _own_result(ways: Ways, path: PlayoffPath) -> list[str]:
    """Write the team's own part. While it has more than one game left, that says which."""
    if path.own is OwnResult.NONE_LEFT:
        return []
    if path.own is OwnResult.WIN_OUT:
        return ["wins in all its games"]
    result, joint = ("a win", "over") if path.own is OwnResult.WIN else ("a loss", "to")
    opponent = ways.teams[path.own_games[0].opponent(ways.team.id)]
    return [result if ways.last_week else f"{result} {joint} {words.name(opponent)}"]


def _clause(ways: Ways, helps: tuple[Help, ...], among_others: bool) -> str:
    either = "either " if len(helps) > 1 and among_others else ""
    return either + " or ".join(_result(ways, each) for each in helps)


def _result(ways: Ways, help: Help) -> str:
    """Name a result by the region's own team, with its week unless only one is left."""
    rival_loses = help.loser.region == ways.team.region != help.winner.region
    name = words.name(help.loser if rival_loses else help.winner)
    article = "an" if _TAKES_AN.match(name) else "a"
    week = "" if ways.last_week else f" in week {help.game.week}"
    return f"{article} {name} {'loss' if rival_loses else 'win'}{week}"
