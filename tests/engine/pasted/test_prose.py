import pytest

from tests.engine.pasted.week_six import TEAMS, picks, read


@pytest.mark.parametrize(
    ("text", "winner"),
    [
        ("Wynford", "Wynford"),
        ("• Wynford (5-0)", "Wynford"),
        ("- **Wynford**", "Wynford"),
        ("12) Wynford.", "Wynford"),
        ("1. No. 3 Wynford", "Wynford"),
        ("Wynford 28, Mohawk 21", "Wynford"),
        ("Wynford 21, Mohawk 28", "Mohawk"),
        ("Wynford (5–0) 28, #4 Mohawk (4–1, 2-0 N10) 21 (OT)", "Wynford"),
        ("Wynford 28 – Mohawk 21", "Wynford"),
        ("Wynford 28 Mohawk 21", "Wynford"),
        ("Wynford 14 at Mohawk 21", "Mohawk"),
        ("Wynford, 28-21", "Wynford"),
        ("Mohawk over Wynford, 28-21", "Mohawk"),
        ("Mohawk def. Wynford", "Mohawk"),
        ("Mohawk by 3 over Wynford", "Mohawk"),
        ("Wynford by 7 at Mohawk", "Wynford"),
        ("The pick: Van Wert", "Van Wert"),
        ("The pick — Van Wert", "Van Wert"),
        ("PREDICTION: Wynford 28, Mohawk 21.", "Wynford"),
        ("Pioneers by 11", "Jonathan Alder"),
        ("JA by a touchdown", "Jonathan Alder"),
        ("I’ll take Tecumseh", "Tecumseh"),
        ("Jonathan Alder at Tecumseh: JA by 7", "Jonathan Alder"),
        ("Jonathan Alder @ Tecumseh — Arrows", "Tecumseh"),
        ("Jonathan Alder@Tecumseh -> Tecumseh", "Tecumseh"),
        ("Alder (5-0) at Tecumseh (1-4), Friday, 7 p.m. Pick: Alder", "Jonathan Alder"),
        ("Game 3: Alder v Tecumseh = Alder", "Jonathan Alder"),
        ("Alder at Tecumseh. The pick: Alder 35-14", "Jonathan Alder"),
        ("Mapleton - Chippewa: Chippewa", "Chippewa"),
        ("Mapleton at Chippewa\tMapleton", "Mapleton"),
        ("Mapleton at Chippewa,Mapleton", "Mapleton"),
        ("Mapelton at Chipewa: Chipewa", "Chippewa"),
        ("Mapleton at Chippewa\nMounties 28, Chipps 7", "Mapleton"),
        ("Delphos St. John’s at St. V: Irish by 3", "St Vincent-St Mary"),
        ("St. V vs. St. John's: St. John's", "St John's"),
        ("Wynford (Crawford Co.) 20, Mohawk 7", "Wynford"),
        ("Eastern Eagles at Eastern (Reedsville): Eastern Eagles", "Eastern"),
        ("Wynford,Mohawk,Mohawk", "Mohawk"),
        ("Wynford 28, Mohawk 21 — should be a classic", "Wynford"),
        ("Division VI: Mohawk", "Mohawk"),
        ("Wynford vs. Mohawk at Tiffin: Mohawk", "Mohawk"),
        ("Doylestown Mapleton at Chippewa: Doylestown Mapleton", "Mapleton"),
    ],
)
def test_each_printed_shape_gives_its_winner(text, winner):
    assert picks(text) == [("Paper", winner, None)]


@pytest.mark.parametrize(
    "text",
    [
        "Mapleton at Chippewa\nCS: Mapleton\nBF: Chippewa",
        "Mapleton at Chippewa\r\n\r\nCS (40-10): Mounties by 3\r\nBF: Chippewa 28, Mapleton 20",
        "Mapleton at Chippewa\nCS - Mapleton\nBF picks Chippewa",
        "Mapleton at Chippewa\nCS’s pick: Mapleton\nBF's pick: Chippewa 21-20",
        "Mapleton at Chippewa: CS: Mapleton; BF: Chippewa",
        "Mapleton at Chippewa CS: Mapleton BF: Chippewa",
        "CS: Mapleton; BF: Chippewa",
        "CS: Mapleton, BF: Chippewa",
        "CS: Mapleton 28, Chippewa 20 | BF: Chippewa 7, Mapleton 6",
    ],
)
def test_a_panel_credits_each_picker(text):
    assert picks(text) == [("Paper: CS", "Mapleton", None), ("Paper: BF", "Chippewa", None)]


@pytest.mark.parametrize(
    "text",
    [
        "Wynford 75%",
        "Wynford (75%)",
        "Wynford - 75% confident",
        "Wynford at Mohawk: Wynford, 75 percent",
        "#45 Wynford (1-0) by 9 (75%) at #102 Mohawk (0-1)",
    ],
)
def test_a_percentage_is_the_chance_of_the_pick(text):
    assert picks(text) == [("Paper", "Wynford", 0.75)]


def test_one_pickers_list_may_share_a_line():
    expected = [("Paper: CS", name, None) for name in ("Mohawk", "Van Wert", "Chippewa")]
    assert picks("CS: Mohawk, Van Wert, Chippewa") == expected


def test_the_opponent_settles_a_shared_name():
    reading = read("Perry vs. Jackson: Perry\nPerry 20, Van Wert 14")
    assert [TEAMS[pick.team].city for pick in reading.picks] == ["Massillon", "Lima"]


def test_the_favorites_site_settles_a_game_between_namesakes():
    lines = ("Eastern by 7 (70%) at Eastern", "Eastern by 7 (70%) vs Eastern")
    assert [TEAMS[read(line).picks[0].team].city for line in lines] == ["Beaver", "Reedsville"]


@pytest.mark.parametrize("text", ["Perry", "Eastern 20, Eastern 7", "Perry vs. Jackson: Massillon"])
def test_a_line_that_fits_two_teams_is_listed_as_ambiguous(text):
    reading = read(text)
    assert not reading.picks
    assert [(line.text, line.ambiguous) for line in reading.unmatched] == [(text, True)]


@pytest.mark.parametrize(
    "text",
    [
        "Bengals 24, Lions 17",
        "Bengals",
        "Cleveland at Baltimore: Baltimore",
        "Cleveland Browns at Baltimore Ravens\nCS: Baltimore",
        "Ohio State 31, Michigan 10",
        "Avon",
        "Milford",
        "Milford 21, Avon Lake 7",
        "Avon 21, Minford 7",
        "Wynford 28, Chippewa 7",
        "Wynford at Chippewa\nWynford",
        "Wynford at Chippewa\nCS: Wynford",
        "Wynford at Mohawk",
        "Wynford at Mohawk: Chippewa",
        "Wynford 21, Mohawk 21",
        "Wynford, Mohawk",
        "Wynford - Mohawk",
        "Wynford 30%",
        "Wynford 130%",
        "Wynford 60%, Mohawk 40%",
        "Last meeting: Wynford 28, Mohawk 21",
        "Wynford at Mohawk\nWhere: Mohawk High School",
        "Wynford at Mohawk\nMohawk - Wynford",
        "Wynford at Mohawk\nWe\nThe end",
        "Wynford has not lost since August",
        "-----",
        "VW",
    ],
)
def test_what_is_not_surely_a_pick_is_listed(text):
    reading = read(text)
    assert not reading.picks
    assert [line.text for line in reading.unmatched] == text.split("\n")
