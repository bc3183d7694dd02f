"""The teams that a file names: one label each, seen from the league's own state."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from pressbox.data.files.cells import plain
from pressbox.data.files.faults import shown, summary
from pressbox.data.files.states import CODES, state_code
from pressbox.engine.errors import BadInput
from pressbox.engine.labels import Label, parse_label

MAX_NAME_LENGTH = 150

_TRAILING_CODE = re.compile(r"(?<=.)\(([A-Za-z]{2,4})\)?$")
# What a word processor or a web page slips into a name.
_TYPED = str.maketrans("‘’“”–", "''\"\"-", "\u200b\u200e\u200f\u2060\ufeff\xad")


class Mention(NamedTuple):
    """The cells that name one team on one row."""

    team: str
    city: str
    state: str
    source_id: str


class TeamNames:
    def __init__(self, mentions: Mapping[Mention, int], state: str | None, league_state: str):
        """`mentions` counts the rows on which each appears."""
        written: dict[Mention, Label] = {}
        for mention in mentions:
            with suppress(BadInput):  # raised again by label(), once the line is known
                written[mention] = _as_written(mention)
        self.state = state_code(state or "") or _home_state(written, mentions, league_state)

        spellings: defaultdict[tuple[str, ...], Counter[Label]] = defaultdict(Counter)
        for mention, label in written.items():
            if label.state == self.state:
                label = written[mention] = replace(label, state="")
            spellings[_letters(label)][label] += mentions[mention]
        usual = {letters: seen.most_common(1)[0][0] for letters, seen in spellings.items()}
        self._labels = {mention: usual[_letters(label)] for mention, label in written.items()}
        uneven = [" = ".join(map(str, seen)) for seen in spellings.values() if len(seen) > 1]
        self.warnings = summary("Spellings read as one team", uneven)

    def label(self, mention: Mention) -> Label:
        return self._labels.get(mention) or _as_written(mention)


def spelled(label: Label) -> str:
    """The label's text, with empty brackets where the name's own would read as a city or state."""
    misread = parse_label(label.name) != Label(label.name) or _TRAILING_CODE.search(label.name)
    return str(replace(label, name=f"{label.name} ()") if misread and not label.city else label)


def tidy(cell: str) -> str:
    text = " ".join(unicodedata.normalize("NFC", cell).translate(_TYPED).split())
    if len(text) > MAX_NAME_LENGTH:
        raise BadInput(f"{shown(text)} is over the limit of {MAX_NAME_LENGTH} characters")
    if any(unicodedata.category(character) == "Cc" for character in text):
        raise BadInput(f"{shown(text)} holds a control character")
    return text


def _as_written(mention: Mention) -> Label:
    text, state = tidy(mention.team), state_code(mention.state)
    if not text:
        raise BadInput("a team's name is missing")
    found = _TRAILING_CODE.search(text)
    if found and (found[1].upper() in CODES or found[1].upper() == state):
        text, state = text[: found.start()], found[1].upper()
    label = parse_label(text)
    name, city = label.name, label.city
    if plain(mention.city) and (given := tidy(mention.city)).casefold() != city.casefold():
        name, city = f"{name} ({city})" if city else name, given
    # A spreadsheet turns the id 390 into 390.0.
    source_id = re.sub(r"^(\d+)\.0+$", r"\1", tidy(mention.source_id))
    return Label(name, city, label.state or state, source_id if plain(source_id) else "")


def _letters(label: Label) -> tuple[str, ...]:
    """What is left of a label without case, spaces, stops, hyphens and apostrophes."""
    name, city = (re.sub(r"[ .,'-]", "", part.casefold()) for part in (label.name, label.city))
    return name, city, label.state, label.source_id


def _home_state(
    written: Mapping[Mention, Label], mentions: Mapping[Mention, int], league_state: str
) -> str:
    states = Counter({league_state: 0, "": 0})  # listed first, so that they win a tie
    for mention, label in written.items():
        states[label.state] += mentions[mention]
    commonest = states.most_common(1)[0][0]
    if any(plain(mention.state) for mention in written):
        return commonest or league_state
    # With a state after every name, someone must still be at home.
    return league_state or ("" if states[""] else commonest)
