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
    """A picker named in the text becomes "{forecaster}: {picker}". Raises BadInput past a limit."""
    reader = _Reader(WeekGames(games, teams, directory, aliases), forecaster)
    for line in read_lines(text):
        reader.read(line)
    return reader.finish()


@dataclass(slots=True)
class _Topic:
    """The last heading, which the lines below it may lean on."""

    line: Line
    heading: Heading
    game: Game | None = None  # None if the heading is no game of this week
    used: bool = False
    answered: bool = False  # by the forecaster, so a bare name below it starts afresh


class _Reader:
    def __init__(self, fixtures: WeekGames, forecaster: str) -> None:
        self._fixtures, self._forecaster = fixtures, forecaster
        self._topic: _Topic | None = None
        self._pickers: dict[str, str] = {}
        self._picks: dict[tuple[str, int], list[tuple[Line, ReadPick]]] = {}
        self._unmatched: dict[int, Unmatched] = {}

    def read(self, line: Line) -> None:
        for claim in line.claims:
            try:
                if isinstance(claim, Heading):
                    self._open(line, claim)
                elif isinstance(claim, PickClaim):
                    self._pick(line, claim)
                else:
                    self._list(line, claim)
            except Unreadable as problem:
                self._list(line, problem)

    def finish(self) -> Reading:
        self._close()
        picks: list[ReadPick] = []
        for said in self._picks.values():
            meetings = self._fixtures.meetings(said[0][1].game)
            if len(meetings) == len(said) > 1:
                picks += (replace(p, game=g) for (_, p), g in zip(said, meetings, strict=True))
                continue
            if len(meetings) > 1:
                reason = "It is a doubleheader. Give one pick for each game, in order."
                for line, _ in said:
                    self._list(line, Unreadable(reason, ambiguous=True))
                continue
            if len({pick.team for _, pick in said}) == 1:
                picks.append(min((pick for _, pick in said), key=lambda p: p.probability is None))
                continue
            for line, pick in said:
                title = self._fixtures.title(pick.game)
                reason = f"{pick.forecaster} is down for both teams in {title}."
                self._list(line, Unreadable(reason, ambiguous=True))
        return Reading(
            tuple(sorted(picks, key=lambda pick: pick.line)),
            tuple(self._unmatched[number] for number in sorted(self._unmatched)),
        )

    def _open(self, line: Line, heading: Heading) -> None:
        self._close()
        self._topic = _Topic(line, heading)
        game = self._fixtures.game(heading.first, heading.second)
        if heading.season not in (None, game.season) or heading.week not in (None, game.week):
            raise Unreadable(f"The row is not for week {game.week} of {game.season}.")
        self._topic.game = game

    def _close(self) -> None:
        if self._topic and not self._topic.used:
            self._list(self._topic.line, Unreadable("It names a game but no winner."))
        self._topic = None

    def _pick(self, line: Line, call: PickClaim) -> None:
        game, team = self._under_heading(call) or self._afresh(call)
        if self._topic and self._topic.game == game:
            self._topic.used = True
            self._topic.answered |= not call.picker
        else:
            self._close()
        pick = ReadPick(line.number, self._credit(call.picker), game, team, call.probability)
        self._picks.setdefault((pick.forecaster, game.id), []).append((line, pick))

    def _under_heading(self, call: PickClaim) -> tuple[Game, int] | None:
        topic, leans = self._topic, call.bound or call.labeled
        if topic is None:
            if call.bound:
                raise Unreadable("It does not read as a pick.")
            return None
        sides = set(split_words(f"{topic.heading.first} {topic.heading.second}"))
        if call.labeled and call.picker and sides.issuperset(split_words(call.picker)):
            raise Unreadable(f"“{call.picker}” could be a picker or a team.", ambiguous=True)
        if topic.game is None:
            echoes = sides.issuperset(split_words(call.winner))
            if call.bound or (not call.loser and (call.labeled or echoes)):
                raise Unreadable(f"The game on line {topic.line.number} was not found.")
            return None
        if topic.answered and not leans:
            return None
        names = (topic.heading.first, topic.heading.second)
        if call.winner in names and not call.loser:
            loser = names[call.winner == names[0]]
            return self._fixtures.winner_of_pair(call.winner, loser, None)
        if call.site is None:
            team = self._fixtures.side(call.winner, topic.game)
            rival = self._fixtures.side(call.loser, topic.game) if call.loser else None
            if team is not None and (not call.loser or rival == topic.game.opponent(team)):
                return topic.game, team
        if call.bound:
            title = self._fixtures.title(topic.game)
            raise Unreadable(f"“{call.winner}” is not a pick in {title}.")
        return None

    def _afresh(self, call: PickClaim) -> tuple[Game, int]:
        if call.loser:
            return self._fixtures.winner_of_pair(call.winner, call.loser, call.site)
        if len(call.winner) < 3 and not (call.labeled or call.by_margin):
            raise Unreadable(
                f"“{call.winner}” alone could be a school or a picker.", ambiguous=True
            )
        return self._fixtures.winner_alone(call.winner)

    def _credit(self, picker: str) -> str:
        """One spelling per picker. An exported file already carries the forecaster's name."""
        forecaster = self._forecaster
        if not picker or picker.casefold() == forecaster.casefold():
            return forecaster
        picker = picker.removeprefix(f"{forecaster}: ")
        return self._pickers.setdefault("".join(split_words(picker)), f"{forecaster}: {picker}")

    def _list(self, line: Line, problem: Unreadable) -> None:
        listed = Unmatched(line.number, line.text, str(problem), problem.ambiguous)
        self._unmatched.setdefault(line.number, listed)
