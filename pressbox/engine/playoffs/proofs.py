"""All that is proven of each team: by its own bounds first, and late in the season by a search."""

from collections.abc import Mapping, Set
from dataclasses import dataclass

from pressbox.engine.playoffs.averages import AverageBuilder
from pressbox.engine.playoffs.bounds import Bounds
from pressbox.engine.playoffs.clinching import OUT, Clinching, region_clinching
from pressbox.engine.playoffs.formats import Format
from pressbox.engine.playoffs.picture import Picture
from pressbox.engine.playoffs.places import Places

# A region is searched once its teams have no more games left than these.
MEAN_GAMES_LEFT = 3.5
MOST_GAMES_LEFT = 5


@dataclass(frozen=True)
class Proofs:
    picture: Picture
    fixed: Mapping[int, int]  # supposed winners by game id
    bounds: Bounds
    places: Mapping[int, Places]  # of the regions that are searched
    clinchings: Mapping[int, Clinching]

    def given(self, team: int, winners: Mapping[int, int], seen: Set[int]) -> Clinching:
        """Return what is proven of a team with more winners supposed, and some seeds `seen`."""
        rated_games = self.picture.rated_games
        if places := self.places_of(team):
            places = places.given(winners)
            return _narrowed(places, rated_games.format, team, self.clinchings[team], seen)
        region = rated_games.region_of(team)
        bounds = self.bounds.given(winners)
        return region_clinching(self.picture, region, bounds, {**self.fixed, **winners})[team]

    def places_of(self, team: int) -> Places | None:
        """Return the search of a team's region, if it has one."""
        return self.places.get(self.picture.rated_games.region_of(team))


def prove(
    picture: Picture,
    fixed: Mapping[int, int],
    seen: Mapping[int, Set[int]],
    earlier: Proofs | None = None,
) -> Proofs:
    """Prove what can be of every team, supposing the winners in `fixed`.

    `seen` has seeds that each team is known to be able to hold, which saves searching for them.
    `earlier` proofs are built upon if they are of this picture, with only some of those winners.
    """
    if earlier and not (earlier.picture is picture and earlier.fixed.items() <= fixed.items()):
        earlier = None
    rated_games = picture.rated_games
    bounds = Bounds(rated_games, fixed)
    builder = AverageBuilder(rated_games, bounds)
    searched = {}
    clinchings: dict[int, Clinching] = {}
    for region in picture.tables:
        found = region_clinching(picture, region, bounds, fixed)
        clinchings |= found
        if earlier and region in earlier.places:
            searched[region] = earlier.places[region].given(fixed)
            for team, clinching in found.items():
                clinchings[team] = clinching.within(earlier.clinchings[team].seeds)
            if searched[region] is earlier.places[region]:
                continue
        elif _is_searched(picture, region, bounds):
            searched[region] = Places(builder.region(region))
        else:
            continue
        for team in found:
            clinchings[team] = _narrowed(
                searched[region], rated_games.format, team, clinchings[team], seen.get(team, set())
            )
    return Proofs(picture, fixed, bounds, searched, clinchings)


def _narrowed(
    places: Places, playoff_format: Format, team: int, clinching: Clinching, seen: Set[int]
) -> Clinching:
    """Rule out what the search can of a team's seeds, at the lines between the goals."""
    last = playoff_format.qualifiers
    cuts = _cuts(playoff_format, len(places.averages.teams))
    for cut in reversed(cuts):
        top = frozenset(range(1, cut + 1))
        if clinching.seeds <= top:
            continue
        if clinching.seeds.isdisjoint(top) or not seen <= top:
            break
        if not places.always_within(team, cut).proven:
            break
        clinching = clinching.within(top)
    for cut in cuts:
        rest = frozenset([*range(cut + 1, last + 1), OUT])
        if clinching.seeds <= rest:
            continue
        if clinching.seeds.isdisjoint(rest) or not seen <= rest:
            break
        if not places.never_within(team, cut).proven:
            break
        clinching = clinching.within(rest)
    return clinching


def _cuts(playoff_format: Format, teams: int) -> list[int]:
    """List the seeds after which a bye, a home game or a berth begins or ends, from the top."""
    hosts = playoff_format.home_seeds(teams)
    last = playoff_format.qualifiers
    return [
        seed
        for seed in range(1, last + 1)
        if seed in (playoff_format.byes, last) or (seed in hosts) != (seed + 1 in hosts)
    ]


def _is_searched(picture: Picture, region: int, bounds: Bounds) -> bool:
    """Say whether a region is near its end, with points alone still deciding its seeds."""
    teams = [team.id for team in picture.rated_games.members(region)]
    if picture.rated_games.table(region) or picture.bracket_games.seeds.keys() & teams:
        return False
    left = [sum(line.ahead for line in bounds.span(team).lines) for team in teams]
    return sum(left) <= MEAN_GAMES_LEFT * len(teams) and max(left) <= MOST_GAMES_LEFT
