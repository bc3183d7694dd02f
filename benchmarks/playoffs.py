"""Speed, memory and accuracy of the playoff odds: `python -m benchmarks.playoffs`."""

import csv
import threading
import time
import tracemalloc
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from random import Random
from statistics import median

import numpy as np

from benchmarks.leagues import ohio
from benchmarks.paths import SHARED
from pressbox.engine.league import REGULAR_WEEKS, Game, Season, Status, Team
from pressbox.engine.models.catalog import MODELS
from pressbox.engine.playoffs.bracket import bracket
from pressbox.engine.playoffs.harbin import harbin
from pressbox.engine.playoffs.odds import Goal, goal_seeds, region_odds
from pressbox.engine.playoffs.outlook import outlook
from pressbox.engine.playoffs.paths import OwnResult, PlayoffPath, paths, paths_out
from pressbox.engine.playoffs.proofs import prove
from pressbox.engine.playoffs.simulation import Simulation, simulate
from pressbox.engine.playoffs.status import BerthStatus, team_status
from pressbox.engine.playoffs.whatif import what_if
from pressbox.engine.ratings import Belief
from pressbox.engine.replay import Carry, replay, replay_all

YEARS, WEEKS = (2024, 2025), (3, 6, 9)
BANDS = (0, 0.02, 0.1, 0.3, 0.5, 0.7, 0.9, 0.98, 1.01)


def after_week(season: Season, week: int) -> tuple[Season, date]:
    """The season as it stood once a week was over, with playoff games only a round ahead."""
    listed = week + 1 if week >= REGULAR_WEEKS else REGULAR_WEEKS
    games = tuple(
        game
        if game.week <= week
        else replace(game, away_score=None, home_score=None, status=Status.SCHEDULED, overtime=0)
        for game in season.games
        if game.week <= listed
    )
    return replace(season, games=games), season.week_start(week + 1)


def during_last_week(season: Season, share: float) -> tuple[Season, date]:
    """The season on week 10's Friday, with a share of that week's scores in, in no real order."""
    league, _ = after_week(season, REGULAR_WEEKS - 1)
    last = [game for game in season.games if game.week == REGULAR_WEEKS]
    scored = {game.id: game for game in Random(0).sample(last, round(share * len(last)))}
    games = tuple(scored.get(game.id, game) for game in league.games)
    return replace(league, games=games), season.saturday(REGULAR_WEEKS) - timedelta(days=1)


def wrong_claims(
    simulation: Simulation, team: Team, whole: Season, seed: int, goals: Iterable[Goal] = Goal
) -> tuple[int, list[str]]:
    """Count a team's statuses and certain paths that the real ending tests, and list any untrue."""

    def won(game: Game, winner: int) -> bool:
        return whole.by_id[game.id].winner == winner

    def came_about(path: PlayoffPath) -> bool:
        lost = path.own is OwnResult.LOSS
        own = all(won(g, g.opponent(team.id) if lost else team.id) for g in path.own_games)
        return own and all(any(won(h.game, h.winner.id) for h in each) for each in path.clauses)

    statuses = team_status(simulation, team)
    won_out = all(won(game, team.id) for game in simulation.games_left(team.id))
    tested = 0
    wrong = []
    for goal in goals:
        reached = seed in goal_seeds(simulation, team.region or 0, goal)
        status = statuses.of(goal).status
        claims: list[tuple[object, bool]] = []
        if status is BerthStatus.CLINCHED or (status is BerthStatus.CONTROLS and won_out):
            claims.append((status, True))
        if status is BerthStatus.ELIMINATED:
            claims.append((status, False))
        for path in (*paths(simulation, team, goal), *paths_out(simulation, team, goal)):
            if path.certain and came_about(path):
                claims.append((path, bool(path.chance)))
        tested += len(claims)
        wrong += [f"{team.label}, {goal}: {claim}" for claim, said in claims if said != reached]
    return tested, wrong


def qualifiers(season: Season) -> set[int]:
    """The teams that played a regional opponent in the first two rounds."""
    return {
        team
        for game in season.games
        if game.week - REGULAR_WEEKS in (1, 2) and season.teams[game.home].region
        if season.teams[game.home].region == season.teams[game.away].region
        for team in (game.home, game.away)
    }


def published_lines() -> dict[tuple[int, str], dict[str, str]]:
    """The final tables' lines by season and team label, each region in its order."""
    with (SHARED / "ohio/harbin.csv").open(encoding="utf-8") as file:
        return {(int(row["season"]), row["team"]): row for row in csv.DictReader(file)}


def _belief(season: Season, carry: Carry) -> Belief:
    belief = replay(MODELS["pressbox"], season, carry).belief()
    assert belief is not None
    return belief


def _time(name: str, work: Callable[[], object]) -> None:
    spent = []
    for _ in range(5):
        wall, processor = time.perf_counter(), time.process_time()
        work()
        spent.append((time.perf_counter() - wall, time.process_time() - processor))
    wall, processor = (1000 * median(column) for column in zip(*spent, strict=True))
    print(f"  {name:34}{wall:8.1f} ms{processor:8.1f} ms of CPU")


def _longest_stall(work: Callable[[], object]) -> float:
    """The longest that this thread waits, in seconds, while another does the work."""
    worker, longest = threading.Thread(target=work), 0.0
    worker.start()
    while worker.is_alive():
        start = time.perf_counter()
        time.sleep(0.001)
        longest = max(longest, time.perf_counter() - start)
    return longest


