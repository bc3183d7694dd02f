"""Two schools' games against each other."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import takewhile

from pressbox.engine.errors import BadInput
from pressbox.engine.league import Game, Team

LAST_MEETINGS = 5


@dataclass(frozen=True)
class SeriesStreak:
    team: Team
    wins: int
    since: int  # the season of the first of them


@dataclass(frozen=True)
class Series:
    a: Team
    b: Team
    records_from: int  # the first season on record, before which they may well have met
    games: tuple[Game, ...]  # every result, oldest first
    wins_a: int  # forfeits count
    wins_b: int
    ties: int  # a double forfeit is neither a win nor a tie
    streak: SeriesStreak | None
    biggest_a: Game | None  # A's widest win on the field; the latest, if several are as wide
    biggest_b: Game | None
    next_game: Game | None

    @property
    def last_meetings(self) -> tuple[Game, ...]:
        """Return the last few results, the latest first."""
        return self.games[::-1][:LAST_MEETINGS]


def series(
    a: Team, b: Team, meetings: Iterable[Game], records_from: int, next_game: Game | None = None
) -> Series:
    """Sum up two schools' meetings. Those with no result are left out."""
    if a.id == b.id:
        raise BadInput(f"Both names mean {a.full_name}. Choose two teams.")
    games = sorted((game for game in meetings if game.has_result), key=lambda g: (g.day, g.id))
    latest_first = games[::-1]

    def biggest(team: Team) -> Game | None:
        wins = (game for game in latest_first if game.played and game.winner == team.id)
        return max(wins, key=lambda game: abs(game.margin), default=None)

    def streak(team: Team) -> SeriesStreak | None:
        wins = list(takewhile(lambda game: game.winner == team.id, latest_first))
        return SeriesStreak(team, len(wins), wins[-1].season) if wins else None

    return Series(
        a=a,
        b=b,
        records_from=records_from,
        games=tuple(games),
        wins_a=sum(game.winner == a.id for game in games),
        wins_b=sum(game.winner == b.id for game in games),
        ties=sum(game.played and not game.margin for game in games),
        streak=streak(a) or streak(b),
        biggest_a=biggest(a),
        biggest_b=biggest(b),
        next_game=next_game,
    )
