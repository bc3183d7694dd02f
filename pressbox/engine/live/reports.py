"""A fan's word on a game's score, and the night to which it belongs."""

from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta, tzinfo

from pressbox.engine.calendar import at
from pressbox.engine.league import Game, Season, Status
from pressbox.engine.live.game_time import GameTime

NIGHT_ENDS = 4  # am, which leaves time for a game that lightning held up
EARLIEST_KICKOFF = 9  # am, for a game with no listed time
MOST_POINTS = 150


@dataclass(frozen=True, slots=True)
class LiveScore:
    """Seen from one team, since a source can change its mind about who is at home."""

    game: int
    team: int
    scored: int
    allowed: int
    time: GameTime

    def points(self, team: int) -> int:
        return self.scored if team == self.team else self.allowed

    def lead(self, team: int) -> int:
        """Return a team's lead, which is negative if it trails."""
        margin = self.scored - self.allowed
        return margin if team == self.team else -margin

    def plus(self, team: int, points: int) -> "LiveScore":
        """Return the score after a team adds some points."""
        later = replace(self, time=self.time.at_next_score())
        if team == self.team:
            return replace(later, scored=self.scored + points)
        return replace(later, allowed=self.allowed + points)


@dataclass(frozen=True, slots=True)
class ScoreReport:
    id: int  # a later report has a higher one
    member: int
    name: str
    reported_at: datetime
    score: LiveScore


def goes_backward(game: Game, before: LiveScore, after: LiveScore) -> bool:
    """Say whether a score takes points away, returns to an earlier period or changes a final."""
    gains = [after.points(team) - before.points(team) for team in (game.away, game.home)]
    if before.time.is_final and after.time.is_final:
        return any(gains)
    return min(gains) < 0 or (after.time.is_before(before.time) and not after.time.is_final)


def night_of(now: datetime, zone: tzinfo) -> date:
    """Return the day whose games are being reported. The small hours belong to the day before."""
    local = now.astimezone(zone)
    return local.date() - timedelta(days=1 if local.hour < NIGHT_ENDS else 0)


def games_of_night(season: Season, night: date) -> list[Game]:
    """List a day's games that have a team of the league's state, those called off included."""
    return [
        game
        for games in season.weeks.values()
        for game in games
        if game.day == night and game.status is not Status.WITHDRAWN
    ]


def reports_open_at(game: Game, zone: tzinfo) -> datetime:
    """Return when a game can first be reported, which is never before its picks lock."""
    return game.kickoff or at(game.day, EARLIEST_KICKOFF, zone)
