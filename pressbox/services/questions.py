"""The questions whose answers need more than the current snapshot."""

from pressbox.data.store import seasons
from pressbox.engine.answers.history import RatingHistory, by_season, by_week
from pressbox.engine.answers.matchup import Matchup, across_seasons, matchup
from pressbox.engine.answers.rated import RatedSeason
from pressbox.engine.answers.team import Membership, TeamReport, team_report
from pressbox.engine.answers.week import NO_RIVALRIES, Week, week_of_games
from pressbox.engine.conferences.standings import conference_record
from pressbox.engine.errors import BadInput
from pressbox.engine.interests import Interests
from pressbox.engine.league import Site, Team
from pressbox.services.league import LeagueService


async def predict(
    league: LeagueService,
    a: Team,
    b: Team,
    site: Site | None = None,
    model: str | None = None,
    years: tuple[int | None, int | None] = (None, None),
) -> Matchup:
    """Forecast a game between two teams, which may be from different seasons."""
    snapshot = league.snapshot
    current = await league.rated(None, model)
    year_a, year_b = (
        year or snapshot.last_seasons.get(team.id, current.year)
        for team, year in zip((a, b), years, strict=True)
    )
    if year_a == year_b == current.year:
        earlier = await seasons.meetings(league.store, a.id, b.id, before=current.year)
        return matchup(current, snapshot.replays, (a, b), site, earlier, league.clock.today())
    first = await league.season_rankings(year_a, model)
    second = await league.season_rankings(year_b, model)
    through = min(current.year, max(year_a, year_b) + 1)
    met = await seasons.meetings(league.store, a.id, b.id, before=through)
    return across_seasons((first, a), (second, b), site, met)


async def history(league: LeagueService, team: Team) -> RatingHistory:
    """Return a team's rating season by season."""
    return by_season(team, league.snapshot.rated.model, await league.finishes())


async def compare(
    league: LeagueService, a: Team, b: Team, year: int | None
) -> tuple[RatingHistory, RatingHistory]:
    """Return two teams' histories: by week through a season, or with no year, by season."""
    if a.id == b.id:
        raise BadInput(f"Both names mean {a.full_name}. Choose two teams.")
    if year is None:
        return await history(league, a), await history(league, b)
    rated = await league.season_rankings(year)
    return by_week(rated, a), by_week(rated, b)


async def week(league: LeagueService, rated: RatedSeason, number: int, scope: Interests) -> Week:
    """Return a week's games in a scope, with their forecasts."""

    async def work() -> Week:
        ahead = any(game.pending for game in rated.season.weeks.get(number, ()))
        current = rated.year == league.snapshot.season.year
        rivalries = await league.conferences.rivalries() if ahead and current else NO_RIVALRIES
        return week_of_games(rated, number, scope, await league.calls(rated), rivalries)

    return await league.answers.get(("week", rated.key, number, scope), work)


async def report(
    league: LeagueService, server: int | None, team: Team, year: int | None, model: str | None
) -> TeamReport:
    """Return a team's season: by default this one, or the last of a program that has stopped."""
    rated = await league.rated_with(team, year, model)
    conferences = await league.conferences.of(server, rated.year)
    conference = conferences.by_team.get(team.id)
    record = conference_record(rated.season, conferences, team.id)
    member = Membership(conference.name, conference.key, record) if conference and record else None
    return team_report(rated, team, league.clock.today(), member)
