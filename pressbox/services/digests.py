"""What followers are told: their teams' games, and what each final did."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from pressbox.data.store import forecasts
from pressbox.data.store.sql import Sql
from pressbox.engine.answers.rated import RatedSeason
from pressbox.engine.answers.season_rankings import Record
from pressbox.engine.answers.week import Listing, listings
from pressbox.engine.league import REGULAR_WEEKS, Game, Team
from pressbox.engine.picks import Calls
from pressbox.engine.playoffs.odds import Chance, team_odds
from pressbox.engine.playoffs.simulation import Simulation
from pressbox.engine.rivalry import Rivalries


@dataclass(frozen=True)
class TeamOutlook:
    team: Team
    record: Record
    rank_before: int
    rank: int
    berth_before: Chance | None
    berth: Chance | None
    title: Chance | None  # in the playoffs, in place of the berth


@dataclass(frozen=True)
class DigestGame:
    listing: Listing
    outlooks: tuple[TeamOutlook, ...]  # of the followed teams


async def digest(
    db: Sql,
    rated: RatedSeason,
    calls: Calls,
    rivalries: Rivalries,
    simulation: Simulation | None,
    followed: Collection[int],
    week: int,
    games: Sequence[Game],
) -> list[DigestGame]:
    """Return the games, with the followed teams' records and ranks through that week."""
    opening = await forecasts.opening_odds(db, rated.year, week)
    before = rated.ranks(max(0, min(week - 1, rated.week)), among=min(week, rated.week))
    after = rated.ranks(min(week, rated.week))

    def team_outlook(team: Team) -> TeamOutlook:
        chances = (
            team_odds(simulation, team.id).chances if simulation and team.id in simulation else None
        )
        regular = week <= REGULAR_WEEKS
        return TeamOutlook(
            team,
            rated.records(week)[team.id],
            before[team.id],
            after[team.id],
            berth_before=Chance(*opening[team.id]) if team.id in opening else None,
            berth=chances.berth if chances and regular else None,
            title=chances.state_title if chances and not regular else None,
        )

    ordered = sorted(
        listings(rated, games, calls, rivalries),
        key=lambda each: each.away.id not in followed and each.home.id not in followed,
    )
    return [
        DigestGame(
            each,
            tuple(
                team_outlook(t)
                for t in (each.away, each.home)
                if t.id in followed and t.id in after
            ),
        )
        for each in ordered
    ]
