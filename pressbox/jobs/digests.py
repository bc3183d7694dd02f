"""What followers are told: their teams' games, and what each final did."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from pressbox.data.store import forecasts
from pressbox.engine.answers.ladder import Record
from pressbox.engine.answers.week import Listing, listings
from pressbox.engine.league import REGULAR_WEEKS, Team
from pressbox.engine.playoffs.odds import Chance, team_odds
from pressbox.jobs.newsroom import Newsroom
from pressbox.jobs.odds import OddsDesk


@dataclass(frozen=True)
class Effect:
    team: Team
    record: Record
    rank_before: int
    rank: int
    berth_before: Chance | None
    berth: Chance | None
    title: Chance | None  # in the playoffs, in place of the berth


@dataclass(frozen=True)
class Item:
    listing: Listing
    effects: tuple[Effect, ...]  # on the followed teams


async def digest(
    room: Newsroom, odds: OddsDesk, followed: Collection[int], week: int, ids: Sequence[int]
) -> list[Item]:
    rated, simulation = room.snapshot.rated, await odds.fresh() if odds.available else None
    season = rated.season
    opening = await forecasts.opening_odds(room.store, season.year, week)
    before, now = rated.ranks(max(0, min(week - 1, rated.week))), rated.ranks(rated.week)

    def effect(team: Team) -> Effect:
        chances = (
            team_odds(simulation, team.id).chances if simulation and team.id in simulation else None
        )
        regular = week <= REGULAR_WEEKS
        return Effect(
            *(team, rated.records()[team.id], before[team.id], now[team.id]),
            berth_before=Chance(*opening[team.id]) if team.id in opening else None,
            berth=chances.berth if chances and regular else None,
            title=chances.state_title if chances and not regular else None,
        )

    games = [season.by_id[id] for id in ids if id in season.by_id]
    return [
        Item(
            each,
            tuple(effect(t) for t in (each.away, each.home) if t.id in followed and t.id in now),
        )
        for each in listings(rated, games, await room.calls(rated))
    ]
