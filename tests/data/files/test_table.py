import pytest
from hypothesis import given
from hypothesis import strategies as st

from pressbox.data.files import limits, text
from pressbox.data.files.table import Row, read_table, write_table
from pressbox.data.files.text import decode, read_text
from pressbox.engine.errors import BadInput


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_rows_keep_their_line_numbers_past_titles_gaps_and_repeated_headers(separator, end):
    lines = ["Our league", "", "a/b", "1/2", "/", '"x, y"', "a/b", "3/4"]
    read = read_table(end.join(lines).replace("/", separator), {"a", "b"}.__contains__)
    assert read.header == Row(3, ("a", "b"))
    assert read.rows == [Row(4, ("1", "2")), Row(6, ("x, y", "")), Row(8, ("3", "4"))]


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        (" \n", "empty"),
        ('a,b\n1,"2\n3,4\n', "Line 2 opens a quotation mark"),
        ("a,b\n" + "," * 600, "500 columns"),
        ("a,b\n" + "x" * 100_001, "100,000 characters"),
        ("a,b\n1,\0", "CSV UTF-8"),
    ],
    ids=lambda value: repr(value[:12]),
)
def test_broken_text_is_refused_with_its_cause(written, cause):
    with pytest.raises(BadInput, match=cause):
        read_table(written)


def test_byte_order_mark_is_dropped():
    assert decode(b"\xef\xbb\xbfPe\xc3\xb1a") == "Peña"


@pytest.mark.parametrize(("name", "cause"), [("no.csv", "no file"), ("", "is a folder")])
def test_what_is_not_a_text_file_is_named(tmp_path, name, cause):
    with pytest.raises(BadInput, match=cause):
        read_text(tmp_path / name)


def test_files_past_the_limits_are_refused(saved, monkeypatch):
    monkeypatch.setattr(text, "MAX_FILE_BYTES", 10)
    monkeypatch.setattr(limits, "MAX_ROWS", 2)
    with pytest.raises(BadInput, match="over the limit"):
        read_text(saved("a" * 10))
    with pytest.raises(BadInput, match="2 lines"):
        read_table("a\n1\n2\n")


def test_text_that_a_spreadsheet_would_run_is_escaped_and_numbers_are_not(tmp_path):
    path = tmp_path / "out.csv"
    assert write_table(path, ["h"], [["=A1", "+x", "-y", "@z", "\tt", -3, -0.5, None]]) == 1
    assert path.read_bytes() == b"h\r\n'=A1,'+x,'-y,'@z,'\tt,-3,-0.5,\r\n"


def test_accents_bring_the_byte_order_mark_that_excel_needs(tmp_path):
    write_table(tmp_path / "out.csv", ["ñ"], [])
    assert (tmp_path / "out.csv").read_bytes() == b"\xef\xbb\xbf\xc3\xb1\r\n"


def test_failed_write_leaves_the_old_file(saved):
    def rows():
        yield ["new"]
        raise RuntimeError

    path = saved("old")
    with pytest.raises(RuntimeError):
        write_table(path, ["h"], rows())
    assert [file.read_text() for file in path.parent.iterdir()] == ["old\n"]


@pytest.mark.parametrize(
    ("name", "cause"), [("no/out.csv", "no folder"), ("", "is a folder"), ("a.xlsx", "a.csv")]
)
def test_impossible_destination_is_named(tmp_path, name, cause):
    with pytest.raises(BadInput, match=cause):
        write_table(tmp_path / name, ["h"], [])


cell = st.text("'=+-@\t\r\n\",; xé", max_size=5)


@given(st.lists(st.tuples(cell, cell).filter(lambda row: "".join(row).strip()), max_size=5))
def test_reading_undoes_writing(tmp_path_factory, rows):
    path = tmp_path_factory.getbasetemp() / "table.csv"
    write_table(path, ["a", "b"], rows)
    assert [row.cells for row in read_table(read_text(path), {"a", "b"}.__contains__).rows] == rows
