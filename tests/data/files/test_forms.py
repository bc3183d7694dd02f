"""The forms in which people write one game."""

from contextlib import suppress
from datetime import date, time, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pressbox.data.files.games import read_games
from pressbox.engine.errors import BadInput
from pressbox.engine.labels import Label
from pressbox.engine.league import Status

HEADER = "date,away,away_score,home,home_score"
FRIDAY = date(2025, 8, 22)


def facts(game):
    return str(game.away), game.away_score, str(game.home), game.home_score, game.neutral


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("Date,Team,Opponent,PF,PA", "8/22/2025,Ada,at Avon,21,14"),
        ("Date,Team,Opponent,PF,PA", "8/22/2025,Ada,@Avon*,21,14"),
        ("Date,Team,Opponent,PF,PA", "8/22/2025,Ada,Avon (A),21,14"),
        ("Date,Team,Opponent,Result", '8/22/2025,Avon,vs. #3 Ada (5-0),"L, 21–14"'),
        ("Date,Team,Opponent,Result", "8/22/2025,Avon,VS No. 3 Ada,14-21 (L)"),
        ("Date,Team,Opponent,Site,W/L,Score", "8/22/2025,Avon,Ada,Home,Lost,21 - 14"),
        ("Date,Team,Opponent,Site,W/L,Score,Score", "8/22/2025,Avon,Ada,H,L,21,14"),
        ("Date,Team,Opponent,Site,Won,Score,Score", "8/22/2025,Avon,Ada,H,FALSE,21,14"),
        ("Date,Winner,Loser,Score", "8/22/2025,Ada,at Avon,14-21"),
        ("Date,Winner,Loser,Score,Host", "8/22/2025,Ada,Avon,21-14,Avon"),
        ("Date,Home,Away,Score,Winner", "8/22/2025,Avon,Ada,21-14,Ada"),
        ("Date,Home,Away,Score,Winner", "8/22/2025,Avon,Ada,21-14,Away"),
        ("Date,Home,Away,Result", '8/22/2025,Avon,Ada,"Ada 21, Avon 14"'),
        ("Date,Home,Away,Result", "8/22/2025,Avon,Ada,14 - 21"),
        ("Date,Home,Score,Away", "8/22/2025,Avon,14–21,Ada"),
        ("Date,Away,Score,Home", "8/22/2025,Ada,21-14,Avon"),
        ("Date,Home,Away,HG,AG,Res", "22/08/2025,Avon,Ada,14,21,A"),
        (",Date,Visitor,G,Home,G.1,Unnamed: 5,Att.", "0,2025-08-22,Ada,21.0,Avon,14.0,,900"),
        ("G,Date,School,,Opponent,,Pts,Opp,W,L", "1,Aug 22 2025,(4) Ada,@,Avon,W,21,14,1,0"),
        ("Gm#,Date,,Tm,,Opp,W/L,R,RA,W-L,Win", "1,8/22/25,box,Ada,@,Avon,W-wo,21,14,1-0,Smith"),
        ("Date,Winner/tie,,Loser/tie,Date,Pts,Pts", "2025-08-22,Ada,@,Avon,boxscore,21,14"),
        (
            "game_type,gameday,away_team,away_score,home_team,home_score,location,result",
            "REG,2025-08-22,Ada,21,Avon,14,Home,-7",
        ),
        (
            "schedule_date,team_home,score_home,score_away,team_away,stadium_neutral",
            "8/22/2025,Avon,14,21,Ada,FALSE",
        ),
        ("date,neutral,team1,team2,score1,score2", "2025-08-22,0,Avon,Ada,14,21"),
        ("Year,Month,Day,VisTm,VisPts,HomeTm,HomePts", "2025,8,22,Ada,21,Avon,14"),
        (f"season,{HEADER}", "2025-26,Fri 22-Aug,Ada,21,Avon,14"),
        (f"year,{HEADER}", "2025,8/22,[1] Ada,21,Avon 3-1,14"),
    ],
)
def test_each_form_gives_ada_a_21_14_win_at_avon(saved, header, row):
    [game] = read_games(saved(header, row)).games
    assert facts(game) == ("Ada", 21, "Avon", 14, False)
    assert (game.day, game.status) == (FRIDAY, Status.FINAL)


