"""A server's leaderboard: correct picks on the slate, with the model and the crowd beside them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from pressbox.engine.league import Game
from pressbox.engine.picks import Call, Member, Pick


class Entrant(Enum):
    MEMBER = auto()
    MODEL = auto()
    CROWD = auto()


@dataclass(frozen=True, slots=True)
class Standing:
    entrant: Entrant
    member: int | None
    name: str
    correct: int
    graded: int
    points: float | None  # over the picks that carry a confidence
    rank: int = 0  # equal for equal `correct`


@dataclass(frozen=True)
class Leaderboard:
    standings: tuple[Standing, ...]
    games: int  # decided
    pending: int  # neither decided nor void

    @property
    def leaders(self) -> tuple[Standing, ...]:
        """Return the members with the most correct picks. The model and the crowd cannot win."""
        members = [each for each in self.standings if each.entrant is Entrant.MEMBER]
        return tuple(each for each in members if 0 < each.correct == members[0].correct)


def confidence_points(brier: float) -> float:
    """Turn a Brier score into points.

    A sure pick that wins earns 25, a coin flip 0, and a sure pick that loses -75.
    """
    return 25 - 100 * brier


def points_at_stake(confidence: float) -> tuple[float, float]:
    """Return what a pick with this confidence earns if it is right, and if it is wrong."""
    return confidence_points((1 - confidence) ** 2), confidence_points(confidence**2)


def crowd_picks(members: Iterable[Member]) -> list[Pick]:
    """Return the majority's pick on each game. An even split is no pick."""
    votes: dict[int, Counter[int]] = defaultdict(Counter)
    for member in members:
        for pick in member.picks:
            votes[pick.game][pick.team] += 1
    leading = {game: count.most_common(1)[0] for game, count in votes.items()}
    return [Pick(game, team) for game, (team, n) in leading.items() if 2 * n > votes[game].total()]


def leaderboard(
    slate: Sequence[Game], members: Sequence[Member], frozen: Mapping[int, Call]
) -> Leaderboard:
    """Rank the members, the model and the crowd on a slate's decided games."""
    decided = {game.id: game for game in slate if game.decided}
    winners = {id: game.winner for id, game in decided.items()}

    def standing(entrant: Entrant, id: int | None, name: str, picks: Iterable[Pick]) -> Standing:
        graded = [pick for pick in picks if pick.game in decided]
        correct = sum(winners[pick.game] == pick.team for pick in graded)
        briers = [b for pick in graded if (b := pick.brier(decided[pick.game])) is not None]
        points = sum(map(confidence_points, briers)) if briers else None
        return Standing(entrant, id, name, correct, len(graded), points)

    model = [frozen[id].pick(game) for id, game in decided.items() if id in frozen]
    entries = [
        *(standing(Entrant.MEMBER, each.id, each.name, each.picks) for each in members),
        standing(Entrant.MODEL, None, "The model", model),
        standing(Entrant.CROWD, None, "The crowd", crowd_picks(members)),
    ]
    ordered = sorted(
        (entry for entry in entries if entry.graded),
        key=lambda entry: (-entry.correct, entry.graded, entry.entrant.value, entry.name),
    )
    ranks: dict[int, int] = {}
    standings = tuple(
        replace(entry, rank=ranks.setdefault(entry.correct, place))
        for place, entry in enumerate(ordered, 1)
    )
    return Leaderboard(standings, len(decided), sum(game.pending for game in slate))
