"""Final Harbin averages and seeds for a batch of runs at once.

The sums are in 16-bit integers for speed: credit and worth in halves, so level 1 is in
quarters of a point and level 2 in eighths.
"""

import numpy as np

from pressbox.engine.league import Game
from pressbox.engine.playoffs import estimates
from pressbox.engine.playoffs.draws import Bytes, normals
from pressbox.engine.playoffs.formats import DIVISIONS
from pressbox.engine.playoffs.harbin import DECIMALS
from pressbox.engine.playoffs.picture import Picture
from pressbox.engine.playoffs.rated_games import GAMES, credit, worth
from pressbox.engine.ratings import Floats, Ints

NOBODY = -1  # on an empty line of a bracket
# Below the average in a sort key.
LEVEL3_BITS = 17
ROW_BITS = 16


class Seeder:
    def __init__(self, picture: Picture) -> None:
        self._picture = picture
        schedules = picture.rated_games.schedules
        ohio = [team for team, schedule in schedules.items() if not schedule.team.outside]
        met = {game.opponent(team) for team in ohio for game in schedules[team].games}
        teams = [*picture.rows, *sorted(met.difference(picture.rows))]
        rows = {team: row for row, team in enumerate(teams)}
        pending = picture.pending_rows

        def source(game: Game, team: int) -> int:
            """Return a row of the credit table: none, half, full, then pending games' sides."""
            if game.id not in pending:
                return int(2 * credit(game, team))
            side = len(pending) if team == game.away else 0
            return 3 + side + pending[game.id]

        self._credit = np.zeros((GAMES, len(teams)), int)
        self._opponent = np.zeros((GAMES, len(teams)), int)
        self._divisor = np.zeros(len(teams))
        for row, team in enumerate(teams):
            for slot, game in enumerate(schedules[team].games):
                self._credit[slot, row] = source(game, team)
                if not schedules[team].team.outside:
                    opponent = game.opponent(team)
                    self._opponent[slot, row] = rows[opponent]
                    self._divisor[row] += 10 - schedules[opponent].open_dates
        self._games = np.array([len(schedules[team].games) for team in teams], float)
        self._division = np.array([schedules[team].division for team in teams])
        self._unlisted = np.array([schedules[team].unlisted for team in teams])
        self._form = np.array([schedules[team].form for team in teams], float)
        self._guessed = np.flatnonzero([schedules[team].guessed for team in teams])
        self._outside = np.flatnonzero([schedules[team].team.outside for team in teams])

    def finish(self, margins: Bytes, rng: np.random.Generator) -> tuple[Floats, Ints, Ints]:
        """Return the competing teams' averages and wins, and who holds each region's seeds."""
        runs = margins.shape[1]
        competing = len(self._picture.rows)
        home = (margins >= 0).view(np.int8) * np.int8(2)
        settled = np.repeat(np.arange(3, dtype=np.int8)[:, None], runs, axis=1)
        credits = np.concatenate([settled, home, 2 - home])[self._credit]

        def earned(values: Ints, teams: int) -> Ints:
            total = np.zeros((teams, runs), values.dtype)
            for shares, opponents in zip(credits, self._opponent, strict=True):
                total += values[opponents[:teams]] * shares[:teams]
            return total

        values = self._worths(rng, runs)
        level1 = earned(values, len(values))
        level1[self._outside] = values[self._outside] * self._outsiders_wins(credits, rng)
        level2 = earned(level1, len(values))
        level2[self._outside] = 0
        level3 = earned(level2.astype(np.int32), competing)
        per_game = 1 / (4 * self._games[:competing, None].clip(1))
        per_divisor = 10 / (8 * self._divisor[:competing, None].clip(1))
        averages = level1[:competing] * per_game + level2[:competing] * per_divisor
        keys = np.rint(averages * 10**DECIMALS).astype(np.int64) << LEVEL3_BITS | level3
        wins = (credits[:, :competing] >> 1).sum(axis=0, dtype=np.int8)
        return averages, wins, self._fields(keys)

    def _worths(self, rng: np.random.Generator, runs: int) -> Ints:
        """Return what each school is worth, with a guessed division redrawn in each run."""
        values = np.repeat((2 * worth(self._division)).astype(np.int16)[:, None], runs, axis=1)
        error = estimates.DIVISION_ERROR * normals(rng, len(self._guessed), runs)
        divisions = np.rint(self._division[self._guessed, None] + error).clip(1, DIVISIONS)
        values[self._guessed] = 2 * worth(divisions)
        return values

    def _outsiders_wins(self, credits: Bytes, rng: np.random.Generator) -> Ints:
        """Count outsiders' wins in halves, with unlisted games drawn around the estimate."""
        listed = credits[:, self._outside].sum(axis=0, dtype=np.int16)
        rate = estimates.win_rate(
            listed / 2, self._games[self._outside, None], self._form[self._outside, None]
        )
        rate += estimates.WIN_RATE_ERROR * normals(rng, *listed.shape)
        unlisted = np.rint(rate.clip(0, 1) * self._unlisted[self._outside, None])
        wins: Ints = listed + 2 * unlisted.astype(np.int16)
        return wins

    def _fields(self, keys: Ints) -> Ints:
        """Return the teams' rows, indexed by region, seed less one, and run."""
        picture = self._picture
        rated_games = self._picture.rated_games
        placed = picture.bracket_games.seeds
        fields = np.full(
            (len(rated_games.regions), rated_games.format.lines, keys.shape[1]), NOBODY, np.int16
        )
        for field, (region, teams) in zip(fields, rated_games.regions.items(), strict=True):
            table = rated_games.table(region)
            order = table or [team.id for team in teams]
            free = np.array([picture.rows[team] for team in order if team not in placed], int)
            seeds = np.array(picture.open_seeds(region), int) - 1
            if table:
                field[seeds] = free[: len(seeds), None]
            else:
                ranked = np.sort(np.ascontiguousarray((-keys[free] << ROW_BITS | free[:, None]).T))
                field[seeds] = ranked[:, : len(seeds)].T & (1 << ROW_BITS) - 1
            for team in placed.keys() & order:
                field[placed[team] - 1] = picture.rows[team]
        return fields
