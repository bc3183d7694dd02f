"""The least and the most that a team's final Harbin average can be.

Results stand, and every listed game ends in a win or a loss. All else is left free: a guessed
school may be in any division or in none, an unlisted or unreported game may have gone either
way or not been played, and an open date still to come may be filled.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from pressbox.engine.league import REGULAR_WEEKS, Game, Status
from pressbox.engine.playoffs.formats import DIVISIONS
from pressbox.engine.playoffs.rated_games import (
    GAMES,
    RatedGames,
    RatedSchedule,
    credit,
    weekends_past,
    worth,
)

LEAST_WORTH = worth(DIVISIONS)
MOST_WORTH = worth(1)


@dataclass(frozen=True, slots=True)
class GameCredit:
    """One game on one team's schedule, and the credit that it could earn."""

    game: Game
    opponent: int
    sure: bool  # that it counts
    ahead: bool  # it is still to be played, with no winner supposed
    least_if_counted: float  # credit
    most: float

    @property
    def pending(self) -> bool:
        return self.sure and self.ahead

    @property
    def least(self) -> float:
        return self.least_if_counted if self.sure else 0


@dataclass(frozen=True, slots=True)
class TeamRange:
    """The games that a school may end with, and the level 1 points that they could bring."""

    lines: list[GameCredit]
    spare: int  # games that it may yet add, or that we cannot see
    fewest_games: int
    most_games: int
    least_level1: float
    most_level1: float


class Bounds:
    """Bounds on final averages, supposing the winners in `fixed` (by game id)."""

    def __init__(self, rated_games: RatedGames, fixed: Mapping[int, int]) -> None:
        self._rated_games = rated_games
        self._fixed = fixed
        self._spans: dict[int, TeamRange] = {}
        self._is_listed: dict[int, bool] = {}

    def given(self, winners: Mapping[int, int]) -> "Bounds":
        """Return the bounds with more winners supposed, reusing what those games leave alone."""
        bounds = Bounds(self._rated_games, {**self._fixed, **winners})
        bounds._is_listed = self._is_listed
        bounds._spans = self._spans.copy()
        for game in winners:
            bounds._spans.pop(self._rated_games.season.by_id[game].home, None)
            bounds._spans.pop(self._rated_games.season.by_id[game].away, None)
        return bounds

    def average(self, team: int) -> tuple[float, float]:
        """Return the least and the most that a team's final average can be."""
        own = self.span(team)
        least_credit: dict[int, float] = {}
        most_credit: dict[int, float] = {}
        least_divisor = 10 * own.fewest_games
        most_divisor = 10 * own.most_games
        for line in own.lines:
            opponent = self.span(line.opponent)
            least_credit[line.opponent] = least_credit.get(line.opponent, 0) + line.least
            most_credit[line.opponent] = most_credit.get(line.opponent, 0) + line.most
            # A game that may not count adds at least nothing to the divisor, and at most ten.
            if line.sure:
                least_divisor -= GAMES - opponent.fewest_games
                most_divisor -= GAMES - opponent.most_games

        least = sum(share * self.span(each).least_level1 for each, share in least_credit.items())
        most = sum(share * self.span(each).most_level1 for each, share in most_credit.items())
        least += self._head_to_head(least_credit)
        most += own.spare * GAMES * MOST_WORTH - self._head_to_head(most_credit)
        # An opponent that it must beat to reach its most cannot also have beaten it.
        for line in own.lines:
            only_meeting = line.pending and most_credit[line.opponent] == 1
            if only_meeting and self._listed(line.opponent):
                most -= self.worth(team)[1]
        return (
            own.least_level1 / max(1, own.most_games) + 10 * least / max(1, most_divisor),
            own.most_level1 / max(1, own.fewest_games) + 10 * most / max(1, least_divisor),
        )

    def _head_to_head(self, credits: Mapping[int, float]) -> float:
        """Sum the smaller stake of each game between two opponents, since only one can win."""
        return sum(
            min(share * self.worth(line.opponent)[0], other * self.worth(team)[0])
            for team, share in credits.items()
            if share and self._listed(team)
            for line in self.span(team).lines
            if line.pending and line.opponent > team and (other := credits.get(line.opponent))
            if self._listed(line.opponent)
        )

    def _listed(self, team: int) -> bool:
        """Say whether a team is an Ohio school of known division with at most ten games."""
        if team not in self._is_listed:
            schedule = self._rated_games.schedules[team]
            listed = sum(not game.playoff for game in self._rated_games.season.schedules[team])
            self._is_listed[team] = (
                not schedule.guessed and not schedule.team.outside and listed <= GAMES
            )
        return self._is_listed[team]

    def worth(self, team: int) -> tuple[float, float]:
        """Return the least and the most that beating a school is worth, if the game counts."""
        schedule = self._rated_games.schedules[team]
        if schedule.guessed:
            return LEAST_WORTH, MOST_WORTH
        return worth(schedule.division), worth(schedule.division)

    def span(self, team: int) -> TeamRange:
        """Return the range of a school's games and level 1 points."""
        if team not in self._spans:
            self._spans[team] = self._measure(self._rated_games.schedules[team])
        return self._spans[team]

    def _measure(self, schedule: RatedSchedule) -> TeamRange:
        team = schedule.team
        lines = [self._line(schedule, game, counted=True) for game in schedule.games]
        # Only ten count, so each game in doubt that does may push out one of the last.
        safe = max(0, GAMES - len(schedule.doubtful))
        lines[safe:] = [replace(line, sure=False) for line in lines[safe:]]
        lines += [self._line(schedule, game, counted=False) for game in schedule.doubtful]
        spare = max(0, GAMES - len(lines))
        if team.outside:
            least_worth, most_worth = self.worth(team.id)
            least = least_worth * sum(line.least for line in lines)
            most = most_worth * (spare + sum(line.most for line in lines))
        else:
            listed = self._rated_games.season.schedules[team.id]
            busy = {game.week for game in listed if game.status is not Status.CANCELED}
            # An open date can be filled as late as its Saturday.
            past = weekends_past(self._rated_games.season, self._rated_games.today)
            ahead = range(past + 1, REGULAR_WEEKS + 1)
            spare = min(spare, sum(week not in busy for week in ahead))
            least = sum(line.least * self.worth(line.opponent)[0] for line in lines)
            most = sum(line.most * self.worth(line.opponent)[1] for line in lines)
            most += spare * MOST_WORTH
        fewest = sum(line.sure for line in lines)
        return TeamRange(lines, spare, fewest, min(GAMES, len(lines) + spare), least, most)

    def _line(self, schedule: RatedSchedule, game: Game, counted: bool) -> GameCredit:
        team = schedule.team.id
        opponent = game.opponent(schedule.team.id)
        sure = counted and (
            schedule.team.outside or not self._rated_games.schedules[opponent].guessed
        )
        if not game.has_result and game.id not in self._fixed:
            return GameCredit(game, opponent, sure, ahead=counted, least_if_counted=0, most=1)
        share = credit(game, team) if game.has_result else float(self._fixed[game.id] == team)
        return GameCredit(game, opponent, sure, ahead=False, least_if_counted=share, most=share)