@pytest.mark.parametrize(
    "name", ["1. FC Köln", "29 Palms", "V. Sue Cleveland", "Atlas", "Team #2", "Winner", "@Dogs"]
)
def test_name_that_only_looks_marked_is_kept(saved, name):
    [game] = read_games(saved(HEADER, f"2025-08-22,{name},21,Avon,14")).games
    assert game.away.name == name


def test_bare_number_is_a_rank_if_the_team_also_comes_without_it(saved):
    games = read_games(saved(HEADER, "2025-08-22,4 Ada,7,Avon,0", "2025-08-29,Ada,7,Kent,0")).games
    assert [game.away for game in games] == [Label("Ada")] * 2


@pytest.mark.parametrize(
    ("written", "label"),
    [
        ("Elm (N.Y.)", Label("Elm", "", "NY")),
        ("Elm (W. Va.)", Label("Elm", "", "WV")),
        ("Elm (Maine)", Label("Elm", "", "ME")),
        ("Elm (Erie, Pa.)", Label("Elm", "Erie", "PA")),
        ("Elm, Mich.", Label("Elm", "", "MI")),
        ("Hayes (Delaware)", Label("Hayes", "Delaware")),
    ],
)
def test_states_are_read_as_newspapers_write_them(saved, written, label):
    assert read_games(saved(HEADER, f'2025-08-22,"{written}",7,Ada,0')).games[0].away == label


def test_state_name_is_a_town_where_the_other_teams_have_towns(saved):
    path = saved(HEADER, "2025-08-22,Lakota (Kansas),7,Ada (Ada),0")
    assert read_games(path).games[0].away == Label("Lakota", "Kansas")


def test_league_with_a_different_state_after_every_name_has_no_home_state(saved):
    pairs = ["Ada (FL),7,Avon (TX)", "Kent (OH),7,Elm (CA)", "Ada (FL),7,Kent (OH)"]
    pairs += ["Avon (TX),7,Elm (CA)"]
    file = read_games(saved(HEADER, *(f"2025-09-0{n},{p},0" for n, p in enumerate(pairs, 1))))
    assert file.state == ""
    assert {game.away.state + game.home.state for game in file.games} == {""}


@pytest.mark.parametrize(
    ("scores", "status", "expected"),
    [
        (",Avon,", "FORFEIT (Home)", (Status.FORFEIT, 1, 0)),
        ("12,Avon,0", "Visitor forfeit", (Status.FORFEIT, 0, 1)),
        (",Avon,", "Forfeited by Ada", (Status.FORFEIT, 0, 1)),
        (",Avon,", "Ada wins by forfeit", (Status.FORFEIT, 1, 0)),
        (",Avon,", "Double forfeit", (Status.FORFEIT, 0, 0)),
        ("FF,Avon,", "", (Status.FORFEIT, 0, 1)),
        ("W,Avon,L", "forfeit", (Status.FORFEIT, 1, 0)),
        (",Avon,", "forfeit", (Status.SCHEDULED, None, None)),
        ("7,Avon,3", "Suspended", (Status.SCHEDULED, None, None)),
        ("7,Avon,3", "halftime", (Status.SCHEDULED, None, None)),
        (",Avon,", "final", (Status.SCHEDULED, None, None)),
        ("7,Avon,3", "Abandoned", (Status.CANCELED, None, None)),
        ("PPD,Avon,PPD", "", (Status.CANCELED, None, None)),
        ("7 (OT),Avon,3", "STATUS_FINAL", (Status.FINAL, 7, 3)),
        ("7,Avon,3", "homecoming", (Status.FINAL, 7, 3)),
    ],
)
def test_words_about_a_game_settle_its_result(saved, scores, status, expected):
    [game] = read_games(saved(f"{HEADER},status", f"2025-08-22,Ada,{scores},{status}")).games
    assert (game.status, game.away_score, game.home_score) == expected


