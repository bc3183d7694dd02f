"""What a post told its audience, in the form that the ledger keeps. It names no member."""

import json
from dataclasses import dataclass, field
from datetime import date, datetime
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from pressbox.data.store.sql import instant_or_none, seconds
from pressbox.engine.interests import Interests
from pressbox.engine.league import RESULT_STATUSES, Game, Status


class ToldGame(NamedTuple):
    """A game at one moment. It has the teams' names, since the game itself may be deleted."""

    id: int
    day: date
    kickoff: datetime | None
    status: Status
    away: int
    home: int
    away_name: str
    home_name: str
    away_score: int | None = None
    home_score: int | None = None
    overtime: int = 0
    neutral: bool = False

    @property
    def has_result(self) -> bool:
        return self.status in RESULT_STATUSES

    @property
    def called_off(self) -> bool:
        return not self.has_result and self.status is not Status.SCHEDULED

    @property
    def outcome(self) -> int | None:
        """Return 1 for a home win, -1 for an away win, 0 for no winner and None for no result."""
        if not self.has_result:
            return None
        margin = (self.home_score or 0) - (self.away_score or 0)
        if margin == 0:
            return 0
        return 1 if margin > 0 else -1

    def as_game(self) -> Game:
        """Return a game with these teams and this result, for scoring or printing."""
        return Game(
            id=self.id,
            season=self.day.year,
            week=0,
            day=self.day,
            away=self.away,
            home=self.home,
            away_score=self.away_score,
            home_score=self.home_score,
            status=self.status,
            neutral=self.neutral,
            overtime=self.overtime,
            kickoff=self.kickoff,
        )


@dataclass(frozen=True, slots=True)
class GameChange:
    was: ToldGame
    now: ToldGame


class Proven(StrEnum):
    """What a post said is certain of a team's berth or title."""

    IN = "in"
    OUT = "out"
    OPEN = "open"


@dataclass(frozen=True, slots=True)
class PostFacts:
    games: tuple[ToldGame, ...] = ()  # the games that it names
    teams: tuple[int, ...] = ()  # the teams whose records it gives
    slate: tuple[ToldGame, ...] = ()  # the results from which it named the pick'em winner
    scope: Interests = field(default_factory=Interests)  # what a rankings post covers
    verdicts: tuple[tuple[int, Proven], ...] = ()  # by team


def encode(facts: PostFacts) -> str:
    """Return the facts as JSON."""
    scope = facts.scope
    fields = {
        "games": [_encode_game(game) for game in facts.games],
        "teams": facts.teams,
        "slate": [_encode_game(game) for game in facts.slate],
        "scope": [sorted(scope.divisions), sorted(scope.regions), sorted(scope.teams)],
        "verdicts": facts.verdicts,
    }
    return json.dumps(fields, separators=(",", ":"))


def decode(text: str) -> PostFacts:
    """Return the facts that `encode` wrote."""
    fields = json.loads(text)
    return PostFacts(
        games=tuple(map(_decode_game, fields["games"])),
        teams=tuple(fields["teams"]),
        slate=tuple(map(_decode_game, fields["slate"])),
        scope=Interests(*map(frozenset, fields["scope"])),
        verdicts=tuple((team, Proven(said)) for team, said in fields.get("verdicts", ())),
    )


def _encode_game(game: ToldGame) -> str:
    kickoff = seconds(game.kickoff) if game.kickoff else None
    return json.dumps([game.id, game.day.isoformat(), kickoff, *game[3:]], separators=(",", ":"))


# Many audiences are told of the same game, so each is kept as one string and parsed once.
@lru_cache(maxsize=8192)
def _decode_game(text: str) -> ToldGame:
    id, day, kickoff, status, *rest = json.loads(text)
    return ToldGame(id, date.fromisoformat(day), instant_or_none(kickoff), Status(status), *rest)
