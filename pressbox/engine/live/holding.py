"""What would follow if the reported scores held. It is worked out on copies, and never stored."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import timedelta

from pressbox.engine.league import REGULAR_WEEKS, Game, Season, Status, Team
from pressbox.engine.live.board import BoardGame
from pressbox.engine.picks import Calls
from pressbox.engine.playoffs.formats import Format
from pressbox.engine.playoffs.harbin import standings

PICTURE_WEEKS = range(8, REGULAR_WEEKS + 1)


@dataclass(frozen=True, slots=True)
class HeldPlace:
    team: Team
    place: int
    average: float
    moved: int  # places gained since the week began


@dataclass(frozen=True)
class HeldRegion:
    region: int
    week: int
    format: Format
    places: tuple[HeldPlace, ...]


def leaders(games: Iterable[BoardGame]) -> dict[int, int]:
    """Return the team that is reported to lead or to have won, by game. A tie has none."""
    return {
        each.game.id: each.home.id if lead > 0 else each.away.id
        for each in games
        if each.latest and (lead := each.latest.score.lead(each.home.id))
    }


def as_won(game: Game, winner: int | None) -> Game:
    """Return a copy of a game as one team's win, unless it has no winner or is settled."""
    if winner is None or not game.pending:
        return game
    return replace(
        game,
        status=Status.FINAL,
        away_score=int(winner == game.away),
        home_score=int(winner == game.home),
    )


def places_before(season: Season, week: int) -> dict[int, int]:
    """Return each team's place in its region as a week began."""
    games = tuple(g.unplayed() if g.week >= week and g.has_result else g for g in season.games)
    sunday = season.saturday(week - 1) + timedelta(days=1)
    return {line.team.id: line.rank for line in standings(replace(season, games=games), sunday)}


def held_places(
    season: Season, week: int, winners: Mapping[int, int], calls: Calls, before: Mapping[int, int]
) -> list[HeldPlace]:
    """Return every region's table as a week would end, with these winners of some games.

    Its other games go to their favorites. Left unplayed, they would count against their teams.
    """

    def winner(game: Game) -> int | None:
        if game.id in winners:
            return winners[game.id]
        call = calls.on(game)
        return call.pick(game).team if call else None

    games = tuple(as_won(g, winner(g)) if g.week == week else g for g in season.games)
    sunday = season.saturday(week) + timedelta(days=1)
    return [
        HeldPlace(line.team, line.rank, line.average, before[line.team.id] - line.rank)
        for line in standings(replace(season, games=games), sunday)
    ]
