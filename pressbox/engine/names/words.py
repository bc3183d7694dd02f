"""The words of school names: how text is split, and what each kind of word is worth."""

import re
import unicodedata
from functools import lru_cache

_APOSTROPHES = re.compile("['’‘`´ʼ]")
_DOTTED = re.compile(r"\b(?:[a-z]\.){2,}(?:[a-z]\b)?")
_WORD = re.compile(r"[^\W_]+")


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _pairs(text: str) -> dict[str, str]:
    return {short: full for short, _, full in (pair.partition("=") for pair in text.split())}


# Spelled out in a school's own name too, so that either way of writing it meets the other.
ABBREVIATIONS = _pairs(
    "st=saint mt=mount ft=fort twp=township hts=heights hgts=heights sr=senior co=county pt=point"
)
COMPASS = _pairs("n=north s=south e=east w=west so=south no=north")
QUARTERS = _pairs("ne=northeast nw=northwest se=southeast sw=southwest")
STATES = _pairs(
    "ohio=oh kentucky=ky indiana=in ind=in michigan=mi mich=mi pennsylvania=pa penn=pa wva=wv"
    " westvirginia=wv virginia=va maryland=md newjersey=nj newyork=ny illinois=il ill=il"
    " florida=fl fla=fl tennessee=tn tenn=tn texas=tx ontario=on ont=on canada=on"
)
# Only what no rule could derive. Capitals stand for a school's initials.
NICKNAMES = _pairs(
    "iggy=ignatius cincy=cincinnati philly=philadelphia tusky=tuscarawas stv=STVM saintv=STVM"
    " theburg=wheelersburg mcnick=mcnicholas westhi=westernhills eds=edward bigred=steubenville"
    " ytown=youngstown cbus=columbus"
)

# A name is still whole without these: "Hoban", "Poland", "Walsh", "Braxton".
OPTIONAL = word_set(
    "archbishop bishop cardinal saint local area memorial academy school high senior jesuit"
    " franciscan seminary comprehensive community county township regional consolidated prep"
    " montessori early college club the of"
)
# Part of a name, but too widely shared to point at one school.
COMMON = word_set(
    "north south east west northern southern eastern western central new mount fort port upper"
    " little big christian catholic lutheran valley heights falls hill hills city lake river park"
    " ridge creek center union country day tech technical tri point place grove"
)
# Fayette is another place than Fayetteville, not a short way to write it.
PLACE_ENDINGS = word_set(
    "ville sville burg sburg port sport town stown ton ston field wood land view"
)
# People add these to a name that does not have them.
PADDING = word_set("hs high school highschool the of and football varsity")
ADDITIONS = word_set(
    "local senior sr area academy township twp bishop archbishop memorial prep"
    " preparatory community county co oh ohio fighting"
)
# Lets "Massillon Tigers" through where the league's data gives no mascots.
USUAL_MASCOTS = word_set(
    "aces aviators bears bearcats bigred blackhawks bluedevils bluejays bluestreaks bobcats"
    " bombers braves bruins bucks buckeyes bulldogs cardinals cavaliers chargers chiefs comets"
    " cougars crusaders devils dragons eagles elks falcons fightingirish firebirds flyers"
    " generals goldeneagles greenwave greyhounds hawks hornets huskies indians irish jaguars"
    " knights lancers lions mustangs panthers patriots pioneers pirates quakers raiders rams"
    " rangers rebels reddevils redmen redskins rockets senators shamrocks spartans stallions"
    " tigers titans trojans vikings warriors wildcats wolves yellowjackets"
)


def split_words(text: str) -> tuple[str, ...]:
    """Split text into bare lower-case words. "J.F.K." is one word, as is "Ed's"."""
    text = _APOSTROPHES.sub("", text)
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text)
        text = "".join(letter for letter in letters if not unicodedata.combining(letter))
    text = text.casefold()
    if "." in text:
        text = _DOTTED.sub(lambda dotted: f"{dotted[0].replace('.', '')} ", text)
    return tuple(_WORD.findall(text))


@lru_cache(maxsize=8192)  # the same few thousand names come up again and again
def full_words(text: str) -> tuple[str, ...]:
    """Split text into words, with the standard abbreviations spelled out."""
    return tuple(ABBREVIATIONS.get(word, word) for word in split_words(text))


def alias_key(text: str) -> str:
    """Return the form under which an alias is stored, whatever its case or punctuation."""
    return " ".join(full_words(text))
