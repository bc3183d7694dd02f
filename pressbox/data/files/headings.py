"""Which column holds what, from the everyday names that people give them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from pressbox.data.files.faults import shown
from pressbox.data.files.table import Row
from pressbox.data.files.team_names import Mention
from pressbox.engine.errors import BadInput

# Where a file has two names for one thing, the earlier name wins.
_SEASON = "season seasonlabel seasonname seasonyear schoolyear year yr"
_GAME = {
    "season": _SEASON,
    "week": "week wk weekno weeknumber weeknum",
    "date": "date dateplayed datetime startdate dateest playedon played when day",
    "month": "month",
    "kickoff": "kickoff kickofftime starttime time start startet timeet ko tipoff firstpitch",
    "neutral": "neutral neutralsite isneutral neutralfield neutralvenue stadiumneutral"
    " neutralground neutrallocation",
    "site": "han ha homeaway homeawayneutral homeoraway ishome homeroad site wloc where location"
    " loc venue",
    "status": "status statustext",
    "overtime": "overtime overtimes ot numot",
    "playoff": "playoff playoffs isplayoff playoffgame isplayoffgame postseason",
    "stage": "seasontype gametype",
    "result": "result res wl wlt wld winloss wonlost worl outcome ftr",
    "score": "score finalscore final ft fulltime scoreline",
    "conference": "conference conferencename conf",
    "game number": "gameofday gamenumber gameno gamenum dh doubleheader game",
}
_PREFIXES = "", "game", "match", "schedule", "event"
_SIDES = {
    "away": "away visitor visitors visiting road guest vis visit visitorneutral",
    "home": "home host homeneutral",
    "winner": "winner winning winnertie win won w",
    "loser": "loser losing losertie lose l",
    "team": "team school tm our",
    "opponent": "opponent opponents opp opposing their",
    "one": "team1 teama school1",
    "two": "team2 teamb school2",
}
_PARTS = {
    "score": "score points pts goals runs final finalscore scores",
    "city": "city town",
    "state": "state st statecode",
    "id": "id sourceid",
    "conference": "conference conf",
}
_OUTCOME = "outcome result wl win won winner"
_SHORT_FORMS = {
    "home score": "fthg hg hscore hpts hgoals hruns",
    "away score": "ftag ag ascore apts agoals vscore vpts vruns",
    "team score": "pf pointsfor ptsfor for gf goalsfor runsfor rf rs runsscored pointsscored us",
    "opponent score": "pa pointsagainst ptsagainst against ga goalsagainst runsagainst ra"
    " runsallowed pointsallowed them",
    "one outcome": "result1",
}
_TEAM = {
    "season": _SEASON,
    "team": "team teamname school schoolname name highschool program",
    "id": "teamid sourceid schoolid id",
    "city": "city mailingcity town",
    "state": "state statecode st",
    "division": "division div class classification",
    "region": "region reg",
    "mascot": "mascot nickname",
    "color": "color colour primarycolor primarycolour primarycolorhex teamcolor teamcolour",
    "county": "county countyname schoolcounty",
    "conference": "conference conferencename athleticconference conf league leaguename",
}
# The names that a part's column may have with no team's name beside them.
BARE_PARTS = _PARTS | {"score": f"{_PARTS['score']} g r"}
BARE = re.compile(rf"({'|'.join(' '.join(BARE_PARTS.values()).split())})([12ab]?)")

Vocabulary = Mapping[str, Sequence[str]]


def _joined(stems: Iterable[str], ends: str) -> list[str]:
    """List each stem with each end after it, and then with each before it."""
    pairs = [(stem, end) for end in ends.split() for stem in stems]
    return [stem + end for stem, end in pairs] + [end + stem for stem, end in pairs]


def _game_words() -> Vocabulary:
    words = {
        field: [prefix + name for name in names.split() for prefix in _PREFIXES]
        for field, names in _GAME.items()
    }
    for side, names in _SIDES.items():
        kinds = "team", "school", "", "tm", "club"
        stems = [name + kind for kind in kinds for name in names.split()]
        ends = "name", "", "displayname", "abbr", "abbreviation"
        words[side] = [stem + end for end in ends for stem in stems if len(stem) > 1]
        words[side] += [f"team{name}{end}" for end in ends for name in names.split()]
        for part, part_names in _PARTS.items():
            words[f"{side} {part}"] = _joined(stems, part_names)
        if side not in ("winner", "loser"):
            words[f"{side} outcome"] = _joined(stems, _OUTCOME)
    for field, names in _SHORT_FORMS.items():
        words[field] += names.split()
    return words


GAME_WORDS = _game_words()
TEAM_WORDS = {field: names.split() for field, names in _TEAM.items()}
_KNOWN = {name for words in (GAME_WORDS, TEAM_WORDS) for names in words.values() for name in names}


@dataclass(frozen=True)
class ColumnUse:
    heading: str
    field: str  # empty if the column is not read


@dataclass(frozen=True)
class Columns:
    """Each field's place in a row."""

    places: Mapping[str, int]

    def cell(self, row: Row, field: str) -> str:
        return row.cells[self.places[field]] if field in self.places else ""

    def column(self, rows: Sequence[Row], field: str) -> list[str]:
        place = self.places.get(field)
        return [""] * len(rows) if place is None else [row.cells[place] for row in rows]

    def mentions(self, rows: Sequence[Row], name: str, prefix: str = "") -> list[Mention]:
        """Return the cells that name one team on each row."""
        fields = (name, f"{prefix}city", f"{prefix}state", f"{prefix}id")
        return list(map(cache(Mention), *(self.column(rows, field) for field in fields)))

    def uses(self, header: Row) -> tuple[ColumnUse, ...]:
        """Say what each of a header's columns is read as."""
        fields = {place: field for field, place in self.places.items()}
        return tuple(
            ColumnUse(heading.strip() or f"column {place + 1}", fields.get(place, ""))
            for place, heading in enumerate(header.cells)
            if heading.strip() or place in fields
        )


def is_heading(cell: str) -> bool:
    return _is_known(heading_key(cell))


def heading_key(cell: str) -> str:
    """Return a heading's letters and digits, less any note that hides its meaning."""
    text = cell[:100].lower()
    key = re.sub(r"[\W_]", "", text)
    return key if _is_known(key) else re.sub(r"\(.*\)|\[.*\]|utc|gmt|local|[\W_]", "", text)


def find_places(header: Row, words: Vocabulary) -> dict[str, int]:
    """Find the first column that has each field's best name."""
    keys = [heading_key(cell) for cell in header.cells]
    present = set(keys)
    best = {field: next(filter(present.__contains__, names), "") for field, names in words.items()}
    return {field: keys.index(name) for field, name in best.items() if name}


def refuse_twins(header: Row, places: Iterable[int]) -> None:
    """Refuse a header in which one of these columns has an unread column's name."""
    keys = [heading_key(cell) for cell in header.cells]
    read = set(places)
    unread = {key for place, key in enumerate(keys) if place not in read}
    for place in sorted(read):
        if keys[place] in unread:
            twice = shown(header.cells[place])
            raise BadInput(f"Line {header.line} has two columns named {twice}. Rename one.")


def header_lacks(header: Row, what: str) -> BadInput:
    """Return the refusal of a header that needs something more."""
    has = ", ".join(shown(cell) for cell in header.cells[:15])
    return BadInput(f"The header needs {what}. Line {header.line} has: {has}.")


def _is_known(key: str) -> bool:
    return key in _KNOWN or bool(BARE.fullmatch(key))
