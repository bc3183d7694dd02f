"""Every way that some regions' brackets can still end, and what entries would score in each.

A stake array holds points for a team's winning a round. Its axes are round, region, line and entry.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from pressbox.engine.playoffs.postseason import Postseason, RegionField
from pressbox.engine.ratings import Floats, Ints

Flags = NDArray[np.bool_]

_IMPOSSIBLE = np.float32(-1e9)


class Outcomes:
    def __init__(self, postseason: Postseason, fields: Sequence[RegionField]) -> None:
        rounds = max((len(field.rounds) for field in fields), default=0)
        self.shape = (rounds, len(fields), 1 << rounds)
        self.won = np.zeros(self.shape, bool)
        self.open = np.zeros(self.shape, bool)  # rounds that a team can still win
        for region, field in enumerate(fields):
            for line, team in enumerate(field.lines):
                if team is not None:
                    run = postseason.runs.get(team)
                    through = min(run.rounds_through if run else 0, len(field.rounds))
                    self.won[:through, region, line] = True
                    self.open[through : len(field.rounds), region, line] = not run or run.alive

    def best(self, stakes: Floats) -> tuple[Floats, Flags]:
        """Return the most that each entry can gain from open games, and the wins that give it."""
        rounds, regions, lines = self.shape
        entries = stakes.shape[-1]
        # The most from a line's block of the bracket, if that line comes through the block.
        values = [np.zeros((regions, lines, entries), np.float32)]
        peaks = [values[0]]
        for stage in range(rounds):
            rivals = peaks[-1].reshape(regions, -1, 2, entries)[:, :, ::-1]
            value = values[-1] + rivals.reshape(regions, -1, entries).repeat(1 << stage, axis=1)
            value += stakes[stage] * self.open[stage, :, :, None]
            value[~(self.open[stage] | self.won[stage])] = _IMPOSSIBLE
            peak = value.reshape(regions, -1, 2 << stage, entries).max(axis=2)
            values.append(value)
            peaks.append(np.where(peak < _IMPOSSIBLE / 2, 0, peak))

        wins = np.zeros((*self.shape, entries), bool)
        for stage in reversed(range(rounds)):
            blocks = (regions, -1, 2 << stage, entries)
            goes_on = wins[min(stage + 1, rounds - 1)].reshape(blocks)
            taken = goes_on.any(axis=2)
            leading = values[stage + 1].reshape(blocks) == peaks[stage + 1][:, :, None]
            chosen = goes_on.copy()
            for line in range(2 << stage):
                chosen[:, :, line] |= leading[:, :, line] & ~taken
                taken |= leading[:, :, line]
            wins[stage] = chosen.reshape(regions, lines, entries)
        return peaks[-1].sum(axis=(0, 1)), wins & self.open[..., None]

    def count(self, region: int) -> int:
        """Return no fewer than the ways that a region can end."""
        teams = int(self.open[:, region].any(axis=0).sum())
        return 1 << max(0, teams - 1)

    def gains(self, region: int, stakes: Floats) -> Ints:
        """Return what each entry gains from a region's open games, with a row for each ending."""
        points = (stakes[:, region] * self.open[:, region, :, None]).astype(np.int16)
        nothing = np.zeros((1, stakes.shape[-1]), np.int16)
        # For each block of the bracket: the endings in which each line comes through it.
        blocks = [{line: nothing} for line in range(self.shape[2])]
        for stage in range(self.shape[0]):
            possible = self.open[stage, region] | self.won[stage, region]
            merged = []
            for upper, lower in zip(blocks[0::2], blocks[1::2], strict=True):
                endings = {}
                for own, other in ((upper, lower), (lower, upper)):
                    rivals = np.concatenate(list(other.values()) or [nothing])
                    for line in own:
                        if possible[line]:
                            sums = own[line][:, None] + rivals + points[stage, line]
                            endings[line] = sums.reshape(-1, stakes.shape[-1])
                merged.append(endings)
            blocks = merged
        return np.concatenate(list(blocks[0].values()) or [nothing])
