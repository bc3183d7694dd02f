from contextlib import suppress
from datetime import date, time
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pressbox.data.files.dates import DateStyle, is_day_first, kickoff, moment
from pressbox.engine.errors import BadInput

EASTERN = DateStyle(ZoneInfo("America/New_York"))
FRIDAY = date(2025, 8, 22)


@pytest.mark.parametrize(
    "cell",
    [
        *("2025-08-22", "2025/8/22", "20250822", "8/22/2025", "8/22/25", "Fri 8/22/25", "45891"),
        *("Aug 22, 2025", "Friday, August 22nd, 2025", "22-Aug-25", " 22 August 2025 "),
        *("2025-08-22 00:00:00", "8/22/2025 12:00 AM"),
    ],
)
def test_spellings_of_one_day_agree(cell):
    assert moment(cell, EASTERN) == (FRIDAY, None)


@pytest.mark.parametrize(
    "cell",
    [
        *("2025-08-22 19:30", "2025-08-22T19:30:00-04:00", "2025-08-22T23:30:00.000Z"),
        *("2025-08-23T01:30+02:00", "8/22/25 7:30 PM", "Aug 22, 2025 at 7:30pm", "45891.8125"),
    ],
)
def test_time_beside_a_date_is_the_kickoff_on_the_leagues_clock(cell):
    assert moment(cell, EASTERN) == (FRIDAY, time(19, 30))


@pytest.mark.parametrize(
    "cell", ["2025-02-30", "Aug 22", "August 2025", "8/22", "2025", "0025-08-22", "soon", ""]
)
def test_impossible_or_partial_date_is_refused(cell):
    with pytest.raises(BadInput, match="date"):
        moment(cell, EASTERN)


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        *((cell, time(19)) for cell in ("19:00", "7pm", "7:00 P.M.", "7.00pm", "7:00", "7 PM ET")),
        ("2025-08-22T23:00:00Z", time(19)),
        ("6 PM CT", time(19)),
        ("07:00", time(7)),
        ("10:30", time(10, 30)),
        ("noon", time(12)),
        ("00:00", time(0)),
        ("TBA", None),
    ],
)
def test_kickoff_is_read_as_people_write_it(cell, expected):
    assert kickoff(cell, FRIDAY, EASTERN) == (FRIDAY, expected)


@pytest.mark.parametrize("cell", ["25:00", "7", "evening", "5:00 or 7:00"])
def test_what_is_no_time_is_refused(cell):
    with pytest.raises(BadInput, match="is not a time"):
        kickoff(cell, FRIDAY, EASTERN)


def test_one_clear_date_settles_the_order_for_the_file():
    assert is_day_first([(2, "05/09/2025"), (3, "19/09/2025")])
    assert not is_day_first([(2, "05/09/2025"), (3, "09/19/2025 7pm")])


def test_ambiguous_order_names_the_line_the_value_and_the_options():
    with pytest.raises(BadInput, match=r"line 3, '05/09/2025'.*--day-first or --month-first"):
        is_day_first([(2, "09/09/2025"), (3, "05/09/2025")])


pieces = ["2025", "0001", "9999", "8", "22", "99", "aug", "pm", "T", "Z", "²", "٣", *"-/.: +,"]


@given(st.lists(st.sampled_from(pieces), max_size=12).map("".join))
def test_any_text_is_a_plausible_date_or_a_clear_error(cell):
    with suppress(BadInput):
        assert 1850 <= moment(cell, EASTERN)[0].year <= 2200
