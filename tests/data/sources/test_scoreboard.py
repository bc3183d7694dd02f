from datetime import date, time

import pytest

from pressbox.data.listings import GameListing
from pressbox.data.sources.scoreboard import parse_scoreboard
from pressbox.engine.errors import SourceError
from pressbox.engine.labels import Label
from pressbox.engine.league import Status
from tests.data.sources.pages import page, scoreboard

LINE = "2025-08-22     7pm Ada (Ada) 21 at Avon (Avon) 14"
ADA, AVON = Label("Ada", "Ada"), Label("Avon", "Avon")
GAME = GameListing(
    2025, 1, date(2025, 8, 22), ADA, AVON, 21, 14, Status.FINAL, kickoff=time(19), playoff=False
)
UNPLAYED = {"away_score": None, "home_score": None, "status": Status.SCHEDULED}


@pytest.mark.parametrize(
    ("text", "differences"),
    [
        ("7pm Ada (Ada) <span>21</span> at Avon (Avon) <font>14</font>", {}),
        ("7pm Ada (Ada) [OH] 21 vs Avon (Avon) 14 OT2", {"neutral": True, "overtime": 2}),
        ("Ada (Ada) 21 at Avon (Avon) 14", {"kickoff": None}),
        ("12:30pm Ada (Ada) 21 at Avon (Avon) 14", {"kickoff": time(12, 30)}),
        ("10am Ada (Ada) 21 at Avon (Avon) 14", {"kickoff": time(10)}),
        ("7pm Ada (Ada) *** at Avon (Avon) ***", UNPLAYED),
        ("7pm Ada (Ada)  at Avon (Avon) <b>cancel</b>", UNPLAYED | {"status": Status.CANCELED}),
        (
            "7pm Ada (Ada) 0 at Avon (Avon) 1",
            {"away_score": 0, "home_score": 1, "status": Status.FORFEIT},
        ),
        ("7pm Prep at Elm () [ON] 21 at Avon (Avon) 14", {"away": Label("Prep at Elm", "", "ON")}),
        ("7pm Ada (Ada) 21 at A &amp; M (club) (Kent) 14", {"home": Label("A & M (club)", "Kent")}),
    ],
)
def test_each_form_of_line_is_read(text, differences):
    board = parse_scoreboard(scoreboard(f"2025-08-22  {text}"), 2025, 1)
    assert (board.games, board.unread) == ([GAME._replace(**differences)], [])


NO_RESULT = (Status.SCHEDULED, None, None)
CALLED_OFF = (Status.CANCELED, None, None)


@pytest.mark.parametrize(
    ("away", "home", "expected"),
    [
        ("Win", "Loss", (Status.FORFEIT, 1, 0)),
        ("L", "W", (Status.FORFEIT, 0, 1)),
        ("Forfeit", "WIN", (Status.FORFEIT, 0, 1)),
        ("Win", "Loss forfeit", (Status.FORFEIT, 1, 0)),
        ("1", "0 forfeit", (Status.FORFEIT, 1, 0)),
        ("Loss", "Loss", (Status.FORFEIT, 0, 0)),
        ("Forfeit", "Forfeit", (Status.FORFEIT, 0, 0)),
        ("", "double forfeit", (Status.FORFEIT, 0, 0)),
        ("0", "0 double forfeit", (Status.FORFEIT, 0, 0)),
        ("21", "14 Final", (Status.FINAL, 21, 14)),
        ("ppd", "ppd", NO_RESULT),
        ("PPD.", "", NO_RESULT),
        ("TBA", "TBA", NO_RESULT),
        ("n/a", "N/A", NO_RESULT),
        ("--", "--", NO_RESULT),
        ("?", "?", NO_RESULT),
        ("***", "*** lightning", NO_RESULT),
        ("7", "susp", NO_RESULT),
        ("7", "0 suspended", NO_RESULT),
        ("7", "0 (susp. in 3rd)", NO_RESULT),
        ("", "ppd to 8/23", NO_RESULT),
        ("", "Moved (rain)", NO_RESULT),
        ("(ppd)", "[PPD]", NO_RESULT),
        ("canceled", "canceled", CALLED_OFF),
        ("Canc.", "", CALLED_OFF),
        ("", "(cancelled)", CALLED_OFF),
        ("7", "0 no contest", CALLED_OFF),
    ],
)
def test_words_where_the_scores_go(away, home, expected):
    line = f"2025-08-22 7pm Ada (Ada) {away} at Avon (Avon) {home}"
    (game,) = parse_scoreboard(scoreboard(line), 2025, 1).games
    assert (game.away, game.home) == (ADA, AVON)
    assert (game.status, game.away_score, game.home_score) == expected


