"""Who is best, in the state or a part of it."""

from collections.abc import Mapping
from dataclasses import dataclass

from pressbox.engine.answers.season_rankings import Participants, Record, SeasonRankings, Sort
from pressbox.engine.errors import BadInput
from pressbox.engine.interests import Interests
from pressbox.engine.league import Team
from pressbox.engine.models.interface import Model


@dataclass(frozen=True, slots=True)
class Ranked:
    rank: int
    team: Team
    value: float  # of the column sorted by
    record: Record
    movement: int  # places gained since the week before


@dataclass(frozen=True)
class Rankings:
    year: int
    week: int
    model: Model
    sort: Sort
    scope: Interests
    rows: tuple[Ranked, ...]

    def index_of(self, team: Team) -> int:
        """Return where a team's row is, or refuse a team that has none."""
        for index, row in enumerate(self.rows):
            if row.team.id == team.id:
                return index
        raise BadInput(f"{team.full_name} is not in these rankings. Its own page says where it is.")


def check_scope(season: Participants, scope: Interests) -> None:
    """Refuse a division or region that the season does not have."""
    for kind, asked in (("division", scope.divisions), ("region", scope.regions)):
        known = {getattr(team, kind) for team in season.teams.values()} - {None} if asked else set()
        if asked and not known:
            raise BadInput(f"This league has no {kind}s in {season.year}. Ask for the whole state.")
        if unknown := asked - known:
            raise BadInput(
                f"There is no {kind} {min(unknown)} in {season.year}."
                f" They run from {min(known)} to {max(known)}."
            )


def places(
    rated: SeasonRankings,
    scope: Interests,
    week: int,
    sort: Sort = Sort.OVERALL,
    among: int | None = None,
) -> Mapping[int, int]:
    """Return each team's place among those in the scope, best first."""
    ranks = rated.ranks(week, sort, among)
    if scope.statewide:
        return ranks
    teams = filter(rated.ranked_in(scope).__contains__, ranks)
    return {team: place for place, team in enumerate(teams, 1)}


def rankings(
    rated: SeasonRankings, scope: Interests, sort: Sort = Sort.OVERALL, week: int | None = None
) -> Rankings:
    """Rank the teams in a scope after a week, by default the latest."""
    check_scope(rated.participants, scope)
    shown = rated.week if week is None else week
    if sort is Sort.SCHEDULE and not shown:
        raise BadInput("Schedule strength counts the games played, and there are none yet.")
    table = rated.table(shown)
    records = rated.records(week)
    values = getattr(table, sort).tolist()
    now = places(rated, scope, shown, sort)
    nothing_before = shown <= (sort is Sort.SCHEDULE)
    before = now if nothing_before else places(rated, scope, shown - 1, sort, among=shown)
    rows = tuple(
        Ranked(rank, rated.ranked[id], values[table.index[id]], records[id], before[id] - rank)
        for id, rank in now.items()
    )
    return Rankings(rated.year, shown, rated.model, sort, scope, rows)