def speed(whole: Season, carry: Carry) -> None:
    print(f"Speed: 10,000 statewide seasons of {whole.year} from week 1, median of five")
    season, today = after_week(whole, 0)
    run = partial(simulate, season, _belief(season, carry), today)
    _time("simulate", run)
    print(f"  {'longest stall of another thread':34}{1000 * _longest_stall(run):8.1f} ms")
    simulation = run()
    team = region_odds(simulation, 13)[11].team.id
    upsets = {game.id: game.away for game in simulation.picture.pending[:5]}
    _time("Harbin points, finished season", lambda: harbin(whole, date(whole.year, 12, 31)))
    _time("a region's odds", lambda: region_odds(simulation, 13))
    _time("a team's outlook", lambda: outlook(simulation, team))
    _time("a bracket", lambda: bracket(simulation, 13))
    _time("what if, five results", lambda: what_if(simulation, upsets))
    for runs in (10_000, 100_000):
        tracemalloc.start()
        held = run(runs)
        kept, peak = (size / 1e6 for size in tracemalloc.get_traced_memory())
        tracemalloc.stop()
        print(f"  {held.runs:,} runs: {peak:.0f} MB at the peak, {kept:.0f} MB kept")


def accuracy(seasons: Mapping[int, Season], carries: Mapping[int, Carry]) -> None:
    print("\nBerth odds against the teams that played in the playoffs")
    print("  season  week  teams   Brier  standings hold  proven  proven wrongly")
    forecasts: list[tuple[float, bool]] = []
    for year in YEARS:
        made_it = qualifiers(seasons[year])
        for week in WEEKS:
            season, today = after_week(seasons[year], week)
            simulation = simulate(season, _belief(season, carries[year - 1]), today)
            odds = region_odds(simulation)
            truth = np.array([each.team.id in made_it for each in odds])
            chances = np.array([each.chances.berth.value for each in odds])
            proven = np.array([each.chances.berth.certain for each in odds])
            held = np.array([each.standing.rank <= simulation.format.qualifiers for each in odds])
            wrong = [odds[row].team.name for row in np.flatnonzero(proven & (chances != truth))]
            print(
                f"  {year:6}{week:6}{len(odds):7}{np.mean((chances - truth) ** 2):8.4f}"
                f"{np.mean(held != truth):16.4f}{proven.sum():8}  {', '.join(wrong) or 'none'}"
            )
            forecasts += zip(chances, truth, strict=True)
    print("\nCalibration, all six together\n  band          teams  forecast  got in")
    table = np.array(forecasts)
    bands = np.digitize(table[:, 0], BANDS)
    for band in np.unique(bands):
        (said, seen), count = table[bands == band].mean(axis=0), np.sum(bands == band)
        name = f"{BANDS[band - 1]:.0%} to {min(1, BANDS[band]):.0%}"
        print(f"  {name:12}{count:7}{said:10.1%}{seen:8.1%}")


def published_seeds(season: Season) -> dict[int, int]:
    """Each team's place in its region's final table, by id."""
    ids = {team.label: team.id for team in season.teams.values()}
    filled: Counter[str] = Counter()
    places = {}
    for (year, label), row in published_lines().items():
        if year == season.year:
            filled[row["region"]] += 1
            places[ids[label]] = filled[row["region"]]
    return places


def proofs(whole: Season, carry: Carry) -> None:
    print(f"\nWhat is proven in {whole.year}, and the CPU time that it takes")
    seeds = published_seeds(whole)
    moments = {f"after week {week}": after_week(whole, week) for week in (7, 8, 9)}
    moments["half of week 10"] = during_last_week(whole, 0.5)
    for name, (season, today) in moments.items():
        simulation = simulate(season, _belief(season, carry), today)
        odds = region_odds(simulation)
        settled = {goal.value: sum(o.chances.of(goal).certain for o in odds) for goal in Goal}
        checks = [
            wrong_claims(simulation, o.team, whole, seeds[o.team.id], [Goal.BERTH]) for o in odds
        ]
        wrong = [claim for _, claims in checks for claim in claims]
        print(f"  {name}: {settled} of {len(odds)}")
        print(f"  {sum(n for n, _ in checks)} berth claims tested; wrong: {wrong or 'none'}")
        _time_proofs(simulation, [o.team for o in odds if not o.chances.berth.certain])


def _time_proofs(simulation: Simulation, teams: list[Team]) -> None:
    seen = {team: simulation.seeds_seen(team, {}) for team in simulation.picture.rows}
    _time("the whole state's proofs", lambda: prove(simulation.picture, {}, seen))
    _time("100 open teams' statuses", lambda: [team_status(simulation, t) for t in teams[:100]])
    _time("25 open teams' paths", lambda: [paths(simulation, t, Goal.BERTH) for t in teams[:25]])


def estimates(seasons: Mapping[int, Season]) -> None:
    print("\nFinal Harbin averages against the published ones")
    print("  season  exact  largest gap  estimated  mean gap  95th percentile")
    lines = published_lines()
    for year, season in seasons.items():
        gaps: dict[bool, list[float]] = {False: [], True: []}
        for team, points in harbin(season, date(year, 12, 31)).items():
            published = float(lines[year, season.teams[team].label]["average"])
            gaps[points.estimated].append(abs(points.average - published))
        exact, guessed = gaps[False], gaps[True]
        print(
            f"  {year:6}{len(exact):7}{max(exact):13.4f}{len(guessed):11}"
            f"{np.mean(guessed):10.3f}{np.percentile(guessed, 95):17.3f}"
        )


def main() -> None:
    seasons = ohio()
    replays = replay_all(MODELS["pressbox"], seasons.values())
    carries = {season.year: done.carry for season, done in replays}
    speed(seasons[2025], carries[2024])
    accuracy(seasons, carries)
    proofs(seasons[2025], carries[2024])
    estimates(seasons)


if __name__ == "__main__":
    main()
