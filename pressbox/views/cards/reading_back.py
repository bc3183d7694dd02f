"""What the lines of a post that was already sent say of each game."""

import re
from collections.abc import Iterator, Sequence
from datetime import tzinfo

from pressbox.data.store.post_facts import GameChange, ToldGame
from pressbox.data.store.posts import PostKind
from pressbox.engine.league import Status
from pressbox.views.cards import notices


def as_told(
    lines: dict[ToldGame, str], kind: PostKind, changes: Sequence[GameChange], zone: tzinfo
) -> Iterator[ToldGame]:
    """Yield the games that their lines have already told, with the results that they gave."""
    moves = {change.now: notices.schedule_line(change, zone) for change in changes}
    for game, line in lines.items():
        wanted = moves[game] if kind is PostKind.SCHEDULE else notices.result_line(game)
        if line.partition(" ⚡")[0] == wanted:
            yield game
        elif kind is PostKind.FINALS and (other := _other_final(game, line)):
            yield other


def _other_final(game: ToldGame, line: str) -> ToldGame | None:
    """Return the game with the result that a digest's line gives, if the line gives one."""
    away, home = notices.team_names(game)
    for side, scores in ((away, (1, 0)), (home, (0, 1))):
        if line.startswith(f"**{side}** over"):
            return game._replace(status=Status.FORFEIT, away_score=scores[0], home_score=scores[1])
    points = [re.search(rf"(?:^|\*\*|, ){re.escape(side)}\xa0(\d+)", line) for side in (away, home)]
    if not (points[0] and points[1]):
        return None
    away_score = int(points[0][1])
    home_score = int(points[1][1])
    return game._replace(status=Status.FINAL, away_score=away_score, home_score=home_score)
