"""Where an answer leads. Discord shows these as buttons and menus."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from pressbox.engine.interests import Interests
from pressbox.engine.league import Game, Team

Argument = int | str | None


class Screen(StrEnum):
    """Each value is kept in Discord's messages. Change it only if its arguments change meaning."""

    ABOUT = "about"
    ACCURACY = "duels"
    ADD_ALIAS = "alias"
    BRACKET = "bracket"
    CHAMPIONS = "champions"
    COMPARE = "compare"
    CONFERENCE = "conference"
    CONFERENCES = "conferences"
    CONTEST = "contest"
    DISCARD_PASTE = "discard"
    ENTER_CONTEST = "enter"
    ENTRY = "entry"
    FILL_BRACKET = "fill"
    FINAL_FOUR = "four"
    FOLLOW = "follow"
    FOLLOW_AREA = "follow-area"
    FORECASTER = "forecaster"
    FORECASTERS = "forecasters"
    GAMES = "games"
    HELP = "help"
    HISTORY = "seasons"
    KEEP = "keep"
    LEADERBOARD = "board"
    LEADERS = "leaders"
    LIVE_BOARD = "live"
    LIVE_GAME = "live-game"
    LIVE_PICKEM = "live-pickem"
    LIVE_REGION = "live-region"
    LIVE_REPORT = "report"
    LIVE_REPORTS = "reports"
    LIVE_TAKE_BACK = "take-back"
    MODEL = "model"
    OTHER_MODELS = "models"
    OUTLOOK = "outlook"
    PICK = "pick"
    PICK_CARD = "card"
    PICKS = "picks"
    PREDICT = "predict"
    RANK_OF = "rank-of"
    RANKINGS = "ranks"
    REGION = "region"
    REMOVE_FORECASTER = "remove"
    RESET_CONFERENCES = "reset"
    SAVE_PASTE = "save"
    SERIES = "series"
    SHEET = "sheet"
    TEAM = "team"
    UNFOLLOW = "unfollow"
    WHAT_IF = "whatif"


class Tone(Enum):
    PLAIN = auto()
    MAIN = auto()
    DANGER = auto()


@dataclass(frozen=True)
class Link:
    label: str  # never Markdown
    screen: Screen
    args: tuple[Argument, ...] = ()
    tone: Tone = Tone.PLAIN


@dataclass(frozen=True)
class Menu:
    prompt: str
    links: Sequence[Link]


HELP = Link("What else can I ask?", Screen.HELP)
MAKE_PICKS = Link("Make your picks", Screen.PICK_CARD, tone=Tone.MAIN)
ENTER_CONTEST = Link("Fill in your bracket", Screen.ENTER_CONTEST, tone=Tone.MAIN)
LEADERBOARD = Link("Leaderboard", Screen.LEADERS)
ACCURACY = Link("Model vs people", Screen.ACCURACY, (None, None))
STATE_RANKINGS = Link("Rankings", Screen.RANKINGS, (None, None, "overall", None, None, None))
GAMES = Link("This week's games", Screen.GAMES, (False, None, None, None, None, None))
SCORES = Link("Scores", Screen.GAMES, (True, None, None, None, None, None))


def to_team(team: Team, year: int | None = None, label: str = "") -> Link:
    return Link(label or team.full_name, Screen.TEAM, (team.id, year, None))


def to_matchup(game: Game, label: str) -> Link:
    return Link(label, Screen.PREDICT, (game.away, game.home, None, None, None, None))


def to_rankings(scope: Interests, label: str) -> Link:
    """Return a link to the rankings of one part of the league, or of the state."""
    division = min(scope.divisions, default=None)
    region = min(scope.regions, default=None)
    return Link(
        label, Screen.RANKINGS, (division, region, "overall", None, None, None, None, scope.area)
    )


def to_scores(week: int, year: int) -> Link:
    return Link("Scores", Screen.GAMES, (True, None, None, None, week, year))


def to_region(region: int, label: str = "") -> Link:
    return Link(label or f"Region {region}", Screen.REGION, (region,))


def team_menu(teams: Iterable[Team], year: int | None = None, prompt: str = "Open a team") -> Menu:
    return Menu(prompt, [to_team(team, year) for team in teams])
