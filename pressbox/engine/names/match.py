"""How well some typed text fits a school."""

from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from pressbox.engine.league import Team

MARGIN = 5  # costs this close are a tie


class NameRank(IntEnum):
    """Who is meant when a name fits several programs equally: the lowest."""

    SCHOOL = 0
    CLUB = 1
    OUTSIDER = 2
    DORMANT = 3
    DORMANT_OUTSIDER = 4


class Way(Enum):
    """How a typed word stands for a school's word."""

    EXACT = auto()
    PADDING = auto()  # "High School"
    ADDITION = auto()  # "Local", or a likely mascot
    INITIALS = auto()
    CLIPPED = auto()  # "Cath."
    SQUEEZED = auto()  # "Spfld"
    TYPO = auto()
    STRETCH = auto()  # enough to suggest a school or to identify a game, never to answer


COSTS = {
    Way.EXACT: 0,
    Way.PADDING: 0,
    Way.ADDITION: 6,
    Way.INITIALS: 10,
    Way.CLIPPED: 10,
    Way.SQUEEZED: 14,
    Way.TYPO: 14,
    Way.STRETCH: 24,
}


class Hit(NamedTuple):
    """A typed word laid over some of a spelling's words, which are the bits of `slots`."""

    typed: str
    way: Way
    slots: int


@dataclass(frozen=True, slots=True)
class Match:
    """A school that some text could mean."""

    team: Team
    rank: NameRank
    cost: int  # 0 for the name in full; lower is better
    sure: bool  # good enough to answer with, if nothing else fits as well
    whole: bool  # every word of the name, spelled out
    by_name: bool  # not by town or mascot alone
    by_town: bool = False  # the text is this school's town and no more
    by_state: bool = False  # the text names this outsider's state
    plain: bool = True  # nothing clipped, abbreviated or misspelled
    misspelled: bool = False
