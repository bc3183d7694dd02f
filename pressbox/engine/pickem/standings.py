"""A server's leaderboard: correct picks on the slate, with the model and the crowd beside them."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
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
    model_correct: int  # on the same games, as is the next
    crowd_correct: int
    tiebreak_miss: int | None = None  # points by which the week's tiebreaker was missed
    left: bool = False  # the server
    rank: int | None = None  # None for those who cannot win

    @property
    def competes(self) -> bool:
        return self.entrant is Entrant.MEMBER and not self.left

    @property
    def merit(self) -> tuple[int, float]:
        """Return what orders the standings, lowest first. Equal values share a place."""
        return -self.correct, float("inf") if self.tiebreak_miss is None else self.tiebreak_miss


@dataclass(frozen=True)
class Leaderboard:
    standings: tuple[Standing, ...]
    games: int  # decided
    pending: int  # neither decided nor void

    @property
    def leaders(self) -> tuple[Standing, ...]:
        """Return the members in first place. The model, the crowd and leavers cannot win."""
        return tuple(each for each in self.standings if each.rank == 1 and each.correct)

    def without(self, departed: Collection[int]) -> "Leaderboard":
        """Return the board with these members marked as having left, and the rest moved up."""
        marked = (replace(s, left=True) if s.member in departed else s for s in self.standings)
        return replace(self, standings=_placed(marked))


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
    slate: Sequence[Game],
    members: Sequence[Member],
    frozen: Mapping[int, Call],
    tiebreaker: int | None = None,
) -> Leaderboard:
    """Rank the members on a slate's decided games, and list the model and the crowd among them.

    Those who are level go by their guesses at the total points of the `tiebreaker` game.
    """
    decided = {game.id: game for game in slate if game.decided}
    winners = {id: game.winner for id, game in decided.items()}
    model = [frozen[id].pick(game) for id, game in decided.items() if id in frozen]
    crowd = crowd_picks(members)
    misses = {}
    if tiebreaker and tiebreaker in decided:
        game = decided[tiebreaker]
        total = game.points(game.away) + game.points(game.home)
        misses = {m.id: abs(m.guesses[game.id] - total) for m in members if game.id in m.guesses}
    model_right = {pick.game for pick in model if winners[pick.game] == pick.team}
    crowd_right = {pick.game for pick in crowd if winners.get(pick.game) == pick.team}

    def standing(entrant: Entrant, id: int | None, name: str, picks: Iterable[Pick]) -> Standing:
        graded = [pick for pick in picks if pick.game in decided]
        games = {pick.game for pick in graded}
        briers = [b for pick in graded if (b := pick.brier(decided[pick.game])) is not None]
        return Standing(
            entrant,
            id,
            name,
            correct=sum(winners[pick.game] == pick.team for pick in graded),
            graded=len(graded),
            points=sum(map(confidence_points, briers)) if briers else None,
            model_correct=len(games & model_right),
            crowd_correct=len(games & crowd_right),
            tiebreak_miss=misses.get(id or 0),
        )

    entries = [
        *(standing(Entrant.MEMBER, each.id, each.name, each.picks) for each in members),
        standing(Entrant.MODEL, None, "The model", model),
        standing(Entrant.CROWD, None, "The crowd", crowd),
    ]
    ordered = sorted(
        (entry for entry in entries if entry.graded),
        key=lambda entry: (entry.merit, entry.graded, entry.entrant.value, entry.name),
    )
    return Leaderboard(_placed(ordered), len(decided), sum(game.pending for game in slate))


def _placed(ordered: Iterable[Standing]) -> tuple[Standing, ...]:
    ranks: dict[tuple[int, float], int] = {}
    competitors = 0
    placed = []
    for entry in ordered:
        competitors += entry.competes
        rank = ranks.setdefault(entry.merit, competitors) if entry.competes else None
        placed.append(replace(entry, rank=rank))
    return tuple(placed)
