"""Programs that look like an earlier one under a new name: renames, mergers and co-ops."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from rapidfuzz import fuzz

from pressbox.engine.league import Season, Team
from pressbox.engine.names.words import COMMON, OPTIONAL, full_words

_ALIKE_SPELLING = 90  # out of 100
_FEWEST_SHARED = 3


@dataclass(frozen=True, slots=True)
class LikelyLink:
    old: Team
    new: Team
    season: int  # the new program's first
    reason: str


def likely_links(seasons: Sequence[Season]) -> list[LikelyLink]:
    """Find unlinked schools that stop for good as a similar one first appears."""
    ordered = sorted(seasons, key=lambda season: season.year)
    last = {team: season.year for season in ordered for team in season.teams}
    first = {team: season.year for season in reversed(ordered) for team in season.teams}
    links = []
    for before, after in pairwise(ordered):
        if not after.games:
            continue  # until the schedule is out, every school would seem to have stopped
        stopped = [t for t in before.teams.values() if t.ranked and last[t.id] == before.year]
        started = [t for t in after.teams.values() if t.ranked and first[t.id] == after.year]
        linked = {old for team in after.teams.values() for old in team.inherits}
        for new in started:
            reasons = {old: sign for old in stopped if (sign := _likeness(old, before, new, after))}
            reasons |= _partners(list(reasons), stopped, before)
            links += [
                LikelyLink(old, new, after.year, reason)
                for old, reason in reasons.items()
                if old.id not in linked
            ]
    return links


def _partners(found: Sequence[Team], stopped: Sequence[Team], season: Season) -> dict[Team, str]:
    """Find stopped schools that played those found, as small neighbors that merge do."""
    for old in stopped:
        met = [team.name for team in found if team.id in _opponents(old, season)]
        if old not in found and len(met) > 1:
            reason = f"played {' and '.join(met)}, which stopped with it"
            return {old: reason} | _partners([*found, old], stopped, season)
    return {}


def _likeness(old: Team, before: Season, new: Team, after: Season) -> str:
    signs = []
    if _alike(old.name, new.name):
        signs.append("alike names")
    if old.city and full_words(old.city) == full_words(new.city):
        signs.append(f"both in {new.city}")
    # Schools that stopped with it, such as its partners in a merger, could not be played again.
    met = _opponents(old, before) & after.teams.keys()
    shared = met & _opponents(new, after)
    if len(shared) >= _FEWEST_SHARED and 3 * len(shared) >= len(met):
        signs.append(f"{len(shared)} of {len(met)} opponents carried over")
    return ", ".join(signs)


def _alike(old: str, new: str) -> bool:
    ones, others = (set(full_words(name)) - OPTIONAL for name in (old, new))
    shorter, longer = sorted((ones, others), key=len)
    contained = bool(shorter - COMMON) and shorter <= longer
    return contained or fuzz.ratio(old.casefold(), new.casefold()) >= _ALIKE_SPELLING


def _opponents(team: Team, season: Season) -> set[int]:
    return {game.opponent(team.id) for game in season.schedules[team.id]}
