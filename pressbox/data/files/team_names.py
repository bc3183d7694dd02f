"""The teams that a file names: one label each, seen from the league's own state."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from typing import NamedTuple

from pressbox.data.files.cells import plain
from pressbox.data.files.faults import shown, summary
from pressbox.data.files.home_state import WrittenTeams, as_member, find_home_state, find_members
from pressbox.data.files.name_marks import bare_names
from pressbox.data.files.states import state_code, tagged_state
from pressbox.engine.errors import BadInput
from pressbox.engine.labels import Label, parse_label, parse_state

MAX_NAME_LENGTH = 150

_IN_BRACKETS = re.compile(r"(?<=.)\((?:(?P<city>[^(),]+), ?)?(?P<state>[A-Za-z. ]{2,24})\)?$")
_AFTER_COMMA = re.compile(r"(?<=.), ?(?P<city>)(?P<state>[A-Za-z. ]{2,24})$")
_NO_ID = "", "0", "-1"
# What a word processor or a web page slips into a name.
_TYPED = str.maketrans("‘“”–", '’""-', "\u200b\u200e\u200f\u2060\ufeff\xad")


class Mention(NamedTuple):
    """The cells that name one team on one row."""

    team: str
    city: str
    state: str
    source_id: str


class TeamNames:
    """Gives each mention its team's one label."""

    def __init__(
        self,
        mentions: Mapping[Mention, int],
        state: str | None,
        league_state: str,
        stored: Collection[Label] = (),
        rows_are_games: bool = True,
    ) -> None:
        """Read the mentions, each with its count of rows. `stored` are the league's teams."""
        names = {}
        for mention in mentions:
            with suppress(BadInput):  # raised again by label(), once the line is known
                names[mention] = tidy(mention.team)
        bare = bare_names(set(names.values()))
        towns_expected = _towns_are_usual(bare.values(), stored)
        written = {}
        for mention, name in names.items():
            with suppress(BadInput):
                written[mention] = _as_written(mention._replace(team=bare[name]), towns_expected)

        has_state_column = any(plain(mention.state) for mention in written)
        teams = WrittenTeams(has_state_column, rows_are_games)
        for mention, label in written.items():
            teams.rows[label] += mentions[mention]
            if label.state and names[mention].endswith("]"):
                teams.outsiders.add(label)
        self.state = state_code(state or "") or find_home_state(teams, league_state, stored)
        # The teams that are written with a state, but belong to a league that has none.
        self.members = set() if self.state else find_members(teams, stored)

        spellings: defaultdict[tuple[str, ...], Counter[Label]] = defaultdict(Counter)
        for mention, label in written.items():
            written[mention] = self._seen_from_home(label)
            spellings[_letters(written[mention])][written[mention]] += mentions[mention]
        usual = {letters: seen.most_common(1)[0][0] for letters, seen in spellings.items()}
        self._labels = {mention: usual[_letters(label)] for mention, label in written.items()}

        uneven = [" = ".join(map(str, seen)) for seen in spellings.values() if len(seen) > 1]
        marked = [f"{shown(name)} is {bare[name]}" for name in sorted(bare) if bare[name] != name]
        no_states = {each.state for each in written if plain(each.state) and not _state(each.state)}
        self.warnings = [
            *summary("Spellings read as one team", uneven),
            *summary("Ranks, records and marks left out of names", marked),
            *summary("States that could not be read", sorted(map(shown, no_states))),
        ]

    def label(self, mention: Mention) -> Label:
        return self._labels.get(mention) or _as_written(mention, towns_expected=True)

    def _seen_from_home(self, label: Label) -> Label:
        if label in self.members:
            return as_member(label)
        return label._replace(state="") if label.state == self.state else label


def spelled(label: Label) -> str:
    """Write a label, with empty brackets where the name's own would read as a city or state."""
    misread = parse_label(label.name) != Label(label.name) or _may_end_in_state(label.name)
    return str(label._replace(name=f"{label.name} ()") if misread and not label.city else label)


def tidy(cell: str) -> str:
    """Return a name with plain dashes and single spaces, or refuse one that cannot be shown."""
    text = " ".join(unicodedata.normalize("NFC", cell).translate(_TYPED).split())
    if len(text) > MAX_NAME_LENGTH:
        raise BadInput(f"{shown(text)} is over the limit of {MAX_NAME_LENGTH} characters")
    if any(unicodedata.category(character) == "Cc" for character in text):
        raise BadInput(f"{shown(text)} holds a control character")
    return text


def _state(cell: str) -> str:
    """Read a state or a country from a column of them. The result is empty if it is neither."""
    try:
        return state_code(cell)
    except BadInput:
        return parse_state(cell)


def _may_end_in_state(name: str) -> bool:
    return bool(_IN_BRACKETS.search(name) or _split_state(name, "", towns_expected=False)[1])


def _towns_are_usual(names: Iterable[str], stored: Collection[Label]) -> bool:
    """Say whether most of the file's teams, or of the league's, have a town after the name."""
    untagged = [parse_label(name) for name in names if not _split_state(name, "", False)[1]]
    return any(
        2 * sum(bool(label.city) for label in labels) > len(labels) for labels in (untagged, stored)
    )


def _split_state(text: str, listed_state: str, towns_expected: bool) -> tuple[str, str]:
    """Split the state from `Name (KY)`, `Name (City, Ky.)` or `Name, Ky.`."""
    found = _IN_BRACKETS.search(text) or _AFTER_COMMA.search(text)
    if not found:
        return text, ""
    tag = found["state"]
    state = tagged_state(tag, towns_expected=False)
    if tag.upper() == listed_state:
        state = listed_state
    elif state != listed_state and not found["city"]:
        state = tagged_state(tag, towns_expected or bool(listed_state))
    if not state:
        return text, ""
    city = f"({found['city']})" if found["city"] else ""
    return text[: found.start()] + city, state


def _as_written(mention: Mention, towns_expected: bool) -> Label:
    listed_state = _state(mention.state)
    text, state = _split_state(tidy(mention.team), listed_state, towns_expected)
    if not text:
        raise BadInput("a team's name is missing")
    label = parse_label(text)
    name = label.name
    city = label.city
    if plain(mention.city) and (given := tidy(mention.city)).casefold() != city.casefold():
        name = f"{name} ({city})" if city else name
        city = given
    # A spreadsheet turns the id 390 into 390.0.
    source_id = re.sub(r"^(-?\d+)\.0+$", r"\1", tidy(mention.source_id))
    source_id = "" if plain(source_id) in _NO_ID else source_id
    return Label(name, city, label.state or state or listed_state, source_id)


def _letters(label: Label) -> tuple[str, ...]:
    """Return what is left of a label without case, spaces, stops, hyphens and apostrophes."""
    name, city = (re.sub(r"[ .,'’-]", "", part.casefold()) for part in (label.name, label.city))
    return name, city, label.state, label.source_id
