"""Supposed results of playoff games that are not yet listed, applied to a batch of runs."""

import numpy as np
from numpy.typing import NDArray

from pressbox.engine.playoffs.bracket_games import round_of
from pressbox.engine.playoffs.draws import shift_for_result
from pressbox.engine.playoffs.picture import Picture
from pressbox.engine.playoffs.seeding import NOBODY
from pressbox.engine.ratings import Floats, Ints


class UnlistedGames:
    """Counts each named team's games in each run, since a bye can put one in another round."""

    def __init__(self, picture: Picture, runs: int) -> None:
        self._results: dict[int, Ints] = {}  # by row: 1 to win and -1 to lose, then a closing 0
        self._played: dict[int, Ints] = {}
        self._last_listed: dict[int, int] = {}
        for team, results in picture.unlisted_results:
            row = picture.rows[team]
            own = (game for game in picture.bracket_games.games if team in (game.home, game.away))
            self._results[row] = np.array([*(1 if wins else -1 for wins in results), 0])
            self._played[row] = np.zeros(runs, int)
            self._last_listed[row] = max(map(round_of, own), default=0)

    def wanted(self, alive: Ints, stage: int) -> Ints:
        """Return 1 for each team that is to win its next game, -1 to lose it, and otherwise 0."""
        wanted = np.zeros(alive.shape, np.int8)
        for row in self._due(stage):
            result = self._results[row].take(self._played[row], mode="clip")
            wanted = np.where(alive == row, result, wanted)
        return wanted

    def decide(
        self, alive: Ints, stage: int, margins: Floats, strengths: Floats
    ) -> NDArray[np.bool_]:
        """Say whether each game's top team wins, and move strengths by what is supposed of them.

        Where two supposed results clash, the game goes as it was drawn.
        """
        if not self._results:
            return margins > 0
        contested = (alive[0::2] != NOBODY) & (alive[1::2] != NOBODY)
        wanted = self.wanted(alive, stage)
        for row in self._due(stage):
            sides = (alive[0::2] == row).astype(int) - (alive[1::2] == row)
            games, runs = np.nonzero(sides * contested)
            results = self._results[row].take(self._played[row][runs], mode="clip")
            self._played[row][runs] += 1
            for result in (1, -1):
                cells = (games[results == result], runs[results == result])
                toward = result * sides[cells] * margins[cells]
                strengths[row, cells[1]] += shift_for_result(strengths[row, cells[1]], toward)
        for_top = (wanted[0::2] - wanted[1::2]) * contested
        return np.where(for_top == 0, margins > 0, for_top > 0)

    def _due(self, stage: int) -> list[int]:
        return [row for row, last in self._last_listed.items() if stage > last]
