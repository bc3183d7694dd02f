from collections import Counter
from contextlib import suppress
from datetime import UTC, date, datetime, time
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pressbox.data.files.games import read_games, write_games
from pressbox.data.listings import GameListing
from pressbox.engine.errors import BadInput
from pressbox.engine.labels import Label
from pressbox.engine.league import Status
from tests import making

HEADER = "date,away,away_score,home,home_score"
FRIDAY = date(2025, 8, 22)


@pytest.mark.parametrize(
    ("header", "row"),
    [
        (HEADER, "2025-08-22,Ada,21,Avon,14"),
        ("Game Date;Home Team;Visitor;Home Pts;Visitor Pts", "22.08.2025;Avon;Ada;14,0;21,0"),
        ("DATE,Visitor,Score,Home,Score", " 8/22/25 , Ada , 21.0 , Avon , 1.4E+01"),
        ("date,home,away,pts,pts.1,venue", "2025-08-22,Avon,Ada,14,21,Main Field"),
        ("Date (ISO),Winner,Loser,PtsW,PtsL,Site", "2025-08-22,Ada,Avon,21,14,A"),
        ("Day,Date,Winner,Pts,,Loser,Pts", "Fri,2025-08-22,Ada,21,@,Avon,14"),
        ("date,team,opponent,H/A/N,PF,PA", "2025-08-22,Avon,Ada,H,14,21"),
        ("date,team,score,opponent,opp_score,home", "2025-08-22,Ada,21,Avon,14,no"),
        ("date,team2,team1,score1,score2,location", "2025-08-22,Ada,Avon,14,21,home"),
    ],
)
def test_everyday_layouts_give_the_same_game(saved, header, row):
    file = read_games(saved("Scores so far", header, row, "Total"))
    ada, avon = Label("Ada"), Label("Avon")
    assert file.games == [GameListing(None, None, FRIDAY, ada, avon, 21, 14, Status.FINAL, line=3)]
    assert file.warnings == []


def test_with_no_home_side_the_site_is_neutral_and_a_warning_says_so(saved):
    file = read_games(saved("date,winner,score,loser,score", "2025-08-22,Ada,21,Avon,14"))
    assert file.games[0].neutral
    assert "neutral" in file.warnings[0]


def test_optional_columns_are_read(saved):
    header = f"{HEADER},year,week,neutral,time,status,playoff,away_id,home_id"
    row = "2025-08-22,Ada,21,Avon,14,2025-26,Week 1,Y,7pm,Final/2OT,no,100.0,x7"
    (game,) = read_games(saved(header, row)).games
    assert (game.season, game.week, game.neutral, game.kickoff) == (2025, 1, True, time(19))
    assert (game.overtime, game.playoff) == (2, False)
    assert (game.away.source_id, game.home.source_id) == ("100", "x7")


@pytest.mark.parametrize(
    ("away", "home", "status", "expected"),
    [
        ("", "", "", (Status.SCHEDULED, None, None)),
        (0, 0, "scheduled", (Status.SCHEDULED, None, None)),
        ("-", "-", "Canceled", (Status.CANCELED, None, None)),
        (1, 0, "", (Status.FORFEIT, 1, 0)),
        (1, 0, "final", (Status.FINAL, 1, 0)),
        (0, 2, "forfeit", (Status.FORFEIT, 0, 1)),
        (0, 0, "forfeit", (Status.FORFEIT, 0, 0)),
        (0, 0, "", (Status.FINAL, 0, 0)),
    ],
)
def test_status_follows_from_the_scores_unless_stated(saved, away, home, status, expected):
    (game,) = read_games(saved(f"{HEADER},status", f"2025-08-22,A,{away},B,{home},{status}")).games
    assert (game.status, game.away_score, game.home_score) == expected


def test_one_nil_is_a_real_result_in_a_low_scoring_sport(saved):
    rows = ["2025-08-22,A,1,B,0", "2025-08-23,A,2,C,1", "2025-08-24,B,0,C,3"]
    assert {game.status for game in read_games(saved(HEADER, *rows)).games} == {Status.FINAL}


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("2025-08-29,Ada,21,Avon,", "one score is missing"),
        ("2025-08-29,Ada,-7,Avon,0", "'-7' is negative"),
        ("2025-08-29,Ada,999,Avon,0", "'999' is out of range"),
        ("2025-08-29,Ada,7.5,Avon,0", "'7.5' is not a whole number"),
        ("2025-08-29,Ada,7,ADA,0", "against itself"),
        ("2025-09-31,Ada,7,Avon,0", "'2025-09-31' is not a real date"),
        ("2025-08-29,Ada,7,Avon,0,cancelled", "there is a score"),
        ("2025-08-29,Ada,7,Avon,0,,,extra", "more cells than the header"),
    ],
)
def test_bad_row_is_refused_with_its_line_and_cause(saved, row, cause):
    with pytest.raises(BadInput, match=f"line 3: .*{cause}"):
        read_games(saved(f"{HEADER},status,season", "2025-08-22,Ada,21,Avon,14", row))


def test_first_several_bad_rows_are_listed(saved):
    with pytest.raises(BadInput, match=r"(?s)first 8 faults.*line 2:.*line 9: [^\n]*$"):
        read_games(saved(HEADER, *["2025-08-22,Ada,x,Avon,14"] * 50))


@pytest.mark.parametrize(
    ("header", "cause"),
    [
        ("season,team,division", "pressbox import teams"),
        ("away,away_score,home,home_score", "a date column"),
        ("date,away,away_score,home_score", "the home team"),
        ("date,away,home,home_score", "a score column for each team"),
        (f"{HEADER},home", "two columns named 'home'"),
        (HEADER, "no games"),
    ],
)
def test_unusable_header_says_what_it_lacks(saved, header, cause):
    with pytest.raises(BadInput, match=cause):
        read_games(saved(header))


