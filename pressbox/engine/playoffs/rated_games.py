"""Which games count toward each school's Harbin points, and what the school is worth."""

from bisect import bisect
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property

from pressbox.engine.errors import BadInput
from pressbox.engine.league import REGULAR_WEEKS, Game, Season, Status, Team
from pressbox.engine.playoffs import estimates
from pressbox.engine.playoffs.formats import (
    Format,
    regions,
    require_format,
    require_harbin,
    season_format,
)

GAMES = 10  # in a full schedule
LAPSE = timedelta(days=7)  # a game this far behind the league's results was never reported
WHOLE_SCHEDULE = 8  # games at which an outsider's listing is taken for its whole season


def worth(division: estimates.Amount) -> estimates.Amount:
    """Return the points for beating a team: 6.5 in Division I, down to 3.5 in Division VII."""
    return 7 - division / 2


def credit(game: Game, team: int) -> float:
    """Return one for a win and a half for a tie. A double forfeit is a loss for both."""
    if game.has_result and (margin := game.margin):
        return float(team == (game.home if margin > 0 else game.away))
    return 0.5 if game.played else 0.0


@dataclass(frozen=True, slots=True)
class RatedSchedule:
    """One school's regular season. Clubs have none."""

    team: Team
    division: float
    guessed: bool  # its division, and whether it is rated at all, are estimates
    games: tuple[Game, ...]  # those that count, played or still to come
    doubtful: tuple[Game, ...]  # never reported, or against a school guessed to be unrated
    unlisted: int  # an outsider's games that no source lists
    form: float  # the share of those that it would be expected to win

    @property
    def open_dates(self) -> float:
        """Count the open dates at the end of week 10. A game that does not count leaves one."""
        return estimates.OPEN_DATES if self.unlisted else GAMES - len(self.games)

    def idle_weeks(self, weeks_over: int) -> int:
        """Count the weeks so far with no game on the schedule. A later game takes none back."""
        weeks = sorted(game.week for game in self.games)
        return max(0, *[week - bisect(weeks, week) for week in range(weeks_over + 1)])


@dataclass(frozen=True)
class RatedGames:
    season: Season
    today: date
    regions: Mapping[int, list[Team]]
    schedules: Mapping[int, RatedSchedule]
    weeks_over: int  # of the regular season: those whose open dates have passed

    @cached_property
    def format(self) -> Format:
        """Return the playoff format. Points can be counted without one; odds cannot."""
        return require_format(self.season)

    def members(self, region: int) -> list[Team]:
        """Return a region's competing teams, or refuse a region that has none."""
        if region not in self.regions:
            raise BadInput(f"Region {region} has no teams in {self.season.year}.")
        return self.regions[region]

    def region_of(self, team: int) -> int:
        """Return a team's region, or refuse a team that competes in none."""
        school = self.season.teams.get(team)
        if school and school.ineligible:
            raise BadInput(f"{school.full_name} is ineligible for the {self.season.year} playoffs.")
        if school is None or school not in self.regions.get(school.region or 0, ()):
            name = school.label if school else "That team"
            raise BadInput(f"{name} is in no playoff region in {self.season.year}.")
        return school.region or 0

    def table(self, region: int) -> list[int] | None:
        """Return the region in the order of the source's final table, once there is one."""
        teams = self.members(region)
        lines = [(team.published.rank, team.id) for team in teams if team.published]
        playoff_format = season_format(self.season)
        berths = playoff_format.qualifiers if playoff_format else 1
        if len(lines) < min(len(teams), berths):
            return None
        return [team for _, team in sorted(lines)] + [t.id for t in teams if not t.published]


def rated_games_of(season: Season, today: date) -> RatedGames:
    """Sort each school's regular games into those that count and those in doubt."""
    require_harbin(season)
    schools = [team for team in season.teams.values() if not team.club or team.assigned_division]
    known = {team.id: team.division or team.assigned_division for team in schools}
    rated = {t.id for t in schools if known[t.id] or estimates.likely_rated(season, t)}
    # Judged by the league's results and not by the clock, so that stale scores lapse nothing.
    latest = max((game.day for game in season.games if game.played), default=season.week_one)

    def schedule(team: Team) -> RatedSchedule:
        games: list[Game] = []
        doubtful: list[Game] = []
        for game in season.schedules[team.id]:
            opponent = game.opponent(team.id)
            if game.playoff or not (game.has_result or game.status is Status.SCHEDULED):
                continue
            if team.outside or opponent in known:
                lapsed = not game.has_result and game.day + LAPSE <= min(latest, today)
                counts = not lapsed and (team.outside or opponent in rated)
                (games if counts else doubtful).append(game)
        division = known[team.id] or estimates.likely_division(season, team)
        unlisted = _unlisted(season, team, games)
        form = estimates.likely_form(season, team) if unlisted else 0
        guessed = not known[team.id]
        return RatedSchedule(
            team, division, guessed, tuple(games[:GAMES]), tuple(doubtful), unlisted, form
        )

    schedules = {team.id: schedule(team) for team in schools}
    return RatedGames(season, today, regions(season), schedules, _weeks_over(season, today))


def weekends_past(season: Season, today: date) -> int:
    """Count the regular weeks whose Sunday has come, three days before the next week begins."""
    return min(REGULAR_WEEKS, max(0, season.week_of(today + timedelta(days=3)) - 1))


def _weeks_over(season: Season, today: date) -> int:
    """Count the weeks whose open dates have passed.

    Seeds are decided on the last weekend, so scores end that week and the clock does not.
    """
    last_friday = season.week_start(REGULAR_WEEKS) + timedelta(days=2)
    games = (game for week in season.weeks.values() for game in week)
    if any(game.played and last_friday <= game.day <= today for game in games):
        return REGULAR_WEEKS
    if any(game.pending for game in season.weeks.get(REGULAR_WEEKS, ())):
        return min(REGULAR_WEEKS - 1, weekends_past(season, today))
    return weekends_past(season, today)


def _unlisted(season: Season, team: Team, games: list[Game]) -> int:
    """Count an outsider's games that no source lists.

    The scoreboard follows an outsider all season; other sources list only its Ohio games.
    """
    followed = len(games) >= WHOLE_SCHEDULE and any(
        season.teams[game.opponent(team.id)].outside for game in games
    )
    return max(0, GAMES - len(games)) if team.outside and not followed else 0
