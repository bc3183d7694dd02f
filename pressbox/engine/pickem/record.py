"""The model's own record across the state."""

from collections.abc import Iterable
from dataclasses import dataclass

from pressbox.engine.answers.rated import RatedSeason
from pressbox.engine.league import Game
from pressbox.engine.picks import Calls

LEAST_UPSET_CHANCE = 0.55  # and not a toss-up


@dataclass(frozen=True, slots=True)
class Tally:
    correct: int = 0
    games: int = 0


@dataclass(frozen=True, slots=True)
class UpsetCall:
    """The model took the side with the worse record, and it won."""

    game: Game
    chance: float
    gap: int  # how many more net wins the loser had going in
    frozen: bool


@dataclass(frozen=True)
class ModelRecord:
    frozen: Tally
    replayed: Tally  # the games on which nothing was frozen
    best_call: UpsetCall | None


def model_record(rated: RatedSeason, games: Iterable[Game], calls: Calls) -> ModelRecord:
    """Count the model's correct picks, frozen and replayed, and find its best upset call."""
    outcomes: dict[bool, list[bool]] = {True: [], False: []}
    upsets = []
    for game in games:
        if not (game.decided and (call := calls.on(game))):
            continue
        pick = call.pick(game)
        outcomes[call.frozen].append(pick.team == game.winner)
        sides = pick.team, game.opponent(pick.team)
        if pick.team == game.winner and all(side in rated.ranked for side in sides):
            winner, loser = (rated.records(game.week - 1)[side] for side in sides)
            gap = (loser.wins - loser.losses) - (winner.wins - winner.losses)
            if gap > 0 and call.chance(pick.team) >= LEAST_UPSET_CHANCE:
                upsets.append(UpsetCall(game, call.chance(pick.team), gap, call.frozen))
    frozen = Tally(sum(outcomes[True]), len(outcomes[True]))
    replayed = Tally(sum(outcomes[False]), len(outcomes[False]))
    best = max(upsets, key=lambda call: (call.frozen, call.gap, call.chance), default=None)
    return ModelRecord(frozen, replayed, best)
