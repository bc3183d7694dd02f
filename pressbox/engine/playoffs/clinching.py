"""What is certain about each team's seed and playoff run, with no simulation behind it."""

from collections.abc import Mapping
from dataclasses import dataclass

from pressbox.engine.playoffs.bounds import Bounds
from pressbox.engine.playoffs.bracket_games import round_of
from pressbox.engine.playoffs.formats import division_of
from pressbox.engine.playoffs.harbin import DECIMALS
from pressbox.engine.playoffs.picture import Picture

OUT = 0  # the seed of a team that does not qualify


@dataclass(frozen=True, slots=True)
class Clinching:
    seeds: frozenset[int]  # every seed that it might hold, OUT included
    least_rounds: int  # that it comes through, a bye included
    most_rounds: int

    def within(self, seeds: frozenset[int]) -> "Clinching":
        """Return what is certain once the team is also known to hold one of these seeds."""
        left = self.seeds & seeds
        most = self.least_rounds if left == {OUT} else self.most_rounds
        return Clinching(left, self.least_rounds, most)


def survived(picture: Picture, fixed: Mapping[int, int]) -> tuple[dict[int, int], set[int]]:
    """Return the rounds that each team in a bracket game has come through, and who is out."""
    through: dict[int, int] = {}
    for game in picture.bracket_games.games:
        winner = fixed.get(game.id, game.winner)
        for team in (game.home, game.away):
            through[team] = round_of(game) - (team != winner)
    beaten = {
        team
        for game in picture.bracket_games.games
        for team in (game.home, game.away)
        if through[game.opponent(team)] >= round_of(game) > through[team]
    }
    return through, beaten


def region_clinching(
    picture: Picture, region: int, bounds: Bounds, fixed: Mapping[int, int]
) -> dict[int, Clinching]:
    """Return what is certain of each team in a region, supposing the winners in `fixed`."""
    rated_games = picture.rated_games
    playoff_format = picture.rated_games.format
    through, beaten = survived(picture, fixed)
    regional = playoff_format.regional_rounds
    rounds = playoff_format.rounds
    # How far the best-placed team of each region in the division has certainly come.
    furthest = {
        each: max(through.get(team.id, 0) for team in teams)
        for each, teams in rated_games.regions.items()
        if division_of(each) == division_of(region)
    }
    rivals_left = any(
        furthest[each] < regional
        or any(through.get(t.id, 0) >= regional and t.id not in beaten for t in teams)
        for each, teams in rated_games.regions.items()
        if each in furthest and each != region
    )
    clinchings = {}
    for team, seeds in _possible_seeds(picture, region, bounds).items():
        least = through.get(team, 0)
        most = rounds
        if team in through:
            seeds = seeds - {OUT} or frozenset(range(1, playoff_format.qualifiers + 1))
        if team in beaten or seeds == {OUT}:
            most = least
        elif least < regional <= furthest[region]:
            most = regional - 1
        elif least < rounds == max(furthest.values()):
            most = rounds - 1
        elif least >= regional and not rivals_left:
            least = rounds
        clinchings[team] = Clinching(seeds, least, most)
    return clinchings


def _possible_seeds(picture: Picture, region: int, bounds: Bounds) -> dict[int, frozenset[int]]:
    rated_games = picture.rated_games
    placed = picture.bracket_games.seeds
    teams = [team.id for team in rated_games.members(region)]
    free = [team for team in teams if team not in placed]
    table = rated_games.table(region)
    open_seeds = picture.open_seeds(region)
    if table:
        spans = {team: (-float(table.index(team)),) * 2 for team in teams}
    else:
        spans = {team: bounds.average(team) for team in teams}

    def places(team: int, among: list[int]) -> range:
        """Return the places, from 0, that a team could take. Near ties can fall either way."""
        least, most = spans[team]
        ahead = sum(spans[rival][0] > most + 10**-DECIMALS for rival in among)
        behind = sum(spans[rival][1] < least - 10**-DECIMALS for rival in among)
        return range(ahead, len(among) - behind)

    seeds = {}
    for team in teams:
        by_points = {
            place + 1 if place < rated_games.format.qualifiers else OUT
            for place in places(team, teams)
        }
        if team in placed:
            by_games = _seeds_by_opener(picture, team, teams)
            agreed = placed[team] in by_points & by_games
            seeds[team] = frozenset(by_points & by_games if agreed else by_games | {placed[team]})
        else:
            left = {open_seeds[p] if p < len(open_seeds) else OUT for p in places(team, free)}
            # Until the first round is all listed, which lines the listed games hold is a guess.
            settled = table or all(seed <= rated_games.format.byes for seed in open_seeds)
            seeds[team] = frozenset(left if settled else left | by_points)
    return seeds


def _seeds_by_opener(picture: Picture, team: int, region: list[int]) -> set[int]:
    """Return the seeds that fit a team's first-round game, or its having none."""
    playoff_format = picture.rated_games.format
    field = min(len(region), playoff_format.qualifiers)
    idle = playoff_format.lines - field
    openers = [g for g in picture.bracket_games.games if round_of(g) == 1 and g.home in region]
    for game in openers:
        if team in (game.home, game.away):
            first = idle + 1 if game.neutral or team == game.home else playoff_format.hosts + 1
            last = field if game.neutral or team == game.away else playoff_format.hosts
            return set(range(first, last + 1))
    return set(range(1, (min(idle, field) if 2 * len(openers) >= field - idle else field) + 1))
