import pytest
from hypothesis import given
from hypothesis import strategies as st

from pressbox.views.graphics.lettering import NAME, printable


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Zoë 🏈\nwins", "Zoë wins"),
        ("Zoe\u0308", "Zoë"),
        ("Дмитрий", "Дмитрий"),
        ("北京 Joe", "BeiJing Joe"),
        ("𝓒𝓸𝓪𝓬𝓱", "Coach"),
        ("🏈", ":football:"),
        ("\u200b", "?"),
        ("6-3 · −2 – <1%", "6-3 · −2 – <1%"),
        ("x" * 5000, "x" * 199 + "…"),
    ],
)
def test_text_is_kept_or_spelled_in_letters_that_the_font_has(text, shown):
    assert printable(text) == shown


def test_a_line_breaks_after_a_names_hyphen_but_not_a_records():
    assert NAME.wrap("Notre Dame-Cathedral Latin", 90) == ["Notre Dame-", "Cathedral Latin"]
    assert NAME.wrap("Avon 10-2", NAME.width("Avon 10-") + 1) == ["Avon", "10-2"]


@given(st.text(max_size=300), st.floats(30, 300))
def test_wrapping_any_text_keeps_every_letter_within_the_width(text, width):
    lines = NAME.wrap(text, width)
    assert "".join(lines).replace(" ", "") == printable(text).replace(" ", "")
    assert all(NAME.font.getlength(line) / 3 <= width for line in lines)
