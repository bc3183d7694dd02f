"""A program across the years, and two programs side by side."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from pressbox.engine.answers.season_rankings import Record, SeasonRankings
from pressbox.engine.errors import BadInput
from pressbox.engine.league import Team
from pressbox.engine.models.interface import Model
from pressbox.engine.ratings import Floats, Ints


@dataclass(frozen=True)
class SeasonFinish:
    """Where a season left every rated team. Small enough to keep for every season."""

    year: int
    ids: Ints  # ascending
    ratings: Floats  # rating and uncertainty
    counts: Ints  # rank (0 if unranked), division (0 if none), wins, losses and ties


@dataclass(frozen=True, slots=True)
class RatingPoint:
    when: int  # a season or a week
    rating: float
    uncertainty: float
    rank: int | None
    division: int | None
    record: Record


@dataclass(frozen=True)
class RatingHistory:
    team: Team
    model: Model
    points: tuple[RatingPoint, ...]  # oldest first

    @property
    def best(self) -> tuple[RatingPoint, ...]:
        """Return up to three best seasons, by rank, which compares across years best."""
        played = [point for point in self.points if point.record != Record()]
        ordered = sorted(played, key=lambda point: (point.rank or np.inf, -point.rating))
        return tuple(ordered[: min(3, (len(played) + 1) // 2)])


def finish(rated: SeasonRankings) -> SeasonFinish:
    """Return every team's last rating, rank and record of a season."""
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
    return SeasonFinish(rated.year, ids, ratings, np.array(counts, np.int32))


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
                    each.year, rating, uncertainty, rank or None, division or None, Record(*record)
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
        raise BadInput(f"{team.label} has no rating: none of its games counts in this league.")
    return RatingHistory(team, model, tuple(points))
