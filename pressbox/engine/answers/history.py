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
    moments: tuple[RatingPoint, ...]  # oldest first

    @property
    def best(self) -> tuple[RatingPoint, ...]:
        """By rank, which compares across the years better than a rating does."""
        played = [moment for moment in self.moments if moment.record != Record()]
        ordered = sorted(played, key=lambda moment: (moment.rank or np.inf, -moment.rating))
        return tuple(ordered[: min(3, (len(played) + 1) // 2)])


def finish(rated: SeasonRankings) -> SeasonFinish:
    table, ranks, records = rated.trace.latest, rated.ranks(rated.week), rated.records()
    order = table.ids.argsort()
    ids = table.ids[order]
    counts = [
        (ranks.get(id, 0), rated.participants.teams[id].division or 0, r.wins, r.losses, r.ties)
        for id in ids.tolist()
        for r in [records[id]]
    ]
    ratings = np.column_stack([table.overall, table.uncertainty])[order]
    return SeasonFinish(rated.year, ids, ratings, np.array(counts, np.int32))


def by_season(team: Team, model: Model, finishes: Iterable[SeasonFinish]) -> RatingHistory:
    moments = []
    for each in finishes:
        row = each.ids.searchsorted(team.id)
        if row < len(each.ids) and each.ids[row] == team.id:
            rating, uncertainty = each.ratings[row].tolist()
            rank, division, *record = each.counts[row].tolist()
            moments.append(
                RatingPoint(
                    each.year, rating, uncertainty, rank or None, division or None, Record(*record)
                )
            )
    return _course(team, model, moments)


def by_week(rated: SeasonRankings, program: Team) -> RatingHistory:
    team = rated.team(program)
    moments = [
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
    return _course(team, rated.model, moments)


def _course(team: Team, model: Model, moments: list[RatingPoint]) -> RatingHistory:
    if not moments:
        raise BadInput(f"{team.label} has no rating: none of its games counts in this league.")
    return RatingHistory(team, model, tuple(moments))
