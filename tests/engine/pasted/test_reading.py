import csv

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pressbox.engine.errors import BadInput
from pressbox.engine.league import Status
from pressbox.engine.names.directory import Directory, alias_key
from pressbox.engine.pasted.reading import MAX_CHARACTERS, MAX_LINES, read_picks
from pressbox.engine.pasted.weeks import likeliest_week
from tests.engine.pasted.week_six import DIRECTORY, GAMES, TEAMS, picks, read
from tests.making import game, season


def test_the_sample_paste_gives_the_answers_beside_it(shared, ohio):
    text = (shared / "inputs/picks-2025-week-6.txt").read_text(encoding="utf-8")
    with (shared / "inputs/picks-2025-week-6.csv").open() as file:
        rows = list(csv.DictReader(file))
    year = ohio[2025]
    directory = Directory(year.teams.values())
    reading = read_picks(text, year.weeks[6], year.teams, directory, "Paper")
    assert [(pick.line, year.teams[pick.team].label) for pick in reading.picks] == [
        (int(row["line"]), row["pick"]) for row in rows if row["pick"]
    ]
    assert [(line.line, line.ambiguous) for line in reading.unmatched] == [
        (int(row["line"]), row["outcome"] == "ambiguous") for row in rows if not row["pick"]
    ]
    assert likeliest_week(text, year, directory) == 6


@pytest.mark.parametrize("form", ["{0.name}", "{0.city} {0.name}"])
def test_a_statewide_page_of_bare_or_city_first_names_is_read(ohio, form):
    year = ohio[2025]
    games = year.weeks[3]
    lines = [
        f"#9 {form.format(year.teams[each.away])} (2-0) by 7 (70%) at"
        f" {form.format(year.teams[each.home])} (0-2)"
        for each in games
    ]
    directory = Directory(year.teams.values())
    reading = read_picks("\n".join(lines), games, year.teams, directory, "Fantastic 50")
    assert all(pick.team == games[pick.line - 1].away for pick in reading.picks)
    assert len(reading.picks) >= 0.98 * len(games)


def test_a_repeat_counts_once_and_keeps_its_probability():
    assert picks("Mohawk\nMohawk 28, Wynford 7 (60%)") == [("Paper", "Mohawk", 0.6)]


def test_conflicting_picks_are_both_listed():
    reading = read("Mohawk\nVan Wert\nWynford")
    assert [pick.line for pick in reading.picks] == [2]
    assert [line.line for line in reading.unmatched] == [1, 3]


def test_an_answered_heading_does_not_settle_a_later_name():
    assert read("Perry vs. Jackson: Jackson\nPerry").unmatched[0].reason.startswith("“Perry” could")


def test_a_servers_alias_is_read():
    assert read("The Hawk", aliases={alias_key("the hawk"): 4}).picks[0].team == 4


def test_a_team_with_two_games_is_ambiguous_unless_one_is_canceled():
    assert read("Mohawk", [*GAMES, game(6, 4, 19)]).unmatched[0].ambiguous
    called_off = game(6, 4, 19, status=Status.CANCELED)
    assert read("Mohawk", [called_off, *GAMES]).picks[0].game == GAMES[1]


@pytest.mark.parametrize("text", ["x" * (MAX_CHARACTERS + 1), "x\n" * (MAX_LINES + 1)], ids=len)
def test_text_past_a_limit_is_refused(text):
    with pytest.raises(BadInput, match="one week at a time"):
        read(text)


def test_an_overlong_line_is_listed_and_the_rest_is_read():
    reading = read("Wynford " * 500 + "\nMohawk")
    assert [line.line for line in reading.unmatched] == [1]
    assert [pick.line for pick in reading.picks] == [2]


@pytest.mark.parametrize(
    ("text", "week"),
    [
        ("Wynford 20, Mohawk 7", 6),
        ("Wynford at Chippewa\nCS: Wynford", 7),
        ("Wynford 20, Mohawk 7\nWynford 20, Chippewa 7", None),
        ("Wynford\nVan Wert", None),
        ("", None),
    ],
)
def test_the_week_comes_from_the_games_named(text, week):
    year = season(TEAMS.values(), [*GAMES, game(7, 3, 2)])
    assert likeliest_week(text, year, DIRECTORY) == week


_PARTS = st.sampled_from(
    [
        *("Wynford", "Mohawk", "Perry", "St. V", "Bengals", "CS", "The pick", "No. 2", "(5-0)"),
        *(" at ", " vs. ", " by ", " over ", " 28", "21", "75%", "²", "٣", "\x00", "\u2028"),
        *("game", "away", "home", "pick", "week", "probability"),
        *' ,,;;::\t\n\n\r"()-—@/',
    ]
)


@given(st.lists(_PARTS | st.text(max_size=3), max_size=40).map("".join))
def test_any_text_gives_sound_picks_and_real_line_numbers(text):
    reading = read(text)
    assert all(pick.team in (pick.game.away, pick.game.home) for pick in reading.picks)
    assert len({(pick.forecaster, pick.game) for pick in reading.picks}) == len(reading.picks)
    lines = text.count("\n") + text.count("\r") + 1
    assert all(1 <= each.line <= lines for each in (*reading.picks, *reading.unmatched))
