"""Who would win."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from pressbox.engine.answers.rated import RatedSeason
from pressbox.engine.answers.season_rankings import Record, SeasonRankings, Sort
from pressbox.engine.errors import BadInput
from pressbox.engine.league import Game, Site, Team
from pressbox.engine.playoffs.postseason import PlayoffGame
from pressbox.engine.ratings import Forecast, Rating
from pressbox.engine.replay import Replay


@dataclass(frozen=True)
class Side:
    team: Team
    year: int
    record: Record
    rank: int | None  # in the state, as are the next two
    offense: int | None
    defense: int | None
    little_known: bool


@dataclass(frozen=True)
class CommonOpponent:
    opponent: Team
    game_a: Game
    game_b: Game


@dataclass(frozen=True)
class Matchup:
    a: Side
    b: Side
    site: Site  # for A
    model: str
    forecasts: Mapping[str, Forecast]  # by model
    next_game: Game | None = None
    meetings: tuple[Game, ...] = ()  # oldest first
    common: tuple[CommonOpponent, ...] = ()
    playoff: PlayoffGame | None = None  # of the next game
    from_tables: bool = False  # compared by each side's rating at the end of its season

    @property
    def forecast(self) -> Forecast:
        return self.forecasts[self.model]


def matchup(
    rated: RatedSeason,
    replays: Mapping[str, Replay],
    pair: tuple[Team, Team],
    site: Site | None,
    earlier: Sequence[Game],
    today: date,
) -> Matchup:
    """Forecast a game between two teams of one season.

    With no site given, it is where they are due to meet, or else neutral.
    """
    a, b = (_side(rated, team) for team in pair)
    _check_distinct(a, b)
    first, second = (rated.season.schedules[side.team.id] for side in (a, b))
    between = [game for game in first if game.opponent(a.team.id) == b.team.id]
    next_game = next((game for game in between if rated.season.is_ahead(game, today)), None)
    if site is None:
        site = next_game.site(a.team.id) if next_game else Site.NEUTRAL
    playoff = bool(next_game and next_game.playoff)
    forecasts = {
        name: replay.forecast(a.team.id, b.team.id, site, playoff)
        for name, replay in replays.items()
    }
    faced_a, faced_b = (
        {game.opponent(side.team.id): game for game in games if game.played}
        for side, games in ((a, first), (b, second))
    )
    common = tuple(
        CommonOpponent(rated.season.teams[opponent], game, faced_b[opponent])
        for opponent, game in faced_a.items()
        if opponent in faced_b
    )
    meetings = (*earlier, *(game for game in between if game.has_result))
    stage = rated.playoff_game(next_game) if next_game else None
    return Matchup(a, b, site, rated.model.name, forecasts, next_game, meetings, common, stage)


def across_seasons(
    first: tuple[SeasonRankings, Team],
    second: tuple[SeasonRankings, Team],
    site: Site | None,
    meetings: Sequence[Game],
) -> Matchup:
    """Forecast a game between two teams from their seasons' rating tables."""
    a = _side(*first)
    b = _side(*second)
    model = first[0].model
    _check_distinct(a, b)
    site = site or Site.NEUTRAL
    forecast = model.compare(_last_rating(*first), _last_rating(*second), site)
    forecasts = {model.name: forecast}
    return Matchup(a, b, site, model.name, forecasts, meetings=tuple(meetings), from_tables=True)


def _side(rated: SeasonRankings, program: Team) -> Side:
    team = rated.team(program)
    return Side(
        team,
        rated.year,
        rated.records()[team.id],
        rank=rated.ranks(rated.week).get(team.id),
        offense=rated.ranks(rated.week, Sort.OFFENSE).get(team.id),
        defense=rated.ranks(rated.week, Sort.DEFENSE).get(team.id),
        little_known=rated.trace.latest.little_known(team.id),
    )


def _last_rating(rated: SeasonRankings, team: Team) -> Rating:
    if team.id not in rated.trace.latest:
        raise BadInput(f"{rated.model.name} has no {rated.year} rating for {team.full_name}.")
    return rated.trace.latest[team.id]


def _check_distinct(a: Side, b: Side) -> None:
    if (a.team.id, a.year) == (b.team.id, b.year):
        raise BadInput(f"Both names mean {a.team.full_name}. Choose two teams, or two seasons.")
