"""Picks as a newspaper prints them: one line to the claims that it makes."""

import re
from collections.abc import Iterator
from dataclasses import replace

from pressbox.engine.pasted import phrases
from pressbox.engine.pasted.claims import Claim, PickClaim, Unreadable

_PARTS = re.compile(r"[;|\t]")
_CELLS = re.compile(r"[,;\t]")
# Where another picker starts with no semicolon: "AB: Avon, CD: Mentor" or "AB: Avon CD: Mentor".
_NEXT_PICKER = re.compile(r"(?:,| /) (?=[^,:/]{1,30}:)| (?=[A-Z]{2,3}:)")
_VERDICT = re.compile(
    r"[:,=]| - | (?=(?i:(?:the |my |our )?(?:pick|prediction|winner)) ?[:-])"
    r"| (?=[A-Z]{2,3}:[^:,/]+ [A-Z]{2,3}:)"
)
_SAYS = re.compile(r" - | (?:picks|takes|likes|says) ")


def read_prose(text: str) -> Iterator[Claim]:
    """Yield the games and picks that a line of prose names."""
    cells = [phrases.tidy(cell) for cell in _CELLS.split(text)]
    if len(cells) == 3 and cells.count(cells[2]) == 2 and ":" not in text and all(cells):
        text = "{} at {}: {}".format(*cells)  # a row with no header: away, home, pick
    in_game = False
    for part in map(phrases.tidy, _PARTS.split(text)):
        if not phrases.has_words(part):
            continue
        label, colon, rest = part.partition(":")
        picker = label if colon and not phrases.meeting(label) else ""
        game, verdict = _split_game(rest.strip() if picker else part)
        if (heading := phrases.read_game(game)) is not None:
            in_game = True
            yield heading
            part = f"{picker}: {verdict}" if picker and verdict and ":" not in verdict else verdict
        elif picker and phrases.has_words(rest) and (heading := phrases.read_game(picker)):
            in_game = True
            part = rest  # "Mapleton - Chippewa: Mapleton"
            yield heading
        for said in _each_picker(part.strip(" ,:=-")):
            try:
                yield from _pick_claims(said, in_game)
            except Unreadable as problem:
                yield problem


def _split_game(text: str) -> tuple[str, str]:
    """Split text into the game that it opens with, and what is said of that game."""
    meets = phrases.meeting(text)
    if meets is None:
        return "", text
    verdict = _VERDICT.search(text, meets.end())
    game, rest = (text[: verdict.start()], text[verdict.end() :]) if verdict else (text, "")
    return ("", text) if phrases.names_winner(game) else (game, rest.strip(" ,:=-"))


def _each_picker(text: str) -> Iterator[str]:
    start = 0
    for gap in _NEXT_PICKER.finditer(text):
        if phrases.has_words(text[start : gap.start()].partition(":")[2]):
            yield text[start : gap.start()]
            start = gap.end()
    if phrases.has_words(text[start:]):
        yield text[start:]


def _pick_claims(text: str, in_game: bool) -> list[PickClaim]:
    *labels, said = text.split(":")
    claim = phrases.read_winner(said)
    if not labels and not claim.loser and len(halves := _SAYS.split(claim.winner)) == 2:
        # With no colon, only a heading above shows that the first half is a picker.
        labels = halves[:1]
        claim = replace(claim, winner=halves[1])
        in_game = in_game or bool(phrases.read_picker(labels[0]))
    pickers = [picker for label in labels if (picker := phrases.read_picker(label))]
    if len(pickers) > 1 or not phrases.has_words(claim.winner):
        raise Unreadable("It does not read as a pick.")
    claim = replace(claim, picker="".join(pickers), labeled=bool(labels), bound=in_game)
    # Two names may be a school and its town, so only a longer run is a list of winners.
    if len(winners := claim.winner.split(",")) > 2 and not claim.loser and not claim.probability:
        return [replace(claim, winner=name.strip()) for name in winners if phrases.has_words(name)]
    return [claim]
