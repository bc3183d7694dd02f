"""What a typed score says, before any name in it is looked up."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from pressbox.engine.errors import BadInput
from pressbox.engine.live.game_time import GameTime, Period
from pressbox.engine.live.time_phrases import GAP, split_time
from pressbox.engine.names.words import word_set

LONGEST_REPORT = 200
EXAMPLE = "Try “Fitch 7 Harding 13 half” or “Poland up 21-14, 4:10 3rd”."

_DASHES = re.compile("[‐‑‒–—―−]")
_DISCORD_MARKUP = re.compile(r"<a?:\w+:\d+>|<[@#][!&]?\d+>|https?://\S+")
_RANK = re.compile(r"#\d+|\bno\.\s*\d+", re.IGNORECASE)
_RECORD = re.compile(r"\(\s*\d{1,2}-\d{1,2}(?:-\d)?(?:\s*,[^()]*)?\)")
_NUMBER = re.compile(r"(\d+)")
_ZERO = re.compile(r"\b(?:nothing|zip|zero|nil)\b|(?<=\d-)o\b", re.IGNORECASE)
_SCORELESS = re.compile(r"\b(?:scoreless|no score)\b", re.IGNORECASE)
_LEVEL = re.compile(r"\b(?:tied?|knotted|even|all|apiece|each)\b(?: up\b)?", re.IGNORECASE)
_PAIR_JOINT = re.compile(r"\s*(?:[-:/,]*|to)\s*", re.IGNORECASE)
_WON = "beats?|defeat(?:s|ed)|def|downs|tops|topped|edges|edged|upsets|wins?|won|holds off"
_LOST = "loses|lost|f[ae]lls? to"
_LEADS = "up|leads?|leading|ahead|winning|beating|over|on top|in front"
_TRAILS = "down|trails?|trailing|behind|losing"
_VERB = re.compile(
    rf"\b(?:(?P<won>{_WON})|(?P<lost>{_LOST})|(?P<leads>{_LEADS})|(?P<trails>{_TRAILS}))\b",
    re.IGNORECASE,
)
_VERSUS = re.compile(r"\s(?:vs?\.?|versus|at|and|with|against|-)\s|[@/&,]", re.IGNORECASE)
_BREAK = re.compile(r"[|,;:!?=]|\s-|-\s")
# Private-use characters, which `_tidied` has taken out of the text.
_MASKS = {ord(" "): "_"} | {ord(str(digit)): chr(0xE000 + digit) for digit in range(10)}
_UNMASKS = {ord(mask): chr(code) for code, mask in _MASKS.items()}
_FILLER = word_set(
    "a about against and are at by currently for from in is it its it's just left mid middle midway"
    " now of on over score still the to under update vs versus with"
)


@dataclass(frozen=True, slots=True)
class ScoreClaim:
    """One way to read a score. Each name is a few words that may have others around them."""

    team: str
    opponent: str  # empty if only one team is named
    scored: int
    allowed: int
    time: GameTime
    either_way: bool = False  # the text does not say which team has which points


def read_score(typed: str, names: Iterable[str] = ()) -> list[ScoreClaim]:
    """Return the ways to read a typed score, likeliest first, or raise with what is missing.

    `names` are the schools', so that Buckeye Trail is not taken to be behind, nor C4 to have 4.
    """
    if len(typed) > LONGEST_REPORT:
        raise BadInput(f"A report is at most {LONGEST_REPORT} characters. {EXAMPLE}")
    time, text = split_time(_with_names_masked(_tidied(typed), names))
    before, first, between, second, after = _around_points(text)
    if _PAIR_JOINT.fullmatch(between):
        claims = _with_points_together(before, after, first, second, time)
    else:
        claims = _with_points_apart(before, between, after, first, second, time)
    if named := [claim for claim in dict.fromkeys(claims) if claim.team]:
        return named
    raise BadInput(f"Name at least one of the teams. {EXAMPLE}")


def read_points(typed: str) -> int:
    """Return one team's points, from text that holds nothing else."""
    if not typed.strip().isdecimal():
        raise BadInput(f"“{typed}” is not a number of points.")
    return int(typed)


def _tidied(typed: str) -> str:
    """Return text with plain dashes, and without emoji, formatting, rankings and records."""
    text = _DASHES.sub("-", unicodedata.normalize("NFKC", _DISCORD_MARKUP.sub(GAP, typed)))
    text = _RANK.sub(" ", text)
    if len(_NUMBER.findall(split_time(without := _RECORD.sub(" ", text))[1])) >= 2:
        text = without
    kept = (" " if unicodedata.category(c)[0] in "SC" or c in '*_"“”' else c for c in text)
    return " ".join("".join(kept).split())


def _with_names_masked(text: str, names: Iterable[str]) -> str:
    """Hide the spaces and digits of each name that would be read as a verb or a score."""
    for name in names:
        if _VERB.search(name) or _NUMBER.search(name):
            text = re.sub(re.escape(name), lambda m: m[0].translate(_MASKS), text, flags=re.I)
    return text


