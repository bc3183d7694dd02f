"""Settles names against a set of games, where the opponent tells one Perry from another."""

from collections.abc import Iterable, Mapping, Sequence

from pressbox.engine.errors import BadInput
from pressbox.engine.league import Game, Site, Status, Team
from pressbox.engine.names.contenders import contenders
from pressbox.engine.names.directory import Directory, either
from pressbox.engine.names.match import MARGIN, Match
from pressbox.engine.names.words import alias_key, word_set
from pressbox.engine.pasted.claims import Unreadable

_MAX_NAMES = 4_000  # a week has about 700 teams
_MATCHES_PER_NAME = 10  # a name that fits many schools takes as long as several
_NAMED = 4
_PROFESSIONAL = word_set(
    "bears bengals bills broncos browns buccaneers bucs cardinals chargers chiefs colts commanders"
    " cowboys dolphins eagles falcons giants jaguars jets lions packers panthers patriots raiders"
    " rams ravens saints seahawks steelers texans titans vikings buckeyes baltimore buffalo"
    " cincinnati cleveland detroit miami pittsburgh washington"
)


class WeekGames:
    def __init__(
        self,
        games: Iterable[Game],
        teams: Mapping[int, Team],
        directory: Directory,
        aliases: Mapping[str, int],
    ) -> None:
        self._teams = teams
        self._directory = directory
        self._aliases = aliases
        self._games: dict[int, list[Game]] = {}
        for game in games:
            for team in (game.away, game.home):
                self._games.setdefault(team, []).append(game)
        self._matches: dict[str, list[Match]] = {}
        self._plausible: dict[str, dict[int, Match]] = {}
        self._effort = 0

    def pairings(self, first: str, second: str) -> list[tuple[Game, int]]:
        """Return the games that two names fit best, each with the team that `first` means."""
        ones = self._readings(first)
        others = self._readings(second)
        costs: dict[tuple[Game, int], int] = {}
        for team, one in ones.items():
            for game in self._games[team]:
                other = others.get(game.opponent(team))
                if other is None or not (one.sure or other.sure):
                    continue
                if not (_professional(first, one) and _professional(second, other)):
                    costs[game, team] = one.cost + other.cost
        least = min(costs.values(), default=0)
        return [pairing for pairing, cost in costs.items() if cost <= least + MARGIN]

    def game(self, first: str, second: str) -> Game:
        """Return the one game between two names."""
        return self._only([game for game, _ in self._found(first, second)])

    def winner_of_pair(self, winner: str, loser: str, site: Site | None) -> tuple[Game, int]:
        """Return the one game between two names, and the team that `winner` means."""
        found = self._found(winner, loser)
        found = [(game, team) for game, team in found if game.site(team) is site] or found
        game = self._only([game for game, _ in found])
        return game, self._one_of([team for each, team in found if each == game], winner)

    def winner_alone(self, name: str) -> tuple[Game, int]:
        """Return the game and the team for a name that has no opponent to confirm it."""
        best = contenders(self._looked_up(name))
        if not any(match.sure and not _professional(name, match) for match in best):
            raise Unreadable(f"No school matches “{name}”.")
        playing = [match.team.id for match in best if match.team.id in self._games]
        if not playing:
            teams = [match.team for match in best]
            idle = either(teams, _NAMED, exact=False)
            raise Unreadable(f"There is no game this week for {idle}.")
        team = self._one_of(playing, name)
        return self._only(self._games[team]), team

    def side(self, name: str, game: Game) -> int | None:
        """Return which of a game's two teams a name means, if either."""
        readings = self._readings(name)
        sides = [readings[team] for team in (game.away, game.home) if team in readings]
        if not sides or len(alias_key(name)) < 2:
            return None
        least = min(match.cost for match in sides)
        closest = [match for match in sides if match.cost <= least + MARGIN]
        closest = [match for match in closest if match.whole and match.cost == least] or closest
        return self._one_of([match.team.id for match in closest], name)

    def meetings(self, game: Game) -> list[Game]:
        """Return the games of its doubleheader in order, or else the game alone."""
        same_day = [
            each
            for each in self._games[game.home]
            if each.day == game.day and each.opponent(game.home) == game.away
            if each is game or each.status is not Status.CANCELED
        ]
        return sorted(same_day, key=lambda each: each.kickoff.timestamp() if each.kickoff else 0)

    def title(self, game: Game) -> str:
        return f"{self._teams[game.away].full_name} at {self._teams[game.home].full_name}"

    def _found(self, first: str, second: str) -> list[tuple[Game, int]]:
        found = self.pairings(first, second) or self._loosely(first, second)
        found = found or [
            (game, game.opponent(team)) for game, team in self._loosely(second, first)
        ]
        if not found:
            raise Unreadable(f"There is no game this week between “{first}” and “{second}”.")
        return found

    def _loosely(self, known: str, other: str) -> list[tuple[Game, int]]:
        """Pair a known name with one that carries a town or a mascot that we do not have."""
        if not self._readings(known) or self._looked_up(other):
            return []
        town, _, after_town = other.partition(" ")
        before_mascot, _, mascot = other.rpartition(" ")
        found = self.pairings(known, other.partition(" (")[0])
        if not found and any(match.by_town for match in self._looked_up(town)):
            found = self.pairings(known, after_town)
        if not found and mascot.istitle() and mascot.endswith("s"):
            found = self.pairings(known, before_mascot)
        return found

    def _readings(self, name: str) -> dict[int, Match]:
        """Return the teams here that a name might mean, given a game to confirm it."""
        if name not in self._plausible:
            matches = self._looked_up(name)
            exact = [match for match in matches if match.whole and not match.cost]
            # "Milford" is never a slip for Minford, nor "Avon" short for Avon Lake.
            is_town = any(match.by_town and match.team.ranked for match in exact)
            self._plausible[name] = {
                match.team.id: match
                for match in matches
                if match.team.id in self._games
                and not (exact and match.misspelled)
                and not (is_town and match.cost > MARGIN)
            }
        return self._plausible[name]

    def _looked_up(self, name: str) -> list[Match]:
        if name not in self._matches:
            self._matches[name] = self._directory.matches(name, self._aliases)
            self._effort += 1 + len(self._matches[name]) // _MATCHES_PER_NAME
            if self._effort > _MAX_NAMES:
                raise BadInput("That has too many different names for one week's picks.")
        return self._matches[name]

    def _only(self, games: Sequence[Game]) -> Game:
        live = [game for game in games if game.status is not Status.CANCELED]
        games = list(dict.fromkeys(live or games))
        if len(games) > 1 and set(games) != set(self.meetings(games[0])):
            titles = " or ".join(self.title(game) for game in games[:_NAMED])
            raise Unreadable(f"It fits more than one game: {titles}.", ambiguous=True)
        return self.meetings(games[0])[0]

    def _one_of(self, teams: Sequence[int], name: str) -> int:
        if len(teams) > 1:
            choices = either([self._teams[team] for team in teams], _NAMED)
            raise Unreadable(f"“{name}” could be {choices}.", ambiguous=True)
        return teams[0]


def _professional(name: str, match: Match) -> bool:
    """Say whether a name is likelier a pro or college team, as picks columns mix those in."""
    return not match.whole and _PROFESSIONAL.issuperset(alias_key(name).split())
