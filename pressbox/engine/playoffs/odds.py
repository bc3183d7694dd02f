"""Each team's playoff chances, region by region."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from pressbox.engine.league import Team
from pressbox.engine.playoffs.clinching import OUT, Clinching
from pressbox.engine.playoffs.harbin import HarbinStanding
from pressbox.engine.playoffs.simulation import Simulation
from pressbox.engine.ratings import Ints

BUBBLE = (0.1, 0.9)  # berth chances


class Goal(StrEnum):
    BERTH = "berth"
    HOME_GAME = "home game"
    BYE = "bye"


@dataclass(frozen=True, slots=True)
class Chance:
    """Only a certain chance is "clinched" or "eliminated". Runs alone can give 0 or 1 too."""

    value: float
    certain: bool = False


@dataclass(frozen=True, slots=True)
class Chances:
    berth: Chance
    home_game: Chance  # seeded to play its first game at home, after any bye
    bye: Chance
    region_title: Chance
    state_title: Chance

    def __iter__(self) -> Iterator[Chance]:
        return iter((self.berth, self.home_game, self.bye, self.region_title, self.state_title))

    def of(self, goal: Goal) -> Chance:
        """Return the chance of a goal."""
        return {Goal.BERTH: self.berth, Goal.HOME_GAME: self.home_game, Goal.BYE: self.bye}[goal]


@dataclass(frozen=True, slots=True)
class Odds:
    standing: HarbinStanding  # now
    projected_average: float  # after week 10
    projected_wins: float  # in rated games of the regular season
    projected_seed: float  # the mean, with a miss counted as one place below the cut
    chances: Chances

    @property
    def team(self) -> Team:
        return self.standing.team


@dataclass(frozen=True)
class PlayoffFinish:
    """How one team's runs ended, and what is proven of it."""

    counts: Ints  # by seed and rounds come through
    clinching: Clinching

    def seeded(self, seeds: Iterable[int]) -> Chance:
        """Return the chance that the team holds one of these seeds."""
        wanted = set(seeds)
        if self.clinching.seeds <= wanted or self.clinching.seeds.isdisjoint(wanted):
            return Chance(float(self.clinching.seeds <= wanted), certain=True)
        return Chance(float(self.counts[sorted(wanted)].sum() / self.counts.sum()))

    def through(self, rounds: int) -> Chance:
        """Return the chance that the team qualifies and comes through so many rounds."""
        if not rounds:
            return self.seeded(range(1, len(self.counts)))
        if not self.clinching.least_rounds < rounds <= self.clinching.most_rounds:
            return Chance(float(rounds <= self.clinching.least_rounds), certain=True)
        return Chance(float(self.counts[:, rounds:].sum() / self.counts.sum()))

    def chances(self, simulation: Simulation, region: int) -> Chances:
        playoff_format = simulation.format
        return Chances(
            berth=self.seeded(goal_seeds(simulation, region, Goal.BERTH)),
            home_game=self.seeded(goal_seeds(simulation, region, Goal.HOME_GAME)),
            bye=self.seeded(goal_seeds(simulation, region, Goal.BYE)),
            region_title=self.through(playoff_format.regional_rounds),
            state_title=self.through(playoff_format.rounds),
        )


def goal_seeds(simulation: Simulation, region: int, goal: Goal) -> frozenset[int]:
    """Return the seeds of a region that reach a goal."""
    playoff_format = simulation.format
    if goal is Goal.HOME_GAME:
        return playoff_format.home_seeds(len(simulation.picture.tables[region]))
    last = playoff_format.byes if goal is Goal.BYE else playoff_format.qualifiers
    return frozenset(range(1, last + 1))


def finish_of(simulation: Simulation, team: int) -> PlayoffFinish:
    return PlayoffFinish(
        simulation.totals.finishes[simulation.picture.rows[team]], simulation.clinchings[team]
    )


def region_odds(simulation: Simulation, region: int | None = None) -> list[Odds]:
    """Return a region in its projected order, or every region in turn.

    From the last game until the bracket is drawn, that is the order on points.
    """
    if region is None:
        return [odds for each in simulation.regions for odds in region_odds(simulation, each)]
    picture = simulation.picture
    drawn = any(
        team.id in picture.bracket_games.seeds for team in picture.rated_games.members(region)
    )
    lines = [_odds(simulation, region, line) for line in picture.tables[region]]
    if picture.points_are_final(region) and not drawn:
        return lines
    return sorted(lines, key=lambda odds: (odds.projected_seed, -odds.projected_average))


def team_odds(simulation: Simulation, team: int) -> Odds:
    region = simulation.picture.rated_games.region_of(team)
    line = next(line for line in simulation.picture.tables[region] if line.team.id == team)
    return _odds(simulation, region, line)


def bubble(simulation: Simulation, region: int) -> list[Odds]:
    """Return the teams whose berth is in real doubt, likeliest first."""
    low, high = BUBBLE
    close = [o for o in region_odds(simulation, region) if low <= o.chances.berth.value <= high]
    return sorted(close, key=lambda odds: -odds.chances.berth.value)


def _odds(simulation: Simulation, region: int, line: HarbinStanding) -> Odds:
    row = simulation.picture.rows[line.team.id]
    runs = simulation.runs
    finish = finish_of(simulation, line.team.id)
    by_seed: list[int] = finish.counts.sum(axis=1).tolist()
    places = sum(n * (len(by_seed) if seed == OUT else seed) for seed, n in enumerate(by_seed))
    over = simulation.picture.points_are_final(region)
    return Odds(
        standing=line,
        projected_average=line.average if over else float(simulation.totals.averages[row] / runs),
        projected_wins=float(simulation.totals.wins[row] / runs),
        projected_seed=places / runs,
        chances=finish.chances(simulation, region),
    )
