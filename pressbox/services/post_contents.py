"""What each kind of post has to say. A job gathers it, and a view puts it in words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pressbox.data.store.post_facts import GameChange, ToldGame
from pressbox.engine.answers.rated import RatedSeason
from pressbox.engine.answers.week import Review
from pressbox.engine.league import Game, Season
from pressbox.engine.pickem.standings import Leaderboard
from pressbox.engine.playoffs.odds import Odds
from pressbox.engine.playoffs.rounds import Round
from pressbox.services.accuracy import Accuracy
from pressbox.services.digests import DigestGame


@dataclass(frozen=True)
class RankingsPost:
    review: Review
    bubbles: Mapping[int, Sequence[Odds]]  # by region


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
class OutagePost:
    source: str
    error: str


@dataclass(frozen=True)
class RecoveryPost:
    source: str


@dataclass(frozen=True)
class FormatPost:
    problem: str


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
    | OutagePost
    | RecoveryPost
    | FormatPost
)
