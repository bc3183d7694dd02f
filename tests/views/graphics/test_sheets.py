import csv
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pressbox.views.graphics import layouts, theme
from pressbox.views.graphics.bracket import next_games
from tests.views.charts.samples import NAMES
from tests.views.graphics import samples
from tests.views.graphics.samples import AWKWARD, COLORS, EVERYDAY, LONG
from tests.views.pictures import assert_legible, assert_whole, draw_afresh, pixels, sheet_of, texts

SAMPLES = EVERYDAY | AWKWARD


def each_graphic(names):
    """Graphics that all show the first two names."""
    return [
        samples.rankings(names, count=5),
        samples.playoff_picture(names),
        samples.matchup(names),
        samples.bracket(4, 1, names, projected=True),
    ]


@pytest.mark.parametrize("name", SAMPLES)
def test_a_graphic_is_legible_and_ends_with_its_date_and_credit(name):
    sheet = sheet_of(SAMPLES[name])
    assert_legible(sheet)
    assert texts(sheet)[-2:] == [samples.DATED, samples.CREDIT]


@pytest.mark.parametrize("name", EVERYDAY)
def test_a_graphic_is_small_and_fits_a_phone(name):
    width, height = pixels(EVERYDAY[name]).size
    assert width == 3 * 285
    assert height <= 3 * 600
    assert len(draw_afresh(EVERYDAY[name])) < 150_000


@pytest.mark.parametrize("start", range(len(LONG) - 1))
def test_long_names_wrap_between_words(start):
    names = LONG[start : start + 2]
    for graphic in each_graphic(names):
        assert_whole(sheet_of(graphic), names)


def test_every_ohio_name_fits_a_brackets_box_with_its_words_whole(shared):
    with (shared / "ohio" / "teams.csv").open(encoding="utf-8") as file:
        names = sorted({row["team"] for row in csv.DictReader(file) if row["season"] == "2025"})
    for start in range(0, len(names), 16):
        some = names[start : start + 16]
        assert_whole(sheet_of(samples.bracket(16, 0, some, projected=True)), some)


@settings(max_examples=15, deadline=None)
@given(st.lists(st.text("WMij -(", min_size=1, max_size=200), min_size=2, max_size=2))
def test_a_name_of_any_length_is_whole_and_inside_the_picture(names):
    for graphic in each_graphic(names):
        sheet = sheet_of(graphic)
        assert_whole(sheet, names, split_words=True)
        assert_legible(sheet)


def test_long_text_in_the_other_fields_stays_inside_the_picture():
    long = "Wide words " * 6
    banner = layouts.Banner(long, long, long, "Pressbox", long)
    row = layouts.TableRow("T100", long, long, long, long, -700, heading=long)
    side = layouts.MatchupSide(long, long, long, long)
    team = layouts.BracketTeam("R28", long, long, long)
    final = layouts.BracketRound(long, (layouts.BracketPair(team, team),))
    assert_legible(sheet_of(layouts.TableGraphic(banner, long, (row, row))))
    facts = (layouts.MatchupFact(long, long, long),)
    assert_legible(sheet_of(layouts.MatchupGraphic(banner, side, side, 0.5, facts)))
    assert_legible(sheet_of(layouts.BracketGraphic(banner, (final,) * 3, team, long)))


@pytest.mark.parametrize(
    ("color", "ink"),
    [(0xFFFFFF, "#000000"), (0xFFFF00, "#000000"), (0, "#ffffff"), (0x000080, "#ffffff")],
)
def test_text_on_a_schools_color_is_black_or_white_to_suit(color, ink):
    sheet = sheet_of(samples.matchup(colors=(color,)))
    assert {line.color for line in sheet.lines if line.text in ("Avon", "31", "17")} == {ink}
    assert f"#{color:06x}" in {box.color for box in sheet.boxes}


def test_contrast_agrees_with_the_published_figures():
    assert theme.contrast("#000000", "#ffffff") == pytest.approx(21)
    assert theme.contrast("#ffffff", "#767676") == pytest.approx(4.54, abs=0.005)


def test_only_a_dark_school_color_is_outlined():
    boxes = sheet_of(samples.rankings(colors=COLORS[:4], count=4)).boxes
    assert [box.color for box in boxes if box.outline] == ["#000000", "#000080"]


def test_the_chance_bar_is_split_in_proportion():
    boxes = sheet_of(samples.matchup(colors=(0xFF0000, 0x00FF00), share=0.75)).boxes
    *_, first, second = (box for box in boxes if box.color in ("#ff0000", "#00ff00"))
    assert (first.color, first.width) == ("#ff0000", pytest.approx(3 * second.width))


@pytest.mark.parametrize("played", [0, 1])
@pytest.mark.parametrize(
    ("teams", "expected"),
    [(8, [0, 0, 1, 1]), (10, [0, 2]), (12, [0, 1, 2, 3]), (14, [0, 1, 1, 2, 3, 3])],
)
def test_a_winner_leads_to_the_right_game_past_any_byes(teams, played, expected):
    assert next_games(*samples.bracket(teams, played).rounds[:2]) == expected


@pytest.mark.parametrize(("first", "last"), [(0, 1), (0, 2), (0, 3), (1, 4), (2, 4), (3, 4)])
def test_any_run_of_rounds_is_drawn(first, last):
    whole = samples.bracket(16, 4)
    rounds = whole.rounds[first:last]
    sheet = sheet_of(replace(whole, rounds=rounds, champion=None))
    assert_legible(sheet)
    assert_whole(sheet, NAMES[: 16 >> first])
    assert texts(sheet).count("Avon") == last - first


def test_an_open_bracket_shows_its_empty_places_and_each_record_once():
    assert texts(sheet_of(samples.bracket(12, 0))).count("To be decided") == 10
    assert texts(sheet_of(samples.bracket(12, 4))).count("8-2") == 12
