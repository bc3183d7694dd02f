"""A member's entry for one region, and filling it in.

A pick says that a team wins in a round. Its slot is only where that was when it was made, so an
entry keeps its meaning when seeds change.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from pressbox.engine.errors import BadInput
from pressbox.engine.playoffs.postseason import RegionField
from pressbox.engine.playoffs.rounds import Round


@dataclass(frozen=True, slots=True, order=True)
class BracketPick:
    region: int
    round: int  # from 1
    slot: int  # from 0, top down
    team: int


@dataclass(frozen=True, slots=True)
class EntryGame:
    """A game of the bracket as a member's earlier picks set it up."""

    round: Round
    slot: int
    top: int | None  # None until the game that feeds it is picked
    bottom: int | None
    pick: int | None


@dataclass(frozen=True, slots=True)
class EntryChange:
    picks: tuple[BracketPick, ...]  # the region's whole entry, to store in place of the old one
    cleared: tuple[BracketPick, ...]  # later picks of the team that it no longer advances


def points_for(round_number: int) -> int:
    """Return what a right pick scores: 1 in round 1, and double in each round after."""
    return 1 << (round_number - 1)


def current_team(field: RegionField, team: int) -> int:
    """Return the team that a pick counts for: itself, or the one that took its place.

    Where the table itself was redone, the newcomer is taken to be the last seed.
    """
    if team in field.lines or not field.seeds:
        return team
    return field.replacements.get(team, field.seeds[max(field.seeds)].id)


def entry_games(field: RegionField, picks: Iterable[BracketPick]) -> list[EntryGame]:
    """List a region's games by round, with a member's teams in them. A bye is no game.

    If new seeds set two of its picks against each other, the one that it takes further stands.
    """
    furthest: dict[int | None, int] = {}
    for pick in picks:
        if pick.region == field.region:
            team = current_team(field, pick.team)
            furthest[team] = max(furthest.get(team, 0), pick.round)
    games = []
    entrants = list(field.lines)
    for positions in field.rounds:
        advancing = []
        for position in positions:
            top, bottom = entrants[2 * position.slot : 2 * position.slot + 2]
            if position.bye:
                advancing.append(bottom if top is None else top)
                continue
            favored = max(top, bottom, key=lambda team: furthest.get(team, 0))
            picked = favored if furthest.get(favored, 0) >= position.round.number else None
            games.append(EntryGame(position.round, position.slot, top, bottom, picked))
            advancing.append(picked)
        entrants = advancing
    return games


def open_games(field: RegionField, picks: Iterable[BracketPick]) -> list[EntryGame]:
    """List the unpicked games whose two teams are known, by round. A whole entry has none."""
    games = entry_games(field, picks)
    return [game for game in games if game.pick is None and None not in (game.top, game.bottom)]


def choose(field: RegionField, picks: Iterable[BracketPick], choice: BracketPick) -> EntryChange:
    """Make or change a pick, or refuse a team that the member's entry does not have in the game."""
    games = entry_games(field, picks)
    position = (choice.round, choice.slot)
    game = next((each for each in games if (each.round.number, each.slot) == position), None)
    if game is None or choice.region != field.region:
        raise BadInput(f"That game is not in Region {field.region}'s bracket.")
    if choice.team not in (game.top, game.bottom):
        raise BadInput("That team is not in that game of your bracket. Open your bracket again.")
    others = [pick for pick in _picks(field, games) if (pick.round, pick.slot) != position]
    dropped = game.pick if game.pick != choice.team else None
    cleared = [pick for pick in others if pick.team == dropped and pick.round > choice.round]
    kept = [pick for pick in others if pick not in cleared]
    return EntryChange(tuple(sorted([*kept, choice])), tuple(cleared))


def plays_in(field: RegionField, round_number: int, team: int) -> bool:
    """Say whether a team's line has a game in a round, as against a bye."""
    if team not in field.lines or not 1 <= round_number <= len(field.rounds):
        return False
    return not field.rounds[round_number - 1][field.lines.index(team) >> round_number].bye


def _picks(field: RegionField, games: Iterable[EntryGame]) -> Iterator[BracketPick]:
    for game in games:
        if game.pick is not None:
            yield BracketPick(field.region, game.round.number, game.slot, game.pick)
