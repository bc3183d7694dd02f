"""A league's home state, and the members of a league that has none."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field

from pressbox.data.identity import fold
from pressbox.engine.labels import Label

FULL_SCHEDULE = 0.75  # of the usual number of games
# A league is national if no state has more than this share of its games.
NATIONAL_SHARE = 0.5
NATIONAL_SHARE_BY_COLUMN = 0.2  # a state's own keeper may list many of its neighbors' games


@dataclass
class WrittenTeams:
    """A file's teams, each with the state that the file gives it."""

    has_state_column: bool
    rows_are_games: bool
    rows: Counter[Label] = field(default_factory=Counter)
    outsiders: set[Label] = field(default_factory=set)  # written with [ST], as exports write them


def find_home_state(teams: WrittenTeams, league_state: str, stored: Collection[Label]) -> str:
    """Return the state whose teams are ranked, or empty if there is none or nothing says."""
    states = Counter({league_state: 0, "": 0})  # listed first, so that they win a tie
    for label, rows in teams.rows.items():
        states[label.state] += rows
    commonest, rows = states.most_common(1)[0]
    share = NATIONAL_SHARE_BY_COLUMN if teams.has_state_column else NATIONAL_SHARE
    if commonest and not league_state:
        members = find_members(teams, stored)
        abroad = sum(teams.rows[label] for label in members if label.state != commonest)
        spread = rows <= share * states.total() and 2 * abroad > states.total() - rows
        if spread or len({label.state for label in _stored_members(teams, stored)}) > 1:
            return ""
    if teams.has_state_column:
        return commonest or league_state
    # With a state after every name, someone must still be at home.
    return league_state or ("" if states[""] or _stored_members(teams, stored) else commonest)


def find_members(teams: WrittenTeams, stored: Collection[Label]) -> set[Label]:
    """Find the teams that have a state, but play a full schedule or are members already."""
    members = _stored_members(teams, stored)
    if teams.rows_are_games:
        enough = max(2, FULL_SCHEDULE * _usual_schedule(teams.rows.values()))
        full = {label for label, rows in teams.rows.items() if label.state and rows >= enough}
        visitors = {_key(label) for label in stored if label.state}
        # A few weeks of a season do not overturn what the league's other games have shown.
        is_whole = 2 * len(teams.rows) > len(stored)
        members |= {label for label in full if is_whole or _key(label) not in visitors}
    return members - teams.outsiders


def as_member(label: Label) -> Label:
    """Return a member's label, in which the state only tells it from its namesakes."""
    return label._replace(city=label.city or label.state, state="")


def _stored_members(teams: WrittenTeams, stored: Collection[Label]) -> set[Label]:
    known = set(map(_key, stored))
    tagged = (label for label in teams.rows if label.state and not label.city)
    return {label for label in tagged if _key(as_member(label)) in known}


def _key(label: Label) -> tuple[str, str, str]:
    return fold(label.name), fold(label.city), label.state


def _usual_schedule(schedules: Collection[int]) -> int:
    """Return the median over the games' sides, so that one-time visitors count for little."""
    remaining = sum(schedules) / 2
    for games in sorted(schedules, reverse=True):
        remaining -= games
        if remaining <= 0:
            return games
    return 0
