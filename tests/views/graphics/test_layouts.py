import pytest

from tests.views.graphics import samples

SAMPLES = samples.EVERYDAY | samples.AWKWARD


@pytest.mark.parametrize("name", SAMPLES)
def test_alt_text_fits_discords_limit(name):
    assert 30 < len(SAMPLES[name].alt) < 1000


def test_a_tables_alt_tells_each_row():
    assert samples.rankings(count=2).alt == (
        "Ohio top 10, Rankings · week 9. Figures: Rating. 1 Avon, 9-0 · Division II, 48.0. "
        "2 Olmsted Falls, 8-1 · Division II, 46.3, up 2. Scores through Oct 17, 2025."
    )


def test_a_long_alt_stops_after_a_whole_row_and_says_so():
    assert samples.playoff_picture(samples.LONG).alt.endswith("%. More is in the picture.")


def test_a_matchups_alt_tells_both_sides_and_the_facts():
    assert (
        "Avon, 6-3 · #19 in the state, score 31, 84% to win. "
        "Olmsted Falls, 5-4 · #112 in the state, score 17, 16% to win. Offense: #13 and #140."
    ) in samples.matchup().alt


def test_a_brackets_alt_leads_with_the_champion_and_the_latest_round():
    assert (
        "Likeliest champion: Avon 41%. Regional final: Avon >99% vs. Olmsted Falls 38%. "
        "Regional semifinals: Avon 35 beat St Edward 7. Olmsted Falls 35 beat Archbishop Hoban 7."
    ) in samples.bracket(4, 1, projected=True).alt
