"""The small parts of a line of picks: names, games, winners, chances and pickers."""

import re
import unicodedata

from pressbox.engine.league import Site
from pressbox.engine.names.words import split_words, word_set
from pressbox.engine.pasted.claims import Heading, PickClaim, Unreadable


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


# Patterns run on short text whose spaces are single, and none nests a repeat.
_DAY = r"(?:thursday|friday|saturday|sunday|monday|thurs?|fri|sat)\b\.?"
_NOISE = _pattern(
    r"[(\[] ?\d{1,3} ?- ?\d{1,3}[^()\[\]%]{0,30}[)\]]"  # (5-0, 2-0 NBC)
    r"|(?:#|\bno\.? ?)\d{1,3}\b"
    r"|[(\[] ?(?:\d{1,3}|\d?ot|n|neutral|upset|at [^()\[\]]{1,40})? ?[)\]]"
    r"|\b(?:at )?\d{1,2}(?::\d\d)? ?[ap]\.?m\b\.?|\b\d{1,2}:\d\d\b"
    rf"|\b{_DAY}(?: night)?|\b(?:aug|sept?|oct|nov|dec)[a-z]{{0,6}}\.? \d{{1,2}}\b"
    r"|\b\d{1,2}/\d{1,2}(?:/\d{2,4})?\b|\b(?:in )?\d?ot$"
)
_TALLY = _pattern(r"\b\d{1,3}-\d{1,3}(?:-\d)?\b(?! ?%)")  # a record, or a score after a winner
_MARKUP = re.compile(r"[*_~`\"“”\u200b-\u200f\ufeff]")
_DASH = re.compile(r"(?<=\d) ?[‐-―−] ?(?=\d{1,3}\b(?! ?%))|(?<=\w)[‐‑–](?=\w)")
_BREAK = re.compile(r"[‐-―−→⇒➡]|[-=]{1,3}>|--|\.{3}")
_BULLET = _pattern(r"^[^\w(@]{0,8}(?:(?:game )?\d{1,3} ?[.):-] ?(?!\d))?")

_MEETS = _pattern(r" (?:at|vs\.?|versus|hosts|visits) | ?@ ?| vs\.|(?<!\bst)(?<!\bst\.) v\.? ")
_PAIRED = re.compile(r" - | ?/ ?")
_PERCENT = _pattern(
    r"(?<![\d.])(\d{1,4}(?:\.\d{1,6})?) ?(?:%|percent)(?: (?:confiden\w+|chance|sure))?"
)
_MARGIN = _pattern(
    r" by (?:\d{1,3}(?:\.\d)?(?: points?| pts\.?)?|(?:a|one|two|three) [a-z ]{2,12}$)"
)
_BEATS = _pattern(r" (?:wins? over|over|beats|to beat|def\.?|defeats?|tops|upsets|edges|>) ")
_SCORE = _pattern(r"(.+?),? (\d{1,3})(?:,| -| at| vs\.?| @)? ?(\D.*?),? (\d{1,3})\W{0,4}")
_REMARK = re.compile(r"(?<=\d)(?: -|[.!]) ")  # after a score or a margin
_CHATTER = _pattern(
    r"^(?:i(?:['’]ll| will)? (?:take|like|pick)|take|give me|(?:i['’]m )?going with) "
    r"| (?:wins?|to win|will win)(?: big)?$|^\d{1,3} "
)
_POSSESSIVE = _pattern(r"(?:['’]s?)? (?:picks?|predictions?|says)$")

_LABELS = word_set(
    "the my our staff final pick picks prediction predicted projected projection winner score"
    " forecast verdict edge lock upset special game of week and to win"
    " division div region i ii iii iv v vi vii"
)
# A preview's facts, which can name a team without picking it.
_FACTS = word_set(
    "last previous where when site location venue stadium record records series note notes tv"
    " radio watch kickoff time next result results host home away bye idle off coach coaches"
    " history loser losers http https"
)


def tidy(text: str) -> str:
    """Drop bullets, ranks, records, days and times, and leave one kind of dash."""
    text = _MARKUP.sub("", unicodedata.normalize("NFKC", text))
    text = _BREAK.sub(" - ", _DASH.sub("-", " ".join(text.split())))
    text = _BULLET.sub("", _NOISE.sub(" ", text).strip())
    return " ".join(_TALLY.sub(" ", text).split())


def has_words(text: str) -> bool:
    return any(letter.isalpha() for letter in text)


def meeting(text: str) -> re.Match[str] | None:
    """Find the "at" or "vs." between two teams."""
    return _MEETS.search(text)


def read_game(text: str) -> Heading | None:
    """Read two teams from text that is known to name a game if it names anything."""
    sides = _MEETS.split(text) if meeting(text) else _PAIRED.split(text)
    if len(sides) < 2 or not all(map(has_words, sides[:2])):
        return None
    return Heading(_name(sides[0]), _name(sides[1]))


def names_winner(text: str) -> bool:
    """Say whether text that holds an "at" also says who wins, by a score or a margin."""
    margin = _MARGIN.search(text)
    meets = meeting(text)
    return bool((margin and meets and margin.start() < meets.start()) or _SCORE.fullmatch(text))


def read_winner(text: str) -> PickClaim:
    """Read a winner, with the loser and the chance if they are given."""
    chances = _PERCENT.findall(text)
    if len(chances) > 1:
        raise Unreadable("It gives more than one percentage.")
    probability = checked_chance(float(chances[0]) / 100) if chances else None
    text = tidy(_PERCENT.sub(" ", text))
    if (margin := _MARGIN.search(text)) and (meets := _MEETS.match(text, margin.end())):
        site = Site.AWAY if meets[0].strip().lower() in ("at", "@", "visits") else Site.HOME
        return PickClaim(
            _name(text[: margin.start()]), _name(text[meets.end() :]), site, probability
        )
    for remark in _REMARK.finditer(text):
        if _SCORE.fullmatch(said := text[: remark.start()]) or _MARGIN.search(said):
            text = said
            break
    text = _MARGIN.sub("", text)
    if score := _SCORE.fullmatch(text):
        first, first_points, second, second_points = score.groups()
        if int(first_points) == int(second_points):
            raise Unreadable("The score is a tie, so it names no winner.")
        if int(first_points) < int(second_points):
            first, second = second, first
        return PickClaim(_name(first), _name(second), probability=probability)
    winner, *loser = _BEATS.split(text, maxsplit=1)
    return PickClaim(
        _name(winner), _name("".join(loser)), None, probability, by_margin=bool(margin)
    )


def checked_chance(chance: float) -> float:
    """Return a chance from 50% to 100%, and refuse any other."""
    if not 0.5 <= chance <= 1:
        raise Unreadable(f"A pick's chance runs from 50% to 100%, and this one is {chance:.0%}.")
    return chance


def read_picker(label: str) -> str:
    """Return the picker that a label names, or nothing for a label such as "The pick"."""
    words = [word for word in split_words(label) if not word.isdigit()]
    if _LABELS.issuperset(words) and words != ["final"]:
        return ""
    if len(words) > 4 or words == ["final"] or not _FACTS.isdisjoint(words):
        raise Unreadable("It does not read as a pick.")
    return _POSSESSIVE.sub("", label.strip(" ,;:-"))


def _name(text: str) -> str:
    """Trim a name, but keep a closing bracket, so that a full label is still exact."""
    text = _CHATTER.sub("", text.strip(" ,;:|-.!'"))
    return text.strip(" ,")
