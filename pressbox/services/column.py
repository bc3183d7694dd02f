"""The facts of a writer's weekly column."""

from dataclasses import dataclass

from pressbox.engine.answers.rankings import Rankings, rankings
from pressbox.engine.answers.week import Listing, unbeaten, week_of_games
from pressbox.engine.conferences.race import TitleRace
from pressbox.engine.conferences.standings import ConferenceStanding, conference_standings
from pressbox.engine.interests import Interests
from pressbox.engine.league import REGULAR_WEEKS, Team
from pressbox.engine.playoffs.odds import Odds, team_odds
from pressbox.engine.playoffs.postseason import PlayoffRun
from pressbox.services.league import LeagueService
from pressbox.services.odds import PlayoffOdds
from pressbox.services.races import local_races


@dataclass(frozen=True)
class ColumnRace:
    name: str
    standings: tuple[ConferenceStanding, ...]  # through the column's week
    today: TitleRace | None  # with its chances, if nothing has changed since that week


@dataclass(frozen=True)
class WeeklyColumn:
    rankings: Rankings
    unbeaten: tuple[Team, ...]
    upsets: tuple[Listing, ...]  # the greatest first
    races: tuple[ColumnRace, ...]
    odds: tuple[Odds, ...]  # the likeliest first; only for the latest week of the regular season
    seeded: tuple[PlayoffRun, ...]  # after week 10, once the field is set
    playoff_games: tuple[Listing, ...]  # the week's decided ones
    next_games: tuple[Listing, ...]  # best matchups first
    imported: bool


async def column(
    league: LeagueService, odds: PlayoffOdds, server: int | None, scope: Interests, week: int | None
) -> WeeklyColumn:
    """Gather a week, by default the latest. An earlier week is told as it stood then."""
    rated = league.snapshot.rated
    week = rated.week if week is None else week
    table = rankings(rated, scope, week=week)
    latest = week == rated.week
    calls = await league.calls(rated)
    played = week_of_games(rated, week, scope, calls).listings
    ahead = week_of_games(rated, week + 1, scope, calls).listings
    races = []
    for race in await local_races(league, odds, server, scope) if week <= REGULAR_WEEKS else ():
        games = [game for game in race.games if game.week <= week and game.has_result]
        if games:
            standings = tuple(conference_standings(race.conference, games))
            stands = latest or all(game.week <= week for game in race.games)
            races.append(ColumnRace(race.conference.name, standings, race if stands else None))
    chances = []
    postseason = rated.postseason
    is_set = week == REGULAR_WEEKS and all(field.final for field in postseason.fields.values())
    seeded = [run for run in postseason.runs.values() if is_set and scope.covers(run.team)]
    if latest and week <= REGULAR_WEEKS and odds.available and not (is_set and postseason):
        simulation = await odds.fresh()
        teams = (team for team in rated.season.teams.values() if scope.covers(team))
        chances = [team_odds(simulation, team.id) for team in teams if team.id in simulation]
    return WeeklyColumn(
        table,
        unbeaten(rated, week, scope),
        upsets=tuple(sorted((x for x in played if x.upset), key=lambda x: x.winner_chance)),
        races=tuple(races),
        odds=tuple(sorted(chances, key=lambda each: (-each.chances.berth.value, each.team.label))),
        seeded=tuple(sorted(seeded, key=lambda run: (run.team.region or 0, run.seed or 0))),
        playoff_games=tuple(each for each in played if each.playoff and each.game.winner),
        next_games=tuple(x for x in ahead if x.game.pending or x.game.has_result),
        imported=league.freshness.imported,
    )
