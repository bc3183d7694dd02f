"""Every bracket played to its state final, for a batch of runs at once."""

import numpy as np
from numpy.typing import NDArray

from pressbox.engine.playoffs.bracket_games import round_of
from pressbox.engine.playoffs.clinching import survived
from pressbox.engine.playoffs.draws import NOISE, Draws, Strengths, normals
from pressbox.engine.playoffs.formats import DIVISIONS, REGIONS_PER_DIVISION, division_of
from pressbox.engine.playoffs.picture import Picture
from pressbox.engine.playoffs.seeding import NOBODY
from pressbox.engine.playoffs.unlisted_games import UnlistedGames
from pressbox.engine.ratings import Ints

Finishes = NDArray[np.uint8]

STAGES = 8  # a finish is seed × STAGES + rounds come through
SEMIFINALS = ((0, 1, 2, 3), (0, 2, 1, 3), (0, 3, 1, 2))  # the ways to pair four regions
DECISIVE = np.float32(1e4)  # outweighs any strength and any noise


class Knockout:
    def __init__(self, picture: Picture, strengths: Strengths) -> None:
        self._picture = picture
        self._strengths = strengths
        self._through = np.zeros(len(picture.rows) + 1, int)
        for team, rounds in survived(picture, {})[0].items():
            self._through[picture.rows[team]] = rounds
        self._playoff_games = [
            (row, game) for row, game in enumerate(picture.pending) if game.playoff
        ]
        self._pairings = [self._semifinals(division) for division in range(1, DIVISIONS + 1)]

    def play(self, fields: Ints, draws: Draws, rng: np.random.Generator) -> Finishes:
        """Play every bracket, and return each team's seed and rounds come through in each run."""
        rated_games = self._picture.rated_games
        runs = fields.shape[2]
        playoff_format = rated_games.format
        columns = np.arange(runs)
        # The extra last row is where NOBODY's look-ups and marks land.
        finishes = np.zeros((len(self._through), runs), np.uint8)
        strengths = np.vstack([draws.strengths, np.full(runs, -4 * DECISIVE)]).astype(np.float32)
        seeds = np.arange(1, playoff_format.lines + 1)[:, None]
        finishes[fields, columns] = seeds * STAGES
        alive = fields[:, np.array(playoff_format.order) - 1].reshape(-1, runs)
        supposed = UnlistedGames(self._picture, runs)
        for stage in range(1, playoff_format.rounds + 1):
            if stage == playoff_format.regional_rounds + 1:
                alive = self._pair_champions(alive, supposed.wanted(alive, stage), rng)
            cells = alive.astype(np.intp) * runs + columns
            form = self._with_known_winners(strengths, stage, draws).take(cells)
            gaps = form[0::2] - form[1::2]
            if stage <= playoff_format.hosted_rounds:
                marks = finishes.take(cells)
                edge = np.float32(self._strengths.home_edge)
                gaps += np.where(marks[0::2] < marks[1::2], edge, -edge)
            weeks = self._strengths.playoff_weeks(stage)
            width = (NOISE**2 + 2 * weeks * self._strengths.drift**2) ** 0.5
            margins = gaps + width * normals(rng, *gaps.shape)
            top_wins = supposed.decide(alive, stage, margins, strengths)
            alive = np.where(top_wins, alive[0::2], alive[1::2])
            finishes.reshape(-1)[np.where(top_wins, cells[0::2], cells[1::2])] += 1
        return finishes[:-1]

    def _with_known_winners(
        self, strengths: NDArray[np.float32], stage: int, draws: Draws
    ) -> NDArray[np.float32]:
        """Return strengths in which a known winner, or a listed game's drawn one, cannot lose."""
        if not self._picture.bracket_games.games:
            return strengths
        form = strengths.copy()
        form[self._through >= stage] += DECISIVE
        for row, game in self._playoff_games:
            if round_of(game) == stage:
                boost = np.where(draws.margins[row] >= 0, DECISIVE, -DECISIVE)
                form[self._picture.rows[game.home]] += boost
        return form

    def _pair_champions(self, champions: Ints, wanted: Ints, rng: np.random.Generator) -> Ints:
        """Draw the semifinals, keeping apart two teams that are both to win or both to lose."""
        runs = champions.shape[1]
        regions = np.array(list(self._picture.rated_games.regions)) - 1
        by_region = np.full((DIVISIONS * REGIONS_PER_DIVISION, runs), NOBODY, champions.dtype)
        by_region[regions] = champions
        results = np.zeros_like(by_region)
        results[regions] = wanted
        divisions = zip(
            np.split(by_region, DIVISIONS),
            np.split(results, DIVISIONS),
            self._pairings,
            strict=True,
        )
        paired = []
        for four, supposed, options in divisions:
            drawn: Ints = rng.integers(len(options), size=(runs,))
            if supposed.any():
                drawn = _without_clashes(drawn, options, supposed)
            paired.append(np.take_along_axis(four, options[drawn].T, axis=0))
        return np.concatenate(paired)

    def _semifinals(self, division: int) -> Ints:
        """Return the pairings of a division's regions that its listed state games allow."""
        rated_games = self._picture.rated_games
        options = list(SEMIFINALS)
        for game in self._picture.bracket_games.games:
            home = rated_games.region_of(game.home)
            away = rated_games.region_of(game.away)
            if home != away and division_of(home) == division:
                pair = {(region - 1) % REGIONS_PER_DIVISION for region in (home, away)}
                semifinal = round_of(game) < rated_games.format.rounds
                fits = [o for o in options if (pair in ({*o[:2]}, {*o[2:]})) == semifinal]
                options = fits or options
        return np.array(options)


def _without_clashes(drawn: Ints, options: Ints, wanted: Ints) -> Ints:
    """Move each run whose pairing sets two like results against each other to another pairing."""
    step = 1 + np.arange(len(drawn)) % 2  # so that neither other pairing is favored
    for _ in options[1:]:
        sides = np.take_along_axis(wanted, options[drawn].T, axis=0)
        clashes = (sides[0::2] * sides[1::2] > 0).any(axis=0)
        drawn = np.where(clashes, (drawn + step) % len(options), drawn)
    return drawn