@pytest.mark.parametrize(
    "lines",
    [
        ("<b>Division I</b>", "<b>Region 1</b>", LINE, "<strong>Region 2</strong>"),
        (f"<h3>Region 1</h3>{LINE}<h4>Region 2</h4>",),
        ("<b>Division I<br>Region 1</b> at Canton (Friday)", "<b>2025-08-22</b>", LINE),
        (f"<b>Region 1</b> {LINE}",),
        (f"<b>{LINE}</b>",),
    ],
)
def test_headings_are_neither_games_nor_unread(lines):
    board = parse_scoreboard(scoreboard(*lines), 2025, 1)
    assert (board.games, board.unread) == ([GAME], [])


def test_week_with_headings_alone_has_no_games():
    board = parse_scoreboard(scoreboard("<b>Region 1</b>", "<b>Region 2</b>"), 2025, 1)
    assert (board.games, board.unread) == ([], [])


def test_placeholders_are_neither_games_nor_unread():
    lines = [
        "2025-08-22 TBD () [TBD] *** at Avon (Avon) ***",
        "2025-08-22 7pm Ada (Ada) 40 at Non-varsity opponent () 0",
    ]
    board = parse_scoreboard(scoreboard(*lines), 2025, 1)
    assert (board.games, board.unread) == ([], [])


@pytest.mark.parametrize(
    "line",
    [
        "2025-08-22 7pm Kent (Kent) 7 at Troy (Troy) ***",
        "2025-08-22 7pm Kent (Kent) 7 at Troy (Troy) 0 half",
        "2025-08-22 7pm Kent (Kent) 7 at Troy (Troy) OT1",
        "2025-08-22 7pm Kent (Kent) 7 at Troy (Troy) l4",
        "2025-08-22 7pm Kent (Kent) Win at Troy (Troy) Win",
        "2025-08-22 7pm Kent (Kent) Win at Troy (Troy) 14",
        "2025-08-22 7pm Kent (Kent) Loss at Troy (Troy) ***",
        "2025-08-22 7pm Kent (Kent) at Troy (Troy) forfeit",
        "2025-08-22 7pm Kent (Kent) 22 at Troy (Troy) 21 forfeit",
        "2025-08-22 7pm Kent (Kent) Win at Troy (Troy) Loss (by rule)",
        "2025-08-22 PPD Kent (Kent) at Troy (Troy)",
        "2025-08-22 7pm Kent (Kent) 7 at Troy (Troy) 0 (2nd quarter)",
        "2025-08-22 19:00 Kent (Kent) 7 at Troy (Troy) 0",
        "2025-08-22 7pm Kent (Kent) 700 at Troy (Troy) 0",
        "2025-08-22 7pm Kent (Kent) 7 at Kent (Kent) 0",
        "2025-08-32 7pm Kent (Kent) 7 at Troy (Troy) 0",
        "2024-08-23 7pm Kent (Kent) 7 at Troy (Troy) 0",
        "Scores to follow",
    ],
)
def test_odd_line_is_reported_and_the_rest_kept(line):
    board = parse_scoreboard(scoreboard(LINE, line), 2025, 1)
    assert (board.games, board.unread) == ([GAME], [line])


def test_whole_page_with_an_empty_list_has_no_games():
    assert parse_scoreboard(scoreboard(), 2025, 1).games == []


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b" \n", "blank"),
        (scoreboard(LINE)[:-10], "cut off"),
        (page("<p>Welcome</p>"), "redesigned"),
        (page("<pre></pre>"), "redesigned"),
        (scoreboard().replace(b"</pre>", f"</pre><p>{LINE}</p>".encode()), "redesigned"),
        (scoreboard(LINE, "Ada 7, Avon 0", "Kent 7, Troy 0"), "2 of 3 lines are unreadable"),
        (scoreboard(LINE).replace(b"Week 1", b"Week 11"), "week 11 of 2025"),
        (scoreboard().replace(b"2025", b"2024"), "week 1 of 2024"),
    ],
)
def test_broken_page_is_an_error(body, cause):
    with pytest.raises(SourceError, match=cause):
        parse_scoreboard(body, 2025, 1)


def test_saved_page_in_the_old_markup(shared):
    board = parse_scoreboard((shared / "pages/scoreboard-2018-week-5.html").read_bytes(), 2018, 5)
    assert [game.home_score for game in board.games] == [52, 31, 49, 19, 6, 35, None, 35, None]
    assert board.games[1].away == Label("Huron Heights", "", "ON")
    assert (board.games[5].overtime, board.games[6].status) == (1, Status.CANCELED)


def test_saved_page_in_the_new_markup(shared):
    board = parse_scoreboard((shared / "pages/scoreboard-2026-week-1.html").read_bytes(), 2026, 1)
    assert (len(board.games), board.unread) == (12, [])
    assert (board.games[5].kickoff, board.games[8].status) == (time(19, 30), Status.CANCELED)
    assert board.games[10].home == Label("NFL Academy", "Loughborough", "UK")
