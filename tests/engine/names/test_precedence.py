"""Who gets a name that a playing school shares with an outsider, a closed school or its past."""

from pathlib import Path

import pytest

from pressbox.engine.labels import UNKNOWN_STATE, Label, parse_label
from pressbox.engine.names.directory import Directory, alias_key, exact_label
from pressbox.engine.pasted.week_games import WeekGames
from tests import replaying
from tests.engine.names.test_directory import outcome, rows
from tests.making import game, team

PLAYING = [
    team(1, "Bellevue", city="Bellevue"),
    team(2, "Archbishop Hoban", city="Akron"),
    team(3, "Chaminade Julienne", city="Dayton"),
    team(4, "Clyde", city="Clyde"),
    team(5, "Notre Dame-Cathedral Latin", city="Chardon"),
    team(6, "Mentor", city="Mentor"),
    team(10, "Bellevue", city="Bellevue", state="KY"),
    team(11, "Bellevue", state=UNKNOWN_STATE),
    team(12, "Chaminade", state="CA"),
    team(13, "Menter", state="South Korea"),
]
CLOSED = [
    team(20, "Bellevue"),
    team(21, "Hoban"),
    team(22, "Libbey"),
    team(23, "Clyde", city="Clyde"),
    team(24, "Cathedral Latin"),
    team(25, "Clyde", city="Green Springs"),
]
DIRECTORY = Directory(PLAYING, [(20, Label("Mentor")), (12, Label("Clyde", "Clyde"))], CLOSED)
SWAPPED = [team(1, "West", city="Kent"), team(2, "East", city="Kent"), team(3, "Ada", city="Ada")]
AFTER_SWAP = Directory(SWAPPED, [(1, Label("East", "Kent")), (2, Label("West", "Kent"))])


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Bellevue", 1),
        ("bellevue", 1),
        ("Hoban", 2),
        ("Chaminade", 3),
        ("Clyde (Clyde)", 4),
        ("Clyde", 4),
        ("Mentor", 6),
    ],
)
def test_playing_school_keeps_its_name(text, meant):
    assert DIRECTORY.resolve(text).id == meant


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Bellevue KY", 10),
        ("Bellevue (Bellevue) [KY]", 10),
        ("Bellevue [??]", 11),
        ("Chaminade CA", 12),
        ("Menter", 13),
        ("menter south korea", 13),
        ("Bellevue ()", 20),
        ("Libbey", 22),
        ("Green Springs Clyde", 25),
    ],
)
def test_other_team_is_reached_by_what_sets_it_apart(text, meant):
    assert DIRECTORY.resolve(text).id == meant


def test_closed_school_with_part_of_a_playing_schools_name_is_a_question():
    expected = {"Notre Dame-Cathedral Latin (Chardon)", "Cathedral Latin"}
    assert outcome(DIRECTORY, "Cathedral Latin") == expected


def test_renamed_school_takes_its_short_name_and_the_old_program_has_an_exact_label():
    old = team(1, "Elm")
    new = team(2, "Elm Regional")
    directory = Directory([new], (), [old])
    texts = ("Elm", exact_label(old), exact_label(new))
    assert [directory.resolve(text) for text in texts] == [new, old, new]


def test_alias_beats_a_closed_schools_bare_name():
    assert DIRECTORY.resolve("Libbey", {alias_key("Libbey"): 4}).id == 4


@pytest.mark.parametrize(
    ("text", "ids"), [("bell", [1, 10, 11]), ("hob", [2]), ("lib", [22]), ("clyde", [4, 12, 25])]
)
def test_autocomplete_leads_with_the_playing_school_and_offers_no_false_choice(text, ids):
    assert [each.id for each in DIRECTORY.suggest(text)] == ids


def test_pasted_pick_goes_to_the_playing_school():
    ohio = game(1, 1, 4)
    games = [ohio, game(1, 10, 12), game(1, 2, 3)]
    week_games = WeekGames(games, {each.id: each for each in PLAYING}, DIRECTORY, {})
    assert week_games.winner_alone("Bellevue") == (ohio, 1)
    assert week_games.winner_alone("Chaminade") == (games[2], 3)
    assert week_games.winner_of_pair("Bellevue", "Clyde", None) == (ohio, 1)


@pytest.mark.parametrize("text", ["East", "Kent East", "east (kent)", "East (Kent)"])
def test_present_label_beats_another_schools_former_one(text):
    assert AFTER_SWAP.resolve(text).id == 2
    assert AFTER_SWAP.suggest(text)[0].id == 2
    assert AFTER_SWAP.suggest(text.replace("East", "West").replace("east", "west"))[0].id == 1


def test_pasted_pick_between_schools_that_swapped_labels():
    derby = game(1, 1, 2)
    week_games = WeekGames([derby], {each.id: each for each in SWAPPED}, AFTER_SWAP, {})
    assert week_games.winner_of_pair("Kent East", "Kent West", None) == (derby, 2)


@pytest.fixture(scope="module")
def listed(shared):
    """Every team on 2025's scoreboards, where outsiders outnumber Ohio's schools."""
    games = replaying.rows(shared / "ohio-full/games.csv")
    labels = map(parse_label, sorted({row[side] for row in games for side in ("away", "home")}))
    return [team(id, each.name, city=each.city, state=each.state) for id, each in enumerate(labels)]


@pytest.fixture(scope="module")
def crowded(listed):
    """With a closed namesake for each school, as the rows before 2000 could give."""
    names = sorted({each.name for each in listed if each.ranked})
    return Directory(listed, (), [team(id, name) for id, name in enumerate(names, len(listed))])


def test_names_seen_in_papers_resolve_as_listed_in_a_crowd(shared, crowded):
    expected = rows(shared / "inputs/names.csv")
    found = [(typed, "|".join(sorted(outcome(crowded, typed)))) for typed, _ in expected]
    assert found == expected


def test_crowd_changes_no_right_answer(listed, crowded):
    alone = Directory(each for each in listed if not each.outside)
    spellings = rows(Path(__file__).with_name("spellings.csv"))
    right = [(typed, label) for typed, label in spellings if outcome(alone, typed) == {label}]
    assert len(right) >= 0.95 * sum(bool(label) for _, label in spellings)
    assert [typed for typed, label in right if outcome(crowded, typed) != {label}] == []


def test_each_name_finds_its_school_and_each_state_its_outsider(listed, crowded):
    for each in listed:
        found = outcome(crowded, f"{each.name} {each.state}")
        assert each.label in found
        assert each.outside or not any(label.endswith("]") for label in found)


def test_a_usual_mascot_keeps_the_spelling_that_schools_use():
    school = team(1, name="Versailles", city="Versailles", division=5, region=20)
    assert Directory([school]).resolve("Versailles Greyhounds") == school
