"""Stand-ins for what the sources do not say about a school outside the region tables.

The constants were fitted to the published final averages of 2023 and 2024.
"""

import re
from statistics import fmean
from typing import TypeVar

from pressbox.engine.labels import UNKNOWN_STATE
from pressbox.engine.league import REGULAR_WEEKS, Game, Season, Team
from pressbox.engine.playoffs.formats import DIVISIONS
from pressbox.engine.ratings import Floats

Amount = TypeVar("Amount", float, Floats)

# A Canadian school counts only once its assigned division is known: most are given none.
UNRATED_STATES = frozenset({"AB", "BC", "MB", "NB", "NL", "NS", "ON", "PE", "QB", "QC", "SK"})
_OVERSEAS = frozenset({"CN", "UK", UNKNOWN_STATE})  # two letters, and no US state
_INDEPENDENT = re.compile(r"\b(prep|academy|sport|home ?school|institute|club)", re.IGNORECASE)
RATED_SHARE = 0.4  # of an Ohio school's games that are against region teams, if it is rated

MIDDLE_DIVISION = 4
DIVISION_OFFSET = 0.6  # from the middle, for a school whose opponents are in the middle
DIVISION_PULL = 0.9  # how far its division follows its opponents'
DIVISION_ERROR = 1.1  # standard deviation, in divisions

BASE_FORM = 0.64  # an outsider's share of wins, before the two terms below
FORM_PER_POINT = 0.012  # of its margin against Ohio teams plus their usual margin
FORM_PER_DIVISION = 0.055  # large schools bring in good teams
FORM_GAMES = 4.0  # the weight of that form against its listed record
WIN_RATE_ERROR = 0.2  # standard deviation of its share of wins in the unlisted games
OPEN_DATES = 1.2  # in the season of an outsider with unlisted games


def likely_rated(season: Season, team: Team) -> bool:
    """Guess whether OHSAA rates a school. Independents and eight-man teams play each other."""
    if team.outside:
        return team.state not in UNRATED_STATES
    return len(_against_regions(season, team)) >= RATED_SHARE * len(_regular(season, team.id))


def surely_rated(team: Team) -> bool:
    """Say whether a school of unknown division can be relied on to count.

    Another US state's high school does. A prep academy may belong to no state association.
    """
    abroad = len(team.state) != 2 or team.state in UNRATED_STATES | _OVERSEAS
    return not abroad and not _INDEPENDENT.search(team.name)


def likely_division(season: Season, team: Team) -> float:
    """Guess a school's division from its opponents', since schools mostly play their size."""
    division = MIDDLE_DIVISION + DIVISION_OFFSET - DIVISION_PULL * _size(season, team)
    return min(DIVISIONS, max(1, division))


def likely_form(season: Season, outsider: Team) -> float:
    """Estimate the share of games that an outsider would win, from its scores in Ohio."""
    showings = []
    for game in _against_regions(season, outsider):
        if game.played:
            rival = game.opponent(outsider.id)
            showings.append(_margin([game], outsider.id) + _usual_margin(season, rival))
    form = BASE_FORM + FORM_PER_POINT * fmean(showings or [0])
    return min(1, max(0, form + FORM_PER_DIVISION * _size(season, outsider)))


def win_rate(wins: Amount, games: Amount, form: Amount) -> Amount:
    """Estimate an outsider's share of wins in its unlisted games, from its listed record."""
    rate: Amount = (wins + FORM_GAMES * form) / (games + FORM_GAMES)
    return rate


def _size(season: Season, team: Team) -> float:
    """Return how many divisions above the middle a team's opponents are."""
    games = _against_regions(season, team)
    divisions = [season.teams[game.opponent(team.id)].division or 0 for game in games]
    return MIDDLE_DIVISION - fmean(divisions or [MIDDLE_DIVISION])


def _usual_margin(season: Season, team: int) -> float:
    """Average a team's margins before week 10, whose late scores must move no finished team."""
    return _margin([game for game in _regular(season, team) if game.week < REGULAR_WEEKS], team)


def _margin(games: list[Game], team: int) -> float:
    margins = [g.points(team) - g.points(g.opponent(team)) for g in games if g.played]
    return fmean(margins or [0])


def _regular(season: Season, team: int) -> list[Game]:
    return [game for game in season.schedules[team] if not game.playoff]


def _against_regions(season: Season, team: Team) -> list[Game]:
    return [g for g in _regular(season, team.id) if season.teams[g.opponent(team.id)].division]
