"""The model's own record across the state, and its best call against people."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from pressbox.engine.league import Game
from pressbox.engine.picks import Calls, Pick

HEAVY_FAVORITE = 0.75  # its win is no upset, whoever picked against it


@dataclass(frozen=True, slots=True)
class Tally:
    correct: int = 0
    games: int = 0


@dataclass(frozen=True, slots=True)
class UpsetCall:
    """Most of the people who picked a game took the loser, and the model took the winner."""

    game: Game
    chance: float
    doubters: tuple[str, ...]  # who took the loser
    frozen: bool


@dataclass(frozen=True)
class ModelRecord:
    frozen: Tally
    replayed: Tally  # the games on which nothing was frozen


def model_record(games: Iterable[Game], calls: Calls) -> ModelRecord:
    """Count the model's correct picks, frozen and replayed."""
    outcomes: dict[bool, list[bool]] = {True: [], False: []}
    for game in games:
        if game.decided and (call := calls.on(game)):
            outcomes[call.frozen].append(call.pick(game).team == game.winner)
    frozen = Tally(sum(outcomes[True]), len(outcomes[True]))
    replayed = Tally(sum(outcomes[False]), len(outcomes[False]))
    return ModelRecord(frozen, replayed)


def best_upset_call(
    games: Mapping[int, Game], calls: Calls, people: Mapping[str, Iterable[Pick]]
) -> UpsetCall | None:
    """Return the winner that the model picked against the most people, if there is one."""
    votes: dict[int, dict[str, int]] = defaultdict(dict)
    for name, picks in people.items():
        for pick in picks:
            if pick.game in games:
                votes[pick.game][name] = pick.team
    found = []
    for id, picked in sorted(votes.items()):
        game = games[id]
        if not (game.decided and (call := calls.on(game))):
            continue
        team = call.pick(game).team
        doubters = tuple(name for name, choice in picked.items() if choice != team)
        doubted = 2 * len(doubters) > len(picked)
        if team == game.winner and doubted and call.chance(team) < HEAVY_FAVORITE:
            found.append(UpsetCall(game, call.chance(team), doubters, call.frozen))
    return max(found, key=lambda each: (each.frozen, len(each.doubters), each.chance), default=None)
