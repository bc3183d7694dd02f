"""One team's season."""

from dataclasses import dataclass, replace
from datetime import date
from itertools import pairwise

from pressbox.engine.answers.eligibility import Unranked
from pressbox.engine.answers.rankings import places
from pressbox.engine.answers.rated import RatedSeason
from pressbox.engine.answers.season_rankings import Record, Sort
from pressbox.engine.interests import Interests
from pressbox.engine.league import REGULAR_WEEKS, Game, Team
from pressbox.engine.models.interface import Model
from pressbox.engine.playoffs.postseason import PlayoffGame, PlayoffRun
from pressbox.engine.ratings import Forecast, Rating, Step


@dataclass(frozen=True, slots=True)
class TeamGame:
    """A game from one team's side."""

    game: Game
    opponent: Team
    forecast: Forecast | None  # the team is A
    step: Step | None
    ahead: bool  # still to be played
    little_known: bool  # of the opponent, now
    playoff: PlayoffGame | None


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
class Membership:
    """A team's conference, and its record there."""

    name: str
    key: str
    record: Record


@dataclass(frozen=True)
class TeamReport:
    team: Team
    year: int
    model: Model
    record: Record
    rating: Rating | None  # None for an outsider that the model does not rate
    opening: Rating | None
    little_known: bool
    ranks: Ranks | None
    unranked: Unranked | None  # why it has no ranks
    games_needed: int  # for a rank
    games: tuple[TeamGame, ...]
    run: PlayoffRun | None
    season_over: bool
    conference: Membership | None


def team_report(
    rated: RatedSeason, program: Team, today: date, conference: Membership | None = None
) -> TeamReport:
    """Gather a team's rating, ranks, results and games to come."""
    team = rated.team(program)
    week = rated.week
    latest = rated.table(week)
    first = rated.table(0)
    unranked = rated.why_unranked(team.id)
    steps = _joined_steps(rated, team)
    games = []
    for game in rated.season.schedules[team.id]:
        forecast = rated.trace.forecast(game.id)
        if forecast and game.away == team.id:
            forecast = forecast.flipped()
        opponent = rated.season.teams[game.opponent(team.id)]
        step = steps.get(game.id)
        ahead = rated.season.is_ahead(game, today)
        unknown = latest.little_known(opponent.id)
        games.append(
            TeamGame(game, opponent, forecast, step, ahead, unknown, rated.playoff_game(game))
        )
    return TeamReport(
        team,
        rated.year,
        rated.model,
        rated.records()[team.id],
        rating=latest.get(team.id),
        opening=first.get(team.id),
        little_known=latest.little_known(team.id),
        ranks=None if unranked else _ranks(rated, team),
        unranked=unranked,
        games_needed=rated.games_needed(week),
        games=tuple(games),
        run=rated.postseason.runs.get(team.id) if week >= REGULAR_WEEKS else None,
        season_over=rated.is_over(today),
        conference=conference,
    )


def _joined_steps(rated: RatedSeason, team: Team) -> dict[int, Step]:
    """Return the team's steps by game, stretched to run from its opening rating to its latest.

    A rating also moves between games, as opponents play on. That counts with the game before.
    """
    schedule = rated.season.schedules[team.id]
    steps = {game.id: step for game in schedule if (step := rated.trace.step(game.id, team.id))}
    opening = rated.table(0).get(team.id)
    latest = rated.trace.latest.get(team.id)
    if not (steps and opening and latest):
        return steps
    ratings = [*(step.before for step in steps.values()), latest.overall]
    if not team.outside:  # an outsider has no rating of its own until its first game
        ratings[0] = opening.overall
    joined = {
        id: replace(step, before=before, after=after)
        for (id, step), (before, after) in zip(steps.items(), pairwise(ratings), strict=True)
    }
    last = next(reversed(joined))
    joined[last] = replace(joined[last], uncertainty=latest.uncertainty)
    return joined


def _ranks(rated: RatedSeason, team: Team) -> Ranks:
    week = rated.week
    state, offense, defense, schedule = (rated.ranks(week, sort)[team.id] for sort in Sort)
    division, region = (
        None if scope.statewide else places(rated, scope, week)[team.id]
        for scope in (Interests.of(division=team.division), Interests.of(region=team.region))
    )
    movement = rated.ranks(max(0, week - 1), among=week)[team.id] - state
    has_played = any(game.played for game in rated.season.schedules[team.id])
    return Ranks(
        state, movement, division, region, offense, defense, schedule if has_played else None
    )
