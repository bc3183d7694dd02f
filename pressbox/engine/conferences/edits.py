"""A server's own names and members for conferences."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import count

from pressbox.engine.conferences.membership import (
    Conference,
    SeasonConferences,
    by_label,
    in_order,
    name_from_school,
    name_key,
)
from pressbox.engine.errors import BadInput
from pressbox.engine.league import Team

MAX_CONFERENCE_NAME = 60


_OWN = "own."  # begins the key of a conference that a server has added


@dataclass(frozen=True, slots=True)
class SchoolMove:
    team: int
    conference: str | None  # its key, or None for out of all
    since: int  # the first season that it holds for


@dataclass(frozen=True)
class ConferenceEdits:
    names: Mapping[str, str] = field(default_factory=dict)  # by key, oldest first
    moves: tuple[SchoolMove, ...] = ()

    def __len__(self) -> int:
        return len(self.names) + len(self.moves)


def apply_edits(
    found: SeasonConferences, edits: ConferenceEdits, teams: Mapping[int, Team]
) -> SeasonConferences:
    """Return a season's conferences as a server has mended them. Their keys do not change."""
    if not edits:
        return found
    found = _with_own(found, edits)
    names = {each.key: name for key, name in edits.names.items() if (each := found.get(key))}
    moved: dict[int, str | None] = {}
    for move in edits.moves:
        if move.since > found.year or move.team not in teams:
            continue
        if move.conference is None:
            moved[move.team] = None
        elif target := found.get(move.conference):
            moved[move.team] = target.key
    conferences = []
    for conference in found.conferences:
        joined = {team for team, key in moved.items() if key == conference.key}
        if members := conference.members.difference(moved) | joined:
            schools = by_label(teams[team] for team in members)
            conferences.append(_edited(conference, schools, names.get(conference.key)))
    return replace(found, conferences=in_order(conferences))


def edits_of(found: SeasonConferences, edits: ConferenceEdits, key: str) -> ConferenceEdits:
    """Return the edits that rename a conference, or move a school into or out of it."""
    found = _with_own(found, edits)
    conference = found.get(key)
    if conference is None:
        return ConferenceEdits()
    return ConferenceEdits(
        names={old: name for old, name in edits.names.items() if found.get(old) is conference},
        moves=tuple(
            move
            for move in edits.moves
            if move.team in conference.members or found.get(move.conference or "") is conference
        ),
    )


def own_conference(edits: ConferenceEdits) -> Conference:
    """Return an empty conference for a server to fill, with a key that it has not used."""
    keys = (f"{_OWN}{number}" for number in count(1))
    return _empty(next(key for key in keys if key not in edits.names))


def _with_own(found: SeasonConferences, edits: ConferenceEdits) -> SeasonConferences:
    own = (_empty(key) for key in edits.names if key.startswith(_OWN))
    return replace(found, conferences=(*found.conferences, *own))


def _empty(key: str) -> Conference:
    return Conference(key, "", (), inferred=False, named=False, edited=True)


def checked_name(text: str, conference: Conference, among: SeasonConferences) -> str:
    """Return a new name for a conference with single spaces, or refuse it."""
    name = " ".join(text.split())
    if len(name) > MAX_CONFERENCE_NAME:
        raise BadInput(f"A conference's name can have at most {MAX_CONFERENCE_NAME} characters.")
    if not name_key(name) or not name.isprintable():
        raise BadInput("A conference's name needs a letter or digit, and no hidden characters.")
    for other in among.conferences:
        if other.key != conference.key and name_key(other.name) == name_key(name):
            raise BadInput(f"There is already a “{other.name}”. Choose another name.")
    return name


def _edited(conference: Conference, teams: tuple[Team, ...], name: str | None) -> Conference:
    if teams != conference.teams:
        own_name = conference.name if conference.named else name_from_school(teams)
        conference = replace(conference, teams=teams, name=own_name, edited=True)
    if name is None:
        return conference
    former = (conference.name,) if conference.named else ()
    other_names = (*former, *conference.other_names)
    return replace(conference, name=name, named=True, other_names=other_names, edited=True)
