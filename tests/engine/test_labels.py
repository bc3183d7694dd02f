import pytest
from hypothesis import given
from hypothesis import strategies as st

from pressbox.engine.labels import UNKNOWN_STATE, Label, parse_label


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("Avon (Avon)", Label("Avon", "Avon")),
        ("Avon", Label("Avon")),
        ("Huron Heights () [ON]", Label("Huron Heights", "", "ON")),
        ("Morenci [MI]", Label("Morenci", "", "MI")),
        ("Peebles (club) (Peebles)", Label("Peebles (club)", "Peebles")),
        ("Atlas Rattlers (club) [TX]", Label("Atlas Rattlers (club)", "", "TX")),
        ("Central Clarion (co-op) [PA]", Label("Central Clarion (co-op)", "", "PA")),
        (
            "Football North (via Clarkson SS) (Mississauga) [ON]",
            Label("Football North (via Clarkson SS)", "Mississauga", "ON"),
        ),
        ("Osan (Pyeongtaek) [SOUTH  korea]", Label("Osan", "Pyeongtaek", "South Korea")),
        ("Morenci [mi]", Label("Morenci", "", "MI")),
        ("Morenci [??]", Label("Morenci", "", UNKNOWN_STATE)),
        ("Avon [2025]", Label("Avon [2025]")),
        ("  Avon   ( Avon ) ", Label("Avon", "Avon")),
    ],
)
def test_last_brackets_hold_the_city_unless_they_say_club_or_co_op(text, label):
    assert parse_label(text) == label


words = st.from_regex(r"[A-Z][a-z'.]{4,8}( [A-Z][a-z]{4,8})?", fullmatch=True)


@given(
    words,
    st.sampled_from(["", " (club)", " (co-op)"]),
    st.just("") | words,
    st.sampled_from(["", "WV", "Japan", "South Korea", "Trinidad and Tobago", UNKNOWN_STATE]),
)
def test_parsing_undoes_writing(name, kind, city, state):
    label = Label(name + kind, city, state)
    assert parse_label(str(label)) == label
