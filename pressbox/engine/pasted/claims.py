"""What a piece of text says, before any name in it is looked up."""

from dataclasses import dataclass

from pressbox.engine.league import Site


class Unreadable(Exception):
    """Why a piece of text is not a pick, in words for the admin who pasted it."""

    def __init__(self, reason: str, ambiguous: bool = False) -> None:
        super().__init__(reason)
        self.ambiguous = ambiguous


@dataclass(frozen=True, slots=True)
class Heading:
    """Names a game, for the picks that follow it."""

    first: str
    second: str
    season: int | None = None  # where a table says
    week: int | None = None


@dataclass(frozen=True, slots=True)
class PickClaim:
    """Names a winner."""

    winner: str
    loser: str = ""
    site: Site | None = None  # the winner's, where the shape of the line fixes it
    probability: float | None = None
    picker: str = ""
    by_margin: bool = False
    labeled: bool = False  # follows "The pick:" or a picker's name
    bound: bool = False  # can only be about the game in the last heading


Claim = Heading | PickClaim | Unreadable


@dataclass(frozen=True, slots=True)
class Line:
    number: int  # from 1
    text: str
    claims: tuple[Claim, ...]
