import csv
import random
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pressbox.engine.labels import Label
from pressbox.engine.names.directory import AmbiguousTeam, Directory, UnknownTeam, alias_key
from tests.making import team

TEAMS = [
    team(1, "Salem", city="Salem", mascot="Quakers"),
    team(2, "Salem", city="Salem", state="NJ"),
    team(3, "Linsly", city="Wheeling", state="WV"),
    team(4, "Massillon Washington", city="Massillon", mascot="Tigers"),
    team(5, "Perry", city="Massillon", mascot="Panthers"),
    team(6, "Perry", city="Lima", mascot="Commodores"),
    team(7, "Ironton", city="Ironton", mascot="Fighting Tigers"),
    team(8, "St John's", city="Delphos"),
    team(9, "Jonathan Alder", city="Plain City"),
    team(10, "Alder", city="Alder", state="PA"),
    team(11, "Very " * 30 + "Long", city="Nowhere"),
]
PLAIN_CITY = team(12, "Plain City", state="UT")
DORMANT = [team(20, "Libbey", city="Toledo"), team(21, "Ironton", city="Old Town")]
DIRECTORY = Directory([*TEAMS, PLAIN_CITY], [(9, Label("Darby Plains", "Plain City"))], DORMANT)


def outcome(directory, text):
    """The labels offered: one for an answer, several for a question, none for a refusal."""
    try:
        return {directory.resolve(text).label}
    except AmbiguousTeam as question:
        return {each.label for each in question.candidates}
    except UnknownTeam:
        return set()


def rows(path):
    with path.open(encoding="utf-8") as file:
        return [(row["typed"], row["team"]) for row in csv.DictReader(file)]


@pytest.fixture(scope="module")
def state(ohio):
    return Directory(ohio[2025].teams.values())


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Salem", 1),
        ("sálem high school", 1),
        ("Quakers", 1),
        ("Salem NJ", 2),
        ("Salem, New Jersey", 2),
        ("Linsly", 3),
        ("Massillon Tigers", 4),
        ("Massillon Panthers", 5),
        ("Perry Commodores", 6),
        ("Ironton", 7),
        ("Ironton Tigers", 7),
        ("SAINT JOHN’S H.S.", 8),
        ("Darby Plains", 9),
        ("Libbey", 20),
        ("Old Town Ironton", 21),
        (TEAMS[-1].label[:100], 11),
    ],
)
def test_text_resolves_to_the_school_meant(text, meant):
    assert DIRECTORY.resolve(text).id == meant


@pytest.mark.parametrize(
    ("text", "ids"), [("Perry", [6, 5]), ("Tigers", [7, 4]), ("Plain City", [9, 12])]
)
def test_a_shared_name_asks_and_names_the_candidates(text, ids):
    with pytest.raises(AmbiguousTeam) as raised:
        DIRECTORY.resolve(text)
    assert (raised.value.typed, [each.id for each in raised.value.candidates]) == (text, ids)
    assert all(each.label in str(raised.value) for each in raised.value.candidates)


@pytest.mark.parametrize("text", ["Salem Tigers", "Akron Salem", "Sal"])
def test_a_near_miss_is_refused_with_a_suggestion(text):
    with pytest.raises(UnknownTeam, match=r"Salem \(Salem\)") as raised:
        DIRECTORY.resolve(text)
    assert TEAMS[0] in raised.value.suggestions


def test_an_alias_beats_everything_but_a_full_label():
    aliases = {alias_key("PERRY!"): 6, alias_key("Salem (Salem)"): 6, alias_key("Linsly"): 999}
    typed = ("perry", "Salem (Salem)", "Linsly")
    assert [DIRECTORY.resolve(text, aliases).id for text in typed] == [6, 1, 3]


@pytest.mark.parametrize(
    ("text", "options", "ids"),
    [
        ("sal", {}, [1, 2]),
        ("mass", {}, [4, 5]),
        ("per", {"first": [5, 1]}, [5, 6]),
        ("", {"first": [6], "limit": 2}, [6, 7]),
        ("lima p", {}, [6]),
        ("jonta", {}, [9]),
        ("st. joh", {}, [8]),
        ("ja", {}, [9]),
        ("the ti", {"aliases": {"the tigers": 7}}, [7, 4]),
        ("zzz", {}, []),
    ],
)
def test_autocomplete_offers_what_the_text_could_become(text, options, ids):
    assert [each.id for each in DIRECTORY.suggest(text, **options)] == ids


@given(st.text() | st.lists(st.sampled_from(["st", "s", "very", "hs", "perry"])).map(" ".join))
def test_any_text_gets_known_teams_or_a_clear_error(text):
    assert outcome(DIRECTORY, text) <= {each.label for each in [*TEAMS, PLAIN_CITY, *DORMANT]}
    offered = DIRECTORY.suggest(text, limit=3)
    assert len(set(offered)) == len(offered) <= 3


def test_names_seen_in_papers_resolve_as_listed(shared, state):
    listed = rows(shared / "inputs/names.csv")
    assert [(typed, "|".join(sorted(outcome(state, typed)))) for typed, _ in listed] == listed


def test_model_labeled_spellings_are_answered_rightly_or_not_at_all(state):
    """A row with no team is a pro team, a school without football, or a name to ask about."""
    listed = rows(Path(__file__).with_name("spellings.csv"))
    answers = {typed: found for typed, _ in listed if len(found := outcome(state, typed)) == 1}
    wrong = {typed for typed, label in listed if answers.get(typed, {label}) != {label}}
    assert wrong <= {"Newton"}  # has no football, and reads as short for Newton Falls
    assert len(answers) >= 0.97 * sum(bool(label) for _, label in listed)


def test_every_full_label_resolves_to_itself(ohio, wv):
    for year in (*ohio.values(), *wv.values()):
        directory = Directory(year.teams.values())
        assert all(directory.resolve(each.label) == each for each in year.teams.values())


def test_a_slip_of_the_finger_never_finds_another_school(ohio, state):
    chance = random.Random(1)
    schools = [each for each in ohio[2025].teams.values() if each.ranked]
    right = 0
    for school in schools:
        place = chance.randrange(1, len(school.name))
        found = outcome(state, f"{school.city} {school.name[:place]}{school.name[place + 1 :]}")
        assert len(found) != 1 or found == {school.label}
        right += len(found) == 1
    assert right >= 0.85 * len(schools)
