"""Turning "this team wins" and "that team loses" into results for a what-if."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from pressbox.engine.errors import BadInput
from pressbox.engine.league import Game, Team
from pressbox.engine.playoffs.bracket_games import round_of
from pressbox.engine.playoffs.clinching import OUT
from pressbox.engine.playoffs.odds import finish_of
from pressbox.engine.playoffs.picture import games_ahead
from pressbox.engine.playoffs.rounds import Round, meeting_round, rounds_of
from pressbox.engine.playoffs.simulation import Simulation


@dataclass(frozen=True, slots=True)
class ListedGameResult:
    game: Game
    winner: int


@dataclass(frozen=True, slots=True)
class UnlistedGameResult:
    """A team's playoff game that is not yet listed, whoever the opponent turns out to be."""

    team: Team
    wins: bool
    number: int  # among its games after those listed, from 1
    round: Round | None  # None while its berth or bye is in doubt: the result holds if it gets in


SupposedResult = ListedGameResult | UnlistedGameResult


def supposed_results(
    simulation: Simulation, named: Sequence[tuple[Team, bool]], wins_out: Team | None, today: date
) -> tuple[SupposedResult, ...]:
    """Return each team's next game as a win or a loss. Naming a team again moves on a game.

    To win out is to win the regular games left or, once there are none, the state title.
    """
    season = simulation.season
    winners: dict[int, int] = {}
    beyond: list[tuple[Team, bool]] = []
    used: Counter[int] = Counter()

    def take(team: Team, wins: bool) -> None:
        ahead = _listed_games(simulation, team, today)
        used[team.id] += 1
        if used[team.id] > len(ahead):
            beyond.append((team, wins))
            return
        game = ahead[used[team.id] - 1]
        winner = team.id if wins else game.opponent(team.id)
        if winners.setdefault(game.id, winner) != winner:
            other = season.teams[game.opponent(team.id)]
            raise BadInput(f"{team.name} plays {other.name}, so one must win and the other lose.")

    for team, wins in named:
        take(team, wins)
    if wins_out:
        ahead = _listed_games(simulation, wins_out, today)
        total = len(ahead)
        if all(game.playoff for game in ahead) and (wins_out.id in simulation or not ahead):
            first = min(_first_unlisted_rounds(simulation, wins_out, {}) - {OUT})
            total += simulation.format.rounds + 1 - first
        for _ in range(max(total, 1) - used[wins_out.id]):
            take(wins_out, True)
    listed = [ListedGameResult(season.by_id[game], winner) for game, winner in winners.items()]
    return (*listed, *_unlisted(simulation, beyond, winners))


def _listed_games(simulation: Simulation, team: Team, today: date) -> list[Game]:
    """List a team's regular games to come, and then its bracket games that have no result."""
    picture = simulation.picture
    ahead = games_ahead(simulation.season, team.id, today)
    bracket = [g for g in picture.pending if g.playoff and team.id in (g.home, g.away)]
    return [game for game in ahead if not game.playoff] + bracket


def _unlisted(
    simulation: Simulation, named: Sequence[tuple[Team, bool]], winners: Mapping[int, int]
) -> list[UnlistedGameResult]:
    rounds = rounds_of(simulation.format)
    results: list[UnlistedGameResult] = []
    for team, wins in named:
        earlier = [each for each in results if each.team.id == team.id]
        if not all(each.wins for each in earlier):
            raise BadInput(
                f"{team.full_name} would be out of the playoffs, with no game to follow."
            )
        possible = _first_unlisted_rounds(simulation, team, winners)
        number = min(possible - {OUT}) + len(earlier)
        if number > len(rounds):
            raise BadInput(f"{team.full_name} has no game after the state final.")
        settled = rounds[number - 1] if len(possible) == 1 else None
        results.append(UnlistedGameResult(team, wins, len(earlier) + 1, settled))
    return results


def _first_unlisted_rounds(
    simulation: Simulation, team: Team, winners: Mapping[int, int]
) -> set[int]:
    """Return the rounds in which a team could play its first unlisted game, or refuse the team.

    OUT is among them if it might not qualify.
    """
    picture = simulation.picture
    playoff_format = simulation.format
    region = picture.rated_games.region_of(team.id)
    title = finish_of(simulation, team.id).through(playoff_format.rounds)
    if title.certain and title.value:
        raise BadInput(f"{team.full_name} has won the state title, and has no game left.")
    if title.certain:
        raise BadInput(f"{team.full_name} is out of the playoffs, and has no further game.")
    own = [game for game in picture.bracket_games.games if team.id in (game.home, game.away)]
    seeds = simulation.clinching_given(team.id, {} if own else winners).seeds
    if seeds == {OUT} or any(winners.get(game.id, team.id) != team.id for game in own):
        raise BadInput(f"{team.full_name} would be out of the playoffs, with no game to follow.")
    if own:
        return {round_of(own[-1]) + 1}
    field = picture.field(region)
    if picture.field_is_final(region) and team.id in field.values():
        seeds = frozenset(seed for seed, holder in field.items() if holder == team.id)
    lines = {seed: playoff_format.order.index(seed) for seed in field}

    def opening_round(seed: int) -> int:
        meetings = (meeting_round(lines[seed], lines[rival]) for rival in lines if rival != seed)
        return min(meetings, default=playoff_format.regional_rounds + 1)

    return {opening_round(seed) if seed in lines else OUT for seed in seeds}
