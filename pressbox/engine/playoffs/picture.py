"""The playoff picture: everything that is known on a day, before anything is simulated."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from pressbox.engine.league import Game, Season
from pressbox.engine.playoffs.bracket_games import BracketGames, read_bracket_games, round_of
from pressbox.engine.playoffs.harbin import HarbinStanding, count_points, rank_region
from pressbox.engine.playoffs.rated_games import RatedGames, rated_games_of


@dataclass(frozen=True)
class Picture:
    rated_games: RatedGames
    tables: Mapping[int, list[HarbinStanding]]  # by region
    bracket_games: BracketGames
    rows: Mapping[int, int]  # each competing team's row in the arrays, region by region
    guests: tuple[int, ...]  # the other schools that they play for points
    pending: tuple[Game, ...]  # the games to simulate: those that count, and the bracket's
    # In a what-if: by team, whether it wins each of its playoff games after those listed.
    unlisted_results: tuple[tuple[int, tuple[bool, ...]], ...] = ()

    @cached_property
    def pending_rows(self) -> Mapping[int, int]:
        return {game.id: row for row, game in enumerate(self.pending)}

    @cached_property
    def regular_games_left(self) -> bool:
        return not all(game.playoff for game in self.pending)

    def points_are_final(self, region: int) -> bool:
        """Say whether a region has its final table, or no game that counts is left anywhere."""
        return self.tables[region][0].published or not self.regular_games_left

    def open_seeds(self, region: int) -> list[int]:
        """Return a region's seeds that no listed game has settled."""
        teams = self.rated_games.members(region)
        taken = {self.bracket_games.seeds.get(team.id) for team in teams}
        field = min(len(teams), self.rated_games.format.qualifiers)
        return [seed for seed in range(1, field + 1) if seed not in taken]

    def field(self, region: int, order: Sequence[int] | None = None) -> dict[int, int]:
        """Return a region's teams by seed: where listed games put them, and the rest in order.

        The order is its table's unless one is given.
        """
        placed = self.bracket_games.seeds
        teams = order or [line.team.id for line in self.tables[region]]
        free = (team for team in teams if team not in placed)
        seeded = dict(zip(self.open_seeds(region), free, strict=False))
        seeded |= {placed[team]: team for team in teams if team in placed}
        return dict(sorted(seeded.items()))

    def field_is_final(self, region: int) -> bool:
        """Say whether a region has its final table, or its whole first round is listed."""
        if self.rated_games.table(region):
            return True
        teams = self.field(region).values()
        byes = self.rated_games.format.lines - len(teams)
        drawn = any(team in self.bracket_games.seeds for team in teams)
        moved_on = any(g.home in teams and round_of(g) > 1 for g in self.bracket_games.games)
        return moved_on or (drawn and all(seed <= byes for seed in self.open_seeds(region)))


def picture_of(season: Season, today: date) -> Picture:
    """Gather the tables, the bracket's games and the games left to simulate on a day."""
    rated_games = rated_games_of(season, today)
    points = count_points(rated_games)
    tables = {region: rank_region(rated_games, points, region) for region in rated_games.regions}
    bracket_games = read_bracket_games(rated_games, tables)
    teams = [team.id for members in rated_games.regions.values() for team in members]
    # A team's points depend on its own games and on its opponents'.
    scoring = {game.opponent(team) for team in teams for game in rated_games.schedules[team].games}
    guests = tuple(sorted(scoring.difference(teams)))
    counted = {game.id for team in (*teams, *guests) for game in rated_games.schedules[team].games}
    last_round = {team: round_of(g) for g in bracket_games.games for team in (g.home, g.away)}
    # An unreported bracket game is settled once one of its teams has a later game.
    counted |= {g.id for g in bracket_games.games if last_round[g.home] == last_round[g.away]}
    pending = tuple(game for game in season.games if game.id in counted and not game.has_result)
    rows = {team: row for row, team in enumerate(teams)}
    return Picture(rated_games, tables, bracket_games, rows, guests, pending)


def games_ahead(season: Season, team: int, today: date) -> list[Game]:
    """List a team's games that are still to be played."""
    return [game for game in season.schedules.get(team, ()) if season.is_ahead(game, today)]
