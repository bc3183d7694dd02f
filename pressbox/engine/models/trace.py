"""A replayed season's record: its weekly tables, and each game's forecast and steps."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from pressbox.engine.ratings import Floats, Forecast, Ints, RatingTable, Step


@dataclass(frozen=True)
class Trace:
    tables: Mapping[int, RatingTable]  # 0 is the preseason; w is after week w's games
    games: Ints  # sorted ids; the arrays below have a row for each
    teams: Ints  # home, away
    forecasts: Floats  # the fields of `Forecast`
    steps: Floats  # for home and away, the fields of `Step`; NaN if no rating moved

    @property
    def latest(self) -> RatingTable:
        return self.tables[max(self.tables)]

    def forecast(self, game_id: int) -> Forecast | None:
        """Return the forecast from a played game's morning, or else from the latest ratings."""
        row = self._row(game_id)
        return None if row is None else Forecast(*self.forecasts[row].tolist())

    def step(self, game_id: int, team_id: int) -> Step | None:
        """Return a team's rating on the morning and the evening of a game that counted.

        Others' results move it between games, so a step need not begin where the last one ended,
        nor the last one end at the latest table.
        """
        row = self._row(game_id)
        if row is None or team_id not in (teams := self.teams[row].tolist()):
            return None
        step = Step(*self.steps[row, teams.index(team_id)].tolist())
        return None if math.isnan(step.after) else step

    def _row(self, game_id: int) -> int | None:
        row = int(self.games.searchsorted(game_id))
        return row if row < len(self.games) and self.games[row] == game_id else None