def test_unreadable_optional_cells_and_rows_with_no_opponent_only_warn(saved):
    rows = ["2025-08-22,Ada,21,Avon,14,dusk,Bowl", "2025-08-29,Ada,7,,,,", "Playoffs"]
    rows += ["2025-09-05,Ada,,Winner of Game 3,,,"]
    file = read_games(saved(f"{HEADER},time,week", *rows))
    assert [(game.kickoff, game.week) for game in file.games] == [(None, None)]
    assert "line 3; line 4; line 5" in file.warnings[0]
    assert "line 2, the kickoff 'dusk'" in file.warnings[1]


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["8/22/2025,Ada,21,Avon,14,Final"], "no header row"),
        ([HEADER, "Aug 22,Ada,21,Avon,14"], "These dates have no year"),
        (["date,home,away,score", "8/22/25,Ada,Avon,21-14"], "whose score is whose"),
        (["date,away,home,score", "8/22/25,Ada,Avon,14-21"], "whose score is whose"),
        (["date,home,away,result", "8/22/25,Ada,Avon,L 14-21"], "whose score is whose"),
        (["date,team,opp,result", "8/22/25,A,B,L 7-35", "8/29/25,A,C,28-27"], "line 3: nothing"),
        (["date,opponent,result", "8/22/25,Avon,W 21-14"], "whose schedule"),
    ],
)
def test_what_is_ambiguous_is_refused_with_its_cause(saved, lines, cause):
    with pytest.raises(BadInput, match=cause):
        read_games(saved(*lines))


@pytest.mark.parametrize(
    ("season", "written", "years"),
    [
        ("2024-25", ["Feb 25"], [2025]),
        ("2024", ["Dec 6", "Jan 10"], [2024, 2025]),
        ("2025", ["Feb 25", "Apr 1"], [2025, 2025]),
    ],
)
def test_date_takes_its_year_from_the_season(saved, season, written, years):
    path = saved(HEADER, *(f"{day},Ada,21,Avon,14" for day in written))
    assert [game.day.year for game in read_games(path, season=season).games] == years


def test_midnight_with_an_offset_is_a_kickoff_unless_every_row_has_it(saved):
    midnight = "2025-08-23T00:00:00Z,Ada,,Avon,"
    mixed = read_games(saved(HEADER, midnight, "2025-08-22T23:30:00Z,Elm,,Kent,")).games[0]
    assert (mixed.day, mixed.kickoff) == (FRIDAY, time(20))
    plain = read_games(saved(HEADER, midnight, "2025-08-30T00:00:00Z,Elm,,Kent,")).games[0]
    assert (plain.day, plain.kickoff) == (date(2025, 8, 23), None)


def test_utc_in_a_heading_is_the_offset_of_its_times(saved):
    path = saved("Date (UTC),away,away_score,home,home_score", "2025-08-23 00:30,Ada,,Avon,")
    [game] = read_games(path).games
    assert (game.day, game.kickoff) == (FRIDAY, time(20, 30))


@pytest.mark.parametrize(
    ("second", "games"),
    [("3,Avon,2,,", 2), ("5,Avon,4,,", 1), ("5,Avon,4,4pm,", 2), (",Avon,,,2", 2), (",Avon,,,", 1)],
)
def test_score_hour_or_number_tells_a_second_game_from_a_repeat(saved, second, games):
    rows = "2026-03-21,Ada,5,Avon,4,1pm,", f"2026-03-21,Ada,{second}"
    assert len(read_games(saved(f"{HEADER},time,game", *rows)).games) == games


def test_number_after_the_date_marks_a_doubleheader(saved):
    rows = (f"2024,Sunday Apr 7 ({game}),Ada,3,Avon,2" for game in (1, 2))
    assert len(read_games(saved(f"season,{HEADER}", *rows)).games) == 2


