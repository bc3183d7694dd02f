"""What the published playoff games say about the bracket.

Listed games outrank any table: a qualifier can withdraw, and our averages can be estimates. Each
region's games join into trees, and each tree takes the lines nearest its teams' places.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta

from pressbox.engine.league import REGULAR_WEEKS, Game
from pressbox.engine.playoffs.formats import Format, division_of
from pressbox.engine.playoffs.harbin import HarbinStanding
from pressbox.engine.playoffs.overturned import standing_playoff_games
from pressbox.engine.playoffs.rated_games import RatedGames

ESTIMATE_WEIGHT = 0.2  # of an estimated place, against an exact one
WRONG_HOST = 4.0  # the cost of seeding a host below its visitor, in squared places


@dataclass(frozen=True)
class BracketGames:
    games: tuple[Game, ...]  # the bracket's, by round
    seeds: Mapping[int, int]  # by team, for the teams in its regional games


@dataclass(frozen=True, slots=True)
class _Tree:
    game: Game
    home: "_Tree | int"  # the game that the team came from, or the team where none is listed
    away: "_Tree | int"


def round_of(game: Game) -> int:
    """Return a playoff game's round, counted from 1."""
    return game.week - REGULAR_WEEKS


def read_bracket_games(
    rated_games: RatedGames, tables: Mapping[int, Sequence[HarbinStanding]]
) -> BracketGames:
    """Return the listed games that fit a bracket, and the seeds that they imply."""
    lines = {line.team.id: line for table in tables.values() for line in table}
    games = _candidates(rated_games, lines)
    last_regional = rated_games.format.regional_rounds
    regional = [game for game in games if round_of(game) <= last_regional]
    seeds: dict[int, int] = {}
    for region, table in tables.items():
        own = [game for game in regional if lines[game.home].team.region == region]
        seeds |= _Placer(rated_games.format, table).place(_trees(own))
    kept = (game for game in games if round_of(game) > last_regional or game.home in seeds)
    return BracketGames(tuple(kept), seeds)


def _candidates(rated_games: RatedGames, lines: Mapping[int, HarbinStanding]) -> list[Game]:
    """Return the games after week 10 between teams that could both be alive in one bracket."""
    season = rated_games.season
    playoff_format = rated_games.format
    # Every bracket game has a team from the top half; allow for our table being a little out.
    cut = (playoff_format.hosts + playoff_format.qualifiers) // 2
    last_games_ahead = any(
        game.pending and rated_games.today <= game.day < season.week_start(REGULAR_WEEKS + 1)
        for game in season.weeks.get(REGULAR_WEEKS, ())
    )
    latest: dict[int, int] = {}
    beaten: set[int] = set()
    games = []
    for game in standing_playoff_games(season):
        pair = (game.home, game.away)
        stage = round_of(game)
        if not (1 <= stage <= playoff_format.rounds and all(team in lines for team in pair)):
            continue
        # A round's pairs cannot be known before the Saturday of the week before.
        if not game.has_result and rated_games.today < season.week_start(game.week) - timedelta(
            days=4
        ):
            continue
        # Nor can any be known while the points that seed them are still being played for.
        if not game.has_result and last_games_ahead and not lines[game.home].published:
            continue
        home, away = (lines[team].team.region or 0 for team in pair)
        if stage <= playoff_format.regional_rounds:
            together = home == away
        else:
            together = home != away and division_of(home) == division_of(away)
        alive = all(team not in beaten and latest.get(team, 0) < stage for team in pair)
        if together and alive and any(team in latest or lines[team].rank <= cut for team in pair):
            games.append(game)
            latest |= dict.fromkeys(pair, stage)
            if game.winner is not None:
                beaten.add(game.opponent(game.winner))
    return games


def _trees(games: Sequence[Game]) -> list[_Tree]:
    """Join each game to the ones its teams came from, and return the last game of each chain."""
    roots: list[_Tree] = []

    def source(team: int) -> _Tree | int:
        for tree in roots:
            if team in (tree.game.home, tree.game.away):
                roots.remove(tree)
                return tree
        return team

    for game in games:
        tree = _Tree(game, source(game.home), source(game.away))
        roots.append(tree)
    return roots


_Placing = tuple[float, dict[int, int]]  # a cost, and each team's seed


class _Placer:
    def __init__(self, playoff_format: Format, table: Sequence[HarbinStanding]) -> None:
        self._format = playoff_format
        self._order = playoff_format.order
        self._lines = {line.team.id: line for line in table}
        self._field = min(len(table), playoff_format.qualifiers)

    def place(self, trees: Sequence[_Tree]) -> dict[int, int]:
        """Return each team's seed, placing the longest chains first and then the best fits.

        A game that is left no lines is not part of the bracket.
        """
        options = []
        for tree in trees:
            size = 1 << round_of(tree.game)
            for start in range(0, len(self._order), size):
                if placing := self._fit(tree, start, size):
                    options.append((-size, placing[0], range(start, start + size), placing[1]))
        seeds: dict[int, int] = {}
        taken: set[int] = set()
        for _, _, block, placed in sorted(options, key=lambda option: option[:2]):
            if taken.isdisjoint(block) and seeds.keys().isdisjoint(placed):
                taken.update(block)
                seeds |= placed
        return seeds

    def _fit(self, tree: _Tree | int, start: int, size: int) -> _Placing | None:
        """Return the cheapest way to place a team or a tree within a block of lines."""
        if isinstance(tree, int) and size == 1:
            line = self._lines[tree]
            seed = self._order[start]
            weight = ESTIMATE_WEIGHT if line.estimated else 1
            return (weight * (seed - line.rank) ** 2, {tree: seed}) if seed <= self._field else None
        half = size // 2
        fits: list[_Placing | None] = []
        if isinstance(tree, int) or 1 << round_of(tree.game) < size:
            fits = [self._fit(tree, start, half), self._fit(tree, start + half, half)]
        else:
            for top, bottom in ((start, start + half), (start + half, start)):
                home = self._fit(tree.home, top, half)
                away = self._fit(tree.away, bottom, half)
                if home and away:
                    seeds = home[1] | away[1]
                    game = tree.game
                    hosted = round_of(game) <= self._format.hosted_rounds and not game.neutral
                    wrong = hosted and seeds[game.home] > seeds[game.away]
                    fits.append((home[0] + away[0] + (WRONG_HOST if wrong else 0), seeds))
        return min(filter(None, fits), key=lambda fit: fit[0], default=None)
