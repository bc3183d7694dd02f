"""Harbin points, by which OHSAA seeds its playoffs.

average = level 1 / games played + 10 × level 2 / divisor
"""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from pressbox.engine.league import REGULAR_WEEKS, Game, Season, Team
from pressbox.engine.playoffs import estimates
from pressbox.engine.playoffs.rated_games import (
    GAMES,
    RatedGames,
    RatedSchedule,
    credit,
    rated_games_of,
    worth,
)

DECIMALS = 4
ROUNDING = 1.5 * 10**-DECIMALS  # the source may round a half the other way


@dataclass(frozen=True, slots=True)
class Points:
    level1: float  # the worth of the teams it beat
    level2: float  # their level 1 points
    level3: float  # their level 2 points; splits equal averages
    divisor: float  # counts only the open dates already passed; whole unless estimated
    average: float
    wins: int  # in rated games, as are the next two
    losses: int
    ties: int
    estimated: bool


@dataclass(frozen=True, slots=True)
class HarbinStanding:
    rank: int
    team: Team
    points: Points  # ours
    average: float  # the source's where `published`, else ours
    published: bool

    @property
    def estimated(self) -> bool:
        return self.points.estimated and not self.published


@dataclass(frozen=True, slots=True)
class AverageGap:
    team: Team
    ours: float
    published: float
    estimated: bool


def harbin(season: Season, today: date) -> Mapping[int, Points]:
    """Return the points of every eligible team in a region, from the results so far."""
    return count_points(rated_games_of(season, today))


def standings(season: Season, today: date, region: int | None = None) -> list[HarbinStanding]:
    """Return a region in seed order, or every region. A final published table outranks ours."""
    rated_games = rated_games_of(season, today)
    points = count_points(rated_games)
    wanted = rated_games.regions if region is None else [region]
    return [line for each in wanted for line in rank_region(rated_games, points, each)]


def differences(season: Season, today: date) -> list[AverageGap]:
    """List where our average is not the published one: exact figures first, widest first."""
    found = [
        AverageGap(line.team, line.points.average, line.average, line.points.estimated)
        for line in standings(season, today)
        if abs(line.points.average - line.average) > ROUNDING
    ]
    return sorted(found, key=lambda each: (each.estimated, -abs(each.ours - each.published)))


def rank_region(
    rated_games: RatedGames, points: Mapping[int, Points], region: int
) -> list[HarbinStanding]:
    """Order a region by its final table if it has one, and otherwise by our points."""
    table = rated_games.table(region)
    order = table or sorted(
        (team.id for team in rated_games.members(region)),
        key=lambda team: (-points[team].average, -points[team].level3),
    )
    lines = []
    for rank, team in enumerate((rated_games.season.teams[each] for each in order), 1):
        source = team.published if table else None
        average = source.average if source else points[team.id].average
        lines.append(HarbinStanding(rank, team, points[team.id], average, source is not None))
    return lines


def count_points(rated_games: RatedGames) -> Mapping[int, Points]:
    """Return each competing team's Harbin points from the results so far."""
    schedules = rated_games.schedules
    results = {
        team: [
            (game.opponent(team), credit(game, team)) for game in schedule.games if game.has_result
        ]
        for team, schedule in schedules.items()
    }
    ohio = [team for team, schedule in schedules.items() if not schedule.team.outside]

    def earned(values: Mapping[int, float]) -> dict[int, float]:
        return {
            team: sum(share * values.get(opponent, 0) for opponent, share in results[team])
            for team in ohio
        }

    level1 = earned({team: worth(schedule.division) for team, schedule in schedules.items()})
    for team in schedules.keys() - level1.keys():
        shares = [share for _, share in results[team]]
        level1[team] = worth(schedules[team].division) * _wins(rated_games, schedules[team], shares)
    level2 = earned(level1)
    level3 = earned(level2)
    passed = {
        team: _open_dates_passed(rated_games, schedule) for team, schedule in schedules.items()
    }
    unsure = {
        team for team, schedule in schedules.items() if _rests_on_a_guess(rated_games, schedule)
    }

    def points(team: int) -> Points:
        played = results[team]
        opponents = [opponent for opponent, _ in played]
        divisor = max(1, 10 * (GAMES - passed[team]) - sum(passed[each] for each in opponents))
        average = level1[team] / max(1, len(played)) + 10 * level2[team] / divisor
        shares = [share for _, share in played]
        in_doubt = any(
            game.winner in (team, None)
            for game in schedules[team].doubtful
            if _due(rated_games, game)
        )
        return Points(
            level1[team],
            level2[team],
            level3[team],
            divisor,
            round(average, DECIMALS),
            shares.count(1),
            shares.count(0),
            shares.count(0.5),
            estimated=(any(shares) and not unsure.isdisjoint([team, *opponents])) or in_doubt,
        )

    return {team.id: points(team.id) for teams in rated_games.regions.values() for team in teams}


def _wins(rated_games: RatedGames, outsider: RatedSchedule, shares: list[float]) -> float:
    """Count an outsider's listed wins, and its likely ones in unlisted games played by now."""
    rate = estimates.win_rate(sum(shares), len(shares), outsider.form)
    unseen = min(outsider.unlisted, outsider.idle_weeks(rated_games.weeks_over))
    return sum(shares) + rate * unseen


def _open_dates_passed(rated_games: RatedGames, schedule: RatedSchedule) -> float:
    if schedule.unlisted:
        return schedule.open_dates * rated_games.weeks_over / REGULAR_WEEKS
    # An idle week made up by two games in a later one is no open date.
    return min(schedule.open_dates, schedule.idle_weeks(rated_games.weeks_over))


def _rests_on_a_guess(rated_games: RatedGames, schedule: RatedSchedule) -> bool:
    """Say whether a school's level 1 points or open dates could be other than we count."""
    if (
        schedule.guessed
        or schedule.unlisted
        or any(_due(rated_games, game) for game in schedule.doubtful)
    ):
        return True
    return not schedule.team.outside and any(
        _due(rated_games, game) and rated_games.schedules[game.opponent(schedule.team.id)].guessed
        for game in schedule.games
    )


def _due(rated_games: RatedGames, game: Game) -> bool:
    return game.has_result or game.week <= rated_games.weeks_over
