"""Reads a forecaster's picks against one week's games. What is not understood is listed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from pressbox.engine.league import Game, Team
from pressbox.engine.names.directory import NO_ALIASES, Directory
from pressbox.engine.names.words import split_words
from pressbox.engine.pasted.claims import Heading, Line, PickClaim, Unreadable
from pressbox.engine.pasted.lines import MAX_CHARACTERS, MAX_LINES, read_lines
from pressbox.engine.pasted.week_games import WeekGames

__all__ = ["MAX_CHARACTERS", "MAX_LINES", "ReadPick", "Reading", "Unmatched", "read_picks"]


@dataclass(frozen=True, slots=True)
class ReadPick:
    line: int  # from 1
    forecaster: str
    game: Game
    team: int
    probability: float | None  # that the picked team wins


@dataclass(frozen=True, slots=True)
class Unmatched:
    line: int
    text: str
    reason: str
    ambiguous: bool


@dataclass(frozen=True, slots=True)
class Reading:
    picks: tuple[ReadPick, ...]
    unmatched: tuple[Unmatched, ...]  # a line appears once, even if other picks on it were read


def read_picks(
    text: str,
    games: Sequence[Game],
    teams: Mapping[int, Team],
    directory: Directory,
    forecaster: str,
    aliases: Mapping[str, int] = NO_ALIASES,
) -> Reading:
    """Match pasted picks to a week's games, or raise BadInput past a limit.

    A picker named in the text becomes "{forecaster}: {picker}".
    """
    reader = _Reader(WeekGames(games, teams, directory, aliases), forecaster)
    for line in read_lines(text):
        reader.read(line)
    return reader.finish()


@dataclass(slots=True)
class _OpenHeading:
    """The last heading, which the lines below it may refer to."""

    line: Line
    heading: Heading
    game: Game | None = None  # None if the heading is no game of this week
    used: bool = False
    answered: bool = False  # by the forecaster, so a bare name below it starts afresh


class _Reader:
    def __init__(self, week_games: WeekGames, forecaster: str) -> None:
        self._week_games = week_games
        self._forecaster = forecaster
        self._heading: _OpenHeading | None = None
        self._pickers: dict[str, str] = {}
        self._picks: dict[tuple[str, int], list[tuple[Line, ReadPick]]] = {}
        self._unmatched: dict[int, Unmatched] = {}

    def read(self, line: Line) -> None:
        for claim in line.claims:
            try:
                if isinstance(claim, Heading):
                    self._open_heading(line, claim)
                elif isinstance(claim, PickClaim):
                    self._pick(line, claim)
                else:
                    self._mark_unmatched(line, claim)
            except Unreadable as problem:
                self._mark_unmatched(line, problem)

    def finish(self) -> Reading:
        self._close_heading()
        picks: list[ReadPick] = []
        for said in self._picks.values():
            meetings = self._week_games.meetings(said[0][1].game)
            if len(meetings) == len(said) > 1:
                picks += (replace(p, game=g) for (_, p), g in zip(said, meetings, strict=True))
                continue
            if len(meetings) > 1:
                reason = "It is a doubleheader. Give one pick for each game, in order."
                for line, _ in said:
                    self._mark_unmatched(line, Unreadable(reason, ambiguous=True))
                continue
            if len({pick.team for _, pick in said}) == 1:
                picks.append(min((pick for _, pick in said), key=lambda p: p.probability is None))
                continue
            for line, pick in said:
                title = self._week_games.title(pick.game)
                reason = f"{pick.forecaster} is down for both teams in {title}."
                self._mark_unmatched(line, Unreadable(reason, ambiguous=True))
        return Reading(
            tuple(sorted(picks, key=lambda pick: pick.line)),
            tuple(self._unmatched[number] for number in sorted(self._unmatched)),
        )

    def _open_heading(self, line: Line, heading: Heading) -> None:
        self._close_heading()
        self._heading = _OpenHeading(line, heading)
        game = self._week_games.game(heading.first, heading.second)
        if heading.season not in (None, game.season) or heading.week not in (None, game.week):
            raise Unreadable(f"The row is not for week {game.week} of {game.season}.")
        self._heading.game = game

    def _close_heading(self) -> None:
        if self._heading and not self._heading.used:
            self._mark_unmatched(self._heading.line, Unreadable("It names a game but no winner."))
        self._heading = None

    def _pick(self, line: Line, claim: PickClaim) -> None:
        game, team = self._under_heading(claim) or self._without_heading(claim)
        if self._heading and self._heading.game == game:
            self._heading.used = True
            self._heading.answered |= not claim.picker
        else:
            self._close_heading()
        pick = ReadPick(
            line.number, self._forecaster_name(claim.picker), game, team, claim.probability
        )
        self._picks.setdefault((pick.forecaster, game.id), []).append((line, pick))

    def _under_heading(self, claim: PickClaim) -> tuple[Game, int] | None:
        above = self._heading
        refers_back = claim.bound or claim.labeled
        if above is None:
            if claim.bound:
                raise Unreadable("It does not read as a pick.")
            return None
        sides = set(split_words(f"{above.heading.first} {above.heading.second}"))
        if claim.labeled and claim.picker and sides.issuperset(split_words(claim.picker)):
            raise Unreadable(f"“{claim.picker}” could be a picker or a team.", ambiguous=True)
        if above.game is None:
            echoes = sides.issuperset(split_words(claim.winner))
            if claim.bound or (not claim.loser and (claim.labeled or echoes)):
                raise Unreadable(f"The game on line {above.line.number} was not found.")
            return None
        if above.answered and not refers_back:
            return None
        names = (above.heading.first, above.heading.second)
        if claim.winner in names and not claim.loser:
            loser = names[claim.winner == names[0]]
            return self._week_games.winner_of_pair(claim.winner, loser, None)
        if claim.site is None:
            team = self._week_games.side(claim.winner, above.game)
            rival = self._week_games.side(claim.loser, above.game) if claim.loser else None
            if team is not None and (not claim.loser or rival == above.game.opponent(team)):
                return above.game, team
        if claim.bound:
            title = self._week_games.title(above.game)
            raise Unreadable(f"“{claim.winner}” is not a pick in {title}.")
        return None

    def _without_heading(self, claim: PickClaim) -> tuple[Game, int]:
        if claim.loser:
            return self._week_games.winner_of_pair(claim.winner, claim.loser, claim.site)
        if len(claim.winner) < 3 and not (claim.labeled or claim.by_margin):
            raise Unreadable(
                f"“{claim.winner}” alone could be a school or a picker.", ambiguous=True
            )
        return self._week_games.winner_alone(claim.winner)

    def _forecaster_name(self, picker: str) -> str:
        """Return a picker's one spelling. An exported file already names the forecaster."""
        forecaster = self._forecaster
        if not picker or picker.casefold() == forecaster.casefold():
            return forecaster
        picker = picker.removeprefix(f"{forecaster}: ")
        return self._pickers.setdefault("".join(split_words(picker)), f"{forecaster}: {picker}")

    def _mark_unmatched(self, line: Line, problem: Unreadable) -> None:
        listed = Unmatched(line.number, line.text, str(problem), problem.ambiguous)
        self._unmatched.setdefault(line.number, listed)
