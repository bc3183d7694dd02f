"""What is proven of a title race, if the listed games are all played.

The title goes to the best share of games won, a tie being half a win. No tiebreaker is applied.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from statistics import median

from pressbox.engine.conferences.standings import record_in
from pressbox.engine.league import Game

WIN = 2  # points; a tie is one


class TitleStatus(StrEnum):
    OUTRIGHT = "outright"  # has clinched the title alone
    SHARE = "share"  # has clinched at least a share
    ALIVE = "alive"
    OUT = "out"


@dataclass(frozen=True)
class Contenders:
    """The members with enough conference games to win the title: half the usual number."""

    points: Mapping[int, int]  # so far
    games: Mapping[int, int]  # played or not

    @staticmethod
    def of(members: Collection[int], games: Sequence[Game]) -> "Contenders":
        """Count each contender's points and games."""
        counts = Counter(team for game in games for team in (game.home, game.away))
        fewest = median(counts.values()) / 2 if counts else 1
        records = {id: record_in(games, id) for id in sorted(members) if counts[id] >= fewest}
        points = {id: WIN * record.wins + record.ties for id, record in records.items()}
        return Contenders(points, {id: counts[id] for id in records})


def title_statuses(
    members: Collection[int], games: Sequence[Game], unreported: Collection[Game], has_ties: bool
) -> dict[int, TitleStatus]:
    """Prove each member's status. An `unreported` game may yet go either way, or never count."""
    field = Contenders.of(members, games)
    open_games = [game for game in games if game.pending]
    left = Counter(team for game in open_games for team in (game.home, game.away))
    worst = {id: Fraction(points, field.games[id]) for id, points in field.points.items()}
    best = {id: share + Fraction(WIN * left[id], field.games[id]) for id, share in worst.items()}

    def status(team: int) -> TitleStatus:
        if team not in best:
            return TitleStatus.OUT
        rivals = [id for id in best if id != team]
        if all(worst[team] > best[id] for id in rivals):
            return TitleStatus.OUTRIGHT
        if all(worst[team] >= best[id] for id in rivals):
            return TitleStatus.SHARE
        # It wins out, and the others' games must leave none of them ahead of it.
        room = {id: int(best[team] * field.games[id]) - field.points[id] for id in rivals}
        between = [
            (game.home, game.away)
            for game in open_games
            if game.home in room and game.away in room and game not in unreported
        ]
        if has_ties:
            fits = _can_share_out(between * WIN, room)
        else:
            fits = _can_share_out(between, {id: points // WIN for id, points in room.items()})
        return TitleStatus.ALIVE if fits else TitleStatus.OUT

    return {team: status(team) for team in members}


def _can_share_out(prizes: Sequence[tuple[int, int]], room: Mapping[int, int]) -> bool:
    """Say whether each prize can go to one of its two teams, within the room that each has."""
    held: dict[int, list[int]] = {team: [] for team in room}  # the other team of each prize

    def make_room(team: int, tried: set[int]) -> bool:
        if len(held[team]) < room[team]:
            return True
        tried.add(team)
        for other in held[team]:
            if other not in tried and make_room(other, tried):
                held[team].remove(other)
                held[other].append(team)
                return True
        return False

    for one, other in prizes:
        if make_room(one, set()):
            held[one].append(other)
        elif make_room(other, set()):
            held[other].append(one)
        else:
            return False
    return all(spare >= 0 for spare in room.values())
