"""One team's season."""

from dataclasses import dataclass
from datetime import date

from pressbox.engine.answers.rankings import places
from pressbox.engine.answers.rated import RatedSeason
from pressbox.engine.answers.season_rankings import Record, Sort
from pressbox.engine.interests import Interests
from pressbox.engine.league import Game, Team
from pressbox.engine.models.interface import Model
from pressbox.engine.ratings import Forecast, Rating, Step


@dataclass(frozen=True, slots=True)
class TeamGame:
    """A game from one team's side."""

    game: Game
    opponent: Team
    forecast: Forecast | None  # the team is A
    step: Step | None
    ahead: bool  # still to be played


@dataclass(frozen=True)
class Ranks:
    state: int
    movement: int  # places gained in the state since the week before
    division: int | None
    region: int | None
    offense: int
    defense: int
    schedule: int | None


@dataclass(frozen=True)
class TeamReport:
    team: Team
    year: int
    model: Model
    record: Record
    rating: Rating | None  # None for an outsider that the model does not rate
    opening: Rating | None
    ranks: Ranks | None  # None for clubs and outsiders
    games: tuple[TeamGame, ...]


def team_report(rated: RatedSeason, program: Team, today: date) -> TeamReport:
    """Gather a team's rating, ranks, results and games to come."""
    team = rated.team(program)
    week = rated.week
    latest = rated.table(week)
    first = rated.table(0)
    games = []
    for game in rated.season.schedules[team.id]:
        forecast = rated.trace.forecast(game.id)
        if forecast and game.away == team.id:
            forecast = forecast.flipped()
        opponent = rated.season.teams[game.opponent(team.id)]
        step = rated.trace.step(game.id, team.id)
        games.append(TeamGame(game, opponent, forecast, step, rated.season.is_ahead(game, today)))
    return TeamReport(
        team,
        rated.year,
        rated.model,
        rated.records()[team.id],
        rating=latest.get(team.id),
        opening=first.get(team.id),
        ranks=_ranks(rated, team) if team.id in rated.ranked else None,
        games=tuple(games),
    )


def _ranks(rated: RatedSeason, team: Team) -> Ranks:
    week = rated.week
    state, offense, defense, schedule = (rated.ranks(week, sort)[team.id] for sort in Sort)
    division, region = (
        None if scope.statewide else places(rated, scope, week)[team.id]
        for scope in (Interests.of(division=team.division), Interests.of(region=team.region))
    )
    movement = rated.ranks(max(0, week - 1))[team.id] - state
    has_played = any(game.played for game in rated.season.schedules[team.id])
    return Ranks(
        state, movement, division, region, offense, defense, schedule if has_played else None
    )
