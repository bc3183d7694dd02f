import pytest

from pressbox.data.listings import TeamListing
from pressbox.data.sources.regions import parse_region
from pressbox.engine.errors import SourceError
from pressbox.engine.labels import Label
from pressbox.engine.league import Published
from tests.data.sources.pages import page, table

HEADER = "School|Current<br>Average|Mailing City|Current<br>Rank|ID #"
ADA = "Ada|12.3456|Ada|2t|100"


def test_columns_are_found_by_heading():
    read = parse_region(page(table(HEADER, ADA, caption="Top 16 teams qualify")), 2024, 26)
    ada = Label("Ada", "Ada", "", "100")
    assert read.teams == [TeamListing(2024, ada, 7, 26, published=Published(2, 12.3456))]
    assert read.qualifiers == 16


@pytest.mark.parametrize(
    "heading", ["2014 OHSAA Division II, Region 3", "Ohio Division 2, Region 3<br>2014 Rankings"]
)
def test_heading_outranks_the_usual_division(heading):
    body = page(f"<h5>{heading}</h5>{table(HEADER, ADA)}")
    assert parse_region(body, 2014, 3).teams[0].division == 2


@pytest.mark.parametrize(
    ("row_tag", "row"),
    [
        ('<tr class="odd optout">', "Ada|6.5|Ada|9|100|"),
        ("<tr>", "Ada|-----|Ada|N/A|100|"),
        ("<tr>", "Ada|6.5|Ada|9|100|opt out"),
        ("<tr>", "Ada||Ada||100|Opted-out"),
        ("<tr>", "Ada|6.5|Ada|9|100|postseason ban"),
        ("<tr>", "Ada|6.5|Ada|9|100|ineligible"),
    ],
)
def test_school_that_cannot_qualify_keeps_its_division(row_tag, row):
    out = "Avon|1.0|Avon|3|7|mathematically eliminated"
    body = table(f"{HEADER}|Playoff Status <br>(unofficial)", out, row)
    read = parse_region(page(body.replace("<tr><td>Ada", f"{row_tag}<td>Ada")), 2024, 26)
    assert read.teams[1] == TeamListing(
        2024, Label("Ada", "Ada", "", "100"), 7, 26, ineligible=True
    )
    assert (read.teams[0].ineligible, read.unread) == (False, [])


@pytest.mark.parametrize(
    ("line", "final"),
    [
        ("\nWeek 10 status: COMPLETE", True),
        ("WEEK 10 STATUS: <b>Complete</b>.", True),
        ("Week 1 status: COMPLETE", False),
        ("Week 10 status: INCOMPLETE", False),
        ("Week 10 status: NOT COMPLETE", False),
        ("Week 10 status: COMPLETE through Friday", False),
        ('Notes about the "playoff status" feature', None),
    ],
)
def test_table_is_final_only_when_it_says_week_ten_is_complete(line, final):
    assert parse_region(page(f"<p>{line}</p>{table(HEADER, ADA)}"), 2024, 26).final is final


@pytest.mark.parametrize(
    ("caption", "qualifiers"),
    [
        ("Top 12 teams following week 10 qualify for playoffs", 12),
        ("Top 4 earn a bye and the top 12 qualify", 12),
        ("The top eight\nadvance", 8),
        ("Top 4 earn a bye", None),
    ],
)
def test_qualifiers_are_the_teams_said_to_qualify(caption, qualifiers):
    body = page(table(HEADER, ADA, caption=caption))
    assert parse_region(body, 2024, 26).qualifiers == qualifiers


def test_odd_row_is_reported():
    read = parse_region(page(table(HEADER, ADA, "Avon|1.0|Avon|3|?")), 2024, 26)
    assert (len(read.teams), read.unread, read.qualifiers) == (1, ["Avon 1.0 Avon 3 ?"], None)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (table("School|Points", "Ada|3"), "redesigned"),
        (table(HEADER), "no teams"),
        (table(HEADER, "Ada|high|Ada|first|100"), "unreadable"),
        ("<h5>2023 OHSAA Division VII, Region 26</h5>" + table(HEADER, ADA), "region 26 of 2023"),
    ],
)
def test_broken_table_is_an_error(body, cause):
    with pytest.raises(SourceError, match=cause):
        parse_region(page(body), 2024, 26)


def test_saved_page(shared):
    read = parse_region((shared / "pages/region-2026-13.html").read_bytes(), 2026, 13)
    coventry = Label("Coventry", "Coventry Twp", "", "428")
    assert (len(read.teams), read.qualifiers, read.unread) == (24, 12, [])
    assert read.final is False
    assert read.teams[1] == TeamListing(2026, coventry, 4, 13, published=Published(1, 0.0))
