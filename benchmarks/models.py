"""Time the rating models, and grade them on the real leagues and a long generated one.

Run with `python -m benchmarks.models`.
"""

import pickle
import threading
import time
from collections.abc import Callable
from functools import partial

from benchmarks.leagues import OTHERS, ohio_full, other
from benchmarks.paths import SHARED
from pressbox.demo.generator import generate
from pressbox.engine.evaluation.backtest import backtest
from pressbox.engine.evaluation.graded import Graded
from pressbox.engine.evaluation.scores import scores
from pressbox.engine.league import Season, Site
from pressbox.engine.models.catalog import DEFAULT, MODELS
from pressbox.engine.models.pressbox import MAX_TEAMS
from pressbox.engine.replay import replay, replay_all


def cpu(work: Callable[[], object], repeats: int = 3) -> float:
    """Return the least CPU time of a few runs, in seconds."""
    times = []
    for _ in range(repeats):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def longest_stall(work: Callable[[], object]) -> float:
    """Return the longest that this thread waits while another does the work, in seconds."""
    worker = threading.Thread(target=work)
    longest = 0.0
    last = time.perf_counter()
    worker.start()
    while worker.is_alive():
        time.sleep(0.001)
        now = time.perf_counter()
        longest = max(longest, now - last)
        last = now
    return longest


def real_leagues() -> None:
    print("Log loss with no settings, on every season but the first of several")
    for league in OTHERS:
        seasons = other(league)
        years = sorted(seasons)[1:] or sorted(seasons)
        result = backtest(list(MODELS.values()), list(seasons.values()), years[0], years[-1])
        losses = ", ".join(f"{each.model} {each.overall.log_loss:.4f}" for each in result.reports)
        print(f"  {league}, {len(result.games):,} games: {losses}")


def one_season(earlier: Season, season: Season) -> None:
    days = len({game.day for game in season.games})
    print(
        f"One season: {len(season.teams):,} teams, {days} game days (target: 500 ms for all four)"
    )
    a, b = season.games[0].home, season.games[0].away
    for name, model in MODELS.items():
        run = partial(replay, model, season, replay(model, earlier, None).carry)
        done = run()
        kept = pickle.dumps(done)
        forecast = cpu(partial(done.forecast, a, b, Site.HOME), 200)
        print(
            f"  {name:9} replay {cpu(run) * 1e3:4.0f} ms, stall {longest_stall(run) * 1e3:3.0f} ms,"
            f" forecast {forecast * 1e6:3.0f} µs, cache {len(kept) / 1e6:.1f} MB,"
            f" loads in {cpu(partial(pickle.loads, kept)) * 1e3:.1f} ms"
        )


def long_history() -> None:
    seasons = generate(seasons=55, teams=700)
    print("55 generated seasons, graded on the last 20 (target: 20 s for all four)")
    for name, model in MODELS.items():
        start = time.process_time()
        traces = [(season, done.trace) for season, done in replay_all(model, seasons)]
        taken = time.process_time() - start
        graded = scores(Graded.of(traces[-20:]))
        print(
            f"  {name:9} {taken:4.1f} s, log loss {graded.log_loss:.4f},"
            f" margin error {graded.margin_error:.2f}"
        )


def large_leagues() -> None:
    print("One generated season, by size")
    for teams in (700, 3350, 7000):
        (season,) = generate(seasons=1, teams=teams)
        times = [
            f"{name} {cpu(partial(replay, model, season, None), 1):.2f} s"
            for name, model in MODELS.items()
            if name != DEFAULT or len(season.teams) <= MAX_TEAMS
        ]
        print(f"  {len(season.teams):5,} teams: {', '.join(times)}")


def main() -> None:
    seasons = list(ohio_full().values()) if SHARED.is_dir() else generate(seasons=2)
    one_season(seasons[-2], seasons[-1])
    if SHARED.is_dir():
        real_leagues()
    long_history()
    large_leagues()


if __name__ == "__main__":
    main()
