"""A program across the years, and two programs side by side."""

from collections.abc import Iterable
from dataclasses import dataclass
from statistics import median_high

import numpy as np

from pressbox.engine.answers.rated import RatedSeason
from pressbox.engine.answers.season_rankings import Record, SeasonRankings
from pressbox.engine.errors import BadInput
from pressbox.engine.league import Team
from pressbox.engine.models.interface import Model
from pressbox.engine.playoffs.postseason import RunSummary, StateTitle
from pressbox.engine.playoffs.rounds import Round, RoundKind
from pressbox.engine.ratings import Floats, Ints

BEST_SEASONS = 3
FEWEST_GAMES = 5  # in a best season
_KINDS = tuple(RoundKind)


@dataclass(frozen=True)
class SeasonFinish:
    """Where a season left every rated team. Small enough to keep for every season."""

    year: int
    ids: Ints  # ascending
    ratings: Floats  # rating and uncertainty
    counts: Ints  # rank (0 if unranked), division (0 if none), wins, losses and ties
    runs: Ints  # a row for each playoff team: its id, and then its run as `_packed` gives it
    titles: tuple[StateTitle, ...]  # by division


@dataclass(frozen=True, slots=True)
class RatingPoint:
    when: int  # a season or a week
    rating: float
    uncertainty: float
    rank: int | None
    division: int | None
    record: Record
    run: RunSummary | None = None  # in the playoffs; only on a season's point

    @property
    def champion(self) -> bool:
        return self.run is not None and self.run.champion


@dataclass(frozen=True)
class RatingHistory:
    team: Team
    model: Model
    points: tuple[RatingPoint, ...]  # oldest first

    @property
    def best(self) -> tuple[RatingPoint, ...]:
        """Return up to three best seasons: state titles, then by rank, which compares best.

        A season of few games is left out, unless it won the title.
        """
        played = [point for point in self.points if point.record.games]
        usual = median_high([point.record.games for point in played] or [0])
        needed = max(FEWEST_GAMES, usual / 2)
        full = [point for point in played if point.champion or point.record.games >= needed]
        full.sort(key=lambda point: (not point.champion, point.rank or np.inf, -point.rating))
        titles = sum(point.champion for point in full)
        return tuple(full[: min(BEST_SEASONS, max(titles, (len(full) + 1) // 2))])


def finish(rated: RatedSeason) -> SeasonFinish:
    """Return every team's last rating, rank, record and playoff run of a season."""
    table = rated.trace.latest
    ranks = rated.ranks(rated.week)
    records = rated.records()
    order = table.ids.argsort()
    ids = table.ids[order]
    counts = []
    for id in ids.tolist():
        record = records[id]
        division = rated.participants.teams[id].division or 0
        counts.append((ranks.get(id, 0), division, record.wins, record.losses, record.ties))
    ratings = np.column_stack([table.overall, table.uncertainty])[order]
    postseason = rated.postseason
    runs = [(team, *_packed(run)) for team, run in postseason.runs.items()]
    titles = tuple(postseason.titles.values())
    return SeasonFinish(
        rated.year, ids, ratings, np.array(counts, np.int32), np.array(runs, int), titles
    )


def _packed(run: RunSummary) -> tuple[int, ...]:
    """Return a run as numbers, which load from the cache far faster than objects do."""
    reached = (run.reached.number, _KINDS.index(run.reached.kind))
    return (run.seed or 0, *reached, run.alive, run.region_champion, run.runner_up, run.champion)


def _run_of(season: SeasonFinish, team: int) -> RunSummary | None:
    rows = season.runs[season.runs[:, 0] == team].tolist() if len(season.runs) else []
    if not rows:
        return None
    [(_, seed, number, kind, *flags)] = rows
    return RunSummary(seed or None, Round(number, _KINDS[kind]), *map(bool, flags))


def by_season(team: Team, model: Model, finishes: Iterable[SeasonFinish]) -> RatingHistory:
    """Return a team's history, with a point for each season's finish."""
    points = []
    for each in finishes:
        row = each.ids.searchsorted(team.id)
        if row < len(each.ids) and each.ids[row] == team.id:
            rating, uncertainty = each.ratings[row].tolist()
            rank, division, *record = each.counts[row].tolist()
            points.append(
                RatingPoint(
                    each.year,
                    rating,
                    uncertainty,
                    rank or None,
                    division or None,
                    Record(*record),
                    _run_of(each, team.id),
                )
            )
    return _history(team, model, points)


def by_week(rated: SeasonRankings, program: Team) -> RatingHistory:
    """Return a team's history in one season, with a point for each week."""
    team = rated.team(program)
    points = [
        RatingPoint(
            week,
            table[team.id].overall,
            table[team.id].uncertainty,
            rated.ranks(week).get(team.id),
            team.division,
            rated.records()[team.id],
        )
        for week, table in rated.trace.tables.items()
        if team.id in table
    ]
    return _history(team, rated.model, points)


def _history(team: Team, model: Model, points: list[RatingPoint]) -> RatingHistory:
    if not points:
        raise BadInput(f"{team.full_name} has no rating: none of its games counts in this league.")
    return RatingHistory(team, model, tuple(points))
