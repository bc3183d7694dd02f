"""A week's games: what is coming, what happened, and what it changed."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date

from pressbox.engine.answers.rankings import Ranked, Rankings, check_scope, rankings
from pressbox.engine.answers.rated import RatedSeason
from pressbox.engine.interests import Interests
from pressbox.engine.league import Game, Team
from pressbox.engine.picks import Calls
from pressbox.engine.playoffs.postseason import PlayoffGame
from pressbox.engine.playoffs.rounds import Round
from pressbox.engine.ratings import Forecast
from pressbox.engine.rivalry import Rivalries, Rivalry

NO_RIVALRIES = Rivalries({})
UNBEATEN_NAMED = 75
UPSET = 0.35  # a winner given less than this


@dataclass(frozen=True, slots=True)
class Listing:
    game: Game
    away: Team
    home: Team
    forecast: Forecast  # the home team is A; for a played game, as called beforehand
    frozen: bool
    little_known: bool  # of either team, now
    playoff: PlayoffGame | None
    rivalry: Rivalry | None

    @property
    def winner_chance(self) -> float:
        """Return the chance that the forecast gave the team that won."""
        home = self.forecast.probability
        return home if self.game.margin > 0 else 1 - home

    @property
    def upset(self) -> bool:
        """Say whether the winner's chance was below `UPSET`."""
        return self.game.decided and self.winner_chance < UPSET


@dataclass(frozen=True)
class Week:
    year: int
    week: int
    scope: Interests
    listings: tuple[Listing, ...]  # best matchups first
    round: Round | None


@dataclass(frozen=True)
class Review:
    """What the weekly ranking post says."""

    state: Rankings
    tables: tuple[Rankings, ...]  # the server's own, or else each division's, or else the state's
    unbeaten: tuple[Team, ...]  # best first
    risers: tuple[Ranked, ...]  # ranked in the state
    fallers: tuple[Ranked, ...]
    upsets: tuple[Listing, ...]


def coming_week(rated: RatedSeason, today: date) -> int:
    """Return the first week with a game still to play, or else the last week."""
    weeks = sorted(rated.season.weeks.items())
    ahead = (
        week for week, games in weeks if any(rated.season.is_ahead(game, today) for game in games)
    )
    return next(ahead, weeks[-1][0] if weeks else 1)


def listings(
    rated: RatedSeason, games: Iterable[Game], calls: Calls, rivalries: Rivalries = NO_RIVALRIES
) -> tuple[Listing, ...]:
    """Return the games with their forecasts, best matchups first."""

    def quality(listing: Listing) -> float:
        """Score a game highly when both teams are strong and it is close."""
        known = [
            rated.standing[t.id] for t in (listing.away, listing.home) if t.id in rated.standing
        ]
        strength = sum(known) / len(known) if known else 0.0
        chance = listing.forecast.probability
        return strength**3 * (0.1 + 4 * chance * (1 - chance))

    teams = rated.season.teams
    found = []
    for game in games:
        call = calls.on(game) if game.has_result else None
        if call:
            forecast = call.seen_by(game.home)
        elif latest := rated.trace.forecast(game.id):
            forecast = latest
        else:
            continue
        frozen = bool(call and call.frozen)
        unknown = any(map(rated.trace.latest.little_known, (game.away, game.home)))
        away = teams[game.away]
        home = teams[game.home]
        stage = rated.playoff_game(game)
        found.append(
            Listing(game, away, home, forecast, frozen, unknown, stage, rivalries.of(game))
        )
    return tuple(sorted(found, key=quality, reverse=True))


def week_of_games(
    rated: RatedSeason,
    week: int,
    scope: Interests,
    calls: Calls,
    rivalries: Rivalries = NO_RIVALRIES,
) -> Week:
    """Return a week's games that have a team in the scope."""
    check_scope(rated.participants, scope)
    teams = rated.season.teams
    games = (
        game
        for game in rated.season.weeks.get(week, ())
        if scope.covers(teams[game.away]) or scope.covers(teams[game.home])
    )
    return Week(
        rated.year, week, scope, listings(rated, games, calls, rivalries), rated.round_in(week)
    )


def unbeaten(rated: RatedSeason, week: int, scope: Interests) -> tuple[Team, ...]:
    """Return the ranked teams in a scope that have won and not lost through a week, best first."""
    records = rated.records(week)
    perfect = (id for id in rated.ranks(week) if records[id].wins and not records[id].losses)
    return tuple(rated.ranked[id] for id in perfect if scope.covers(rated.ranked[id]))


def review(rated: RatedSeason, week: int, scope: Interests, calls: Calls) -> Review:
    """Gather a week's rankings, biggest movers and upsets."""
    # A server may have chosen a division or region that a later season does not have.
    teams = rated.ranked.values()
    divisions = scope.divisions & {team.division for team in teams}
    regions = scope.regions & {team.region for team in teams}
    wide = replace(scope, divisions=divisions, regions=regions).wide
    parts = wide.parts
    if not parts:
        everyone = sorted({team.division for team in teams if team.division})
        parts = [Interests.of(division=division) for division in everyone]
    state = rankings(rated, Interests(), week=week)
    tables = tuple(rankings(rated, part, week=week) for part in parts) or (state,)
    played = {id for game in rated.season.weeks.get(week, ()) for id in (game.away, game.home)}
    active = (row for row in state.rows if wide.covers(row.team) and row.team.id in played)
    movers = sorted(active, key=lambda row: row.movement)
    upsets = (each for each in week_of_games(rated, week, wide, calls).listings if each.upset)
    return Review(
        state,
        tables,
        unbeaten(rated, week, wide),
        risers=tuple(row for row in movers[::-1][:3] if row.movement > 0),
        fallers=tuple(row for row in movers[:3] if row.movement < 0),
        upsets=tuple(sorted(upsets, key=lambda each: each.winner_chance)[:3]),
    )
