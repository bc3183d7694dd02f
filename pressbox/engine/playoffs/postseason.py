"""A season's playoffs as they stand: rounds, seeds, runs and titles. Nothing here is a forecast."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from pressbox.engine.league import Game, Team
from pressbox.engine.playoffs.rounds import Round, RoundKind, meeting_round


@dataclass(frozen=True, slots=True)
class PlayoffGame:
    game: Game
    round: Round
    division: int
    region: int | None  # None in a state round, or where the season has no regions
    away_seed: int | None
    home_seed: int | None
    winner: int | None  # by its result or, with none, the team that went on

    def seed(self, team: int) -> int | None:
        return self.home_seed if team == self.game.home else self.away_seed


@dataclass(frozen=True, slots=True)
class RunSummary:
    """How far a team went."""

    seed: int | None
    reached: Round  # the one that it lost in or plays next; for the champion, the final
    alive: bool  # nothing on record has ended its run, with a loss or with the title
    region_champion: bool
    runner_up: bool
    champion: bool

    @property
    def out(self) -> bool:
        return not self.alive and not self.champion


@dataclass(frozen=True, slots=True)
class PlayoffRun(RunSummary):
    team: Team
    division: int
    bye: bool
    rounds_through: int  # a bye included
    games: tuple[PlayoffGame, ...]  # played or listed


@dataclass(frozen=True, slots=True)
class RegionGame:
    """A position in a region's bracket. Slots 2n and 2n + 1 feed the next round's slot n."""

    round: Round
    slot: int  # from 0, top down
    top: int | None  # None on an empty line, or until it is known
    bottom: int | None
    bye: bool  # one side is empty, so there is no game
    game: Game | None  # once it is listed
    winner: int | None


@dataclass(frozen=True)
class RegionField:
    region: int
    division: int
    final: bool  # by the source's final table or by listed games; otherwise projected
    seeds_estimated: bool
    seeds: Mapping[int, Team]  # by seed, best first; empty where seeds are unknown
    lines: tuple[int | None, ...]  # teams from the top down; None is an empty line
    rounds: tuple[tuple[RegionGame, ...], ...]
    replacements: Mapping[int, int]  # for a team that qualified and is not in the field

    @property
    def champion(self) -> int | None:
        return self.rounds[-1][0].winner


@dataclass(frozen=True, slots=True)
class StateTitle:
    season: int
    division: int
    champion: Team  # as it was that season, as is the runner-up
    runner_up: Team
    game: Game


@dataclass(frozen=True)
class Postseason:
    """It is empty, and false, in a league with no playoffs and until round 1 is set."""

    year: int
    games: Mapping[int, PlayoffGame] = field(default_factory=dict)  # by game id, in day order
    runs: Mapping[int, PlayoffRun] = field(default_factory=dict)  # by team id
    fields: Mapping[int, RegionField] = field(default_factory=dict)  # by region
    rounds: Mapping[int, tuple[Round, ...]] = field(default_factory=dict)  # by division
    titles: Mapping[int, StateTitle] = field(default_factory=dict)  # by division
    over: bool = False  # every division's final is decided

    def __bool__(self) -> bool:
        return bool(self.runs)


def possible_opponents(postseason: Postseason, run: PlayoffRun) -> list[int]:
    """List the teams that a live team can meet next. State semifinals are paired by OHSAA."""
    number = run.reached.number
    own = run.team.id
    if run.reached.kind is RoundKind.STATE_FINAL:
        division = (each for each in postseason.runs.values() if each.division == run.division)
        return [each.team.id for each in division if each.alive and each is not run]
    region = postseason.fields.get(run.team.region or 0)
    if region is None or own not in region.lines or number > len(region.rounds):
        return []
    line = region.lines.index(own)
    return [
        team
        for other, team in enumerate(region.lines)
        if team and meeting_round(line, other) == number and postseason.runs[team].alive
    ]