def test_words_in_place_of_a_result_leave_the_game_to_play(saved):
    file = read_games(saved("Date,Team,Opponent,Result", "8/22/25,Ada,at Avon,Report Score"))
    assert file.games[0].status is Status.SCHEDULED
    assert "line 2, 'Report Score'" in file.warnings[0]


def weekly(*pairs):
    return [f"{FRIDAY + timedelta(weeks=n)},{pair}" for n, pair in enumerate(pairs)]


@pytest.mark.parametrize(
    ("usual", "rare", "warned"),
    [
        ("Martinsburg", "Martinsbrug", True),
        ("Parkersburg South", "Parkersburg Suoth", True),
        ("Parkersburg South", "Parkersburg North", False),
        ("District 12", "District 13", False),
    ],
)
def test_rare_name_a_slip_from_a_usual_one_is_named_with_its_line(saved, usual, rare, warned):
    rows = weekly(*[f"{usual},7,Ada,0"] * 4, f"{rare},7,Ada,0")
    file = read_games(saved(HEADER, *rows))
    assert file.games[-1].away.name == rare
    assert any(f"line 6, {rare}, is likely {usual}" in text for text in file.warnings) == warned


@pytest.mark.parametrize(("home_wins", "warned"), [(10, True), (18, False)])
def test_home_team_that_seldom_wins_suggests_swapped_columns(saved, home_wins, warned):
    rows = weekly(*["Ada,0,Avon,7"] * home_wins, *["Ada,7,Avon,0"] * (40 - home_wins))
    warnings = read_games(saved(HEADER, *rows)).warnings
    assert any("probably swapped" in text for text in warnings) == warned


@given(
    scores=st.lists(st.integers(2, 99), min_size=2, max_size=2, unique=True),
    high_first=st.booleans(),
    form=st.sampled_from(["{0} {1}-{2}", "{0}{1} – {2} (2OT)", "{1}-{2} {0}", "({0}) {1} to {2}"]),
    mark=st.sampled_from(["at ", "@ ", "@", "vs ", "vs. "]),
    name=st.sampled_from(["Avon", "#9 Avon", "(12) Avon", "Avon (3-1, 2-0 MAC)", "Avon **"]),
)
def test_letter_decides_the_winner_and_the_mark_the_site(
    tmp_path_factory, scores, high_first, form, mark, name
):
    ours, theirs = scores
    result = form.format("W" if ours > theirs else "L", *sorted(scores, reverse=high_first))
    path = tmp_path_factory.getbasetemp() / "schedule.csv"
    path.write_text(f"Date;Team;Opponent;Result\n2025-08-22;Ada;{mark}{name};{result}", "utf-8")
    [game] = read_games(path).games
    if mark.startswith("vs"):
        assert facts(game) == ("Avon", theirs, "Ada", ours, False)
    else:
        assert facts(game) == ("Ada", ours, "Avon", theirs, False)


HEADINGS = "Date Team Opponent Home Away Winner Loser Score Result Status Site Season Time Month"
CELLS = "8/22/25|Aug 22|2025|Ada|at Avon|Avon|W|L 7-35|21|999-1|FF|Final/9OT|H|7pm|(|#1||Ada 7"


@given(
    st.lists(st.sampled_from(HEADINGS.split()), max_size=3),
    st.lists(st.lists(st.sampled_from(CELLS.split("|")), min_size=5, max_size=5), max_size=3),
)
def test_any_columns_give_sound_games_or_a_clear_error(tmp_path_factory, extra, rows):
    header = ["Date", "Team", "Opponent", "Result", *extra]
    body = [["8/22/25", "Ada", *row][: len(header)] for row in rows]
    path = tmp_path_factory.getbasetemp() / "any.csv"
    path.write_text("\n".join(map(",".join, [header, *body])), "utf-8")
    with suppress(BadInput):
        for game in read_games(path).games:
            assert game.away != game.home
            assert (game.home_score is None) == (game.status in (Status.SCHEDULED, Status.CANCELED))
