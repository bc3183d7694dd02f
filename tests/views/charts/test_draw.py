import io
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import combinations

import matplotlib
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from matplotlib.image import imread

from pressbox.views.charts import plots
from pressbox.views.charts.canvas import Canvas
from pressbox.views.charts.draw import draw, warm
from tests.views.charts.samples import AWKWARD, EVERYDAY

pytestmark = pytest.mark.filterwarnings("error")
SAMPLES = EVERYDAY | AWKWARD
draw_afresh = draw.__wrapped__


@pytest.fixture
def figures(monkeypatch):
    """The figure behind each picture drawn."""
    made, finish = [], Canvas.png

    def keep(canvas, bottom):
        made.append(canvas.figure)
        return finish(canvas, bottom)

    monkeypatch.setattr(Canvas, "png", keep)
    return made


def texts(figure):
    """The figure's own texts, then the tick labels that are in view."""
    found = list(figure.texts)
    shown = [axes for axes in figure.axes if axes.get_visible()]
    for axis in (axis for axes in shown for axis in (axes.xaxis, axes.yaxis)):
        low, high = axis.get_view_interval()
        ticks = zip(axis.get_majorticklocs(), axis.get_majorticklabels(), strict=True)
        found += [label for tick, label in ticks if low <= tick <= high]
    return [text for text in found if text.get_text()]


@pytest.mark.parametrize("name", SAMPLES)
def test_a_chart_is_opaque_and_its_text_is_legible_unclipped_and_apart(name, figures):
    pixels = imread(io.BytesIO(draw_afresh(SAMPLES[name])))
    [figure] = figures
    assert pixels[..., 3].min() == 1
    border = np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])
    assert len(np.unique(border, axis=0)) == 1
    shown_at = 330 / pixels.shape[1] * figure.dpi / 72
    assert min(text.get_fontsize() for text in texts(figure)) * shown_at > 9
    assert all(
        figure.bbox.count_contains(t.get_window_extent().corners()) == 4 for t in texts(figure)
    )
    level = [(t.get_text(), t.get_window_extent()) for t in texts(figure) if not t.get_rotation()]
    assert not [(a, b) for (a, one), (b, other) in combinations(level, 2) if one.overlaps(other)]


@pytest.mark.parametrize(
    ("title", "shown"),
    [(r"$\frac{$ 5$", r"$\frac{$ 5$"), ("Zoë 🏈\nwins", "Zoë wins"), ("東京", "?")],
)
def test_a_title_stays_text_and_loses_only_missing_glyphs(title, shown, figures):
    draw_afresh(replace(EVERYDAY["seeds"], title=title))
    assert texts(figures[0])[0].get_text() == shown


@given(st.text(max_size=300), st.floats(15, 300))
def test_any_text_is_shortened_to_its_width(text, max_width):
    canvas = Canvas("")
    assert canvas.measure(canvas.shorten(text, max_width)) <= max_width


@pytest.mark.parametrize("name", ["Massillon Washington", "Cuyahoga Valley Christian", "St Edward"])
@pytest.mark.parametrize("bold", [False, True])
def test_a_measured_width_is_close_to_the_drawn_one(name, bold):
    canvas = Canvas("")
    canvas.text(0, 0, name, bold=bold)
    drawn = canvas.figure.texts[-1].get_window_extent().width * 72 / canvas.figure.dpi
    assert canvas.measure(name, bold=bold) == pytest.approx(drawn, rel=0.03)


def test_seed_bars_are_in_proportion_and_grouped_by_opening(figures):
    draw_afresh(plots.SeedPlot("Ada", (0.1, 0.2, 0.4), 0.3, byes=1, hosts=2))
    labels = [text.get_text() for text in texts(figures[0])[2:]]
    assert " ".join(labels) == "Bye 1 10% Home 2 20% Away 3 40% Misses 30%"
    bars = [shape.get_window_extent().width for shape in figures[0].artists[1::2]]
    assert [bar / bars[0] for bar in bars] == pytest.approx([1, 2, 4, 3])


def test_a_trend_breaks_at_a_missing_season(figures):
    points = tuple(plots.TrendPoint(x, x % 3) for x in (2001, 2002, 2003, 2005, 2006, 2007, 2008))
    draw_afresh(plots.TrendPlot("Ada", "Season", "points", (plots.TrendSeries("Ada", points),)))
    lines = figures[0].axes[0].lines
    assert [count for line in lines if (count := len(line.get_xdata())) > 2] == [3, 4]


def test_a_lone_season_is_the_only_one_on_its_axis(figures):
    series = plots.TrendSeries("Ada", (plots.TrendPoint(2025, 3.0),))
    draw_afresh(plots.TrendPlot("Ada", "Season", "points", (series,)))
    labels = [text.get_text() for text in texts(figures[0])]
    assert [label for label in labels if label.isdigit() and len(label) == 4] == ["2025"]


def test_an_open_bracket_shows_its_byes_and_empty_places(figures):
    draw_afresh(EVERYDAY["bracket-open"])
    labels = [text.get_text() for text in texts(figures[0])]
    assert (labels.count("bye"), labels.count("To be decided")) == (4, 6)
    assert "Champion" not in labels


def test_an_equal_plot_comes_from_the_cache(figures):
    plot = replace(EVERYDAY["race"], title="Asked twice")
    assert draw(plot) is draw(replace(plot))
    assert len(figures) == 1


def test_threads_draw_the_same_pictures_and_change_no_setting():
    settings = matplotlib.rcParams.copy()
    warm()
    some = [EVERYDAY[name] for name in ("strength", "seeds", "race")]
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(draw_afresh, some)) == list(map(draw_afresh, some))
    assert dict.items(matplotlib.rcParams) == dict.items(settings)