def _around_points(text: str) -> tuple[str, int, str, int, str]:
    """Split text at its two scores. "Tied at 14" and "scoreless" give both at once."""
    if not _NUMBER.search(text):
        text = _SCORELESS.sub("0-0", text, count=1)
    if len(_NUMBER.findall(text)) < 2:
        text = _ZERO.sub("0", text)
    if len(_NUMBER.findall(text)) == 1 and _LEVEL.search(text):
        text = _NUMBER.sub(r"\1-\1", text)
    parts = _NUMBER.split(_LEVEL.sub(" and ", text))
    points = [int(part) for part in parts[1::2]]
    if len(points) < 2:
        raise BadInput(f"I need both teams' points. {EXAMPLE}")
    if len(points) > 2:
        raise BadInput(f"I see more numbers than one score. Send one game at a time. {EXAMPLE}")
    if max(points) >= 1000:
        raise BadInput(f"{max(points)} is not a number of points. {EXAMPLE}")
    return parts[0], points[0], parts[2], points[1], parts[4]


def _with_points_apart(
    before: str, between: str, after: str, first: int, second: int, time: GameTime
) -> Iterator[ScoreClaim]:
    """Read "Fitch 7 Harding 13" and "7 Fitch 13 Harding"."""
    verb = _VERB.search(between)
    time = _ended_by(verb, time)
    middle = _names(_VERB.sub(GAP, between))
    for team in reversed(_names(before)):
        for opponent in middle or _names(after)[:1] or [""]:
            yield ScoreClaim(team, opponent, first, second, time)
    for team in middle:
        for opponent in _names(after):
            yield ScoreClaim(team, opponent, first, second, time)


def _with_points_together(
    before: str, after: str, first: int, second: int, time: GameTime
) -> Iterator[ScoreClaim]:
    """Read a score such as 21-14, with the names on either side of it."""
    as_typed = ScoreClaim("", "", first, second, time)
    leading = replace(as_typed, scored=max(first, second), allowed=min(first, second))
    whole = f"{before}{GAP}{after}"
    if told := [c for verb in _VERB.finditer(whole) for c in _with_verb(whole, verb, leading)]:
        yield from told
        return
    earlier = _names(before)
    later = _names(after)
    yield from _after_both_names(_joined_pairs(before), later, as_typed, leading)
    yield from (replace(as_typed, team=a, opponent=b) for a in reversed(earlier) for b in later)
    yield from (replace(as_typed, team=a, opponent=b) for a, b in _joined_pairs(after))
    yield from (replace(as_typed, team=team) for team in reversed(earlier))
    yield from (replace(leading, team=team) for team in later)
    # Last, since most names of two words are one school's.
    yield from _after_both_names(_split_pairs(before), later, as_typed, leading)
    yield from (replace(as_typed, team=a, opponent=b) for a, b in _split_pairs(after))


def _after_both_names(
    pairs: Iterable[tuple[str, str]], later: list[str], as_typed: ScoreClaim, leading: ScoreClaim
) -> Iterator[ScoreClaim]:
    """Read "Fitch at Harding 14-21", and "Fitch at Harding 21-14 Harding", which says who leads."""
    for one, other in pairs:
        for leader in later[:1]:
            yield replace(leading, team=leader, opponent=one)
            yield replace(leading, team=leader, opponent=other)
        # People put the higher score first, whichever team they name first.
        higher_first = as_typed.scored > as_typed.allowed
        yield replace(as_typed, team=one, opponent=other, either_way=higher_first)


def _with_verb(text: str, verb: re.Match[str], leading: ScoreClaim) -> Iterator[ScoreClaim]:
    """Read "Poland up 21-14" or "Canfield trails Poland 21-14", where the verb says who leads."""
    claim = replace(leading, time=_ended_by(verb, leading.time))
    if verb["lost"] or verb["trails"]:
        claim = replace(claim, scored=leading.allowed, allowed=leading.scored)
    subjects = _names(text[: verb.start()])
    objects = _names(_VERB.sub(GAP, text[verb.end() :]))
    # "Fitch at Harding, Harding up 21-14" has named the opponent already.
    named = [name for pair in _joined_pairs(text[: verb.start()]) for name in pair]
    for team in reversed(subjects):
        for opponent in (*objects, *(name for name in named if name != team), ""):
            yield replace(claim, team=team, opponent=opponent)
    if not subjects:  # "Down 14-7 at Harding" is said of Harding's opponent
        for team in objects[:1]:
            yield replace(claim, team=team, either_way=True)


def _ended_by(verb: re.Match[str] | None, time: GameTime) -> GameTime:
    """Return a final if the verb says that the game is over and no quarter says otherwise."""
    is_over = verb and (verb["won"] or verb["lost"])
    if is_over and time.period in (Period.UNSTATED, Period.OVERTIME):
        return GameTime(Period.FINAL, None, time.overtimes)
    return time


def _joined_pairs(text: str) -> Iterator[tuple[str, str]]:
    """Yield the names on either side of each "vs", "at" or the like."""
    for joint in _VERSUS.finditer(text):
        for one in _names(text[: joint.start()])[-1:]:
            for other in _names(text[joint.end() :])[:1]:
                yield one, other


def _split_pairs(text: str) -> Iterator[tuple[str, str]]:
    """Yield the ways in which some text could be two names with nothing between them."""
    for name in _names(text):
        for joint in re.finditer(r"[ -]", name):
            yield name[: joint.start()], name[joint.end() :]


def _names(text: str) -> list[str]:
    """Split text at its punctuation, and trim the small words from each piece."""
    names = []
    for piece in _BREAK.split(text):
        words = [word for word in piece.split() if any(map(str.isalpha, word))]
        meant = [n for n, word in enumerate(words) if word.casefold().strip(".()/") not in _FILLER]
        if meant:
            names.append(" ".join(words[meant[0] : meant[-1] + 1]).strip("-/@").translate(_UNMASKS))
    return names
