"""Fit a model's parameters on training seasons, and report later seasons apart."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from pressbox.engine.errors import BadInput
from pressbox.engine.evaluation.backtest import Progress, require_games
from pressbox.engine.evaluation.graded import Graded, graded_games
from pressbox.engine.evaluation.scores import Difference, Scores, difference, scores
from pressbox.engine.evaluation.search import most_trials, search
from pressbox.engine.league import Season
from pressbox.engine.models.interface import Model
from pressbox.engine.replay import replay_all

ROUNDS = 5
BUDGET = 10_000  # graded games in each trial
WARM_UP = 2  # seasons replayed ahead of those, so that a trial opens from its own ratings


@dataclass(frozen=True)
class ScoreChange:
    before: Scores
    after: Scores
    difference: Difference | None  # after less before; None from a single game


@dataclass(frozen=True)
class Tuned:
    model: Model
    train: ScoreChange
    test: ScoreChange
    searched: range  # the latest training seasons, as many as the budget called for


def tune(
    model: Model,
    seasons: Sequence[Season],
    train: range,
    test: range,
    rounds: int = ROUNDS,
    budget: int = BUDGET,
    progress: Progress | None = None,
) -> Tuned:
    """Fit the model on `train`. Earlier seasons warm the ratings up, and no later one is seen."""
    require_games(seasons, train)
    require_games(seasons, test)
    if test[0] <= train[-1]:
        raise BadInput(
            f"The test seasons must all come after the training seasons, but {test[0]} is not "
            f"after {train[-1]}."
        )
    known = sorted((each for each in seasons if each.year <= train[-1]), key=lambda s: s.year)
    searched = _latest(known, train, budget)
    start = max(0, sum(season.year < searched.start for season in known) - WARM_UP)
    steps = most_trials(model, rounds) + 1
    done = count(1)
    opening = None
    for _, replayed in replay_all(model, known[:start]):
        opening = replayed.carry

    def trial(candidate: Model) -> Graded:
        replays = replay_all(candidate, known[start:], opening)
        graded = Graded.of((each, run.trace) for each, run in replays if each.year in searched)
        if progress:
            progress(next(done), steps)
        return graded

    tuned = search(model, trial, rounds)
    needed = [season for season in seasons if season.year <= test[-1]]
    traces = [[(s, run.trace) for s, run in replay_all(each, needed)] for each in (model, tuned)]

    def change(years: range) -> ScoreChange:
        before, after = (Graded.of(p for p in pairs if p[0].year in years) for pairs in traces)
        return ScoreChange(scores(before), scores(after), difference(after, before))

    if progress:
        progress(steps, steps)
    return Tuned(tuned, change(train), change(test), searched)


def _latest(seasons: Sequence[Season], train: range, budget: int) -> range:
    games = 0
    first = train[-1]
    for season in reversed(seasons):
        if season.year in train and games < max(budget, 1):
            games += len(graded_games(season))
            first = season.year
    return range(first, seasons[-1].year + 1)
