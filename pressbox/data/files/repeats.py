"""Telling a doubleheader from one game that a file lists twice."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime

from pressbox.data.files.faults import Oddities, refuse
from pressbox.data.listings import GameListing
from pressbox.engine.calendar import DOUBLEHEADER_GAP
from pressbox.engine.labels import Label
from pressbox.engine.league import Status

MOST_MEETINGS = 8  # of two teams on one day


def once_each(
    listed: Sequence[GameListing], numbers: Mapping[int, int], oddities: Oddities
) -> list[GameListing]:
    """Drop the repeats. `numbers` says, by line, which game of its day a row is."""
    games: list[GameListing] = []
    meetings: dict[tuple[date, Label, Label], tuple[int, ...]] = {}
    for game in listed:
        away = game.away
        home = game.home
        meeting = (game.day, away, home) if away < home else (game.day, home, away)
        earlier = meetings.get(meeting, ())
        if repeated := earlier and [at for at in earlier if _is_repeat(game, games[at], numbers)]:
            same = repeated[0]
            oddities.add("Repeated games, counted once", game.line)
            if games[same].home_score is None and game.status is not Status.SCHEDULED:
                games[same] = game
            continue
        if len(earlier) == MOST_MEETINGS:
            meet = f"{game.away} and {game.home} meet over {MOST_MEETINGS} times on {game.day}"
            refuse([f"line {game.line}: {meet}"])
        if earlier:
            other = f"with line {games[earlier[0]].line}"
            oddities.add("Doubleheaders, read as separate games", game.line, other)
        meetings[meeting] = (*earlier, len(games))
        games.append(game)
    return games


def _is_repeat(game: GameListing, earlier: GameListing, numbers: Mapping[int, int]) -> bool:
    if numbers.get(game.line) != numbers.get(earlier.line):
        return False
    if game.kickoff and earlier.kickoff and game.home == earlier.home:
        one, other = (datetime.combine(game.day, time) for time in (game.kickoff, earlier.kickoff))
        if abs(one - other) >= DOUBLEHEADER_GAP:
            return False
    return None in (game.home_score, earlier.home_score) or _points(game) == _points(earlier)


def _points(game: GameListing) -> dict[Label, int | None]:
    return {game.away: game.away_score, game.home: game.home_score}
