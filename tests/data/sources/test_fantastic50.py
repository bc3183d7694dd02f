import pytest

from pressbox.data.sources.fantastic50 import PicksPage, parse_picks
from pressbox.engine.errors import SourceError
from tests.data.sources.pages import page

ONE = "#45 Perkins (1-0) by 49 (99%) at Scott (0-1)"
TWO = "Woodward (Cincy) (1-0) by 3 (58%) vs Notre Dame-Cath. Latin (0-1)"


@pytest.mark.parametrize(
    "body",
    [
        f"<h2>Picks for week 2</h2><h3>Friday</h3>{ONE}<br>{TWO}<p>Picks by Drew (80%)</p>",
        f"<pre>Picks for week 2\nFriday\n{ONE}\nSaturday\n{TWO}</pre>",
        f"<b>Picks for <i>Week 2</i></b><p>{ONE.replace('Perkins', '<b>Perkins</b>')}<p>{TWO}",
        "Picks for week 2<br>" + f"{ONE}<br>{TWO}".replace(" ", "\n  "),
        "Picks for week 2<br>" + f"{ONE}<br>{TWO}".replace("#45 ", "#45\n").replace("d (", "d\n("),
        f"<p>Picks for\nweek 2</p><span>{ONE}</span> <span>{TWO}</span>",
        f"Picks for week 2<table><tr><td>{ONE.replace(' by', '</td><td>by')}<tr><td>{TWO}</table>",
        f"<p>Picks for week 2<p>{ONE}<p>{TWO}<!-- {ONE} --><p>Picks for week 1<p>{ONE}",
    ],
)
def test_picks_are_found_whatever_the_markup(body):
    assert parse_picks(page(body)) == PicksPage(2, [ONE, TWO])


@pytest.mark.parametrize("body", ["No picks this week.", "<h2>Picks for week 10</h2><h3>Friday"])
def test_page_with_no_picks_yet_has_no_week(body):
    assert parse_picks(page(body)) == PicksPage(None, [])


@pytest.mark.parametrize("body", ["Loading", ONE, "Picks for week 2<p>Perkins over Scott"])
def test_redesigned_page_is_an_error(body):
    with pytest.raises(SourceError, match="redesigned"):
        parse_picks(page(body))
