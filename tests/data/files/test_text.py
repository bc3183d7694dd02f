import io
import zipfile
from contextlib import suppress
from datetime import date, datetime, time

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from pressbox.data.files.games import read_games
from pressbox.data.files.teams import read_teams
from pressbox.data.files.text import decode, text_of
from pressbox.engine.errors import BadInput

HEADER = ["Date", "Time", "Away", "Away Score", "Home", "Home Score"]


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


def packed(book):
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16"])
@given(st.lists(st.sampled_from(["Ada", ",7,", "\r\n", "Cañon", "y’s", "Zürich", "École", " – "])))
def test_short_text_in_any_of_excels_encodings_is_read_intact(encoding, pieces):
    written = "team" + "".join(pieces)
    assert decode(written.encode(encoding)) == written


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8"])
def test_one_accent_at_the_end_of_a_long_file_is_read_intact(encoding):
    written = "2025-08-22,Ada,21,Avon,14\r\n" * 5000 + "Peña"
    assert decode(written.encode(encoding)) == written


@given(st.binary(max_size=40), st.sampled_from(["a.csv", "a.xlsx"]))
def test_any_bytes_give_text_or_a_clear_error(data, name):
    with suppress(BadInput):
        assert isinstance(text_of(data, name), str)


def test_games_and_teams_are_found_on_their_own_sheets(tmp_path):
    friday = datetime.combine(date(2025, 8, 22), time())
    games = [["Our league"], [], HEADER, [friday, time(19, 30), "Peña", 21, "Avon", 14.0]]
    path = tmp_path / "league.xlsx"
    workbook(Notes=[["Kept by the club"]], Games=games, Teams=[["School"], ["Avon"]]).save(path)
    file = read_games(path)
    [game] = file.games
    assert (game.day, game.kickoff, game.line) == (date(2025, 8, 22), time(19, 30), 4)
    assert (game.away.name, game.away_score, game.home_score) == ("Peña", 21, 14)
    assert "Only the sheet 'Games' was read" in file.warnings[0]
    assert [team.label.name for team in read_teams(path).teams] == ["Avon"]


@pytest.mark.parametrize(("cell", "cause"), [("A500001", "500,000 lines"), ("XFD2", "500 columns")])
def test_workbook_with_a_cell_past_the_limits_is_refused(cell, cause):
    book = workbook(Games=[HEADER])
    book["Games"][cell] = 1
    with pytest.raises(BadInput, match=cause):
        text_of(packed(book), "a.xlsx")


def test_workbook_that_unpacks_past_the_limit_is_refused_unread():
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 5_000_000)
    with pytest.raises(BadInput, match="Unpacked, the workbook is over the limit"):
        text_of(out.getvalue(), "a.xlsx")


@pytest.mark.parametrize(("name", "cause"), [("a.xlsx", "damaged"), ("a.ods", "as .xlsx or CSV")])
def test_unreadable_workbook_says_what_to_do(name, cause):
    with pytest.raises(BadInput, match=cause):
        text_of(b"date,away", name)
