"""Who is ranked. Every other team keeps its rating and its page."""

from collections.abc import Mapping
from enum import Enum, auto
from math import ceil

import numpy as np

from pressbox.engine.league import Season, Team

UNDER_WAY = 4  # games that the usual team has played


class Unranked(Enum):
    OUTSIDER = auto()
    CLUB = auto()
    NO_GAMES = auto()
    APART = auto()  # no division, and nor have most of its opponents, as in eight-man football
    FEW_GAMES = auto()


def never_ranked(season: Season) -> dict[int, Unranked]:
    """Find the teams that are unranked in every week of a season, with the reason for each."""
    schools = [team for team in season.teams.values() if team.ranked]
    has_divisions = 2 * sum(bool(team.division) for team in schools) > len(schools)

    def reason(team: Team) -> Unranked | None:
        if not team.ranked:
            return Unranked.CLUB if team.club else Unranked.OUTSIDER
        if team.division:
            return None
        games = [game for game in season.schedules[team.id] if game.pending or game.has_result]
        if not games:
            return Unranked.NO_GAMES
        opponents = [season.teams[game.opponent(team.id)] for game in games]
        in_state = [opponent for opponent in opponents if not opponent.outside]
        mixes = 2 * sum(bool(opponent.division) for opponent in in_state) > len(in_state)
        return Unranked.APART if has_divisions and not mixes else None

    return {id: why for id, team in season.teams.items() if (why := reason(team))}


def games_needed(played: Mapping[int, int]) -> int:
    """Return the fewest games that earn a rank, from each school's count so far.

    It is half the median, once the season is under way. The median is taken over games and not
    over teams, or a league's many one-game visitors would set it.
    """
    counts = list(played.values())
    usual = float(np.median(np.repeat(counts, counts))) if any(counts) else 0
    return ceil(usual / 2) if usual >= UNDER_WAY else 0
