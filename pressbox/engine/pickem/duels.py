"""A forecaster against the model, on only the games that both picked."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from statistics import fmean

from pressbox.engine.league import Game
from pressbox.engine.picks import Calls, Pick


@dataclass(frozen=True, slots=True)
class Split:
    """A game on which the two disagreed."""

    game: Game
    forecaster_won: bool


@dataclass(frozen=True)
class Duel:
    forecaster: str
    games: int
    correct: int
    model_correct: int
    splits: tuple[Split, ...]
    brier: float | None  # these two cover the picks that carry a probability
    model_brier: float | None
    late: int  # picks entered after their game locked
    replayed: int  # games with no frozen forecast, where the replay's stood in
    weeks: tuple[int, ...]

    @property
    def splits_won(self) -> int:
        return sum(split.forecaster_won for split in self.splits)

    @property
    def splits_lost(self) -> int:
        return len(self.splits) - self.splits_won

    @property
    def p_value(self) -> float:
        return mcnemar(self.splits_won, self.splits_lost)

    def lead_after(self, week: int) -> int:
        """Count the correct picks by which the forecaster led the model after a week."""
        won = Counter(split.forecaster_won for split in self.splits if split.game.week <= week)
        return won[True] - won[False]


def mcnemar(won: int, lost: int) -> float:
    """Return how often a fair coin would split the disagreements this unevenly, either way."""
    games = won + lost
    as_uneven = sum(math.comb(games, fewer) for fewer in range(min(won, lost) + 1))
    return min(1.0, 2 * as_uneven / (1 << games))


def duel(forecaster: str, picks: Iterable[Pick], games: Mapping[int, Game], calls: Calls) -> Duel:
    """Grade a forecaster and the model on the decided games that both picked."""
    shared = [
        (game, pick, call.pick(game), call.frozen)
        for pick in picks
        if (game := games.get(pick.game)) and game.decided and (call := calls.on(game))
    ]
    briers = [
        (brier, model.brier(game) or 0.0)
        for game, pick, model, _ in shared
        if (brier := pick.brier(game)) is not None
    ]
    splits = (
        Split(game, pick.team == game.winner)
        for game, pick, model, _ in shared
        if pick.team != model.team
    )
    return Duel(
        forecaster,
        games=len(shared),
        correct=sum(pick.team == game.winner for game, pick, _, _ in shared),
        model_correct=sum(model.team == game.winner for game, _, model, _ in shared),
        splits=tuple(sorted(splits, key=lambda split: (split.game.day, split.game.id))),
        brier=fmean(own for own, _ in briers) if briers else None,
        model_brier=fmean(model for _, model in briers) if briers else None,
        late=sum(pick.late for _, pick, _, _ in shared),
        replayed=sum(not frozen for *_, frozen in shared),
        weeks=tuple(sorted({game.week for game, *_ in shared})),
    )
