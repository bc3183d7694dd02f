"""Which column holds what, from the everyday names that people give them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum

from pressbox.data.files.faults import shown
from pressbox.data.files.table import Row
from pressbox.data.files.team_names import Mention
from pressbox.engine.errors import BadInput

# Where a file has two names for one thing, the earlier name wins.
_SEASON = "season seasonyear year yr"
_GAME = {
    "season": _SEASON,
    "week": "week wk weekno weeknumber weeknum gameweek",
    "date": "date gamedate matchdate dateplayed datetime startdate playedon played when day",
    "kickoff": "kickoff kickofftime starttime gametime time start",
    "neutral": "neutral neutralsite isneutral neutralfield neutralvenue",
    "site": "han ha homeaway homeawayneutral homeoraway site where location loc venue",
    "status": "status gamestatus",
    "overtime": "overtime overtimes ot",
    "playoff": "playoff playoffs isplayoff playoffgame isplayoffgame postseason",
}
_SIDES = {
    "away": "away visitor visitors visiting road guest vis visitorneutral",
    "home": "home host homeneutral",
    "winner": "winner winning winnertie win w",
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
}
_BARE = re.compile(rf"({'|'.join(' '.join(_PARTS.values()).split())})([12ab]?)")

Vocabulary = Mapping[str, Sequence[str]]


def _game_words() -> Vocabulary:
    words = {field: names.split() for field, names in _GAME.items()}
    for side, names in _SIDES.items():
        stems = [name + team for team in ("team", "school", "") for name in names.split()]
        words[side] = [stem + end for end in ("name", "") for stem in stems if len(stem) > 1]
        words[side] += [f"team{name}" for name in names.split()]
        for part, ends in _PARTS.items():
            pairs = [(stem, end) for end in ends.split() for stem in stems]
            words[f"{side} {part}"] = [a + b for a, b in pairs] + [b + a for a, b in pairs]
    words["team score"] += ["pf", "pointsfor", "ptsfor", "for", "gf", "goalsfor"]
    words["opponent score"] += ["pa", "pointsagainst", "ptsagainst", "against", "ga"]
    words["opponent score"] += ["goalsagainst"]
    return words


_GAME_WORDS = _game_words()
_TEAM_WORDS = {field: names.split() for field, names in _TEAM.items()}
_KNOWN = {name for words in (_GAME_WORDS, _TEAM_WORDS) for v in words.values() for name in v}


class Layout(Enum):
    """How a file names a game's two sides. The first is at home unless a column says not."""

    HOME_AWAY = ("home", "away")
    WINNER_LOSER = ("winner", "loser")
    TEAM_OPPONENT = ("team", "opponent")
    ONE_TWO = ("one", "two")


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
        fields = (name, f"{prefix}city", f"{prefix}state", f"{prefix}id")
        cells = list(zip(*(self.column(rows, field) for field in fields), strict=True))
        shared = {four: Mention(*four) for four in set(cells)}
        return [shared[four] for four in cells]


def is_heading(cell: str) -> bool:
    return _is_known(_key(cell))


def game_columns(header: Row) -> tuple[Layout, Columns]:
    places = _places(header, _GAME_WORDS)
    layout = _layout(places)
    if layout is None:
        if "date" not in places and "team" in _places(header, _TEAM_WORDS):
            raise BadInput(
                "This looks like a list of teams: it has no date and no opponent. "
                "Use `pressbox import teams` for it."
            )
        for has, lacks in (Layout.HOME_AWAY.value, Layout.HOME_AWAY.value[::-1]):
            if has in places:
                raise _lacks(header, f"a column for the {lacks} team")
        raise _lacks(header, "two team columns, such as away and home")
    _share_bare_columns(header, layout, places)
    if layout is not Layout.HOME_AWAY and "home" in places:
        places.setdefault("site", places["home"])
    if "date" not in places and "kickoff" in places:
        places["date"] = places.pop("kickoff")
    if "date" not in places:
        raise _lacks(header, "a date column")
    if any(f"{side} score" not in places for side in layout.value):
        raise _lacks(header, "a score column for each team, such as away_score and home_score")
    return layout, Columns(places)


def team_columns(header: Row) -> Columns:
    if _layout(_places(header, _GAME_WORDS)):
        raise BadInput(
            "This looks like a list of games: each row has two teams. "
            "Use `pressbox import games` for it."
        )
    places = _places(header, _TEAM_WORDS)
    if "team" not in places:
        raise _lacks(header, "a team column")
    return Columns(places)


def _is_known(key: str) -> bool:
    return key in _KNOWN or bool(_BARE.fullmatch(key))


def _key(cell: str) -> str:
    """A heading's letters and digits, less any note in brackets that hides its meaning."""
    text = cell[:100].lower()
    key = re.sub(r"[\W_]", "", text)
    return key if _is_known(key) else re.sub(r"\(.*\)|\[.*\]|[\W_]", "", text)


def _places(header: Row, words: Vocabulary) -> dict[str, int]:
    keys = [_key(cell) for cell in header.cells]
    places = {}
    for field, names in words.items():
        if name := next((name for name in names if name in keys), None):
            places[field] = keys.index(name)
            if keys.count(name) > 1 and words is _GAME_WORDS and field == "team":
                places["opponent"] = keys.index(name, places[field] + 1)
            elif keys.count(name) > 1 and field not in _PARTS:
                twice = shown(header.cells[places[field]])
                raise BadInput(f"Line {header.line} has two columns named {twice}. Rename one.")
    return places


def _layout(places: Mapping[str, int]) -> Layout | None:
    return next((kind for kind in Layout if all(side in places for side in kind.value)), None)


def _share_bare_columns(header: Row, layout: Layout, places: dict[str, int]) -> None:
    """Two columns both named "score" go to the teams in the order that the teams come."""
    sides = (
        layout.value if layout is Layout.ONE_TWO else sorted(layout.value, key=places.__getitem__)
    )
    found = [_BARE.fullmatch(_key(cell)) for cell in header.cells]
    for part, names in _PARTS.items():
        wanted = [f"{side} {part}" for side in sides if f"{side} {part}" not in places]
        for name in names.split():
            bare = sorted((m[2], at) for at, m in enumerate(found) if m and m[1] == name)
            if len(bare) == len(wanted):
                places.update(zip(wanted, (at for _, at in bare), strict=True))
                break
    # Some sites put "@" in an unnamed column between the two teams.
    first, second = sorted(places[side] for side in sides)
    unnamed = [at for at in range(first, second) if header.cells[at].strip() in ("", "@", "at")]
    if unnamed and layout is not Layout.HOME_AWAY:
        places.setdefault("site", unnamed[0])


def _lacks(header: Row, what: str) -> BadInput:
    has = ", ".join(shown(cell) for cell in header.cells[:15])
    return BadInput(f"The header needs {what}. Line {header.line} has: {has}.")
