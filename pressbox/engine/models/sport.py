"""What a league's results so far say of its sport: scale, home edge, ties and upsets."""

import math
from dataclasses import astuple, dataclass

from pressbox.engine.models.pressbox_parameters import PressboxParameters
from pressbox.engine.ratings import Sport

REMEMBERED_GAMES = 4000.0  # the most that earlier seasons count for
# Points in a game. Between these the scale is first guessed to be football's, and beyond them to
# follow the total.
LOW_TOTAL = 25.0
HIGH_TOTAL = 150.0
# What each first guess is worth, in games.
SCALE_GAMES = 10.0
HOME_GAMES = 200.0
UNTIED_GAMES = 20.0
GAP_GAMES = 10.0
CONFIDENCE_WEIGHT = 60.0  # about 250 games of football
LEAST_CONFIDENCE = 0.3
# The usual gap between two teams that meet, in multiples of the noise.
GUESSED_GAP = 1.5
SMALLEST_GAP = 0.25
PARITY_GAP = 1.5  # teams any closer than this are closer than in football


@dataclass(frozen=True)
class SportEvidence:
    """Sums over games. A game weighs 1 if it was an even one between two well-known teams."""

    games: float = 0.0
    points: float = 0.0  # with each game at the median of its day, which a mistyped score leaves be
    noise_weight: float = 0.0
    noise_squares: float = 0.0  # weighted, of each game's estimate of the noise
    home_weight: float = 0.0
    home_points: float = 0.0  # weighted, of each game's estimate of the home edge
    tie_weight: float = 0.0
    ties: float = 0.0
    confidence_weight: float = 0.0
    confidence_sum: float = (
        0.0  # weighted, of the confidence that each result would have called for
    )
    gap_weight: float = 0.0
    gap_squares: float = 0.0  # weighted, of each game's expected margin times its real one

    def __add__(self, other: "SportEvidence") -> "SportEvidence":
        pairs = zip(vars(self).values(), vars(other).values(), strict=True)
        return SportEvidence(*map(sum, pairs))

    def faded(self) -> "SportEvidence":
        """Limit the weight of the past, since a sport changes over the years."""
        kept = REMEMBERED_GAMES / max(self.games, REMEMBERED_GAMES)
        return SportEvidence(*(kept * value for value in astuple(self)))

    def sport(self, model: PressboxParameters, new_league: bool) -> Sport:
        """Return the best estimate, which begins at the model's parameters."""
        if not model.learning:
            return Sport(model.scale, model.scale * model.home)
        scale = self._scale(model.noise * model.surprise) if self.games else model.scale
        home_points = self.home_points + HOME_GAMES * scale * model.home
        return Sport(
            scale,
            home=home_points / (self.home_weight + HOME_GAMES),
            # An even game ends within h deviations of level about h × sqrt(2 / π) of the time.
            tie_band=math.sqrt(math.pi / 2) * self.ties / (self.tie_weight + UNTIED_GAMES),
            confidence=self._confidence(),
            usual_gap=self._usual_gap(scale * model.noise) if new_league else math.inf,
        )

    def _scale(self, usual_miss: float) -> float:
        """Blend, by ratio, a guess from the points in a game with the size of the surprises."""
        total = (self.points + 1) / self.games
        guess = total / min(max(total, LOW_TOTAL), HIGH_TOTAL)
        seen = math.sqrt((self.noise_squares / usual_miss**2 + guess**2) / (self.noise_weight + 1))
        return _blend(guess, SCALE_GAMES, seen, self.noise_weight)

    def _confidence(self) -> float:
        """Return less than 1 if favorites have won less often than they were said to."""
        mean = (self.confidence_sum + CONFIDENCE_WEIGHT) / (
            self.confidence_weight + CONFIDENCE_WEIGHT
        )
        return min(max(mean, LEAST_CONFIDENCE), 1)

    def _usual_gap(self, noise: float) -> float:
        """Return how far apart two teams that meet tend to be, in points."""
        guess = GUESSED_GAP * noise
        square = (self.gap_squares + guess**2) / (self.gap_weight + 1)
        seen = math.sqrt(max(square, (SMALLEST_GAP * noise) ** 2))
        return _blend(guess, GAP_GAMES, seen, self.gap_weight)


def parity(sport: Sport, model: PressboxParameters) -> float:
    """Return how far apart a new league's teams are, as a share of football's gaps, up to 1."""
    return min(1, sport.usual_gap / (sport.scale * model.noise * PARITY_GAP))


def _blend(guess: float, guess_weight: float, seen: float, seen_weight: float) -> float:
    """Return a weighted geometric mean, which forgets a guess as fast if too high as if too low."""
    return guess * math.pow(seen / guess, seen_weight / (seen_weight + guess_weight))
