import pytest

from tests.engine.pasted.week_six import picks, read

GRID = [
    ("Paper: CS", "Mapleton", None),
    ("Paper: BF", "Chippewa", None),
    ("Paper: CS", "Jackson", None),
]


@pytest.mark.parametrize("delimiter", [",", ";", "\t", "|"])
@pytest.mark.parametrize(
    "text",
    [
        "Game|CS|BF\nMapleton at Chippewa|Mapleton|Chippewa\n||\nPerry vs. Jackson|Jackson|",
        "|CS|BF\nMapleton @ Chippewa|Mapleton|Chipps\nPerry-Jackson|Jackson|-",
        "Week 6|CS (40-10)|BF (38-12)\nMapleton at Chippewa|Mapleton|Chippewa\n"
        "Perry/Jackson|Jackson",
        "\ufeffDATE|AWAY|HOME|CS|BF|Winner\r\n9/26|Mapleton|Chippewa|Mapleton|Chippewa|Chippewa\r\n"
        "9/26|Perry|Jackson|Jackson||Perry",
        "||CS|BF\nMapleton|Chippewa|Mapleton|Chippewa\nPerry|Jackson|Jackson|",
        '"Matchup"|"CS\n(40-10)"|"BF pick"\n"Mapleton (3-2, 1-1) at Chippewa"|"Mapleton, 21-7"|'
        '"Chippewa"\n"Perry at Jackson"|"Jackson"|""',
        "Picker|Visitor|Home Team|Winner\nCS|Mapleton|Chippewa|Mapleton\n"
        "BF|Mapleton|Chippewa|Chippewa\ncs|Perry|Jackson|Jackson",
        "Game|CS|BF\nMapleton at Chippewa|Mapleton|\nGame|BF|CS\nMapleton at Chippewa|Chippewa|\n"
        "Perry at Jackson||Jackson",
    ],
)
def test_a_grid_gives_each_pickers_picks(text, delimiter):
    assert picks(text.replace("|", delimiter)) == GRID


@pytest.mark.parametrize(
    ("cell", "chance"),
    [
        ("0.8", 0.8),
        ("0,8", 0.8),
        ("80", 0.8),
        ("80%", 0.8),
        ("80 percent", 0.8),
        ("8.00E-01", 0.8),
        ("８０％", 0.8),
        ("", None),
        ("3", None),
        ("high", None),
    ],
)
def test_a_confidence_column_is_a_probability_unless_it_is_a_rank(cell, chance):
    text = f"away;home;pick;confidence\nWynford;Mohawk;Mohawk;{cell}"
    assert picks(text) == [("Paper", "Mohawk", chance)]


@pytest.mark.parametrize("cell", ["70-75%", "about 0.7", "-0.7"])
def test_a_chance_that_cannot_be_read_is_listed_and_not_dropped(cell):
    reading = read(f"away;home;pick;confidence\nWynford;Mohawk;Mohawk;{cell}")
    assert not reading.picks
    assert [line.line for line in reading.unmatched] == [2]


def test_a_table_needs_no_game_columns():
    assert picks("Pick,Probability\nMohawk,0.6") == [("Paper", "Mohawk", 0.6)]


def test_a_side_can_be_picked_by_its_column():
    text = "away,home,pick\nWynford,Mohawk,away\nPerry,Jackson,Home"
    assert picks(text) == [("Paper", "Wynford", None), ("Paper", "Jackson", None)]


def test_our_own_export_reads_back_and_other_weeks_are_listed():
    reading = read(
        "season,week,date,forecaster,away,home,pick,probability\n"
        "2025,6,2025-09-26,Paper,Eastern (Beaver),Eastern (Reedsville),Eastern (Beaver),0.61\n"
        "2025,6,2025-09-26,Paper: CS,Wynford (Bucyrus),Mohawk (Sycamore),Mohawk (Sycamore),\n"
        "2025,6,2025-09-26,'=Al,Wynford (Bucyrus),Mohawk (Sycamore),Mohawk (Sycamore),\n"
        "2024,6,2024-09-27,Paper,Wynford (Bucyrus),Mohawk (Sycamore),Mohawk (Sycamore),\n"
        "2025,7,2025-10-03,Paper,Wynford (Bucyrus),Mohawk (Sycamore),Mohawk (Sycamore),\n"
    )
    assert [(pick.forecaster, pick.team, pick.probability) for pick in reading.picks] == [
        ("Paper", 15, 0.61),
        ("Paper: CS", 4, None),
        ("Paper: =Al", 4, None),
    ]
    assert [line.line for line in reading.unmatched] == [5, 6]


def test_titles_totals_and_bad_cells_are_listed_and_the_rest_is_read():
    reading = read("Our picks,,\n,,\nGame,CS,BF\nWynford at Mohawk,Mohawk,Avon\nLast week,8-2,7-3")
    assert [(pick.line, pick.forecaster) for pick in reading.picks] == [(4, "Paper: CS")]
    assert [line.line for line in reading.unmatched] == [1, 4, 5]


@pytest.mark.parametrize("header", ["Favorite", "Favourite"])
def test_a_pick_column_is_read_in_either_spelling(header):
    text = f"Away,Home,{header}\nMapleton,Chippewa,Mapleton"
    assert picks(text) == [("Paper", "Mapleton", None)]
