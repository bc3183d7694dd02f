"""What each kind of post has to say. A job gathers it, and a view puts it in words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pressbox.data.sources.unread import UnreadLines
from pressbox.data.store.post_facts import GameChange, Proven, ToldGame
from pressbox.engine.answers.rated import RatedSeason
from pressbox.engine.answers.week import Review
from pressbox.engine.conferences.race import TitleLine, TitleRace
from pressbox.engine.league import Game, Season
from pressbox.engine.pickem.standings import Leaderboard
from pressbox.engine.playoffs.bracket import Bracket
from pressbox.engine.playoffs.odds import Odds
from pressbox.engine.playoffs.postseason import PlayoffGame, StateTitle
from pressbox.engine.playoffs.rounds import Round
from pressbox.services.accuracy import Accuracy
from pressbox.services.clinching import ClinchingSheet
from pressbox.services.contest import ContestBoard
from pressbox.services.digests import DigestGame


@dataclass(frozen=True)
class RankingsPost:
    review: Review
    bubbles: Mapping[int, Sequence[Odds]]  # by region
    races: Sequence[TitleRace]


@dataclass(frozen=True)
class AccuracyPost:
    week: Accuracy
    season: Accuracy
    board: Leaderboard


@dataclass(frozen=True)
class SlatePost:
    rated: RatedSeason
    games: Sequence[Game]
    called_off: Sequence[ToldGame]


@dataclass(frozen=True)
class PreviewPost:
    round: Round | None
    games: Sequence[DigestGame]
    called_off: Sequence[ToldGame]


@dataclass(frozen=True)
class FinalsPost:
    round: Round | None
    games: Sequence[DigestGame]
    unscored: Sequence[ToldGame]  # those that have lost their scores since it was sent


@dataclass(frozen=True)
class ReminderPost:
    rated: RatedSeason
    games: Sequence[Game]
    server_name: str
    channel: int


@dataclass(frozen=True)
class DroppedPickPost:
    season: Season
    game: Game
    server_name: str
    channel: int


@dataclass(frozen=True)
class CorrectionPost:
    changes: Sequence[GameChange]


@dataclass(frozen=True)
class SchedulePost:
    changes: Sequence[GameChange]


@dataclass(frozen=True)
class WinnerPost:
    board: Leaderboard


@dataclass(frozen=True)
class SheetPost:
    sheet: ClinchingSheet


@dataclass(frozen=True)
class BerthPost:
    rated: RatedSeason
    news: Sequence[tuple[Odds, Proven]]
    corrected: Sequence[int]  # the teams of which something else had been said


@dataclass(frozen=True)
class BracketsPost:
    rated: RatedSeason
    brackets: Sequence[Bracket]
    contest_open: bool


@dataclass(frozen=True)
class SeedsPost:
    rated: RatedSeason
    teams: Sequence[Odds]


@dataclass(frozen=True)
class RoundPost:
    rated: RatedSeason
    games: Sequence[PlayoffGame]  # those that it tells
    decided: int
    has_contest: bool


@dataclass(frozen=True)
class WrapUpPost:
    titles: Sequence[StateTitle]
    pickem: Leaderboard
    contest: ContestBoard | None
    accuracy: Accuracy


@dataclass(frozen=True)
class TitlePost:
    lines: Sequence[tuple[TitleRace, TitleLine]]
    corrected: Sequence[int]  # the teams of which more had been said


@dataclass(frozen=True)
class OutagePost:
    source: str
    error: str


@dataclass(frozen=True)
class RecoveryPost:
    source: str


@dataclass(frozen=True)
class FormatPost:
    problem: str


@dataclass(frozen=True)
class UnreadPost:
    pages: Sequence[UnreadLines]


PostContent = (
    RankingsPost
    | AccuracyPost
    | SlatePost
    | PreviewPost
    | FinalsPost
    | ReminderPost
    | DroppedPickPost
    | CorrectionPost
    | SchedulePost
    | WinnerPost
    | SheetPost
    | BerthPost
    | BracketsPost
    | SeedsPost
    | RoundPost
    | WrapUpPost
    | TitlePost
    | OutagePost
    | RecoveryPost
    | FormatPost
    | UnreadPost
)
