"""Stand-ins for what the sources do not say about a school outside the region tables.

The constants were fitted to the published final averages of 2023 and 2024.
"""

from statistics import fmean
from typing import TypeVar

from pressbox.engine.league import Season, Team
from pressbox.engine.playoffs.formats import DIVISIONS
from pressbox.engine.ratings import Floats

Amount = TypeVar("Amount", float, Floats)

# OHSAA gives Canadian schools no division.
UNRATED_STATES = frozenset({"AB", "BC", "MB", "NB", "NL", "NS", "ON", "PE", "QC", "SK"})

MIDDLE_DIVISION = 4.0
DIVISION_PULL = 0.8  # how far a school's division follows its opponents'
DIVISION_ERROR = 1.1  # standard deviation, in divisions
PRIOR_WINS = 2.0  # an outsider's unlisted games go like its listed ones plus this record
PRIOR_GAMES = 4.0
WIN_RATE_ERROR = 0.25  # standard deviation of its share of wins in the unlisted games
OPEN_DATES = 0.5  # that an outsider with unlisted games has in a season


def likely_rated(season: Season, team: Team) -> bool:
    """Independents and eight-man teams mostly play each other; a rated school does not."""
    if team.outside:
        return team.state not in UNRATED_STATES
    games = [game for game in season.schedules[team.id] if not game.playoff]
    return 2 * len(_opposing_divisions(season, team)) >= len(games)


def likely_division(season: Season, team: Team) -> float:
    """Schools mostly play schools of their own size."""
    typical = fmean(_opposing_divisions(season, team) or [MIDDLE_DIVISION])
    return min(DIVISIONS, max(1, MIDDLE_DIVISION + DIVISION_PULL * (typical - MIDDLE_DIVISION)))


def win_rate(wins: Amount, games: Amount) -> Amount:
    """An outsider's likely share of wins in its unlisted games, from its listed record."""
    return (wins + PRIOR_WINS) / (games + PRIOR_GAMES)


def _opposing_divisions(season: Season, team: Team) -> list[int]:
    games = (game for game in season.schedules[team.id] if not game.playoff)
    opponents = (season.teams[game.opponent(team.id)] for game in games)
    return [opponent.division for opponent in opponents if opponent.division]
