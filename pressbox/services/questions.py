"""The questions whose answers need more than the current snapshot."""

from pressbox.data.store import seasons
from pressbox.engine.answers.history import Course, by_season, by_week
from pressbox.engine.answers.matchup import Matchup, across_seasons, matchup
from pressbox.engine.answers.rated import RatedSeason
from pressbox.engine.answers.week import Week, week_of_games
from pressbox.engine.errors import BadInput
from pressbox.engine.interests import Interests
from pressbox.engine.league import Site, Team
from pressbox.services.league import Newsroom


async def predict(
    room: Newsroom,
    a: Team,
    b: Team,
    site: Site | None = None,
    model: str | None = None,
    years: tuple[int | None, int | None] = (None, None),
) -> Matchup:
    snapshot, current = room.snapshot, await room.rated(None, model)
    year_a, year_b = (
        year or snapshot.last_seasons.get(team.id, current.year)
        for team, year in zip((a, b), years, strict=True)
    )
    if year_a == year_b == current.year:
        earlier = await seasons.meetings(room.store, a.id, b.id, before=current.year)
        return matchup(current, snapshot.replays, (a, b), site, earlier, room.clock.today())
    first, second = await room.ladder(year_a, model), await room.ladder(year_b, model)
    through = min(current.year, max(year_a, year_b) + 1)
    met = await seasons.meetings(room.store, a.id, b.id, before=through)
    return across_seasons((first, a), (second, b), site, met)


async def history(room: Newsroom, team: Team) -> Course:
    return by_season(team, room.snapshot.rated.model, await room.finishes())


async def compare(room: Newsroom, a: Team, b: Team, year: int | None) -> tuple[Course, Course]:
    """Week by week through a season, or with no year, season by season."""
    if a.id == b.id:
        raise BadInput(f"Both names mean {a.label}. Choose two teams.")
    if year is None:
        return await history(room, a), await history(room, b)
    rated = await room.ladder(year)
    return by_week(rated, a), by_week(rated, b)


async def week(room: Newsroom, rated: RatedSeason, number: int, scope: Interests) -> Week:
    async def work() -> Week:
        return week_of_games(rated, number, scope, await room.calls(rated))

    return await room.answers.get(("week", rated.key, number, scope), work)
