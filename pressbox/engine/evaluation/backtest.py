"""Models side by side on the same games, by season and by stage of the season."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from pressbox.engine.errors import BadInput
from pressbox.engine.evaluation.calibration import Band, bands
from pressbox.engine.evaluation.graded import (
    GamesToGrade,
    Graded,
    Stage,
    border_games,
    graded_games,
)
from pressbox.engine.evaluation.scores import Difference, Scores, difference, scores
from pressbox.engine.league import Game, Season
from pressbox.engine.models.interface import Model
from pressbox.engine.models.roster import Flags
from pressbox.engine.replay import Trace, replay_all

Progress = Callable[[int, int], None]  # steps done, steps in all
Replayed = Sequence[tuple[Season, Trace]]


@dataclass(frozen=True)
class Report:
    """One model's results. A difference is this model less the backtest's first."""

    model: str
    overall: Scores
    by_season: Mapping[int, Scores]
    by_stage: Mapping[Stage, Scores]
    difference: Difference | None  # None for the first model itself, or from a single game
    difference_by_season: Mapping[int, Difference | None]
    difference_by_stage: Mapping[Stage, Difference | None]
    calibration: tuple[Band, ...]
    graded: Graded  # parallel to `Backtest.games`
    border: Scores | None  # against outsiders, which no other figure counts; None if there are none
    border_graded: Graded  # parallel to `Backtest.border_games`


@dataclass(frozen=True, slots=True)
class BacktestRow:
    game: Game
    home_win_probability: float
    home_margin: float  # projected


@dataclass(frozen=True)
class Backtest:
    games: tuple[Game, ...]
    reports: tuple[Report, ...]  # in the order the models were given
    border_games: tuple[Game, ...]

    def rows(self, report: Report) -> Iterator[BacktestRow]:
        """Return a model's forecast of every game, those against outsiders too, in order."""
        rows = _rows(self.games, report.graded) + _rows(self.border_games, report.border_graded)
        return iter(sorted(rows, key=lambda row: (row.game.season, row.game.day, row.game.id)))


def _rows(games: Sequence[Game], graded: Graded) -> list[BacktestRow]:
    chances = graded.probability.tolist()
    return list(map(BacktestRow, games, chances, graded.projected_margin.tolist()))


def backtest(
    models: Sequence[Model],
    seasons: Sequence[Season],
    first: int,
    last: int,
    progress: Progress | None = None,
) -> Backtest:
    """Replay from the earliest season given, and grade the years from `first` to `last`."""
    require_games(seasons, range(first, last + 1))
    needed = [season for season in seasons if season.year <= last]
    traces: dict[str, list[tuple[Season, Trace]]] = {model.name: [] for model in models}
    for turn, model in enumerate(models):
        for count, (season, done) in enumerate(replay_all(model, needed), 1):
            if season.year >= first:
                traces[model.name].append((season, done.trace))
            if progress:
                progress(turn * len(needed) + count, len(models) * len(needed))
    return grade(traces)


def grade(traces: Mapping[str, Replayed]) -> Backtest:
    """Grade seasons already replayed: the same seasons under each model's name."""
    seasons = [season for season, _ in next(iter(traces.values()))]
    inside = GamesToGrade(seasons)
    across = GamesToGrade(seasons, border_games)
    games = inside.games
    if not games:
        raise BadInput("There is no decided game to grade yet.")
    years = np.array([game.season for game in games])
    stages = np.array([Stage.of(game) for game in games])
    by_season = {year: years == year for year in np.unique(years).tolist()}
    by_stage = {stage: stages == stage for stage in Stage if stage in stages}
    columns = {name: inside.graded(t for _, t in replayed) for name, replayed in traces.items()}
    first = next(iter(columns.values()))

    def report(name: str, graded: Graded) -> Report:
        def behind(which: Flags) -> Difference | None:
            return None if graded is first else difference(graded[which], first[which])

        border = across.graded(trace for _, trace in traces[name])
        return Report(
            name,
            scores(graded),
            {year: scores(graded[which]) for year, which in by_season.items()},
            {stage: scores(graded[which]) for stage, which in by_stage.items()},
            behind(np.ones(len(games), bool)),
            {year: behind(which) for year, which in by_season.items()},
            {stage: behind(which) for stage, which in by_stage.items()},
            bands(graded.probability, graded.won),
            graded,
            scores(border) if len(border) else None,
            border,
        )

    reports = tuple(report(name, graded) for name, graded in columns.items())
    return Backtest(games, reports, across.games)


def require_games(seasons: Sequence[Season], years: range) -> None:
    if any(graded_games(season) for season in seasons if season.year in years):
        return
    asked = f"{years.start}" if len(years) == 1 else f"{years.start}-{years.stop - 1}"
    held = [season.year for season in seasons if graded_games(season)]
    hint = f" The seasons with results run from {min(held)} to {max(held)}." if held else ""
    raise BadInput(f"There is no decided game to grade in {asked}.{hint}")
