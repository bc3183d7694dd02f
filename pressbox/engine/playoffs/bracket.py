"""A region's bracket as it stands, with the likelier team carried through each game to come."""

from dataclasses import dataclass

from pressbox.engine.league import Game, Team
from pressbox.engine.playoffs.bracket_games import round_of
from pressbox.engine.playoffs.odds import Chance, finish_of, region_odds
from pressbox.engine.playoffs.simulation import Simulation


@dataclass(frozen=True, slots=True)
class Slot:
    seed: int | None  # None in a past season whose seeds are unknown
    team: Team
    reach: Chance  # that the team gets this far, by any path
    win: Chance  # this game, against the team in the other slot
    score: int | None = None


@dataclass(frozen=True, slots=True)
class Pairing:
    top: Slot | None  # None on an empty line: the other team has a bye
    bottom: Slot | None
    game: Game | None  # once it is on the published schedule


@dataclass(frozen=True, slots=True)
class Bracket:
    region: int
    projected: bool  # until the final table, or listed games, settle the field
    seeds_estimated: bool  # some seed numbers are our best reading
    rounds: tuple[tuple[Pairing, ...], ...]  # pairings 2n and 2n + 1 feed the next round's n
    champion: Slot  # `reach` is its chance of the region's title, and `win` of the state's


_Entry = tuple[int, Team]  # a seed and its holder


def bracket(simulation: Simulation, region: int) -> Bracket:
    """Return a region's bracket, filled with the projected field and the likelier winners."""
    picture = simulation.picture
    playoff_format = simulation.format
    final = picture.field_is_final(region)
    order = None if final else [odds.team.id for odds in region_odds(simulation, region)]
    teams = simulation.season.teams
    field = {seed: teams[team] for seed, team in picture.field(region, order).items()}

    alive = [(seed, field[seed]) if seed in field else None for seed in playoff_format.order]
    rounds = []
    for stage in range(1, playoff_format.regional_rounds + 1):
        pairs = zip(alive[0::2], alive[1::2], strict=True)
        pairings = tuple(_pairing(simulation, stage, top, bottom) for top, bottom in pairs)
        rounds.append(pairings)
        alive = [_favorite(pairing) for pairing in pairings]

    seed, team = next(filter(None, alive))
    finish = finish_of(simulation, team.id)
    region_title = finish.through(playoff_format.regional_rounds)
    state_title = finish.through(playoff_format.rounds)
    possible = [simulation.clinchings[team.id].seeds for team in field.values()]
    in_doubt = any(len(seeds) > 1 for seeds in possible)
    return Bracket(
        region=region,
        projected=in_doubt and not final,
        seeds_estimated=in_doubt and not picture.tables[region][0].published,
        rounds=tuple(rounds),
        champion=Slot(seed, team, region_title, state_title),
    )


def _pairing(
    simulation: Simulation, stage: int, top: _Entry | None, bottom: _Entry | None
) -> Pairing:
    pair = {entry[1].id for entry in (top, bottom) if entry}
    listed = (game for game in simulation.picture.bracket_games.games if round_of(game) == stage)
    game = next((game for game in listed if {game.home, game.away} == pair), None)

    def slot(entry: _Entry | None, rival: _Entry | None) -> Slot | None:
        if entry is None:
            return None
        seed, team = entry
        finish = finish_of(simulation, team.id)
        if rival is None:
            win = Chance(1, certain=True)
        elif game or any(simulation.clinchings[each].least_rounds >= stage for each in pair):
            win = finish.through(stage)
        else:
            win = _head_to_head(simulation, stage, entry, rival)
        score = game.points(team.id) if game and game.has_result else None
        # The first round's line is reached by qualifying, and so is a bye's.
        reach = finish.through(0 if stage == 2 and seed <= simulation.format.byes else stage - 1)
        return Slot(seed, team, reach, win, score)

    return Pairing(slot(top, bottom), slot(bottom, top), game)


def _head_to_head(simulation: Simulation, stage: int, entry: _Entry, rival: _Entry) -> Chance:
    better, worse = sorted([entry, rival], key=lambda each: each[0])
    rows = simulation.picture.rows
    hosted = stage <= simulation.format.hosted_rounds
    chance = simulation.strengths.chance(rows[better[1].id], rows[worse[1].id], hosted, stage)
    return Chance(chance if entry is better else 1 - chance)


def _favorite(pairing: Pairing) -> _Entry | None:
    slots = filter(None, (pairing.top, pairing.bottom))
    best = max(slots, key=lambda slot: slot.win.value, default=None)
    return (best.seed, best.team) if best and best.seed else None
