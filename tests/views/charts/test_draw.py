from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from pressbox.views.charts import plots
from pressbox.views.charts.draw import draw, warm
from pressbox.views.graphics import theme
from tests.views.charts.samples import AWKWARD, EVERYDAY, NAMES, race, strength, trend
from tests.views.graphics import samples as graphics
from tests.views.pictures import assert_legible, assert_whole, draw_afresh, pixels, sheet_of, texts

pytestmark = pytest.mark.filterwarnings("error")
SAMPLES = EVERYDAY | AWKWARD


@pytest.mark.parametrize("name", SAMPLES)
def test_a_chart_is_legible_and_ends_with_its_footer(name):
    sheet = sheet_of(replace(SAMPLES[name], footer=(graphics.DATED, graphics.CREDIT)))
    assert_legible(sheet)
    assert texts(sheet)[-2:] == [graphics.DATED, graphics.CREDIT]


@pytest.mark.parametrize(
    "plot",
    [strength(5, graphics.LONG), race(4, graphics.LONG), trend([1, 2], "Week", graphics.LONG)],
)
def test_a_chart_gives_names_whole(plot):
    assert_whole(sheet_of(plot), graphics.LONG)


@pytest.mark.parametrize(
    ("title", "shown"), [(r"$\frac{$ 5$", r"$\FRAC{$ 5$"), ("Zoë 🏈\nwins", "ZOË WINS")]
)
def test_a_title_stays_text(title, shown):
    assert texts(sheet_of(replace(EVERYDAY["seeds"], title=title)))[0] == shown


def test_seed_bars_are_in_proportion_and_grouped_by_opening():
    sheet = sheet_of(plots.SeedPlot("Ada", (0.1, 0.2, 0.4), 0.3, byes=1, hosts=2))
    assert " ".join(texts(sheet)[2:]) == (
        "FIRST-ROUND BYE No. 1 10% OPENS AT HOME No. 2 20% OPENS ON THE ROAD No. 3 40% "
        "MISSES THE PLAYOFFS Out 30%"
    )
    bars = [box.width for box in sheet.boxes[3::2]]
    assert [bar / bars[0] for bar in bars] == pytest.approx([1, 2, 4, 3])


def test_a_performance_is_painted_in_its_games_row_below_its_value():
    game = plots.StrengthGame(NAMES[1], 5, 0, 20, plots.GameOutcome.WIN)
    plot = plots.StrengthPlot("Ada", "points", 0, 0, (game,))
    lines = {line.text: line for line in sheet_of(plot).lines}
    x = lines["20"].left + lines["20"].style.width("20") / 2
    y = lines[NAMES[1]].middle
    assert min(pixels(plot).getpixel((x * theme.SHARPNESS, y * theme.SHARPNESS))) > 240


def test_a_trend_runs_level_with_its_grid_lines():
    points = (plots.TrendPoint(1, 0), plots.TrendPoint(2, 30), plots.TrendPoint(3, 10))
    sheet = sheet_of(plots.TrendPlot("Ada", "Week", "points", (plots.TrendSeries("Ada", points),)))
    levels = {line.text: line.middle for line in sheet.lines}
    [course] = [stroke for stroke in sheet.strokes if len(stroke.points) == 3]
    assert [y for _, y in course.points] == [levels["0"], levels["30"], levels["10"]]
    assert levels["30"] < levels["10"]


def test_a_trend_breaks_at_a_missing_season():
    points = tuple(plots.TrendPoint(x, x % 3) for x in (2001, 2002, 2003, 2005, 2006, 2007, 2008))
    series = plots.TrendSeries("Ada", points)
    strokes = sheet_of(plots.TrendPlot("Ada", "Season", "points", (series,))).strokes
    assert [count for line in strokes if (count := len(line.points)) > 2] == [3, 4]


def test_a_lone_season_is_the_only_one_on_its_axis():
    series = plots.TrendSeries("Ada", (plots.TrendPoint(2025, 3.0),))
    labels = texts(sheet_of(plots.TrendPlot("Ada", "Season", "points", (series,))))
    assert [label for label in labels if label.isdigit() and len(label) == 4] == ["2025"]


@pytest.mark.parametrize("plot", [EVERYDAY["race"], graphics.EVERYDAY["matchup"]])
def test_an_equal_plot_comes_from_the_cache(plot):
    assert draw(plot) is draw(replace(plot))


def test_threads_draw_the_same_pictures():
    warm()
    some = [EVERYDAY["strength"], EVERYDAY["race"], graphics.EVERYDAY["rankings"]]
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(draw_afresh, some)) == list(map(draw_afresh, some))


@pytest.mark.parametrize(("behind", "is_drawn"), [(-20, True), (-118, False)])
def test_one_forecaster_far_from_the_model_does_not_flatten_the_race(behind, is_drawn):
    leads = {"Statewide": (-9, behind), "Paper": (2, -6), "Crowd": (0, 1)}
    lines = tuple(plots.RaceLine(*each) for each in leads.items())
    written = texts(sheet_of(plots.RacePlot("The race", (1, 2), lines)))
    assert ("Statewide is off the chart." not in written) == is_drawn
    assert written.count(f"−{-behind}") == 1 + is_drawn  # in the standings, and on the axis


def test_a_teams_chart_says_when_it_leaves_out_forfeits():
    for has_forfeits in (False, True):
        sheet = sheet_of(replace(strength(3, "Ada"), has_forfeits=has_forfeits))
        assert ("Forfeits" in " ".join(texts(sheet))) == has_forfeits
