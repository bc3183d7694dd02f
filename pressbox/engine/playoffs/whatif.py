"""How the odds move if some games go a given way."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from pressbox.engine.errors import BadInput
from pressbox.engine.league import Status, Team
from pressbox.engine.playoffs.clinching import Clinching
from pressbox.engine.playoffs.implied import implied_clinchings
from pressbox.engine.playoffs.odds import Odds, finish_of, region_odds
from pressbox.engine.playoffs.outlook import own_scenario
from pressbox.engine.playoffs.picture import Picture
from pressbox.engine.playoffs.simulation import Simulation, Stream, drawer, generator, play_out
from pressbox.engine.playoffs.supposing import UnlistedGameResult

MOST_RESULTS = 20
NOTABLE = 0.02  # a move in some team's chance that makes its region an affected one
STEADY_RUNS = 500  # that went a team's supposed way, for its outlook to be precise enough to quote


@dataclass(frozen=True, slots=True)
class OddsChange:
    before: Odds
    after: Odds

    @property
    def team(self) -> Team:
        return self.after.team

    @property
    def size(self) -> float:
        """Return the largest move in any of the team's chances."""
        pairs = zip(self.before.chances, self.after.chances, strict=True)
        return max(abs(after.value - before.value) for before, after in pairs)


@dataclass(frozen=True, slots=True)
class RegionChange:
    region: int
    changes: tuple[OddsChange, ...]  # every team, in the new projected order


@dataclass(frozen=True)
class WhatIf:
    regions: tuple[RegionChange, ...]  # the named teams' own, then others by their largest move
    simulation: Simulation  # answers every question that the original does, and is as large


def what_if(
    simulation: Simulation, fixed: Mapping[int, int], unlisted: Sequence[UnlistedGameResult] = ()
) -> WhatIf:
    """Replay the kept runs with winners fixed by game id, and results of games not yet listed."""
    picture = _with_unlisted(simulation.picture, unlisted) if unlisted else simulation.picture
    seed = simulation.seed
    supposed = {**simulation.fixed, **fixed}
    if not (fixed or unlisted) or len(supposed) + len(unlisted) > MOST_RESULTS:
        raise BadInput(f"A what-if takes from 1 to {MOST_RESULTS} results.")
    for game, winner in fixed.items():
        _check(simulation, game, winner)
    games = simulation.season.by_id
    home_wins = {
        picture.pending_rows[game]: winner == games[game].home
        for game, winner in sorted(supposed.items())
    }
    strengths = simulation.strengths
    runs = simulation.kept.runs
    draw = drawer(strengths, seed)
    if home_wins:
        draw = strengths.suppose(draw, runs, home_wins, generator(seed, Stream.SUPPOSED, 0))
    after = play_out(picture, strengths, seed, supposed, runs, draw, simulation.proofs)
    implied = implied_clinchings(after, unlisted)

    before = {odds.team.id: odds for odds in region_odds(simulation)}
    named = {side for game in fixed for side in (games[game].home, games[game].away)}
    named |= {result.team.id for result in unlisted}
    moved = []
    for region in after.regions:
        lines = [_with_certainty(after, implied, odds) for odds in region_odds(after, region)]
        if not unlisted:
            lines = [_as_in_outlook(simulation, fixed, odds) for odds in lines]
        changes = tuple(OddsChange(before[odds.team.id], odds) for odds in lines)
        own = any(change.team.id in named for change in changes)
        largest = max(change.size for change in changes)
        if own or largest >= NOTABLE:
            moved.append((not own, -largest, region, changes))
    regions = tuple(RegionChange(region, changes) for _, _, region, changes in sorted(moved))
    return WhatIf(regions, after)


def _with_unlisted(picture: Picture, unlisted: Sequence[UnlistedGameResult]) -> Picture:
    results = dict(picture.unlisted_results)
    for each in unlisted:
        earlier = results.get(each.team.id, ())[: each.number - 1]
        results[each.team.id] = (*earlier, each.wins)
    return replace(picture, unlisted_results=tuple(results.items()))


def _with_certainty(after: Simulation, implied: Mapping[int, Clinching], odds: Odds) -> Odds:
    team = odds.team
    if team.id not in implied:
        return odds
    finish = replace(finish_of(after, team.id), clinching=implied[team.id])
    return replace(odds, chances=finish.chances(after, team.region or 0))


def _as_in_outlook(simulation: Simulation, fixed: Mapping[int, int], odds: Odds) -> Odds:
    """Give a team its outlook's chances if only its own games are fixed, so that the two agree."""
    team = odds.team.id
    games = (simulation.season.by_id[game] for game in fixed)
    if not all(team in (game.home, game.away) for game in games):
        return odds
    scenario = own_scenario(simulation, team, fixed)
    if scenario is None or scenario.likelihood * simulation.runs < STEADY_RUNS:
        return odds
    return replace(odds, chances=scenario.chances)


def _check(simulation: Simulation, game_id: int, winner: int) -> None:
    season = simulation.season
    game = season.by_id.get(game_id)
    if game is None or game.status is Status.WITHDRAWN:
        raise BadInput(f"That game is not on the {season.year} schedule.")
    name = f"{season.teams[game.away].full_name} at {season.teams[game.home].full_name}"
    if game.has_result:
        raise BadInput(f"{name} has already been played. Choose a game still to come.")
    if game.status is Status.CANCELED:
        raise BadInput(f"{name} was called off. Choose a game still to come.")
    if winner not in (game.home, game.away):
        raise BadInput(f"The winner of {name} must be one of those two teams.")
    if game.id not in simulation.picture.pending_rows:
        raise BadInput(f"{name} counts for neither Harbin points nor the bracket.")
