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


def test_heading_outranks_the_usual_division():
    body = page("<h5>2014 OHSAA Division II, Region 3</h5>" + table(HEADER, ADA))
    assert parse_region(body, 2014, 3).teams[0].division == 2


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
    assert read.teams[1] == TeamListing(2026, coventry, 4, 13, published=Published(1, 0.0))
