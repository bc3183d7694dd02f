"""The contest's standings, graded afresh from the playoffs as they stand."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from pressbox.engine.contest.entries import BracketPick, current_team, plays_in, points_for
from pressbox.engine.contest.outcomes import Outcomes
from pressbox.engine.contest.prospects import Prospect, prospects
from pressbox.engine.playoffs.postseason import Postseason, RegionField
from pressbox.engine.ratings import Floats


@dataclass(frozen=True, slots=True)
class EntryScore:
    points: int
    most: int  # that it can still finish with


@dataclass(frozen=True, slots=True)
class ContestLine:
    member: int
    rank: int  # equal points share one
    points: int
    most: int
    prospect: Prospect
    exact: bool  # if not, its true prospect may be lower


@dataclass(frozen=True, slots=True)
class ContestStandings:
    lines: tuple[ContestLine, ...]  # by points, then the most possible, then member
    model: EntryScore | None  # it has no rank, and takes first place from nobody
    finished: bool  # no game of these regions is left to decide

    @property
    def winners(self) -> tuple[int, ...]:
        """Return the members in first place once the contest is finished."""
        return tuple(line.member for line in self.lines if self.finished and line.rank == 1)


@dataclass(frozen=True, slots=True)
class GradedPick:
    round: int
    slot: int  # where it is now
    team: int  # the one that it counts for
    points: int  # that it is worth
    right: bool | None  # None while the team can still win that round


def contest_standings(
    postseason: Postseason,
    regions: Iterable[int],
    entries: Mapping[int, Iterable[BracketPick]],
    model: Iterable[BracketPick] | None = None,
) -> ContestStandings:
    """Score each member's picks in some regions, and say who can still finish first."""
    wanted = sorted(set(regions))
    fields = [postseason.fields[region] for region in wanted if region in postseason.fields]
    members = sorted(entries)
    if not fields:
        blank = tuple(ContestLine(member, 1, 0, 0, Prospect.WIN, exact=False) for member in members)
        return ContestStandings(blank, None if model is None else EntryScore(0, 0), finished=False)
    outcomes = Outcomes(postseason, fields)
    stakes = _stakes(fields, outcomes, [*(entries[member] for member in members), model or ()])
    points = stakes[outcomes.won].sum(axis=0).astype(int)
    most = points + outcomes.best(stakes)[0].astype(int)
    chances = prospects(outcomes, np.ascontiguousarray(stakes[..., :-1]), points[:-1])
    *scores, model_score = map(EntryScore, points.tolist(), most.tolist())
    ascending = sorted(score.points for score in scores)
    lines = []
    for member, score, (prospect, exact) in zip(members, scores, chances, strict=True):
        rank = 1 + len(ascending) - bisect_right(ascending, score.points)
        lines.append(ContestLine(member, rank, score.points, score.most, prospect, exact))
    lines.sort(key=lambda line: (line.rank, -line.most))
    return ContestStandings(
        lines=tuple(lines),
        model=None if model is None else model_score,
        finished=len(fields) == len(wanted) and not outcomes.open.any(),
    )


def graded_picks(
    postseason: Postseason, region: int, picks: Iterable[BracketPick]
) -> list[GradedPick]:
    """Grade a member's picks in a region, by round. One that can score nothing is left out."""
    field = postseason.fields.get(region)
    if field is None:
        return []
    outcomes = Outcomes(postseason, [field])
    stakes = _stakes([field], outcomes, [picks])
    graded = []
    for stage, line in np.argwhere(stakes[:, 0, :, 0]).tolist():
        number = stage + 1
        team = field.lines[line]
        if team is not None:
            right = None if outcomes.open[stage, 0, line] else bool(outcomes.won[stage, 0, line])
            graded.append(GradedPick(number, line >> number, team, points_for(number), right))
    return graded


def _stakes(
    fields: Sequence[RegionField], outcomes: Outcomes, entries: Sequence[Iterable[BracketPick]]
) -> Floats:
    """Return the points that each entry has on each team's winning each round."""
    places = {field.region: place for place, field in enumerate(fields)}
    nowhere = outcomes.open.size

    @cache
    def cell(region: int, number: int, named: int) -> int:
        if region not in places:
            return nowhere
        field = fields[places[region]]
        team = current_team(field, named)
        if not plays_in(field, number, team):
            return nowhere
        index = (number - 1, places[region], field.lines.index(team))
        return int(np.ravel_multi_index(index, outcomes.shape))

    picked = np.zeros((len(entries), nowhere + 1), np.float32)
    for row, picks in zip(picked, entries, strict=True):
        row[[cell(pick.region, pick.round, pick.team) for pick in picks]] = 1
    stakes = np.ascontiguousarray(picked[:, :nowhere].T).reshape(*outcomes.shape, len(entries))
    for number, in_round in enumerate(stakes, 1):
        in_round *= points_for(number)
    return stakes