def test_repeats_count_once_and_byes_not_at_all(saved):
    rows = ["Ada,,Avon,", "Ada,21,Avon,14", "Avon,14,Ada,21", "Kent,,BYE,"]
    file = read_games(saved(HEADER, *(f"2025-08-22,{row}" for row in rows)))
    assert [game.line for game in file.games] == [3]
    assert file.warnings == [
        "Rows with no opponent, skipped: line 5.",
        "Repeated games, counted once: line 3; line 4.",
    ]


def test_option_settles_an_ambiguous_date(saved):
    path = saved(HEADER, "05/09/2025,Ada,21,Avon,14")
    assert read_games(path, day_first=True).games[0].day == date(2025, 9, 5)
    assert read_games(path, day_first=False).games[0].day == date(2025, 5, 9)


def test_home_state_is_the_option_then_the_columns_then_the_leagues(saved):
    rows = ["2025-08-22,Coeburn (VA,7,Linsly (WV),0,,WV", "2025-08-29,Nitro,7,Linsly,0,W.V.,wv"]
    path = saved(f"{HEADER},away_state,home_state", *rows)
    file = read_games(path, league_state="OH")
    assert file.state == "WV"
    assert (file.games[0].away, file.games[0].home) == (Label("Coeburn", "", "VA"), Label("Linsly"))
    assert read_games(path, state="virginia").games[0].away == Label("Coeburn")
    path = saved(HEADER, "2025-08-22,Ada (Ada) [OH],7,Linsly (WV),0")
    assert read_games(path, league_state="OH").games[0].away == Label("Ada", "Ada")


def test_state_column_filled_only_for_outsiders_names_no_home_state(saved):
    rows = ["2025-08-22,Linsly,7,Ada,0,WV,", "2025-08-29,Avon,7,Ada,0,,"]
    assert read_games(saved(f"{HEADER},away_state,home_state", *rows)).state == ""


def test_west_virginia_reads_as_it_stands(shared):
    file = read_games(shared / "wv/scores.csv")
    teams = {team for game in file.games for team in (game.away, game.home)}
    assert (file.state, len(file.games), len(file.warnings)) == ("WV", 9603, 4)
    assert {Label("Linsly"), Label("Coeburn", "", "VA")} <= teams
    assert not [team for team in teams if team.city or "(" in team.name]
    assert sum(team.name.lower() == "dubois area" for team in teams) == 1


def test_ohio_reads_whole(shared):
    seasons = Counter(game.season for game in read_games(shared / "ohio/games.csv").games)
    assert (seasons.total(), seasons[2024]) == (12248, 4112)


def test_export_reads_back_to_the_same_facts(tmp_path):
    labels = [Label("=Ada", "Ada"), Label("Valley (Wetzel)", "", "WV"), Label("Peña (club)")]
    teams = [making.team(n, t.name, city=t.city, state=t.state) for n, t in enumerate(labels)]
    evening = datetime(2025, 8, 23, 0, 30, tzinfo=UTC)
    games = [
        making.game(1, 0, 1, 21, 14, overtime=2, neutral=True, kickoff=evening),
        making.game(2, 1, 2, 1, 0),
        making.game(3, 2, 0, 0, 0, status=Status.FORFEIT),
        making.game(4, 2, 0, status=Status.CANCELED),
        making.game(11, 0, 2),
    ]
    path = tmp_path / "games.csv"
    assert write_games(path, [making.season(teams, games)], ZoneInfo("America/New_York")) == 5
    back = read_games(path).games
    facts = "season week day away_score home_score status neutral overtime playoff"
    for game, listing in zip(games, back, strict=True):
        assert (listing.away, listing.home) == (labels[game.away], labels[game.home])
        assert all(getattr(game, fact) == getattr(listing, fact) for fact in facts.split())
    assert [listing.kickoff for listing in back[:2]] == [time(20, 30), None]


GOOD = ["2025-08-22", "Ada", "21", "Avon", "14", "7pm", "final", "1", "WV"]
odd = st.text(max_size=6) | st.sampled_from([*GOOD, "", '"', "(VA", "[", "1e99", "3/4/25"])


@given(st.lists(st.dictionaries(st.integers(0, 8), odd, max_size=2), min_size=1, max_size=3))
def test_any_damage_gives_sound_games_or_a_clear_error(tmp_path_factory, damage):
    rows = [",".join(row.get(at, cell) for at, cell in enumerate(GOOD)) for row in damage]
    path = tmp_path_factory.getbasetemp() / "fuzz.csv"
    path.write_text("\n".join([f"{HEADER},kickoff,status,week,away_state", *rows]), "utf-8")
    with suppress(BadInput):
        for game in read_games(path).games:
            assert game.away.name
            assert game.away != game.home
            assert (game.away_score is None) == (game.home_score is None)


def test_rows_with_like_cells_are_each_read_for_their_own_teams_and_lines(saved):
    text = """date,home,away,home_score,away_score,winner,week
    2025-08-22,Ada,Bath,7,21,Bath,first
    2025-08-29,Bath,Cory,7,21,Bath,first
    """
    file = read_games(saved(text))
    assert [(game.home_score, game.away_score) for game in file.games] == [(7, 21), (21, 7)]
    [unread] = [warning for warning in file.warnings if warning.startswith("Cells")]
    assert "line 2" in unread
    assert "line 3" in unread
