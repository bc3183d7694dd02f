"""From a typed score to one of the night's games."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from pressbox.engine.errors import BadInput
from pressbox.engine.league import Game, Season, Team
from pressbox.engine.live.reports import LiveScore
from pressbox.engine.live.score_phrases import ScoreClaim, read_score
from pressbox.engine.names.contenders import contenders
from pressbox.engine.names.directory import Directory, either
from pressbox.engine.names.match import Match
from pressbox.engine.pasted.week_games import WeekGames

MOST_CLAIMS = 16
MOST_NAME_WORDS = 6
_NAMED = 4


@dataclass(frozen=True)
class Understood:
    scores: tuple[LiveScore, ...]  # more than one if the text fits several games or either side
    sure: bool  # else even a single one is only a guess


class NightGames:
    """Matches scores to a night's games. A name shared by several goes to a followed team."""

    def __init__(
        self,
        season: Season,
        games: Sequence[Game],
        directory: Directory,
        aliases: Mapping[str, int],
        followed: Collection[int] = (),
    ) -> None:
        self._teams = season.teams
        self._games = games
        self._directory = directory
        self._aliases = aliases
        self._followed = followed
        self._pairs = WeekGames(games, season.teams, directory, aliases)
        self._meant: dict[str, list[Match]] = {}

    def understand(self, typed: str) -> Understood:
        """Return the scores that some text can mean, or raise with the reason that none fits."""
        names = (self._teams[side].name for game in self._games for side in (game.away, game.home))
        read = read_score(typed, names)[:MOST_CLAIMS]
        claims = [claim for claim in read if not self._leaves_out_a_school(claim, read)]
        for claim in claims:
            if sides := self._sides(claim):
                return self._understood(claim, sides, sure=True)
        for claim in claims:
            if sides := self._sides_among_other_words(claim):
                return self._understood(claim, sides, sure=True)
        of_schools = next(filter(self._names_only_schools, claims), None)
        if of_schools and of_schools.opponent:
            raise BadInput(self._why_not(of_schools))
        for claim in claims:
            if sides := self._sides_by_one_name(claim):
                # The words that were not understood may be the ones that say who leads.
                guess = replace(claim, either_way=claim.either_way or not claim.opponent)
                return self._understood(guess, sides, sure=False)
        raise BadInput(self._why_not(of_schools or max(claims, key=lambda each: len(each.team))))

    def _leaves_out_a_school(self, claim: ScoreClaim, claims: Sequence[ScoreClaim]) -> bool:
        """Say whether a claim takes "Poland over Fitch" for Poland's game with someone else."""
        others = [each.opponent for each in claims if each.team == claim.team]
        others += [each.team for each in claims if each.opponent == claim.team]
        return not claim.opponent and any(map(self._schools_within, others))

    def _sides(self, claim: ScoreClaim) -> list[tuple[Game, int]]:
        """Return each game that the names fit as they stand, with the first-named team."""
        if claim.opponent:
            return self._pairs.pairings(claim.team, claim.opponent)
        return self._playing([match.team for match in self._matches(claim.team)])

    def _sides_among_other_words(self, claim: ScoreClaim) -> list[tuple[Game, int]]:
        """Look for the names inside longer phrases, as in "Touchdown Poland"."""
        if not claim.opponent:
            return []
        teams = self._names_within(claim.team)
        opponents = self._names_within(claim.opponent)
        found = (self._pairs.pairings(team, opponent) for team in teams for opponent in opponents)
        return next(filter(None, found), [])

    def _sides_by_one_name(self, claim: ScoreClaim) -> list[tuple[Game, int]]:
        """Guess the game from one name, where the other is no school's."""
        teams = self._schools_within(claim.team)
        opponents = self._schools_within(claim.opponent)
        if teams and opponents:
            return []
        by_opponent = [(game, game.opponent(team)) for game, team in self._playing(opponents)]
        return self._playing(teams) or by_opponent

    def _understood(
        self, claim: ScoreClaim, sides: list[tuple[Game, int]], sure: bool
    ) -> Understood:
        sides = [each for each in sides if each[0].pending] or sides
        sides = [(game, team) for game, team in sides if self._is_followed(game)] or sides
        if claim.either_way:
            sides += [(game, game.opponent(team)) for game, team in sides]
        distinct = {
            (game.id, claim.scored if team == game.home else claim.allowed): LiveScore(
                game.id, team, claim.scored, claim.allowed, claim.time
            )
            for game, team in sides
        }
        return Understood(tuple(distinct.values()), sure and len(distinct) == 1)

    def _is_followed(self, game: Game) -> bool:
        return game.away in self._followed or game.home in self._followed

    def _playing(self, teams: Sequence[Team]) -> list[tuple[Game, int]]:
        return [(g, team.id) for team in teams for g in self._games if team.id in (g.away, g.home)]

    def _matches(self, name: str) -> list[Match]:
        """Return the schools that a name means as it stands, playing tonight or not."""
        if name not in self._meant:
            best = contenders(self._directory.matches(name, self._aliases))
            self._meant[name] = [match for match in best if match.sure]
        return self._meant[name]

    def _schools(self, name: str) -> list[Team]:
        """Return the schools that a name means, unless it is only a mascot."""
        return [match.team for match in self._matches(name) if match.by_name or match.by_town]

    def _names_within(self, phrase: str) -> list[str]:
        """Return the longest runs of a phrase's words that name a school, or else the phrase."""
        for runs in _runs(phrase):
            if names := [run for run in runs if self._schools(run)]:
                return names
        return [phrase]

    def _schools_within(self, phrase: str) -> list[Team]:
        return self._schools(self._names_within(phrase)[0]) if phrase else []

    def _why_not(self, claim: ScoreClaim) -> str:
        """Say which school is unknown or is not playing, or whom each one really plays."""
        named = [self._schools_within(name) for name in (claim.team, claim.opponent) if name]
        for teams in named:
            if teams and not self._playing(teams):
                return f"No game is listed today for {either(teams, _NAMED, exact=False)}."
        games = [game for teams in named for game, _ in self._playing(teams)[:2]]
        if not games:
            return f"No team playing today matches “{claim.team}”. Try the school and its town."
        titles = (g.title(self._teams[g.away].short, self._teams[g.home].short) for g in games)
        return f"Those two do not play each other today. I have {', and '.join(titles)}."

    def _names_only_schools(self, claim: ScoreClaim) -> bool:
        names = filter(None, (claim.team, claim.opponent))
        return all(self._schools_within(name) for name in names)


def _runs(phrase: str) -> Iterator[list[str]]:
    """Yield the runs of words at either end of a phrase, the longest first."""
    words = phrase.split()
    for length in range(min(len(words), MOST_NAME_WORDS), 0, -1):
        yield list(dict.fromkeys((" ".join(words[-length:]), " ".join(words[:length]))))
