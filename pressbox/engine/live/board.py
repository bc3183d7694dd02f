"""A server's scoreboard for one night: which games are on it, and in what order."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from enum import IntEnum, auto

from pressbox.engine.answers.rated import RatedSeason
from pressbox.engine.answers.week import UPSET
from pressbox.engine.interests import Interests
from pressbox.engine.league import Game, Season, Team
from pressbox.engine.live.chance import is_football, live_chance
from pressbox.engine.live.reports import ScoreReport, games_of_night
from pressbox.engine.picks import Calls

USUAL_OWN_GAMES = 20  # those of a server's divisions and regions fill the board up to this
FOLLOWED_IN_FRONT = 4


class GamePhase(IntEnum):
    """Where a game stands, in the order of the board."""

    UNDER_WAY = auto()
    REPORTED_FINAL = auto()
    OFFICIAL = auto()  # the source has its result, or says that it was called off
    UNREPORTED = auto()


@dataclass(frozen=True)
class BoardGame:
    game: Game
    away: Team
    home: Team
    reports: tuple[ScoreReport, ...]  # oldest first; none once the source has spoken
    home_chance_before: float | None  # None with no forecast
    followed: frozenset[int] = frozenset()  # of its two teams

    @property
    def latest(self) -> ScoreReport | None:
        return self.reports[-1] if self.reports else None

    @property
    def phase(self) -> GamePhase:
        if self.latest:
            is_final = self.latest.score.time.is_final
            return GamePhase.REPORTED_FINAL if is_final else GamePhase.UNDER_WAY
        return GamePhase.UNREPORTED if self.game.pending else GamePhase.OFFICIAL

    @property
    def home_chance(self) -> float | None:
        """Return the home team's chance as of the latest report, unless the game is over."""
        if self.home_chance_before is None or self.phase is not GamePhase.UNDER_WAY:
            return None
        score = self.reports[-1].score
        return live_chance(self.home_chance_before, score.lead(self.home.id), score.time)

    @property
    def underdog(self) -> Team | None:
        """Return the team whose win would be an upset, if either's would."""
        before = self.home_chance_before
        if before is None or min(before, 1 - before) >= UPSET:
            return None
        return self.home if before < UPSET else self.away

    @property
    def upset_is_brewing(self) -> bool:
        """Say whether an underdog is reported to lead in the fourth quarter or in overtime."""
        if not (self.latest and self.underdog):
            return False
        score = self.latest.score
        return score.time.is_late and score.lead(self.underdog.id) > 0


def board_game(
    season: Season,
    game: Game,
    reports: Iterable[ScoreReport],
    calls: Calls,
    followed: Collection[int] = (),
) -> BoardGame:
    """Put a game together with its forecast and those of the reports that still stand."""
    sides = game.away, game.home
    standing = (r for r in reports if r.score.game == game.id and r.score.team in sides)
    call = calls.on(game)
    return BoardGame(
        game,
        season.teams[game.away],
        season.teams[game.home],
        tuple(standing) if game.pending else (),
        call.chance(game.home) if call and is_football(call.forecast) else None,
        frozenset(sides).intersection(followed),
    )


def own_games(
    rated: RatedSeason, night: date, slate: Collection[int], interests: Interests
) -> list[Game]:
    """List a night's games on the slate and of followed teams, then the best others in scope."""
    season = rated.season
    chosen = []
    in_scope = []
    for game in games_of_night(season, night):
        if game.id in slate or interests.teams.intersection((game.away, game.home)):
            chosen.append(game)
        elif any(interests.covers(season.teams[side]) for side in (game.away, game.home)):
            in_scope.append(game)
    # By the ranks before the week, so that the choice holds still as finals come in.
    ranks = rated.ranks(max(0, min(rated.week, season.week_of(night) - 1)))
    in_scope.sort(key=lambda game: _rank_total(game, ranks))
    return chosen + in_scope[: max(0, USUAL_OWN_GAMES - len(chosen))]


def closest_first(games: Iterable[BoardGame]) -> list[BoardGame]:
    """Sort the games under way, then the finals, then the rest, each with the closest first."""
    return sorted(games, key=_place)


def followed_in_front(ordered: Sequence[BoardGame], size: int) -> list[BoardGame]:
    """Bring a few followed teams' games up to the end of the first page, which has this size."""
    wanted = [index for index, each in enumerate(ordered) if each.followed][:FOLLOWED_IN_FRONT]
    others = [index for index in range(len(ordered)) if index not in wanted]
    room = size - len(wanted)
    return [ordered[index] for index in (*sorted(wanted + others[:room]), *others[room:])]


def _rank_total(game: Game, ranks: Mapping[int, int]) -> int:
    return sum(ranks.get(side, len(ranks)) for side in (game.away, game.home))


def _place(each: BoardGame) -> tuple[GamePhase, float, float, int]:
    margin: float = abs(each.game.margin) if each.game.played else float("inf")
    if each.latest:
        margin = abs(each.latest.score.lead(each.home.id))
    chance = each.home_chance if each.latest else each.home_chance_before
    return each.phase, margin, 1 if chance is None else abs(chance - 0.5), each.game.id
