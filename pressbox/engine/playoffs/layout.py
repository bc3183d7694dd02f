"""Where a season's teams and games sit in its brackets, before asking who won."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from pressbox.engine.league import Game
from pressbox.engine.playoffs.bracket_games import round_of
from pressbox.engine.playoffs.formats import division_of
from pressbox.engine.playoffs.picture import Picture
from pressbox.engine.playoffs.rounds import Round, rounds_of


@dataclass(frozen=True)
class RegionLayout:
    region: int
    lines: tuple[int | None, ...]  # teams from the top down; None is an empty line
    final: bool = True
    seeds_estimated: bool = False
    replacements: Mapping[int, int] = field(default_factory=dict)


@dataclass(frozen=True)
class DivisionLayout:
    division: int
    rounds: tuple[Round, ...]
    games: Mapping[Game, int]  # each bracket game's round
    final: Game | None
    seeds: Mapping[int, int]  # by team
    regions: tuple[RegionLayout, ...]


def seeded_layouts(picture: Picture) -> list[DivisionLayout]:
    """Lay out each division of a season whose format is known."""
    rated_games = picture.rated_games
    rounds = rounds_of(rated_games.format)
    layouts = []
    for division in sorted({division_of(region) for region in picture.tables}):
        regions = [region for region in picture.tables if division_of(region) == division]
        seeds = {team: seed for each in regions for seed, team in picture.field(each).items()}
        games = {game: round_of(game) for game in picture.bracket_games.games if game.home in seeds}
        finals = [game for game, number in games.items() if number == len(rounds)]
        final = finals[0] if len(finals) == 1 else None
        fields = tuple(_region_layout(picture, region) for region in regions)
        layouts.append(DivisionLayout(division, rounds, games, final, seeds, fields))
    return layouts


def _region_layout(picture: Picture, region: int) -> RegionLayout:
    seeded = picture.field(region)
    table = picture.tables[region]
    qualified = [line.team.id for line in table[: len(seeded)]]
    left_out = [team for team in qualified if team not in seeded.values()]
    brought_in = [team for team in seeded.values() if team not in qualified]
    return RegionLayout(
        region,
        lines=tuple(seeded.get(seed) for seed in picture.rated_games.format.order),
        final=picture.field_is_final(region),
        seeds_estimated=not table[0].published and any(line.estimated for line in table),
        replacements=dict(zip(left_out, brought_in, strict=True)),
    )
