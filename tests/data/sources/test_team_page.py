from datetime import date

import httpx
import pytest

from pressbox.data.sources.markup import BlankPage
from pressbox.data.sources.team_page import Opponent, TeamPage, fetch_team_page, parse_team_page
from pressbox.data.sources.web import Web
from pressbox.engine.errors import SourceError
from tests.data.sources.pages import page, table


def team_page(*rows):
    schedule = table("Date|Opponent|Div.", *rows, caption="2025 Red Hill Football (1-0)<br>Coach")
    return page(f"<h2>Red Hill Blue Jays</h2>{schedule}")


@pytest.mark.parametrize("cell", ["IV", "[IV]", "[IV:]", "(D-IV)", "DIV IV", "Div. 4", "[IV:0]*"])
def test_outsiders_division_is_read_in_any_dress(cell):
    read = parse_team_page(team_page(f"8/22|Linsly (WV) (3-1)|{cell}"), 2025)
    assert read.opponents == [Opponent(date(2025, 8, 22), "Linsly", "WV", "", 4)]


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ("North Inc. (via Elm SS) (ON) (6-4)|[IV]", ("North Inc. (via Elm SS)", "ON", 4)),
        ("Osan (SOUTH KOREA)|[7:0]", ("Osan", "South Korea", 7)),
        ("Elm (club)|", ("Elm (club)", "", None)),
        ("Madison (Middletown)|[V:20]", ("Madison (Middletown)", "", 5)),
    ],
)
def test_last_brackets_hold_an_outsiders_state_or_country(cells, expected):
    (opponent,) = parse_team_page(team_page(f"8/22|{cells}"), 2025).opponents
    assert (opponent.name, opponent.state, opponent.division) == expected


OLD_ROW = "<tr><td>8/23</td><td>H</td><td>Linsly (WV) <font>(3-4)</font></td><td>[3:0]</td></tr>"
OLD_NOTE = '<tr><td colspan="4"># - playoff game</td></tr>'


@pytest.mark.parametrize(
    "body",
    [
        '<div id="header" style="background-color:#0000FF"><h2>Red Hill Blue Jays</h2>'
        "<h3>Kent, OH<br>Portage County</h3></div>"
        f"<table><caption>Red Hill 2008 Football</caption>{OLD_ROW}{OLD_NOTE}</table>",
        '<table><tr><td bgcolor="#0000FF"><b>Red Hill Blue Jays</b><br>Portage County</td></tr>'
        "</table><table><tr><td><table><tr><td>8/23/2008 - Final</td><td>T</td></tr></table>"
        '<table><tr><td colspan="3">Red Hill 2008</td><td></td></tr>'
        f"{OLD_ROW}{OLD_NOTE}</table></td></tr></table>",
    ],
)
def test_older_seasons_have_no_column_headings(body):
    linsly = Opponent(date(2008, 8, 23), "Linsly", "WV", "", 3)
    assert parse_team_page(page(body), 2008) == TeamPage("Blue Jays", 0xFF, "Portage", [linsly], [])


async def test_blank_page_has_its_own_error():
    web = Web(0, httpx.MockTransport(lambda ask: httpx.Response(200, content=b" \n\n")))
    with pytest.raises(BlankPage, match=r"teamID=7.*blank"):
        await fetch_team_page(web, "http://site.test/", 2025, "7")


def test_placeholder_is_skipped_and_an_odd_row_reported():
    read = parse_team_page(team_page("8/22|Open|", "8/29|Ada|[:3]", "soon|Avon|"), 2025)
    assert [(each.name, each.division) for each in read.opponents] == [("Ada", None)]
    assert read.unread == ["soon Avon"]


def test_page_for_another_year_is_an_error():
    with pytest.raises(SourceError, match="page for 2025"):
        parse_team_page(team_page(), 2024)


async def test_mascot_is_the_heading_less_the_name():
    pages = {"http://site.test/teams.jsp?teamID=7&year=2025": team_page()}
    web = Web(0, httpx.MockTransport(lambda ask: httpx.Response(200, content=pages[str(ask.url)])))
    assert (await fetch_team_page(web, "http://site.test/", 2025, "7")).mascot == "Blue Jays"


@pytest.mark.parametrize(
    ("name", "facts", "opponent"),
    [
        ("2025-poland", ("Bulldogs", 0xFF, "Mahoning", 12), (11, 7, "Liberty", "", "860", 5)),
        ("2026-poland", ("Bulldogs", 0xFF, "Mahoning", 10), (8, 28, "Kirtland", "", "812", 6)),
        (
            "2026-girard",
            ("Indians", 0xFF0000, "Trumbull", 10),
            (9, 4, "University Prep (co-op)", "PA", "12645", None),
        ),
    ],
)
def test_saved_pages(shared, name, facts, opponent):
    year = int(name[:4])
    read = parse_team_page((shared / f"pages/team-{name}.html").read_bytes(), year)
    assert (read.mascot, read.color, read.county, len(read.opponents)) == facts
    assert Opponent(date(year, *opponent[:2]), *opponent[2:]) in read.opponents
